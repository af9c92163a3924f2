"""Whom a member has blocked."""

from collections.abc import Sequence
from enum import StrEnum

from bot.store.blocks import Block, Opponent
from bot.text import markup
from bot.text.language import Language
from cogs.screens.controls import Control
from cogs.screens.screen import MENU_CHOICES, Choice, Menu, Screen, chunks

_LONGEST_LISTING = 1400


class BlockAction(StrEnum):
    BLOCK = "block"
    UNBLOCK = "unblock"


def blocks(made: Sequence[Block], opponents: Sequence[Opponent], language: Language) -> Screen:
    """No control holds a user id, since players by DM learn only each other's names."""
    say = language.say
    names = language.listing(markup.safe(block.name or say("Former member")) for block in made)
    listed = say("Blocked: {names}", names=markup.shorten(names, _LONGEST_LISTING))
    effect = say(
        "You and someone you block can't invite each other, join each other's games or be paired "
        "by a seek, in any server. They aren't notified. Tournaments still pair you."
    )
    recent = [
        Choice(
            markup.visible(opponent.name) or say("Former member"),
            f"{opponent.match_id} {opponent.number}",
            say("game {number}", number=opponent.match_id),
        )
        for opponent in opponents
    ]
    menus = [Menu(say("Block someone from a recent game"), Control(BlockAction.BLOCK), recent)]
    for page, some in enumerate(chunks(made, MENU_CHOICES)):
        choices = [Choice(block.name or say("Former member"), block.token) for block in some]
        menus.append(Menu(say("Unblock"), Control(BlockAction.UNBLOCK, detail=str(page)), choices))
    text = markup.lines(listed if made else say("You have blocked nobody."), markup.small(effect))
    return Screen(text, [menu for menu in menus if menu.choices])
