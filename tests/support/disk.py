"""A disk that refuses writes, below the database's own handling of that."""

import sqlite3
from contextlib import contextmanager
from itertools import count
from unittest.mock import patch

from bot.store.files import OpenFiles


@contextmanager
def full_disk(*, after=0, times=None):
    """Lets so many transactions through, and fails the next `times`. Yields those that failed."""
    check, attempts, failed = OpenFiles.check, count(), []

    def checking(files, connection):
        attempt = next(attempts)
        if attempt >= after and (times is None or len(failed) < times):
            failed.append(attempt)
            raise sqlite3.OperationalError("database or disk is full")
        check(files, connection)

    with patch.object(OpenFiles, "check", checking):
        yield failed
