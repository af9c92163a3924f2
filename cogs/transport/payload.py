"""A screen as the arguments of a discord.py send or edit."""

import io
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeVar

import discord
from discord import ui

from bot.text import markup
from cogs.screens.screen import (
    Button,
    ChannelMenu,
    Download,
    LinkButton,
    Menu,
    RoleMenu,
    Row,
    Screen,
    Tone,
)
from cogs.transport.failures import may_refuse_an_upload
from cogs.transport.renderer import Renderer

Result = TypeVar("Result")

LONGEST_CONTENT = 2000

_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.MAIN: discord.ButtonStyle.primary,
    Tone.GOOD: discord.ButtonStyle.success,
    Tone.GRAVE: discord.ButtonStyle.danger,
}
_CHANNELS_WITH_CHAT = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
]


@dataclass(frozen=True)
class Payload:
    screen: Screen
    pictures: Sequence[Download] = ()
    embeds: bool = True  # whether the channel allows them

    @classmethod
    async def of(
        cls, screen: Screen, renderer: Renderer, *, pictures: bool = True, embeds: bool = True
    ) -> Self:
        return cls(screen, await renderer.render(screen.drawings) if pictures else (), embeds)

    def to_send(self) -> dict[str, Any]:
        arguments = self.to_edit()
        arguments["files"] = arguments.pop("attachments")
        return {key: value for key, value in arguments.items() if value}

    def to_edit(self) -> dict[str, Any]:
        screen = self.screen
        users = [discord.Object(user_id) for user_id in screen.pings]
        roles = [discord.Object(role_id) for role_id in screen.role_pings]
        # Discord crops attachments into a grid, but stacks embeds whole.
        embeds = [_embedded(picture) for picture in self.pictures[1:]]
        text = markup.lines(screen.text, "" if self.pictures else screen.in_words())
        if screen.prompt and self.pictures and self.embeds:
            embeds.append(discord.Embed(description=screen.prompt))  # no other text is under them
            text = _fitted(text)
        else:
            text = _fitted(text, screen.prompt)
        return {
            "content": text,
            "attachments": [
                discord.File(io.BytesIO(file.content), file.name, description=file.alt or None)
                for file in (*self.pictures, *screen.downloads)
            ],
            "embeds": embeds,
            "view": view_of(screen.rows),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=roles or False, users=users, replied_user=False
            ),
        }


def may_attach(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files


def may_embed(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.embed_links


async def with_or_without_pictures(
    payload: Payload, request: Callable[[Payload], Awaitable[Result]]
) -> tuple[Result, int | None]:
    """The answer, and the code with which the pictures were refused, if they were.

    Discord has many codes for that, and does not say which permission is missing, so a second try
    finds out.
    """
    try:
        return await request(payload), None
    except discord.HTTPException as error:
        if not (payload.pictures and may_refuse_an_upload(error)):
            raise
        code = error.code
    return await request(Payload(payload.screen)), code


def _embedded(picture: Download) -> discord.Embed:
    """It leaves the list of attachments, and so needs its alt text here."""
    image = {"url": f"attachment://{picture.name}", "description": picture.alt}
    return discord.Embed.from_dict({"image": image})


def _fitted(text: str, prompt: str = "") -> str:
    """Small print gives way first, then the text's end. The prompt says whose turn it is."""
    room = LONGEST_CONTENT - len(prompt) - bool(prompt)
    lines = text.split("\n")
    for line in [line for line in lines if line.startswith(("-# ", "> "))]:
        if len("\n".join(lines)) > room:
            lines.remove(line)
    return markup.lines(markup.shorten("\n".join(lines), room), prompt)


def view_of(rows: Sequence[Row]) -> ui.View | None:
    if not rows:
        return None
    view = ui.View(timeout=None)
    for index, row in enumerate(rows):
        for item in [row] if isinstance(row, Menu | ChannelMenu | RoleMenu | LinkButton) else row:
            view.add_item(_component(item, index))
    view.stop()  # clicks are routed by custom_id, so discord.py must not keep the view
    return view


def _component(
    item: Button | Menu | ChannelMenu | RoleMenu | LinkButton, row: int
) -> ui.Item[ui.View]:
    if isinstance(item, LinkButton):
        return ui.Button(label=item.label, url=item.url, row=row)
    custom_id = item.control.custom_id
    if isinstance(item, Button):
        style = _STYLES[item.tone]
        return ui.Button(
            label=item.label, style=style, disabled=item.disabled, custom_id=custom_id, row=row
        )
    if isinstance(item, ChannelMenu):
        return ui.ChannelSelect(
            placeholder=item.placeholder,
            channel_types=_CHANNELS_WITH_CHAT + [discord.ChannelType.forum] * (not item.plain),
            default_values=[discord.Object(channel) for channel in item.chosen],
            min_values=0,
            max_values=item.most,
            required=False,
            custom_id=custom_id,
            row=row,
        )
    if isinstance(item, RoleMenu):
        return ui.RoleSelect(
            placeholder=item.placeholder,
            default_values=[discord.Object(item.chosen)] if item.chosen else [],
            min_values=0,
            required=False,
            custom_id=custom_id,
            row=row,
        )
    options = [
        discord.SelectOption(
            label=choice.label,
            value=item.control.option_value(choice.value),
            description=choice.description,
            default=choice.chosen,
        )
        for choice in item.choices
    ]
    return ui.Select(placeholder=item.placeholder, options=options, custom_id=custom_id, row=row)
