"""What a snapshot offers is what would be accepted, and it leads to no hidden tile."""

import gc
from dataclasses import replace
from random import Random
from types import FunctionType, ModuleType

import pytest

from bot.ai.levels import Level
from bot.matches import proposals
from bot.matches.change import Change
from bot.matches.clocks.clock import Pace
from bot.matches.decisions import lobby, turns
from bot.matches.log import Entry
from bot.matches.match import Match, Person, SuggestedHandicap
from bot.play import actions
from bot.play.actions import Act
from bot.play.snapshot import Snapshot
from bot.rules import DOMINO, JINME, domino
from bot.rules.game import Game
from bot.rules.refusals import Refusal

USERS = (1, 2, 3, 4)
ENDINGS = (Act.GIVE_UP, Act.CANCEL, Act.DECLINE, Act.LEAVE_LOBBY, Act.ACCEPT_ENDING)


def attempt(match, user_id, act, random):
    """The match afterwards, or None if the act is refused."""
    change = Change(match, 0, 0, random)
    try:
        if act is Act.JOIN:
            lobby.join(change, Person(user_id), match.version)
        elif act is Act.ARRANGE:
            lobby.set_option(change, user_id, *next(iter(match.options.items())))
        elif act is Act.MOVE:
            legal = match.game.legal_moves if match.game else ()
            turns.move(change, user_id, str(random.choice(legal or ["pass"])), in_dm=False)
        elif act is Act.REMATCH:
            proposals.rematch(match, Person(user_id))
        elif act is Act.NEXT_LEVEL:
            proposals.next_level(match, Person(user_id))
        else:
            actions.decide(change, user_id, act, match.version)
    except Refusal:
        return None
    change.settle()
    return change.match


def random_match(ruleset, options, seed):
    """Each state of a match in which people do whatever is offered, and now and then time out."""
    random = Random(seed)
    guests = random.choice([(), (), [Person(2)], [Level.EASY]])
    change = Change(Match(1, ruleset, 7, "en"), 0, 0, random)
    proposal = proposals.Proposal(ruleset, options, Pace.FAST, Person(1), guests)
    if ruleset is JINME and guests == [Person(2)]:
        handicap = SuggestedHandicap(2, (1, 2), {"komi": 1}, gap=120, worth=110)
        proposal = replace(proposal, suggested_handicap=handicap)
    lobby.open_lobby(change, proposal)
    for _ in range(60):
        change.settle()
        yield (match := change.match)
        if not match.is_open:
            return
        change = Change(match, 0, 0, random)
        if match.level_to_move and random.random() < 0.7:
            turns.computer_move(change, match.turn_version, str(match.game.legal_moves[0]))
        elif match.to_move in match.humans and random.random() < 0.03:
            change.log(Entry.INCIDENT, what="timeout", seat=match.game.turn)
        else:
            offers = [
                (u, a) for u in USERS for a in Snapshot.of(match, u).actions if a is not Act.HINT
            ]
            [chosen] = random.choices(offers, [1 if act in ENDINGS else 20 for _, act in offers])
            change = Change(attempt(match, *chosen, random), 0, 0, random)


@pytest.mark.parametrize(
    ("ruleset", "options"),
    [(JINME, {"board": "hex3"}), (DOMINO, {"mode": "block"})],
    ids=["j", "d"],
)
def test_an_act_is_offered_exactly_when_it_would_be_accepted(ruleset, options):
    offered, acts = set(), set(Act) - {Act.HINT}
    for match in (match for seed in range(12) for match in random_match(ruleset, options, seed)):
        by_someone = set()
        for user_id in (*USERS, 99):
            own = Snapshot.of(match, user_id)
            accepted = {act for act in acts if attempt(match, user_id, act, Random(0))}
            if own.offers(Act.ACCEPT_ENDING):  # an offer that crosses theirs accepts it
                accepted.remove(Act.OFFER_ENDING)
            assert accepted == set(own.actions) & acts
            by_someone |= accepted
        assert by_someone == set(Snapshot.of(match).actions) & acts
        offered |= by_someone
    lacking = {"TAKEBACK", "HANDICAP"} if ruleset is DOMINO else {"COME_BACK", "START"}
    lacking.add("NEXT_LEVEL")  # it takes a run of games
    assert offered == {act for act in acts if not act.name.endswith(tuple(lacking))}


def reachable(root):
    seen, waiting = {}, [root]
    while waiting:
        each = waiting.pop()
        is_code = isinstance(each, type | FunctionType | ModuleType | domino.Mode)
        if id(each) not in seen and not is_code:
            seen[id(each)] = each
            waiting += gc.get_referents(each)
    return seen.values()


@pytest.mark.parametrize("seed", range(4))
def test_no_hidden_tile_can_be_reached_from_a_snapshot(seed):
    for match in random_match(DOMINO, {}, seed):
        if not (match.game and match.is_open):
            continue
        position = match.game.position
        on_the_table = {tile for play in position.table().plays for tile in play.tiles}
        for user_id in (None, *USERS):
            snapshot = Snapshot.of(match, user_id)
            held = () if snapshot.seat is None else position.hand(snapshot.seat).hand
            found = reachable(snapshot)
            assert {t for t in found if isinstance(t, domino.Tile)} == {*on_the_table, *held}
            assert not any(
                isinstance(each, Game | domino.Position | domino.Round) for each in found
            )
