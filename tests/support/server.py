"""The real bot in a simulated server, and members who use it."""

from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from random import Random

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.builders import UserHandle
from simcord.enums import OverwriteType
from simcord.results import InteractionResult, ResponseMessage

from bot.app import create_bot
from cogs.screens.controls import Action, Control, picked_value
from tests.support.messages import Message


@dataclass
class Pressed:
    """A control as it was when a member's screen last showed it."""

    message: Message
    data: dict


class Member:
    def __init__(self, server, actor):
        self.server = server
        self.actor = actor
        self.id = actor.id
        self.name = actor.name
        self.locale = "en-US"

    @property
    def dms(self):
        channel_id = self.server.env.backend.dm_channels.get(self.id)
        return self.server.messages(channel_id) if channel_id else []

    @property
    def hand(self):
        """The latest hand in their DMs."""
        return [message for message in self.dms if message.controls or message.files][-1]

    async def slash(self, command, *, channel=None, in_dm=False, **options):
        """Returns the answer."""
        options = {k: v.actor if isinstance(v, Member) else v for k, v in options.items()}
        if in_dm:
            return self._answer(await self.actor.user.slash(command, **options))
        channel = channel or self.server.channel
        return self._answer(await self.actor.slash(channel, command, **options))

    async def complete(self, command, option, typed="", **filled):
        return await self.actor.autocomplete(self.server.channel, command, option, typed, **filled)

    async def click(self, message, label):
        """Returns the new private message that it brings, if any. It may be behind More."""
        if label not in message.labels and "More" in message.labels:
            message = await self.click(message, "More")
        return self._answer(
            await self._at(message).click(self._handle(message), label=label), message
        )

    async def pick(self, message, wanted):
        """Picks the option with that label, or that value."""
        data = self.sees(message, wanted).data
        picking = self._at(message).select(
            self._handle(message), data["values"], custom_id=data["custom_id"]
        )
        return self._answer(await picking, message)

    async def tap(self, message, move):
        """A move's button, by way of its row or its tile. Returns any new private message."""
        if move not in message.buttons(Action.TAP):
            if "Back" in message.labels:
                await self.click(message, "Back")
            ways = message.buttons(Action.NARROW).items()
            lead = move.partition(":")[2][:3] or move.split()[-1].rpartition("-")[2]
            tile = lead[0] + "".join(sorted(lead[1:3]))
            [way] = [w for key, w in ways if key.split("/")[2] in (lead[0], f"{tile} 0")]
            if refusal := await self.click(message, way):
                return refusal
        while move not in message.buttons(Action.TAP):
            [onward] = [label for label in message.labels if label.startswith("More (")]
            await self.click(message, onward)
        return await self.click(message, message.buttons(Action.TAP)[move])

    async def play(self, message, move):
        """As `tap`, and then Play if it brings a preview."""
        preview = await self.tap(message, move) or message
        if "Play" in preview.labels:
            await self.click(preview, "Play")

    async def link(self, message):
        """Their address of that game's web board."""
        return (await self.click(message, "Open board")).controls[0]["url"]

    async def press_move(self, message, move):
        """The last tap of a move alone."""
        return await self.press(self.sees_move(message, move))

    def sees_move(self, message, move):
        """That move's button to `press` later, as it is once its row or its tile is tapped."""
        control = replace(
            Control.parse(message.controls[0]["custom_id"]), action=Action.TAP, detail=move
        )
        return Pressed(message, {"custom_id": control.custom_id, "component_type": 2})

    async def press_unoffered(self, message, action, detail=""):
        """A button that the message does not offer them, as a copy that lags behind might."""
        shown = Control.parse(message.controls[0]["custom_id"])
        custom_id = replace(shown, action=action, detail=detail).custom_id
        return await self.press(Pressed(message, {"custom_id": custom_id, "component_type": 2}))

    def sees(self, message, wanted):
        """A button or an option to `press` later, when the message may have changed."""
        for control in message.controls:
            data = {"custom_id": control["custom_id"], "component_type": control["type"]}
            if control.get("label") == wanted:
                return Pressed(message, data)
            for option in control.get("options", ()):
                if wanted in (option["label"], picked_value(option["value"])):
                    return Pressed(message, data | {"values": [option["value"]]})
        raise AssertionError(f"{wanted!r} is not on {message}")

    async def press(self, pressed):
        return (await self.server.at_once((self, pressed)))[0]

    def _at(self, message):
        in_dm = self.server.env.backend.get_channel(message.stored.channel_id).guild_id is None
        return self.actor.user if in_dm else self.actor

    def _handle(self, message):
        return ResponseMessage(self.server.env, message.stored)

    def _answer(self, result, clicked=None):
        assert result.acknowledged or self.server.env.backend.faults or self.server.expects_lapses
        answers = [m for m in (result.response, *result.followups) if m]
        fresh = [Message(self.server.env, m._message) for m in answers]
        standing = [m for m in fresh if m.exists and not (clicked and m.id == clicked.id)]
        return standing[-1] if standing else None


