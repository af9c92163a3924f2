"""Studies saved variants inside the bot: behind all play, within a budget, across restarts."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from typing import TypeVar

from bot.lab import solver
from bot.lab.experiment import MAIN, Experiment
from bot.lab.pieces import MOST_GAMES_IN_A_PIECE, PIECE_POSITIONS, Piece, play_piece
from bot.lab.selfplay import Observation
from bot.lab.summary import summarise, typical_game
from bot.matches.refusals import Denied
from bot.rules.jinme import JINME
from bot.rules.protocol import Options
from bot.runtime.listeners import Listeners
from bot.runtime.locks import KeyedLock
from bot.runtime.searches import Searches, Urgency
from bot.runtime.tasks import Tasks
from bot.runtime.worker import KeyedWorkers
from bot.store import Store
from bot.store.studies import StudyRun, StudyStage
from bot.studies import GAMES_THAT_SETTLE, Study, solution_of, study_of
from bot.text.language import later
from bot.variants.service import VariantIsGone, Variants
from bot.variants.variant import Variant

Result = TypeVar("Result")

PLAN = Experiment(JINME.name, {}, GAMES_THAT_SETTLE, second_games=400, rung_games=80)

_AT_ONCE = 3  # in all servers; more would only make each of them slower
_SECONDS_BETWEEN_SAVES = 8  # of work, which is the most that a restart loses
_LONGEST_BACKOFF = 300


@dataclass
class StudyUnderWay(Exception):
    run: StudyRun
    variant: Variant


class Studies:
    def __init__(self, store: Store, variants: Variants, searches: Searches, budget: float) -> None:
        self.store = store.studies
        self.listeners: Listeners[[str]] = Listeners()
        """Each hears the token of a run that has begun, advanced or ended."""
        self._variants = variants
        self._searches = searches
        self._budget = budget
        self._tasks = Tasks()
        self._workers = KeyedWorkers[str]("study {}", self._work, self._tasks, _LONGEST_BACKOFF)
        self._places = asyncio.Semaphore(_AT_ONCE)
        self._starting = KeyedLock()  # by server
        self._writing = KeyedLock()  # by variant: a stopped run may still be saving its games

    async def resume(self) -> None:
        for run in await self.store.runs():
            self._changed(run)

    async def close(self) -> None:
        await self._tasks.close(0)

    async def known(self, guild_id: int, user_id: int, rules: Options) -> Study | None:
        """The shipped study of these rules, or else one that was made in this server or DM."""
        options = JINME.complete(rules)
        return study_of(JINME, options) or await self.store.result(
            guild_id, user_id, JINME.unusual(options)
        )

    async def start(
        self, variant: Variant, guild_id: int, user_id: int, channel_id: int, locale: str
    ) -> StudyRun:
        """A complete study is only shown again, and any other goes on from its last game."""
        token = secrets.token_hex(8)
        run = StudyRun(token, variant.token, guild_id, user_id, channel_id, locale, self._budget)
        async with self._starting(guild_id):
            known = await self.known(guild_id, user_id, variant.rules)
            if known and known.complete:
                run = run._replace(stage=StudyStage.DONE)
            elif other := await self._under_way(guild_id, user_id):
                raise StudyUnderWay(*other)
            else:
                run = run._replace(games=len(await self.store.games(variant.token)))
            await self.store.add_run(run)
        self._changed(run)
        return run

    async def stop(self, token: str, user_id: int, *, is_manager: bool) -> None:
        run = await self.store.run(token)
        if not run or run.stage != StudyStage.RUNNING:
            raise Denied(later("That study has ended."))
        if user_id != run.user_id and not is_manager:
            raise Denied(
                later("Only whoever asked for a study, or someone with Manage Server, can stop it.")
            )
        await self.store.stop(run)
        self._changed(run)

    async def variant_of(self, run: StudyRun) -> Variant | None:
        """None once it has been deleted."""
        try:
            return await self._variants.with_token(run.guild_id, run.user_id or 0, run.variant)
        except VariantIsGone:
            return None

    def _changed(self, run: StudyRun) -> None:
        self._workers.wake(run.token)
        self.listeners.tell(run.token)

    async def _under_way(self, guild_id: int, user_id: int) -> tuple[StudyRun, Variant] | None:
        run = await self.store.running(guild_id, user_id)
        return await self._going_on(run.token) if run else None

    async def _going_on(self, token: str) -> tuple[StudyRun, Variant] | None:
        """The run as it now stands, unless it has ended. It ends here if its variant is gone."""
        run = await self.store.run(token)
        if not run or run.stage != StudyStage.RUNNING:
            return None
        if variant := await self.variant_of(run):
            return run, variant
        await self.store.stop(run)
        self.listeners.tell(token)
        return None

    async def _work(self, token: str) -> None:
        if not (going_on := await self._going_on(token)):
            return
        run, variant = going_on
        await self._searches.compiled(JINME.name)
        async with self._writing(run.variant), self._places:
            if study := await self._study(run, replace(PLAN, rules=variant.rules)):
                await self.store.finish(run, study)
        self.listeners.tell(token)

    async def _study(self, begun: StudyRun, experiment: Experiment) -> Study | None:
        """None if it was stopped."""
        perfect_play = await self._solve(experiment.options)
        games = [Observation(*game) for game in await self.store.games(begun.variant)]
        trials, piece = experiment.trials(games), Piece()
        while going_on := await self._going_on(begun.token):
            run, _ = going_on
            left = run.budget - run.spent
            if not trials or (games and left <= 0):
                return await self._summary(experiment, games, perfect_play)
            fresh, seconds = list[Observation](), 0.0
            while trials and seconds <= max(0, min(left, _SECONDS_BETWEEN_SAVES)):
                piece = await self._idle(play_piece, trials[:MOST_GAMES_IN_A_PIECE], piece.notes)
                del trials[: len(piece.games)]
                fresh += (replace(game, record={}) for game in piece.games)
                seconds += piece.seconds
            await self.store.add_games(run, list(map(astuple, fresh)), seconds)
            games += fresh
            self.listeners.tell(run.token)
        return None

    async def _solve(self, options: Options) -> float | None:
        if (known := solution_of(JINME, options)) is not None:
            return known
        results: list[float | None] = []
        for opening in solver.openings(JINME.name, options):
            if solver.is_finished(results):
                break
            results.append(
                await self._idle(solver.solve_opening, options, opening, PIECE_POSITIONS)
            )
        return solver.conclusion(results)

    async def _summary(
        self, experiment: Experiment, games: list[Observation], perfect_play: float | None
    ) -> Study:
        """No moves are stored, so the typical game is played again from its seed."""
        trial, piece = experiment.trial(MAIN, typical_game(games).number), Piece()
        while not piece.games:
            piece = await self._idle(play_piece, [trial], piece.notes)
        study = await asyncio.to_thread(summarise, experiment, games, perfect_play)
        return replace(study, typical_moves=tuple(piece.games[0].record["moves"]))

    async def _idle(self, work: Callable[..., Result], *arguments: object) -> Result:
        return await self._searches.run(Urgency.IDLE, work, *arguments)


def progress(run: StudyRun) -> float:
    """From 0 to 1. A run ends with its last game or its last second, whichever is sooner."""
    return min(1, max(run.games / sum(PLAN.sizes.values()), run.spent / run.budget))
