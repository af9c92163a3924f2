"""The codes that let people into a game by DM."""

import secrets
from collections import deque

from cachetools import LRUCache

from bot.matches.clocks.clock import MINUTE
from bot.matches.refusals import Denied
from bot.rules.typed import squeeze
from bot.store.games import GameStore
from bot.text.language import later

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "-`")
_LENGTH = 10  # 50 bits
_WRONG_TRIES = 5
_WINDOW_MINUTES = 10


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


class Codes:
    def __init__(self, games: GameStore) -> None:
        self._games = games
        self._tries: LRUCache[int, deque[float]] = LRUCache(50_000)

    async def match_for(self, user_id: int, typed: str, now: float) -> int:
        """The whole invitation may be pasted, and case and spaces are forgiven."""
        tries = self._tries.setdefault(user_id, deque(maxlen=_WRONG_TRIES))
        if len(tries) == _WRONG_TRIES and now - tries[0] < _WINDOW_MINUTES * MINUTE:
            raise Denied(
                later("That was too many wrong codes. Try again in {minutes} minutes."),
                minutes=_WINDOW_MINUTES,
            )
        tries.append(now)  # before the look-up, so that tries sent at once all count
        code = squeeze(typed).rpartition(":")[2].upper().translate(_LOOKALIKES)
        if not (match_id := await self._games.with_code(code)):
            raise Denied(later("No open invitation has that code. Ask its host for a new one."))
        if now in tries:
            tries.remove(now)
        return match_id
