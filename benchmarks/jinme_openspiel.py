"""Plays `medium` against OpenSpiel's Python MCTS bot, which gets as many playouts.

Run: python -m benchmarks.jinme_openspiel [--games N]
"""

import argparse

import numpy as np
import pyspiel
from open_spiel.python.algorithms.mcts import MCTSBot, RandomRolloutEvaluator

from benchmarks.jinme_matches import PLAYERS, match
from bot.ai.jinme.player import EFFORTS
from bot.ai.jinme.search import compile_search
from bot.ai.jinme.state import State
from bot.ai.levels import Level
from bot.rules.jinme import Move, Position, start

UCT_C = 1.4  # for returns from -1 to 1


class Game(pyspiel.Game):
    def __init__(self, cells: int) -> None:
        kind = pyspiel.GameType
        super().__init__(
            kind(
                short_name="jinme",
                long_name="Jinmetori",
                dynamics=kind.Dynamics.SEQUENTIAL,
                chance_mode=kind.ChanceMode.DETERMINISTIC,
                information=kind.Information.PERFECT_INFORMATION,
                utility=kind.Utility.ZERO_SUM,
                reward_model=kind.RewardModel.TERMINAL,
                max_num_players=2,
                min_num_players=2,
                provides_information_state_string=False,
                provides_information_state_tensor=False,
                provides_observation_string=False,
                provides_observation_tensor=False,
            ),
            pyspiel.GameInfo(
                num_distinct_actions=cells,
                max_chance_outcomes=0,
                num_players=2,
                min_utility=-1.0,
                max_utility=1.0,
                utility_sum=0.0,
                max_game_length=cells,
            ),
            {},
        )


class SpielState:
    """What the bot asks of a state, over the same fast position that `medium` searches."""

    def __init__(self, state: State) -> None:
        self.state = state

    def clone(self) -> "SpielState":
        return SpielState(self.state)

    def current_player(self) -> int:
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else self.state.mover

    def is_terminal(self) -> bool:
        return self.state.mover is None

    def is_chance_node(self) -> bool:
        return False

    def legal_actions(self, player: int | None = None) -> list[int]:
        return self.state.moves

    def apply_action(self, action: int) -> None:
        self.state = self.state.play(action)

    def returns(self) -> list[float]:
        black = 2 * self.state.result - 1
        return [black, -black]


def open_spiel(position: Position, seed: int) -> Move:
    random, state = np.random.RandomState(seed), State.of(position)
    evaluator = RandomRolloutEvaluator(random_state=random)
    game, playouts = Game(len(position.board.cells)), EFFORTS[Level.MEDIUM].playouts
    bot = MCTSBot(game, UCT_C, playouts, evaluator, random_state=random)
    return state.decode(bot.mcts_search(SpielState(state)).best_child().action)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    compile_search()
    result = match(start(), PLAYERS["medium"], open_spiel, args.games, args.seed)
    print(f"medium against OpenSpiel's MCTS: {result}")


if __name__ == "__main__":
    main()
