"""Arrangements of recent tables, so that a move costs one placing and not a whole table's."""

from threading import Lock

from cachetools import TTLCache

from bot.render.domino.arrangement import Arrangement
from bot.rules.domino import Opening, Play

_KEPT = 8000  # about 20 KB each
_KEPT_SECONDS = 10 * 60
_known: TTLCache[tuple[Play, ...], Arrangement] = TTLCache(_KEPT, _KEPT_SECONDS)
_lock = Lock()


def arranged(plays: tuple[Play, ...]) -> Arrangement:
    """The table after these plays, of which there is at least one. Memory never changes it."""
    with _lock:
        table = _known.pop(plays, None) or _known.pop(plays[:-1], None)
    for play in plays[len(table.plays) if table else 0 :]:
        if isinstance(play, Opening):
            table = Arrangement.opened_with(play)
        else:
            assert table
            table = table.after(play)
    assert table
    with _lock:
        _known[plays] = table
    return table
