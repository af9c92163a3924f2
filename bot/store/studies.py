"""The studies of saved variants: their requests, their games and their results."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from bot.rules.protocol import Options
from bot.store.database import Database, Statement
from bot.store.rows import NO_SERVER
from bot.studies import Study

# Games and results go with their variant.
ERASE_MEMBER = (
    f"DELETE FROM study_runs WHERE user_id = ?1 AND guild_id = {NO_SERVER}",
    "UPDATE study_runs SET user_id = NULL WHERE user_id = ?1",
)
ERASE_SERVER = "DELETE FROM study_runs WHERE guild_id = ?1"

_IF_STILL_SAVED = "SELECT token, ?2 FROM variants WHERE token = ?1"
_AT_HAND = f"guild_id = ?1 AND (?1 != {NO_SERVER} OR {{member}} = ?2)"


class StudyStage(StrEnum):
    RUNNING = "running"
    DONE = "done"
    STOPPED = "stopped"


class StudyRun(NamedTuple):
    token: str
    variant: str
    guild_id: int
    user_id: int | None
    channel_id: int
    locale: str
    budget: float
    spent: float = 0
    games: int = 0
    stage: str = StudyStage.RUNNING
    message_id: int | None = None


@dataclass(frozen=True)
class StudyStore:
    database: Database

    async def result(self, guild_id: int, user_id: int, rules: Options) -> Study | None:
        """The largest study of these rules in a server, or in the DM among the member's own."""
        found = await self.database.column(
            "SELECT result FROM studies JOIN variants ON token = variant"
            f" WHERE {_AT_HAND.format(member='maker_id')} AND rules = ?3"
            " ORDER BY json_extract(result, '$.games') DESC LIMIT 1",
            guild_id,
            user_id,
            json.dumps(rules),
        )
        return Study.from_json(json.loads(found[0])) if found else None

    async def games(self, variant: str) -> list[Any]:
        sql = "SELECT games FROM study_games WHERE variant = ? ORDER BY rowid"
        return [
            game for row in await self.database.column(sql, variant) for game in json.loads(row)
        ]

    async def runs(self) -> list[StudyRun]:
        """Oldest first."""
        return await self._runs("TRUE ORDER BY rowid")

    async def run(self, token: str) -> StudyRun | None:
        return next(iter(await self._runs("token = ?", token)), None)

    async def running(self, guild_id: int, user_id: int) -> StudyRun | None:
        where = f"{_AT_HAND.format(member='user_id')} AND stage = ?3"
        return next(iter(await self._runs(where, guild_id, user_id, StudyStage.RUNNING)), None)

    async def add_run(self, run: StudyRun) -> None:
        marks = ", ".join("?" * len(run))
        await self.database.write([(f"INSERT INTO study_runs VALUES ({marks})", run)])

    async def add_games(self, run: StudyRun, games: list[Any], seconds: float) -> None:
        progress = "UPDATE study_runs SET spent = spent + ?, games = games + ? WHERE token = ?"
        packed = json.dumps(games, separators=(",", ":"))
        await self.database.write(
            [
                (f"INSERT INTO study_games {_IF_STILL_SAVED}", (run.variant, packed)),
                (progress, (seconds, len(games), run.token)),
            ]
        )

    async def finish(self, run: StudyRun, study: Study) -> None:
        result = json.dumps(study.to_json())
        statements: list[Statement] = [
            (f"INSERT OR REPLACE INTO studies {_IF_STILL_SAVED}", (run.variant, result)),
            _ending(run, StudyStage.DONE),
        ]
        if study.complete:
            statements.append(("DELETE FROM study_games WHERE variant = ?", (run.variant,)))
        await self.database.write(statements)

    async def stop(self, run: StudyRun) -> None:
        await self.database.write([_ending(run, StudyStage.STOPPED)])

    async def set_message(self, run: StudyRun, message_id: int) -> None:
        sql = "UPDATE study_runs SET message_id = ? WHERE token = ?"
        await self.database.write([(sql, (message_id, run.token))])

    async def delete_run(self, run: StudyRun) -> None:
        await self.database.write([("DELETE FROM study_runs WHERE token = ?", (run.token,))])

    async def _runs(self, where: str, *parameters: object) -> list[StudyRun]:
        rows = await self.database.read(f"SELECT * FROM study_runs WHERE {where}", *parameters)
        return [StudyRun(*row) for row in rows]


def _ending(run: StudyRun, stage: StudyStage) -> Statement:
    sql = "UPDATE study_runs SET stage = ? WHERE token = ? AND stage = ?"
    return sql, (stage, run.token, StudyStage.RUNNING)
