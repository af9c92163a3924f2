"""What can go wrong with the database."""

from bot.errors import OperatorError


class StorageError(Exception):
    """A read or a write failed, and changed nothing: a full or read-only disk, say."""


class BeingRead(StorageError):
    """Another program, such as a backup, still needs the write-ahead log."""


class UnusableDatabase(OperatorError):
    """The database cannot be opened or copied."""


class DatabaseInUse(UnusableDatabase):
    """A running bot holds it."""
