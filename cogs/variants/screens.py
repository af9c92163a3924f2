"""A variant with its board and its rules, and the list of them."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial

from bot.ai.levels import Level
from bot.render.look import Look
from bot.rules.jinme import JINME
from bot.store.rows import NO_SERVER
from bot.studies import Study
from bot.text import markup, terms
from bot.text.findings import findings
from bot.text.language import Language
from bot.variants.service import MOST_FOR_A_MEMBER, MOST_IN_A_SERVER
from bot.variants.variant import Variant
from cogs.screens import status
from cogs.screens.controls import Control
from cogs.screens.display import MatchDisplay
from cogs.screens.jinme import opening
from cogs.screens.paging import page_buttons
from cogs.screens.screen import Button, Choice, Menu, Screen, Tone, button_rows, chunks

LISTED = 10
_LONGEST_RULES = 100  # so that a full page fits into a message


class VariantAction(StrEnum):
    SHOW = "variant-show"
    PAGE = "variant-page"
    PLAY_COMPUTER = "variant-computer"
    CHALLENGE = "variant-challenge"
    STUDY = "variant-study"


def shown(variant: Variant, look: Look, news: str = "", study: Study | None = None) -> Screen:
    language, say = look.language, look.language.say
    stated = {"board": variant.options["board"], **variant.rules}
    rules = terms.statements(stated, language, terms.ROOM_IN_A_LOBBY)
    text = markup.lines(
        news,
        f"**{variant.name.safe(language)}** · {_origin(variant, language)}",
        say(variant.about) if variant.about else "",
        *(f"- {rule}" for rule in rules),
        findings(JINME, variant.options, language, study),
        markup.small(
            say(
                "`/jinme challenge`, `/jinme rules`, `/games seek` and `/tournament create` take "
                "its name as `variant`."
            )
        ),
    )
    level = terms.term("level", Level.MEDIUM, language).name
    play = partial(Control, detail=variant.token)
    computer = say("Play the computer ({level})", level=level)
    rows = [
        [
            Button(computer, play(VariantAction.PLAY_COMPUTER), Tone.MAIN),
            Button(say("Study it"), play(VariantAction.STUDY)),
        ],
        [
            Button(say("Challenge anyone"), play(VariantAction.CHALLENGE)),
            Button(say("All variants"), Control(VariantAction.PAGE, detail="0")),
        ],
    ]
    picture = opening.drawing(variant.options, look)
    return Screen(text, rows, [picture], opening.in_words(variant.options, language))


def listing(
    variants: Sequence[Variant], guild_id: int, user_id: int, page: int, language: Language
) -> Screen:
    """The member's own come first, then the server's others, and then the shipped ones."""
    say = language.say
    pages = chunks(sorted(variants, key=lambda v: v.name.maker_id != user_id), LISTED)
    page = min(max(page, 0), len(pages) - 1)
    lines, choices, section = list[str](), [], ""
    for variant in pages[page]:
        if (heading := _section(variant, user_id, language)) != section:
            lines.append(f"### {(section := heading)}")
        rules = markup.shorten(terms.in_short(variant.rules, language), _LONGEST_RULES)
        lines.append(f"- **{variant.name.safe(language)}** · {rules}")
        choices.append(Choice(variant.name.plain(language), variant.token, rules))
    advice = language.sentences(
        say("`/jinme variant create` saves your own."), _room(variants, guild_id, user_id, language)
    )
    menu = Menu(say("Show a variant"), Control(VariantAction.SHOW), choices)
    paging = page_buttons(VariantAction.PAGE, page, page + 1 < len(pages), language)
    return Screen(markup.lines(*lines, markup.small(advice)), [menu, *button_rows(paging)])


def deleted(variant: Variant, language: Language) -> Screen:
    """With its rules as `create` takes them, so that a slip loses nothing."""
    done = language.say(
        "**{name}** is deleted. Games, seeks and tournaments that have it go on unchanged.",
        name=variant.name.safe(language),
    )
    typed = " ".join(f"{key}:{value}" for key, value in variant.rules.items())
    again = language.say("Its rules were {rules}", rules=f"`{typed}`") if typed else ""
    return Screen(markup.lines(done, again))


def opened(display: MatchDisplay) -> Screen:
    say = display.language.say
    told = say("Your game has started.") if display.match.game else say("Your challenge is open.")
    return Screen(markup.lines(told, display.heading(status.link(display, lasting=True))))


def _origin(variant: Variant, language: Language) -> str:
    if maker_id := variant.name.maker_id:
        return language.say("a variant by {maker}", maker=markup.mention(maker_id))
    return language.say("a variant that comes with the bot")


def _section(variant: Variant, user_id: int, language: Language) -> str:
    if variant.is_shipped:
        return language.say("Variants that come with the bot")
    if variant.name.maker_id == user_id:
        return language.say("Your variants")
    return language.say("Other members' variants")


def _room(variants: Sequence[Variant], guild_id: int, user_id: int, language: Language) -> str:
    makers = [variant.name.maker_id for variant in variants if not variant.is_shipped]
    own = f"{makers.count(user_id)}/{MOST_FOR_A_MEMBER}"
    if guild_id == NO_SERVER:
        return language.say("Yours in the DM: {own}.", own=own)
    everyones = f"{len(makers)}/{MOST_IN_A_SERVER}"
    return language.say("Yours here: {own}. The server's: {all}.", own=own, all=everyones)
