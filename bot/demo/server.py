"""The simulated server: two channels, four players, a role to win and a welcome."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

import discord
from simcord import MemberActor

from bot.demo.live_env import LiveEnv
from bot.demo.welcome import Welcome
from bot.text.language import DEFAULT, language_for

_PLAYERS = 4
_GOLD = discord.Colour.gold().value
_MANAGING = discord.Permissions(
    manage_guild=True, manage_events=True, manage_messages=True, manage_roles=True
)


class DemoServer:
    def __init__(self, env: LiveEnv) -> None:
        self.env = env
        env.backend.edit_bot_profile("Mirror & Fence")
        guild = env.create_guild("Demo")
        self.channel = guild.create_text_channel("games")
        self.channels = self.channel, guild.create_text_channel("puzzles")
        manager = guild.create_role("Manager", permissions=_MANAGING)
        # Made last, so that it is below the manager's role, who may therefore offer it.
        self._prize = guild.create_role("Champion", color=_GOLD, mentionable=True)
        self.players = tuple(
            guild.add_member(env.create_user(f"Player {n}"), roles=[manager] if n == 1 else [])
            for n in range(1, _PLAYERS + 1)
        )
        self.welcome = Welcome(env, self.channel)
        self.locale = discord.Locale.american_english.value
        env.backend.subscribers.insert(0, self._add_locale)

    def speak(self, locale: str) -> None:
        """Sets the Discord language of the server and of all its players, if the bot has it."""
        language = language_for(locale)
        is_default = language.code == DEFAULT
        self.locale = discord.Locale.american_english.value if is_default else language.code
        self.welcome.translate(language)
        _translate_picker(self.env.backend.commands[None].values(), self.locale)

    def is_champion(self, player: MemberActor) -> bool:
        return self._prize.id in self.env.backend.get_member(player.guild.id, player.id).role_ids

    def _add_locale(self, event: str, payload: Mapping[str, Any]) -> None:
        """simcord's are always English."""
        if event == "INTERACTION_CREATE":
            for key in {"locale", "guild_locale"} & payload.keys():
                cast(dict[str, Any], payload)[key] = self.locale


def _translate_picker(entries: Iterable[dict[str, Any]], locale: str) -> None:
    """Puts translations where the page looks: commands' descriptions, and choices' names."""
    for entry in entries:
        key = "description" if "description" in entry else "name"
        wordings = entry.setdefault(f"{key}_localizations", {})
        english = wordings.setdefault(discord.Locale.american_english.value, entry[key])
        entry[key] = wordings.get(locale, english)
        _translate_picker([*entry.get("options", ()), *entry.get("choices", ())], locale)
