"""`/jinme variant`."""

from bot.text.language import language_for
from bot.variants.shipped import SHIPPED
from cogs.transport.payload import LONGEST_CONTENT
from cogs.variants.screens import LISTED, VariantAction
from tests.discord.framework.test_japanese import english_in
from tests.support.disk import full_disk
from tests.support.variants import LONGEST_VARIANT


async def suggested(member, command, option, typed=""):
    return {c["value"]: c["name"] for c in await member.complete(command, option, typed)}


async def test_a_variant_is_made_shown_played_and_deleted(server):
    ann, bo = server.ann, server.bo
    rules = {"board": "Hex 4", "twist": "Stack, MOVE", "holes": "Ｄ４,a1", "black": "b2"}
    made = await ann.slash("jinme variant create", name="Big Ring", specials=2, **rules)
    assert made.is_private and made.picture
    for words in ("Saved", "**Big Ring**", "a1, d4", "2 times", "Double stones", "with b2"):
        assert words in made

    await server.restart()
    listed = await bo.slash("jinme variant list")
    assert "Yours here: 0/20. The server's: 1/100." in listed
    await bo.pick(listed, "Big Ring")
    await bo.click(listed, "Play the computer (Medium)")
    assert "has started" in listed and "**Jinmetori** · Big Ring · game 1" in server.live()
    assert (await server.match()).options["twist"] == "move+stack"

    assert "Only its maker" in await bo.slash("jinme variant delete", name="bigring")
    manager = server.add("manager", manage_guild=True)
    deletable = [[*await suggested(m, "jinme variant delete", "name")] for m in (ann, bo, manager)]
    assert deletable == [["Big Ring"], [], ["Big Ring"]]
    gone = await manager.slash("jinme variant delete", name="ＢＩＧ ring")
    assert "`board:hex4 twist:move+stack specials:2 holes:a1 d4 black:b2`" in gone

    await ann.slash("jinme variant create", name="Big Ring", komi=1)
    assert "has been deleted" in await ann.click(made, "Challenge anyone")
    assert (await server.match()).options["holes"] == "a1 d4"


async def test_what_is_refused_is_not_saved(server, logged_errors):
    async def create(**rules):
        return await server.ann.slash("jinme variant create", name="Ring", **rules)

    assert "z9" in await create(holes="a1 z9")
    with full_disk(times=1) as failed:
        assert "Saved" not in await create(komi=1)
    assert failed
    logged_errors.clear()
    unknown = await server.ann.slash("jinme challenge", variant="Ring")
    assert "no variant called “Ring”" in unknown and "`/jinme variant list`" in unknown


async def test_a_suggestion_is_read_by_its_value_or_by_its_label(server):
    ann, create = server.ann, "jinme variant create"
    assert [*await suggested(ann, create, "twist", "twin+mo")][:2] == [
        "move+twin",
        "move+remove+twin",
    ]
    assert [*await suggested(ann, create, "board", "squ 7")] == ["square7"]
    ann.locale = "ja"
    [(value, label), *_] = (await suggested(ann, create, "twist", "ジョーカー")).items()
    await ann.slash(create, name="輪 · 二", twist=label)

    assert value == "joker"
    [(name, label)] = (await suggested(ann, "jinme challenge", "variant", "二")).items()
    for typed in (name, label):
        shown = await ann.slash("jinme variant show", name=typed)
        assert "ジョーカー" in shown and not english_in(shown)
    shipped = SHIPPED[0].name.plain(language_for("ja"))
    assert shipped in await suggested(ann, "games seek", "variant", SHIPPED[0].name.text)
    assert not english_in(await ann.slash("jinme variant list"))


async def test_a_full_list_fits_its_pages(server):
    for n in range(2 * LISTED):
        await server.app.variants.save(server.guild.id, server.bo.id, f"{n:*>32}", LONGEST_VARIANT)
    listed, seen = await server.ann.slash("jinme variant list"), []

    while True:
        assert len(listed.text) < LONGEST_CONTENT and "20/100" in listed
        seen += listed.values(VariantAction.SHOW)
        if "Next" in listed.greyed_out:
            break
        await server.ann.click(listed, "Next")
    assert len(set(seen)) == len(seen) == 2 * LISTED + len(SHIPPED)


async def test_text_mode_has_the_whole_board_in_words(server):
    ann = server.ann
    await server.app.preferences.set_member(ann.id, text_mode=True)
    await server.app.variants.save(server.guild.id, ann.id, "Long", LONGEST_VARIANT)
    await ann.slash("jinme variant create", in_dm=True, name="Ring", holes="e5")

    shown = await ann.slash("jinme variant show", name="Long")
    assert shown.text.count("```") == 2 and not shown.text.endswith("…") and shown.labels
    lobby = await ann.slash("jinme challenge", in_dm=True, variant="Ring")
    assert lobby.text.count("```") == 2 and " ~ " in lobby and not lobby.picture
