"""Draws the pictures of docs/tournaments.md, from random results.

Run: python -m docs.tournament_pictures
"""

from pathlib import Path
from random import Random

from bot.text.language import language_for
from cogs.tournaments.screens import pictures
from cogs.tournaments.screens.display import TournamentDisplay
from tests.tournaments.paper import Paper, by_chance

FOLDER = Path(__file__).parent / "pictures"


def after(format: str, players: int, rounds: int) -> TournamentDisplay:
    paper = Paper(format, players, names=[f"Player {n + 1}" for n in range(players)])
    judge = by_chance(Random(3))
    for _ in range(rounds):
        paper.end(judge)
        paper.wait()
    return TournamentDisplay(paper.tournament, language_for())


def main() -> None:
    pages = {
        "league": pictures.page(after("league", 6, 3), 0),
        "bracket": pictures.page(after("knockout", 7, 3), 0),
        "podium": pictures.podium_page(after("league", 6, 5)),
    }
    for name, page in pages.items():
        (FOLDER / f"tournament-{name}.png").write_bytes(page.drawing.draw().png())


if __name__ == "__main__":
    main()
