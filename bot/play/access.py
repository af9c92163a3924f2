"""Who may see a match."""

from dataclasses import dataclass

from bot.matches.match import AnyMatch
from bot.store.rows import NO_SERVER


@dataclass(frozen=True)
class Viewer:
    user_id: int
    guild_id: int | None = None
    """The server among whose games they are. With None they reach their own, in any server."""
    is_vouched_for: bool = False
    """Whether Discord has just shown them to be in that server, and free to post there."""
    asks_discord: bool = True
    """If not, opening a match never waits for Discord, and goes by the known departures."""

    def reaches(self, guild_id: int) -> bool:
        """Whether their own games of that server, or by DM, are at hand."""
        return self.guild_id is None or guild_id in (self.guild_id, NO_SERVER)


def may_see(match: AnyMatch, viewer: Viewer) -> bool:
    """A server's members see its games. From elsewhere it takes a seat, or an invitation."""
    if match.guild_id == viewer.guild_id and not match.by_dm:
        return True
    return takes_part(match, viewer.user_id) and viewer.reaches(match.guild_id)


def takes_part(match: AnyMatch, user_id: int) -> bool:
    number = match.number_of(user_id)
    return number in match.players or (match.game is None and number in match.invited)
