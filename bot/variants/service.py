"""Saves, finds and deletes variants: a server's, or in the DM a member's own."""

import json
import secrets
from collections.abc import Mapping

from bot.matches.refusals import Denied, MemberText, Remedy
from bot.matches.variant_name import LONGEST_VARIANT_NAME, VariantName
from bot.rules.jinme import JINME
from bot.runtime.locks import KeyedLock
from bot.store import Store
from bot.store.variants import VariantRow
from bot.text.language import later
from bot.text.markup import visible
from bot.variants.shipped import SHIPPED
from bot.variants.variant import Variant, key_of

MOST_FOR_A_MEMBER = 20  # in each server, and in the DM
MOST_IN_A_SERVER = 100


class VariantIsGone(Denied):
    def __init__(self) -> None:
        super().__init__(later("That variant has been deleted."), Remedy.LIST_VARIANTS)


class Variants:
    """Each method takes the server, or NO_SERVER for the DM, and the member who asks."""

    def __init__(self, store: Store) -> None:
        self._store = store.variants
        self._lock = KeyedLock()  # by server, so that a name or a last place is taken once

    async def at_hand(self, guild_id: int, user_id: int) -> list[Variant]:
        """The saved ones, oldest first, and then the shipped ones."""
        return [*map(_variant, await self._store.at_hand(guild_id, user_id)), *SHIPPED]

    async def find(self, guild_id: int, user_id: int, name: str) -> Variant:
        """A saved one keeps its name even if a later release ships one that is called the same."""
        key = key_of(name)
        for variant in await self.at_hand(guild_id, user_id):
            if key in variant.keys:
                return variant
        raise Denied(
            later("There is no variant called “{name}” here."),
            Remedy.LIST_VARIANTS,
            name=MemberText(name),
        )

    async def with_token(self, guild_id: int, user_id: int, token: str) -> Variant:
        for variant in await self.at_hand(guild_id, user_id):
            if variant.token == token:
                return variant
        raise VariantIsGone

    async def save(
        self, guild_id: int, user_id: int, name: str, chosen: Mapping[str, object]
    ) -> Variant:
        """Takes the name and the rules as they were typed. Raises a Refusal with the cause."""
        name, rules = _checked_name(name), JINME.unusual(JINME.complete(chosen))
        async with self._lock(guild_id):
            others = await self.at_hand(guild_id, user_id)
            _check_is_free(name, others)
            _check_room(user_id, others)
            row = VariantRow(secrets.token_hex(8), guild_id, user_id, name, json.dumps(rules))
            await self._store.add(row)
        return _variant(row)

    async def delete(self, variant: Variant, user_id: int, *, is_manager: bool) -> None:
        """Games, seeks and tournaments have their own copies of its rules and its name."""
        if variant.is_shipped:
            raise Denied(later("That variant comes with the bot, and can't be deleted."))
        if not may_delete(variant, user_id, is_manager=is_manager):
            raise Denied(
                later("Only its maker, or someone with Manage Server, can delete a variant.")
            )
        await self._store.delete(variant.token)


def may_delete(variant: Variant, user_id: int, *, is_manager: bool) -> bool:
    return not variant.is_shipped and (is_manager or variant.name.maker_id == user_id)


def _checked_name(typed: str) -> str:
    name = " ".join(visible(typed, len(typed)).split())
    if not key_of(name) or len(name) > LONGEST_VARIANT_NAME:
        raise Denied(
            later("Give it a name of 1 to {limit} characters."), limit=LONGEST_VARIANT_NAME
        )
    return name


def _check_is_free(name: str, others: list[Variant]) -> None:
    for other in others:
        if key_of(name) in other.keys:
            words = later("There is a variant called “{name}” here already. Choose another name.")
            raise Denied(words, name=MemberText(name if other.is_shipped else other.name.text))


def _check_room(user_id: int, others: list[Variant]) -> None:
    makers = [other.name.maker_id for other in others if not other.is_shipped]
    if makers.count(user_id) >= MOST_FOR_A_MEMBER:
        words = later("You have {limit} variants here, which is the limit. Delete one first.")
        raise Denied(words, limit=MOST_FOR_A_MEMBER)
    if len(makers) >= MOST_IN_A_SERVER:
        words = later("This server has {limit} variants, which is the limit. One must go first.")
        raise Denied(words, limit=MOST_IN_A_SERVER)


def _variant(row: VariantRow) -> Variant:
    return Variant(row.token, VariantName(row.name, row.maker_id), json.loads(row.rules))
