"""A server as the first release (commit c8d149c) left it when it stopped.

That release's own code made the data, playing in the simulator: `release.sql` is its database, and
`release.json` has its games as it saw them, and its messages with their controls. Neither may be
edited. Nothing here reads or writes a control through today's code.
"""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

from discord.utils import snowflake_time
from simcord.backend import models, serializers

from tests.support.messages import Message
from tests.support.server import Pressed

DATA = Path(__file__).parent / "data"
RELEASED = json.loads((DATA / "release.json").read_text(encoding="utf-8"))
GAMES = RELEASED["games"]
MESSAGES = {message["name"]: message for message in RELEASED["messages"] if message["name"]}

BUTTON, MENU = 2, 3


def controls(recorded):
    return [control for row in recorded["rows"] for control in row]


def restore_database(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript((DATA / "release.sql").read_text(encoding="utf-8"))


class OldServer:
    """Puts the old members, channels and messages into the simulator, under their own ids."""

    def __init__(self, server):
        assert server.guild.id == RELEASED["guild"]
        self.server = server
        self._backend = server.env.backend
        self.members = {name: self._member(name, id) for name, id in RELEASED["members"].items()}
        self.channels = {name: self._channel(name, id) for name, id in RELEASED["channels"].items()}
        for name, id in RELEASED["dms"].items():
            with self._next_id(id):
                self._backend.get_dm_channel(self.members[name].id)
        self._messages = {m["id"]: self._message(m) for m in RELEASED["messages"]}

    async def upgrade(self):
        """Starts today's bot a minute after the old one stopped."""
        stopped_at = datetime.fromisoformat(RELEASED["stopped_at"])
        behind = (stopped_at - self._backend.clock.now()).total_seconds()
        await self.server.restart(down_for=behind + 60)

    def message(self, name):
        return self._messages[MESSAGES[name]["id"]]

    def message_with_id(self, id):
        return self._messages[id]

    async def match(self, name):
        return await self.server.match(GAMES[name]["id"])

    async def mover(self, name):
        return await self.server.mover(GAMES[name]["id"])

    async def press(self, member, name, custom_id, *values):
        """Uses a control that the message had. Returns the new answer, or else the message."""
        [control] = [c for c in controls(MESSAGES[name]) if c["custom_id"] == custom_id]
        assert all(value in control.get("values", values) for value in values)
        return await self.send(member, self.message(name), custom_id, *values, kind=control["type"])

    async def send(self, member, message, custom_id, *values, kind=None):
        data = {"custom_id": custom_id, "component_type": kind or (MENU if values else BUTTON)}
        if values:
            data["values"] = list(values)
        return await member.press(Pressed(message, data)) or message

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
