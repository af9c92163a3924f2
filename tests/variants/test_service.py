import asyncio

import pytest

from bot.matches.refusals import Denied
from bot.rules.jinme import JINME
from bot.rules.refusals import Refusal
from bot.store import Store
from bot.store.rows import NO_SERVER
from bot.text.language import language_codes, language_for
from bot.variants import service
from bot.variants.service import VariantIsGone, Variants
from bot.variants.shipped import SHIPPED

CLUB, OTHER_CLUB, ANN, BO = 1, 2, 11, 12


@pytest.fixture
async def store(tmp_path):
    store = Store(tmp_path / "games.db")
    await store.database.open()
    yield store
    await store.database.close()


@pytest.fixture
def variants(store):
    return Variants(store)


async def saved(variants, guild_id, user_id):
    return [v.name.text for v in await variants.at_hand(guild_id, user_id) if not v.is_shipped]


async def test_a_name_forgives_case_width_and_spaces(variants):
    made = await variants.save(CLUB, ANN, "  Big\u200b \n Ring ", {"board": "hex6", "komi": 0})

    assert (made.name.text, made.rules) == ("Big Ring", {"board": "hex6"})
    for typed in ("bigring", "ＢＩＧ　ｒｉｎｇ", " b i g RING"):
        assert await variants.find(CLUB, BO, typed) == made
        with pytest.raises(Denied, match="already"):
            await variants.save(CLUB, BO, typed, {})


@pytest.mark.parametrize("name", ["", " \u200b", "\u3164", "\u2800", "x" * 33])
async def test_a_name_that_is_blank_or_too_long_is_refused(variants, name):
    with pytest.raises(Denied, match="Give it a name"):
        await variants.save(CLUB, ANN, name, {})


async def test_rules_that_cannot_be_played_are_not_saved(variants):
    with pytest.raises(Refusal):
        await variants.save(CLUB, ANN, "Ring", {"board": "hex99"})
    assert await saved(variants, CLUB, ANN) == []


async def test_a_server_has_its_own_and_so_has_each_member_in_the_dm(variants):
    for guild_id, user_id, name in ((CLUB, ANN, "a"), (NO_SERVER, ANN, "b"), (NO_SERVER, BO, "B")):
        made = await variants.save(guild_id, user_id, name, {})

    assert await saved(variants, CLUB, BO) == ["a"]
    assert await saved(variants, OTHER_CLUB, ANN) == []
    assert await saved(variants, NO_SERVER, ANN) == ["b"]
    with pytest.raises(VariantIsGone):
        await variants.with_token(NO_SERVER, ANN, made.token)


async def test_a_shipped_one_is_found_and_not_taken_in_either_language(variants):
    for variant in SHIPPED:
        assert JINME.unusual(variant.options) == variant.rules
        assert len(variant.keys) == len(language_codes())
        for name in (variant.name.plain(language_for(code)) for code in language_codes()):
            assert await variants.find(NO_SERVER, ANN, name) is variant
            with pytest.raises(Denied, match="already"):
                await variants.save(CLUB, ANN, name.upper(), {})


async def test_the_limits_hold_for_saves_at_one_moment(variants, monkeypatch):
    monkeypatch.setattr(service, "MOST_FOR_A_MEMBER", 2)
    monkeypatch.setattr(service, "MOST_IN_A_SERVER", 3)
    saves = (variants.save(CLUB, who, f"{who}-{n}", {}) for who in (ANN, BO) for n in range(3))

    outcomes = await asyncio.gather(*saves, return_exceptions=True)

    assert await saved(variants, CLUB, ANN) == ["11-0", "11-1", "12-0"]
    assert "You have" in str(outcomes[2]) and "This server has" in str(outcomes[4])


async def test_only_its_maker_or_a_manager_deletes_one(variants):
    first, second = [await variants.save(CLUB, ANN, name, {}) for name in "ab"]
    with pytest.raises(Denied, match="Only its maker"):
        await variants.delete(first, BO, is_manager=False)
    with pytest.raises(Denied, match="comes with the bot"):
        await variants.delete(SHIPPED[0], BO, is_manager=True)

    await variants.delete(first, ANN, is_manager=False)
    await variants.delete(second, BO, is_manager=True)
    assert await saved(variants, CLUB, ANN) == []


async def test_they_go_with_their_maker_and_with_their_server(store, variants):
    for guild_id in (CLUB, OTHER_CLUB, NO_SERVER):
        for user_id in (ANN, BO):
            await variants.save(guild_id, user_id, str(user_id), {})
    assert await store.departures.known_servers() == {CLUB, OTHER_CLUB}

    await store.erasure.member(ANN)
    await store.erasure.server(OTHER_CLUB)

    left = await store.database.read("SELECT guild_id, maker_id FROM variants ORDER BY rowid")
    assert left == [(CLUB, BO), (NO_SERVER, BO)]


async def test_a_name_is_no_invitation_to_another_server(variants):
    made = await variants.save(CLUB, ANN, "Discord.gg/ring", {})
    assert made.name.safe(language_for()) == "Discord.\u200bgg/ring"
