"""Who has a match's web board in view, and so is not waiting for any message about it."""

from collections.abc import Hashable

from bot.runtime.listeners import Listeners


class Presence:
    """It is kept in memory alone, since no page is connected after a restart."""

    def __init__(self) -> None:
        # These hear the match's id and the member's, at the first page and after the last one.
        self.arrived: Listeners[[int, int]] = Listeners()
        self.left: Listeners[[int, int]] = Listeners()
        self._pages: dict[tuple[int, int], set[Hashable]] = {}

    def mark(self, match_id: int, user_id: int, page: Hashable, *, in_view: bool) -> None:
        """`page` tells a member's tabs apart. Saying the same thing twice changes nothing."""
        key = match_id, user_id
        was_in_view = key in self._pages
        if in_view:
            self._pages.setdefault(key, set()).add(page)
            if not was_in_view:
                self.arrived.tell(match_id, user_id)
        elif was_in_view:
            self._pages[key].discard(page)
            if not self._pages[key]:
                del self._pages[key]
                self.left.tell(match_id, user_id)

    def has_in_view(self, match_id: int, user_id: int | None) -> bool:
        return (match_id, user_id) in self._pages
