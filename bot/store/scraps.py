"""Overwrites the scraps of erased rows, a little of the file at a time, between other writes.

`secure_delete` zeroes a deleted row and a freed page, but not the copies that a row left behind
whenever SQLite moved it to another page. Those lie in the unused parts of b-tree pages. No SQL
reaches them but VACUUM, which holds up every move and needs twice the file's room. So they are
zeroed in the file itself, by its format: https://www.sqlite.org/fileformat2.html#b_tree_pages

Nothing is ever written but zeros, only over bytes that SQLite never reads, and only under its write
lock with the write-ahead log empty. So a crash or another program's read, at any moment, meets the
same rows.
"""

import os
import sqlite3
import struct
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from bot.store.companions import beside
from bot.store.errors import BeingRead

PAGES_A_STEP = 256

_HEADER_SIZES = {2: 12, 5: 12, 10: 8, 13: 8}  # by a b-tree page's first byte
_MOST_PAGES = 2**25  # beyond which other kinds of page can begin with those bytes too
_LOCKED_OFFSET = 2**30  # of a page that holds nothing, and that Windows lets nobody read
_WAL_HEADER_SIZE, _FRAME_HEADER_SIZE = 32, 24
_SETTINGS = ("page_size", "page_count", "auto_vacuum", "wal_autocheckpoint")


class Sweep:
    """One pass through the file. Pages count from 0."""

    def __init__(self, path: Path) -> None:
        self._wal = beside(path, "-wal")
        self._reached = 0
        # SQLite may renumber a page, and so carry scraps from ahead of the sweep to behind it.
        self._rewritten: set[int] = set()

    def step(self, connection: sqlite3.Connection, file: BinaryIO) -> bool:
        """Whether the whole file is now clean. After BeingRead it can be called again."""
        size, pages, auto_vacuum, longest_wal = (_pragma(connection, name) for name in _SETTINGS)
        if auto_vacuum or pages >= _MOST_PAGES:  # in which a page's first byte doesn't say its kind
            if not self._reached:
                connection.execute("VACUUM")
                self._reached = pages
            with self._all_in_the_file(connection):
                return True
        self._note_rewritten_pages(size, longest_wal)
        with self._all_in_the_file(connection):
            first = self._reached + (self._reached * size == _LOCKED_OFFSET)
            end = self._reached + PAGES_A_STEP
            spans = [*((page, page + 1) for page in sorted(self._rewritten)), (first, end)]
            try:
                if sum(_clean_pages(file, size, *span) for span in spans):
                    os.fsync(file.fileno())
            finally:  # or SQLite would write back the scraps that it has cached
                connection.execute("PRAGMA shrink_memory")
        self._reached, self._rewritten = end, set()
        return end >= pages

    def _note_rewritten_pages(self, page_size: int, longest_wal: int) -> None:
        frame_size = _FRAME_HEADER_SIZE + page_size
        if self._wal.stat().st_size >= longest_wal * frame_size:
            # SQLite may have begun the log again, and so lost the list of what was written.
            self._reached, self._rewritten = 0, set()
            return
        wal = self._wal.read_bytes()
        frames = range(_WAL_HEADER_SIZE, len(wal) - frame_size + 1, frame_size)
        pages = (int.from_bytes(wal[frame : frame + 4]) - 1 for frame in frames)
        self._rewritten |= {page for page in pages if 0 <= page < self._reached}

    @contextmanager
    def _all_in_the_file(self, connection: sqlite3.Connection) -> Iterator[None]:
        """Empties the log and holds the write lock, without waiting for anyone: moves would too."""
        patience = _pragma(connection, "busy_timeout")
        connection.execute("PRAGMA busy_timeout = 0")
        try:
            is_busy = _pragma(connection, "wal_checkpoint(TRUNCATE)")
            if not is_busy:
                connection.execute("BEGIN IMMEDIATE")
            if is_busy or self._wal.stat().st_size:
                raise BeingRead("another program is reading it")
            yield
        finally:
            connection.rollback()
            connection.execute(f"PRAGMA busy_timeout = {patience}")


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchall()[0][0])


def _clean_pages(file: BinaryIO, page_size: int, first: int, end: int) -> bool:
    """Whether they had any scraps."""
    file.seek(first * page_size)
    pages, had_scraps = file.read((end - first) * page_size), False
    for offset in range(0, len(pages), page_size):
        for start, stop in scraps_in(pages[offset : offset + page_size]):
            file.seek(first * page_size + offset + start)
            if file.write(bytes(stop - start)) != stop - start:
                raise OSError("the disk took only part of a write")
            had_scraps = True
    return had_scraps


def scraps_in(page: bytes) -> list[tuple[int, int]]:
    """The unused parts of a b-tree page that are not all zeros, as slices.

    Any other page has none. Nor has a damaged one, whose rows an operator may yet recover.
    """
    if page[0] not in _HEADER_SIZES:
        return []
    unused = _unused_parts(page)
    scraps = [(start, stop) for start, stop in unused if page[start:stop] != bytes(stop - start)]
    return scraps if scraps and _has_its_cells_outside(page, unused) else []


def _unused_parts(page: bytes) -> list[tuple[int, int]]:
    """The gap before the cells, and each free block among them without its header."""
    free_block, cells, content = struct.unpack_from(">HHH", page, 1)
    parts = [(_HEADER_SIZES[page[0]] + 2 * cells, content or 2**16)]
    while free_block:
        if not parts[-1][1] <= free_block <= len(page) - 4:
            return []
        following, size = struct.unpack_from(">HH", page, free_block)
        if size < 4:
            return []
        parts.append((free_block + 4, free_block + size))
        free_block = following
    return parts if all(start <= stop <= len(page) for start, stop in parts) else []


def _has_its_cells_outside(page: bytes, unused: list[tuple[int, int]]) -> bool:
    """The list of cells is a second witness to which parts are in use."""
    header, (list_end, content) = _HEADER_SIZES[page[0]], unused[0]
    cells = sorted(struct.unpack_from(f">{(list_end - header) // 2}H", page, header))
    if cells and not content <= cells[0] <= cells[-1] < len(page):
        return False
    free_blocks = ((start - 4, stop) for start, stop in unused[1:])
    return all(bisect_left(cells, start) == bisect_left(cells, stop) for start, stop in free_blocks)
