"""Where each player can go, and where something has arrived since they last looked."""

from simcord import ChannelHandle, MemberActor
from simcord.backend.access import can_access_channel

from bot.demo.server import DemoServer


class Channels:
    def __init__(self, server: DemoServer) -> None:
        self._server = server
        self._seen: dict[tuple[int, int], int] = {}  # the latest message, by player and channel

    def open_to(self, player: MemberActor) -> list[ChannelHandle]:
        """The server's channels, the player's DM, and the threads from the newest down."""
        env, channels = self._server.env, self._server.channels
        threads = [t for c in channels for t in c.threads if can_access_channel(env, t.id, player)]
        return [*channels, player.user.dm_channel, *sorted(threads, key=lambda t: -t.id)]

    def nearest(self, player: MemberActor, channel_id: int) -> ChannelHandle:
        """That channel; the player's own DM in place of another's; or else the first."""
        if channel_id in self._server.env.backend.dm_channels.values():
            return player.user.dm_channel
        return next((c for c in self.open_to(player) if c.id == channel_id), self._server.channel)

    def tabs(self, player: MemberActor, current: int) -> list[dict[str, object]]:
        """For the page, which is showing the player the `current` one."""
        self._seen[player.id, current] = self._latest(player, current)
        return [
            {
                "id": str(channel.id),
                "name": _name(channel),
                "unread": self._latest(player, channel.id)
                > self._seen.get((player.id, channel.id), 0),
            }
            for channel in self.open_to(player)
        ]

    def _latest(self, player: MemberActor, channel_id: int) -> int:
        messages = self._server.env.backend.messages.get(channel_id, {}).values()
        return max((m.id for m in messages if m.visible_to(player.id)), default=0)


def _name(channel: ChannelHandle) -> str | None:
    if channel.guild is None:
        return "DM"
    return channel.name if channel.is_thread else f"#{channel.name}"
