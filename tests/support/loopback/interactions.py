"""A member's command or click, and what has become of it."""

import time
from dataclasses import dataclass, field

from tests.support.loopback.world import BOT, PERMISSIONS, Channel, Message, User

TOKEN_PREFIX = "interaction-secret-"
_COMMAND, _COMPONENT = 2, 3
_SUBCOMMAND = 1
_MEMBER_PERMISSIONS = str(int(PERMISSIONS) | 1 << 33)  # with Manage Events, for tournaments
_OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6}


@dataclass(eq=False)
class Interaction:
    id: int
    user: User
    channel: Channel
    data: dict
    clicked: Message | None = None
    original: Message | None = None  # the one that its token edits
    answers: list[Message] = field(default_factory=list)  # new messages
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged_at: float | None = None

    @property
    def token(self):
        return f"{TOKEN_PREFIX}{self.id}"

    def json(self):
        payload = {
            "id": str(self.id),
            "application_id": str(BOT.id),
            "type": _COMPONENT if self.clicked else _COMMAND,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel": self.channel.json(),
            "locale": "en-US",
            "app_permissions": PERMISSIONS,
            "attachment_size_limit": 10 * 2**20,
        }
        if self.clicked:
            payload["message"] = self.clicked.json()
        if self.channel.guild_id is None:
            return payload | {"user": self.user.json()}
        member = self.user.member_json() | {"permissions": _MEMBER_PERMISSIONS}
        guild = {"guild_id": str(self.channel.guild_id), "guild_locale": "en-US"}
        return payload | guild | {"member": member}


def command_data(command, options):
    group, name = command.split()
    given = [
        {
            "name": key,
            "type": _OPTION_TYPES[type(value)],
            "value": str(value.id) if isinstance(value, User) else value,
        }
        for key, value in options.items()
    ]
    users = {str(value.id): value.json() for value in options.values() if isinstance(value, User)}
    return {
        "id": "1",
        "name": group,
        "type": 1,
        "options": [{"name": name, "type": _SUBCOMMAND, "options": given}],
        "resolved": {"users": users},
    }
