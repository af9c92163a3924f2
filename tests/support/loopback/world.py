"""The servers, channels, members and messages that the loopback Discord holds, and their JSON."""

import time
from dataclasses import dataclass, field
from functools import lru_cache

from cogs.screens.controls import Action, Control

EPHEMERAL = 64
PERMISSIONS = "309237763072"  # those of the invite link
_EPOCH_MS = 1_420_070_400_000
_SOME_DAY = "2026-01-01T00:00:00+00:00"

_parse = lru_cache(10_000)(Control.parse)  # members look at their controls many times a second


@dataclass(eq=False)
class User:
    id: int
    name: str
    dm: "Channel | None" = None

    def json(self):
        return {"id": str(self.id), "username": self.name, "discriminator": "0", "avatar": None}

    def member_json(self):
        return {"user": self.json(), "roles": [], "joined_at": _SOME_DAY, "flags": 0}


BOT = User(1_000_000_000_000_000_001, "mirrorfence")


@dataclass(eq=False)
class Channel:
    id: int
    guild_id: int | None = None
    recipient: User | None = None  # of a DM
    messages: "dict[int, Message]" = field(default_factory=dict)
    threads: "list[Thread]" = field(default_factory=list)
    is_archived: bool = False
    writes: int = 0

    @property
    def visible(self):
        """Oldest first, without the private ones."""
        return [message for message in self.messages.values() if not message.is_private]

    @property
    def live(self):
        """The latest message that a game keeps current."""
        return next((message for message in reversed(self.visible) if message.version), None)

    @property
    def latest(self):
        """That message of each game."""
        return {m.control.match_id: m for m in self.visible if m.version}

    def json(self):
        if self.recipient:
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.json()]}
        return {"id": str(self.id), "type": 0, "name": "games", "position": 0}


@dataclass(eq=False, kw_only=True)
class Thread(Channel):
    parent_id: int

    def json(self):
        state = {"archived": self.is_archived, "archive_timestamp": _SOME_DAY}
        return {
            "id": str(self.id),
            "type": 11,
            "name": "game",
            "guild_id": str(self.guild_id),
            "parent_id": str(self.parent_id),
            "owner_id": str(BOT.id),
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": state | {"auto_archive_duration": 60},
        }


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel
    content: str = ""
    components: list = field(default_factory=list)
    attachments: list = field(default_factory=list)
    embeds: list = field(default_factory=list)
    flags: int = 0
    asker: User | None = None  # whose interaction it answers

    def __repr__(self):
        return f"<Message {self.text!r}>"

    @property
    def is_private(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def reader(self):
        """The only member who can see it, if there is only one."""
        return self.asker if self.is_private else self.channel.recipient

    @property
    def items(self):
        """Its buttons and menus, each with what its `custom_id` says."""
        items = (item for row in self.components for item in row["components"])
        return [(_parse(item["custom_id"]), item) for item in items if "url" not in item]

    @property
    def links(self):
        return [i["url"] for row in self.components for i in row["components"] if "url" in i]

    @property
    def text(self):
        """With the words under its picture."""
        return "\n".join((self.content, *(embed.get("description", "") for embed in self.embeds)))

    @property
    def control(self):
        """One that tells the game and the version shown. A ping or a tournament has none."""
        items = (item for row in self.components for item in row["components"])
        controls = (_parse(item["custom_id"]) for item in items if "url" not in item)
        return next((c for c in controls if c.match_id and c.action != Action.BACK), None)

    @property
    def version(self):
        return control.version if (control := self.control) else 0

    def choices(self, *actions):
        """The data of every click that it offers for these actions."""
        found = []
        for control, item in self.items:
            data = {"custom_id": item["custom_id"], "component_type": item["type"]}
            if control.action in actions:
                picks = [data | {"values": [option["value"]]} for option in item.get("options", ())]
                found += picks or [data]
        return found

    def json(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": BOT.json(),
            "content": self.content,
            "components": self.components,
            "attachments": self.attachments,
            "embeds": self.embeds,
            "flags": self.flags,
            "type": 0,
            "timestamp": _SOME_DAY,
            "edited_timestamp": None,
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }


class World:
    def __init__(self):
        self.guilds: dict[int, list[Channel]] = {}
        self.channels: dict[int, Channel] = {}
        self.users: dict[int, User] = {}
        self._last_id = 0

    def new_id(self):
        """Ids tell the time, from which discord.py works out when a token expires."""
        self._last_id = max(self._last_id + 1, (int(time.time() * 1000) - _EPOCH_MS) << 22)
        return self._last_id

    def add_guild(self):
        self.guilds[guild_id := self.new_id()] = []
        return guild_id

    def add_channel(self, guild_id):
        channel = Channel(self.new_id(), guild_id)
        self.channels[channel.id] = channel
        self.guilds[guild_id].append(channel)
        return channel

    def add_thread(self, starter):
        """It shares its id with the message that it hangs from."""
        parent = starter.channel
        thread = Thread(starter.id, parent.guild_id, parent_id=parent.id)
        self.channels[thread.id] = thread
        parent.threads.append(thread)
        return thread

    def add_user(self, name):
        user = User(self.new_id(), name)
        user.dm = Channel(self.new_id(), recipient=user)
        self.users[user.id], self.channels[user.dm.id] = user, user.dm
        return user

    def add_message(self, channel):
        message = Message(self.new_id(), channel)
        channel.messages[message.id] = message
        return message

    def guild_json(self, guild_id):
        threads = [thread for channel in self.guilds[guild_id] for thread in channel.threads]
        everyone = {"id": str(guild_id), "name": "@everyone", "permissions": PERMISSIONS}
        return {
            "id": str(guild_id),
            "name": "server",
            "unavailable": False,
            "roles": [everyone | {"colors": {}}],
            "members": [BOT.member_json()],
            "channels": [channel.json() for channel in self.guilds[guild_id]],
            "threads": [thread.json() for thread in threads if not thread.is_archived],
        }
