"""The demo's first message. Its buttons type and click for the visitor, as any member could."""

import discord
from simcord import ChannelHandle, Env, InteractionResult, MemberActor, UserHandle

from bot.text.language import Language, language_for, later
from cogs.screens.controls import Action, Control

_TEXT = later(
    "## Welcome to Mirror & Fence\n"
    "This is the real bot in a simulated server.\n"
    "- Type `/` below for its commands. `/games help` teaches each game in a minute.\n"
    "- You are all four players: change seats at the top right. Player 1 manages the server.\n"
    "- **Open board**, under any game, leads to a live board that you can touch.\n"
    "- Domino hands come by **DM**, at the top. A dot there marks what is new.\n"
    "- **Skip ahead** (⏩) runs the clocks on by a minute, an hour or a day.\n"
    "\n"
    "Start with a game against the computer:"
)


async def _play_jinmetori(
    env: Env, player: MemberActor, channel: ChannelHandle
) -> InteractionResult:
    computer = UserHandle(env, env.backend.bot_user)
    return await player.slash(
        channel, "jinme challenge", opponent=computer, level="easy", colour="black"
    )


async def _play_dominoes(
    env: Env, player: MemberActor, channel: ChannelHandle
) -> InteractionResult:
    opened = await player.slash(channel, "domino start")
    if lobby := opened.response:
        for action in (Action.ADD_COMPUTER, Action.START):
            rows = env.backend.get_message(channel.id, lobby.id).components  # none in a refusal
            for custom_id in [item["custom_id"] for row in rows for item in row["components"]]:
                if (control := Control.parse(custom_id)) and control.action == action:
                    await player.click(lobby, custom_id=custom_id)
    return opened


_BUTTONS = {
    1: (later("Play Jinmetori"), _play_jinmetori),
    2: (later("Play Four Set on the Fence"), _play_dominoes),
}


class Welcome:
    def __init__(self, env: Env, channel: ChannelHandle) -> None:
        self._env = env
        self._channel = channel
        self._message = env.backend.create_message(channel.id, env.backend.bot_user.id, _TEXT)
        self.translate(language_for())

    def translate(self, language: Language) -> None:
        self._message.content = language.say(_TEXT)
        buttons = [
            discord.ui.Button[discord.ui.View](
                label=language.say(label),
                style=discord.ButtonStyle.primary,
                custom_id=f"demo:{id}",
                id=id,
            ).to_component_dict()
            for id, (label, _) in _BUTTONS.items()
        ]
        self._message.components = [{"type": 1, "components": buttons}]

    def button(self, control_key: object) -> int | None:
        """The id of the button that the page means by that key, if it is one of these."""
        keys = {f"message:{self._message.id}:component:{id}": id for id in _BUTTONS}
        return keys.get(str(control_key))

    async def click(self, button: int, player: MemberActor) -> InteractionResult:
        _, play = _BUTTONS[button]
        return await play(self._env, player, self._channel)
