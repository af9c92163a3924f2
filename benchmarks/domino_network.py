"""Trains `master`'s network by self-play, for each size of a Four Set table.

One seat follows the network and the others the heuristics. At each of its choices, every play that
it is shown is played out on the same deal, and it learns the differences between their worths.

Run: python -m benchmarks.domino_network [--steps N] [--rounds N] [SEATS ...]
"""

import argparse
from time import process_time

import numpy as np
from numba import njit

from benchmarks.domino_tuning import deal, store
from bot.ai.compiling import inner
from bot.ai.domino.engine.heuristics import UNIT, next_move, play_out
from bot.ai.domino.engine.network import CONSTANT, INPUTS, MOST_PLAYS, UNITS
from bot.ai.domino.engine.rounds import MOST_SEATS, penalty, play
from bot.ai.domino.engine.tiles import tables_of
from bot.ai.domino.engine.values import STANDING, chance_and_worth
from bot.ai.domino.knowledge import undealt_rounds
from bot.ai.domino.weights import NETWORKS, fitted, policy_with
from bot.rules.domino import MODES

MODE = MODES["fourset"]
CHOICES_A_ROUND = 12  # room for more than the average
REMEMBERED_STEPS, LESSONS_A_STEP, BATCH = 12, 5, 256
RATE, DECAY = 0.005, 0.02
CHECKED_ROUNDS, CHECKING_SEED = 100_000, 10**6


@inner
def result(tables, standing, state, penalties, seat):
    for other in range(state.seats):
        penalties[other] = penalty(tables, state, other)
    return chance_and_worth(standing, penalties, seat)


@njit(error_model="numpy")
def self_play(tables, policy, standing, rounds, seed, penalties, plays, inputs, worths):
    """The last round is for playouts. Returns how many choices it noted, and the share of wins."""
    np.random.seed(seed)
    network, choices, wins, last = policy.network, 0, 0.0, len(rounds) - 1
    for number in range(last):
        state, trial = rounds[number], rounds[last]
        network.seat = seat = number % state.seats
        deal(state)
        while not state.is_over:
            network.shown = 0
            move = next_move(tables, policy, state)
            if network.shown > 1 and choices < len(worths):
                plays[:], inputs[choices] = network.plays, network.inputs
                for place in range(network.shown):
                    rounds[last] = state
                    play(tables, trial, plays[place])
                    play_out(tables, policy, trial)
                    worths[choices, place] = result(tables, standing, trial, penalties, seat)[1]
                choices += 1
            play(tables, state, move)
        wins += result(tables, standing, state, penalties, seat)[0]
    return choices, wins / last


def experience(policy, seats, rounds, seed, room):
    """The inputs and worths of up to `room` choices, and the network's share of wins."""
    standing = np.zeros(1, STANDING)[0]
    standing["seats"], standing["pace"] = seats, 1
    inputs = np.zeros((room, MOST_PLAYS, INPUTS), np.int16)
    worths = np.full((room, MOST_PLAYS), np.nan, np.float32)
    choices, share = self_play(
        *(tables_of(MODE), policy, standing, undealt_rounds(MODE, seats, rounds + 1), seed),
        *(np.zeros(MOST_SEATS, np.int64), np.zeros(MOST_PLAYS, np.int64), inputs, worths),
    )
    return inputs[:choices].copy(), worths[:choices], share


class Learner:
    """Least squares by Adam, on inputs scaled to a mean of 0 and a spread of 1."""

    SIZES = 1, 0.1  # of each layer's weights, roughly

    def __init__(self, sample, random):
        spread = sample.std(axis=0).astype("f4")
        self.mean = sample.mean(axis=0).astype("f4") * (spread > 0)
        self.spread = np.maximum(spread, 0.3) + 0.7 * (spread == 0).astype("f4")
        shapes = (INPUTS, UNITS), (UNITS,)
        self.layers = [
            random.normal(0, size / 10, shape).astype("f4")
            for size, shape in zip(self.SIZES, shapes, strict=True)
        ]
        self.moments = [np.zeros((2, *shape), "f4") for shape in shapes]
        self.averages = [layer.copy() for layer in self.layers]

    def learn(self, inputs, worths, rate):
        shown = ~np.isnan(worths)
        rows, (inward, outward) = (inputs[shown] - self.mean) / self.spread, self.layers
        units, errors = np.maximum(rows @ inward, 0), np.zeros_like(worths)
        errors[shown] = units @ outward - worths[shown]
        errors -= (errors.sum(axis=1) / shown.sum(axis=1))[:, None]  # only differences matter
        errors = errors[shown]
        gradients = rows.T @ ((units > 0) * outward * errors[:, None]), errors @ units
        for layer, (first, second), gradient, average, size in zip(
            self.layers, self.moments, gradients, self.averages, self.SIZES, strict=True
        ):
            first += 0.1 * (gradient - first)
            second += 0.01 * (gradient**2 - second)
            layer -= rate * (size * first / (np.sqrt(second) + 1e-6) + DECAY * layer)
            average += 0.002 * (layer - average)

    def weights(self):
        """In whole numbers, and for inputs as they come."""
        inward, outward = self.averages[0] / self.spread[:, None], self.averages[1]
        inward[CONSTANT] -= self.mean @ inward
        layers = {"inward": inward.T, "outward": outward}
        return {
            name: (layer * 9999 / abs(layer).max()).round().astype(int).tolist()
            for name, layer in layers.items()
        }


def train(seats, args):
    policy, random = policy_with(fitted(MODE, seats)["weights"]), np.random.default_rng(args.seed)
    network, learner, recent = policy["network"], None, []
    network["reach"] = reach = args.reach * UNIT
    for step in range(args.steps):
        room = CHOICES_A_ROUND * args.rounds
        inputs, worths, _ = experience(policy, seats, args.rounds, args.seed + step, room)
        learner = learner or Learner(inputs[~np.isnan(worths)], random)
        recent = [*recent[1 - REMEMBERED_STEPS :], (inputs, worths)]
        for index in [-1, *random.integers(len(recent), size=LESSONS_A_STEP - 1)]:
            inputs, worths = recent[index]
            for batch in np.array_split(random.permutation(len(worths)), len(worths) // BATCH):
                learner.learn(inputs[batch], worths[batch], RATE * (1 - step / args.steps))
        weights = learner.weights()
        network["inward"], network["outward"] = weights["inward"], weights["outward"]
    store(NETWORKS, f"{MODE.name} {seats}", {"reach": reach, **weights})
    return experience(policy, seats, CHECKED_ROUNDS, CHECKING_SEED, 0)[2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("seats", nargs="*", type=int, default=[2, 3, 4])
    parser.add_argument("--steps", type=int, default=24)
    parser.add_argument("--rounds", type=int, default=15_000)
    parser.add_argument("--reach", type=int, default=8, help="in units of heuristic score")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for seats in args.seats:
        began, share = process_time(), train(seats, args)
        seconds = process_time() - began
        print(f"{seats} seats: it wins {share:.1%}, after {seconds:.0f} CPU seconds", flush=True)


if __name__ == "__main__":
    main()
