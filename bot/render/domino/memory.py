"""Arrangements of recent tables, so that a move costs one placing and not a whole table's."""

from collections import OrderedDict
from threading import Lock

from bot.render.domino.arrangement import Arrangement
from bot.rules.domino import Opening, Play

_KEPT = 512  # about 20 KB each
_known: OrderedDict[tuple[Play, ...], Arrangement] = OrderedDict()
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
        if len(_known) > _KEPT:
            _known.popitem(last=False)
    return table
