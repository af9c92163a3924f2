"""The version, `1.SCHEMA.PATCH`. The build reads this file too, so it imports nothing of ours."""

from pathlib import Path

MAJOR = 1  # for as long as what docs/development.md calls compatible stays so
MIGRATIONS = sorted((Path(__file__).parent / "store" / "migrations").glob("*.sql"))
SCHEMA = len(MIGRATIONS)
PATCH = 0  # raised by hand, for a release that adds no migration

VERSION = f"{MAJOR}.{SCHEMA}.{PATCH}"