class Server:
    def __init__(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.locale = "en-US"
        self.expects_lapses = False
        self.members = {}
        self.ann, self.bo, self.cy, self.di = map(self.add, ("ann", "bo", "cy", "di"))

    def add(self, name, *, display_name=None, bot=False, guild=None, **permissions):
        guild = guild or self.guild
        roles = []
        if permissions:
            roles = [guild.create_role(name, permissions=discord.Permissions(**permissions))]
        user = self.env.create_user(name, bot=bot, global_name=display_name)
        member = self.members[user.id] = Member(self, guild.add_member(user, roles=roles))
        return member

    @property
    def me(self):
        """The bot, to name as an opponent."""
        return UserHandle(self.env, self.env.backend.bot_user)

    @property
    def app(self):
        return self.env.bot.services

    def messages(self, channel=None):
        """What everyone sees in a channel, oldest first."""
        channel_id = getattr(channel or self.channel, "id", channel)
        stored = self.env.backend.messages.get(channel_id, {}).values()
        return [Message(self.env, message) for message in stored if not message.is_ephemeral]

    def live(self, game=None, channel=None):
        """The latest game's live message, or that of the game with this number."""
        found = {}
        for message in self.messages(channel):
            controls = [Control.parse(control["custom_id"]) for control in message.controls]
            if any(control.action != Action.BACK for control in controls):
                found[controls[0].match_id] = message
        return found[game or max(found)]

    async def match(self, game=None):
        return await self.app.matches.get(game or await self.app.store.games.last_id())

    async def mover(self, game=None):
        match = await self.match(game)
        return self.members[match.people[match.to_move].user_id] if match.to_move else None

    async def legal_move(self, game=None):
        return str((await self.match(game)).game.legal_moves[0])

    async def challenge(self, **options):
        """Ann plays Black against Bo. Returns the board."""
        options = {"opponent": self.bo, "colour": "black"} | options
        await self.bo.click(await self.ann.slash("jinme challenge", **options), "Accept")
        return self.live(channel=options.get("channel"))

    async def deal(self, *guests, **options):
        """Ann hosts Bo, or the guests. Returns the table."""
        lobby = await self.ann.slash("domino start", **options)
        for guest in guests or (self.bo,):
            await guest.click(lobby, "Join")
        await self.ann.click(lobby, "Start")
        return self.live(channel=options.get("channel"))

    async def deal_by_dm(self, *guests, **options):
        """As `deal`, with no server."""
        lobby = await self.ann.slash("domino start", in_dm=True, **options)
        for guest in guests or (self.bo,):
            await guest.slash("games join", code=lobby.code)
        await self.ann.click(lobby, "Start")

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, *, down_for=0, crash=False):
        """After a crash the old bot has had no chance to tidy up."""
        old = self.env.bot
        if crash:
            old.services.matches.time.pause("crashed")
            old.services.tournaments.stop()  # or their timers would outlive it
            await old.services.puzzle_posts.close()
            await old.services.studies.close()
            await old.services.study_posts.close()
            await old.services.store.database.close()
            old.services.searches.close()
            if old.web:
                await old.web.close()
        else:
            with self.env.time_context():
                await old.close()
        self.env.backend.advance_clock(down_for)
        await self.env.restart_bot(create_bot())

    async def at_once(self, *presses):
        """Sends every (member, pressed) before the bot handles any. Returns the answers."""
        backend, results = self.env.backend, []
        for member, pressed in presses:
            stored = pressed.message.stored
            record, payload = interactions.base_payload(
                backend,
                type=3,
                channel_id=stored.channel_id,
                guild_id=backend.get_channel(stored.channel_id).guild_id,
                user_id=member.id,
                data=pressed.data,
            )
            record.source_message_id = stored.id
            payload["message"] = dict(serializers.message_payload(backend, stored))
            backend.emit("INTERACTION_CREATE", payload)
            results.append(InteractionResult(self.env, record))
        await self.env.settle()
        return [m._answer(r, p.message) for (m, p), r in zip(presses, results, strict=True)]

    def permit(self, channel=None, **permissions):
        """Overrides the bot's permissions in a channel, as a moderator would."""
        allow, deny = discord.PermissionOverwrite(**permissions).pair()
        backend = self.env.backend
        overwrite = Overwrite(backend.bot_user.id, OverwriteType.MEMBER, allow.value, deny.value)
        backend.set_overwrite((channel or self.channel).id, overwrite)
        return self.env.settle()

    async def thread(self):
        parent = self.env.bot.get_channel(self.channel.id)
        await parent.create_thread(name="table", type=discord.ChannelType.public_thread)
        return self.channel.threads[-1]

    def lock(self, thread, locked):
        stored = self.env.backend.get_channel(thread.id)
        stored.thread_metadata.locked = locked
        self.env.backend.emit("THREAD_UPDATE", serializers.thread_payload(self.env.backend, stored))

    def fail(self, method, path, status, code=0, times=None):
        """Makes Discord refuse matching requests, until `mend`."""
        self.env.inject_error(method, path, status=status, code=code, times=times)
        self.expects_lapses = True

    def mend(self):
        self.env.backend.faults.clear()

    def close_dms(self, member):
        self.fail("*", f"/channels/{member.actor.user.dm_channel.id}/messages*", 403, 50007)

    def requests(self, method, path=""):
        return [r for r in self.env.http_requests if r.method == method and path in r.path]


@asynccontextmanager
async def running_server(monkeypatch):
    """The real bot, with seeded deals, in a simulated server whose time moves only on `wait`."""
    seeded = Random(7)
    monkeypatch.setattr("bot.app.SystemRandom", lambda: seeded)
    monkeypatch.setattr(simcord.Env, "_schedule_timer", lambda *arguments: None)
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.002)
    env = simcord.Env(create_bot(), shard_count=1, settle_timeout=120)
    await env.start()
    server = Server(env)
    plain_payload = interactions.base_payload

    def with_locales(backend, **fields):  # which the simulator does not model
        record, payload = plain_payload(backend, **fields)
        payload["locale"] = server.members[fields["user_id"]].locale
        if "guild_locale" in payload:
            payload["guild_locale"] = server.locale
        return record, payload

    monkeypatch.setattr(interactions, "base_payload", with_locales)
    await env.settle()
    yield server
    with env.time_context():
        await env.bot.close()
    await env.shutdown()
    env.raise_errors()
