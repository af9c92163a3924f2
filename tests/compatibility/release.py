"""A server as a release left it when it stopped.

Each folder in `data` is named after a release's commit, and that release's own code made what is
in it: members played in the simulator through its `server` fixture, and then the bot was closed.

- `release.sql` is a dump of its database.
- `release.json` has its games and tournaments as it saw them, and its messages with their controls.
- `commands.json` has the commands that it synced, and `values.json` its stored enums, rule options
  and settings.
- `record.json`, where there is one, is the record that it exported of a game with komi.

None of them may be edited. Nothing here reads or writes a control through today's code.
"""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

from discord import ChannelType
from discord.utils import snowflake_time
from simcord.backend import models, serializers

from bot.rules.domino import Play
from tests.support.messages import Message
from tests.support.server import Pressed

BUTTON, MENU = 2, 3


class Release:
    def __init__(self, commit):
        self.commit = commit
        self._folder = Path(__file__).parent / "data" / commit
        self.commands = self.read_json("commands.json")
        self.values = self.read_json("values.json")
        self.state = self.read_json("release.json")
        self.games = self.state["games"]
        self.messages = {m["name"]: m for m in self.state["messages"] if m["name"]}

    def __str__(self):
        return self.commit

    def read(self, name):
        return (self._folder / name).read_text(encoding="utf-8")

    def read_json(self, name):
        return json.loads(self.read(name))

    def restore_database(self, path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(self.read("release.sql"))


FIRST, SECOND = RELEASES = Release("c8d149c"), Release("e7891b5")


def controls(recorded):
    return [control for row in recorded["rows"] for control in row]


def names(match):
    return [match.people[number].name for number in match.players]


class OldServer:
    """Puts the old members, channels and messages into the simulator, under their own ids."""

    def __init__(self, server, release):
        state = release.state
        assert server.guild.id == state["guild"]
        self.server = server
        self.release = release
        self._backend = server.env.backend
        self.members = {name: self._member(name, id) for name, id in state["members"].items()}
        self.channels = {name: self._channel(name, id) for name, id in state["channels"].items()}
        for name, id in state["dms"].items():
            with self._next_id(id):
                self._backend.get_dm_channel(self.members[name].id)
        for thread in state.get("threads", ()):
            self._thread(thread)
        self._messages = {m["id"]: self._message(m) for m in state["messages"]}

    async def upgrade(self):
        """Starts today's bot a minute after the old one stopped."""
        stopped_at = datetime.fromisoformat(self.release.state["stopped_at"])
        behind = (stopped_at - self._backend.clock.now()).total_seconds()
        await self.server.restart(down_for=behind + 60)

    def message(self, name):
        return self._messages[self.release.messages[name]["id"]]

    def message_with_id(self, id):
        return self._messages[id]

    async def match(self, name):
        return await self.server.match(self.release.games[name]["id"])

    async def mover(self, name):
        return await self.server.mover(self.release.games[name]["id"])

    async def moves(self, name):
        return [str(ply.move) for ply in (await self.match(name)).game.plies]

    async def press(self, member, name, custom_id, *values):
        """Uses a control that the message had. Returns the new answer, or else the message."""
        [control] = [
            c for c in controls(self.release.messages[name]) if c["custom_id"] == custom_id
        ]
        assert all(value in control.get("values", values) for value in values)
        return await self.send(member, self.message(name), custom_id, *values, kind=control["type"])

    async def send(self, member, message, custom_id, *values, kind=None):
        data = {"custom_id": custom_id, "component_type": kind or (MENU if values else BUTTON)}
        if values:
            data["values"] = list(values)
        return await member.press(Pressed(message, data)) or message

    async def play_to_the_end(self, name):
        """Every move is a pick in the first release's format, on the board or on a private hand."""
        hands = {}
        while (match := await self.match(name)).is_open:
            member, moves = await self.mover(name), match.game.legal_moves
            message = self.message(name)
            game = f"{match.id}.{match.token}" if match.token else match.id
            if match.ruleset.name == "domino":
                plays = [move for move in moves if isinstance(move, Play)]
                move = max(plays, key=lambda play: len(play.tiles), default=moves[0])
                if member not in hands:
                    show_hand = f"mf:hand:{game}:{match.version}:"
                    hands[member] = await self.send(member, message, show_hand)
                message, custom_id = hands[member], f"mf:play:{game}:{match.version}:1"
            else:
                move, custom_id = moves[0], f"mf:move:{game}:{match.version}:0"
            answer = await self.send(member, message, custom_id, f"{move}@{match.version}")
            assert (await self.match(name)).version > match.version, answer
        assert match.game.outcome.places and not match.game.outcome.cause

    def _next_id(self, id):
        return patch.object(self._backend, "snowflake", return_value=id)

    def _member(self, name, id):
        if id not in self.server.members:
            with self._next_id(id):
                member = self.server.add(name)
            if name == "ed":
                self._backend.get_guild(self.server.guild.id).owner_id = member.id
        assert self.server.members[id].name == name
        return self.server.members[id]

    def _channel(self, name, id):
        if id == self.server.channel.id:
            return self.server.channel
        with self._next_id(id):
            return self.server.guild.create_text_channel(name)

    def _thread(self, recorded):
        with self._next_id(recorded["id"]):
            self._backend.create_thread(
                recorded["channel"],
                recorded["name"],
                self._backend.bot_user.id,
                type=ChannelType.public_thread.value,
            )

    def _message(self, recorded):
        stored = models.Message(
            recorded["id"],
            recorded["channel"],
            self._backend.bot_user.id,
            recorded["first_line"],
            timestamp=snowflake_time(recorded["id"]).isoformat(),
            components=[
                {"type": 1, "components": list(map(_component, row))} for row in recorded["rows"]
            ],
        )
        if name := recorded["private_to"]:
            user = serializers.user_payload(self._backend.get_user(self.members[name].id))
            stored.flags = models.message.EPHEMERAL_FLAG
            stored.interaction_metadata = {
                "id": str(stored.id - 1),
                "type": 2,
                "user": user,
                "authorizing_integration_owners": {},
            }
        return Message(self.server.env, self._backend.commit_message(stored, broadcast=False))


def _component(control):
    component = {key: value for key, value in control.items() if key != "values"}
    if control["type"] == BUTTON:
        component["style"] = 2
    elif control["type"] == MENU:
        component["options"] = [{"label": value, "value": value} for value in control["values"]]
    return component
