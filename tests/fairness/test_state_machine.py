"""Members mix games, requests, seeks, absences, tournaments and restarts, and the promises hold.

Every run tries the same examples. `FAIRNESS_EXAMPLES=200` tries more of them.
"""

import asyncio
import os
from contextlib import AsyncExitStack
from tempfile import mkdtemp

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from bot.matches.clocks.clock import DAY, HOUR, MINUTE
from tests.fairness.members import GAMES, REQUEST_BUTTONS, Members
from tests.fairness.promises import PROMISES
from tests.support.server import running_server

EXAMPLES = int(os.environ.get("FAIRNESS_EXAMPLES", "6"))

choices = st.integers(0, 47)
games = st.sampled_from(list(GAMES))
paces = st.sampled_from(["normal", "daily", "fast"])
tournaments = st.tuples(
    st.sampled_from([3, 2, 4]),
    games,
    st.sampled_from(["league", "knockout", "swiss"]),
    paces,
    st.sampled_from([None, "10m"]),
)


def step(action, *strategies):
    """A rule that does one of the members' actions."""

    def run(machine, arguments):
        machine.do(action, *arguments)

    run.__name__ = action.__name__
    return rule(arguments=st.tuples(*strategies))(run)


class Club(RuleBasedStateMachine):
    def __init__(self, folder):
        super().__init__()
        self.runner, self.stack = asyncio.Runner(), AsyncExitStack()
        self.runner.run(self._open(folder))

    async def _open(self, folder):
        patch = self.stack.enter_context(pytest.MonkeyPatch.context())
        patch.setenv("MIRRORFENCE_DATABASE", f"{mkdtemp(dir=folder)}/games.db")
        self.members = Members(await self.stack.enter_async_context(running_server(patch)))
        await self.members.server.permit(attach_files=False)  # words are quicker than pictures

    def teardown(self):
        with self.runner:
            self.runner.run(self.stack.aclose())

    def do(self, action, *arguments):
        async def do_and_check():
            await action(self.members, *arguments)
            await self.members.wait(1)  # so that the order of two steps shows in their times
            for promise in PROMISES:
                await promise(self.members)

        self.runner.run(do_and_check())

    @initialize(tournament=tournaments, choice=choices, game=games, pace=paces)
    def begin(self, tournament, choice, game, pace):
        self.do(Members.organise, *tournament)
        self.do(Members.challenge, choice, game, pace)
        self.do(Members.accept, choice)

    @rule(tournament=tournaments)
    def organise(self, tournament):
        self.do(Members.organise, *tournament)

    challenge = step(Members.challenge, choices, games, paces)
    accept = step(Members.accept, choices)
    seek = step(Members.seek, choices, games, paces)
    move = step(Members.move, choices, st.sampled_from([2, 1, 5]))
    request = step(Members.request, choices, st.sampled_from(list(REQUEST_BUTTONS)))
    ask_and_play_on = step(Members.ask_and_play_on, choices)
    resign = step(Members.resign, choices)
    be_away = step(Members.be_away, choices, st.sampled_from([0, 1]))
    withdraw = step(Members.withdraw, choices)
    remove = step(Members.remove, choices)
    give_result = step(
        Members.give_result, choices, st.sampled_from(["first", "second", "draw", "neither"])
    )
    wait = step(Members.wait, st.sampled_from([MINUTE, 50, 6 * MINUTE, 11 * MINUTE, 2 * DAY]))
    restart = step(Members.restart, st.sampled_from([8 * HOUR, 0]), st.booleans())


@pytest.mark.parametrize("first_seed", [1, 2])
def test_the_promises_hold_whatever_members_do(first_seed, database, logged_errors):
    limits = settings(
        max_examples=EXAMPLES,
        stateful_step_count=25,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # shrinking would take minutes
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(first_seed)(lambda: Club(database.parent)), settings=limits)
