"""Who takes the first seat: Black in Jinmetori, the lead in dominoes."""

from collections import defaultdict
from typing import NamedTuple

from bot.tournaments.tournament import Board, Tournament


class Claim(NamedTuple):
    """How strong a player's claim to the first seat is. Claims compare as tuples."""

    owed: int = 0  # games in the second seat, less those in the first
    run: int = 0  # latest games in a row in the second seat; negative for the first

    def after(self, was_first: bool) -> "Claim":
        if was_first:
            return Claim(self.owed - 1, min(self.run, 0) - 1)
        return Claim(self.owed + 1, max(self.run, 0) + 1)

    @property
    def excess(self) -> int:
        """How far it passes the limits: a surplus of two games in one seat, and two in a row."""
        return max(0, abs(self.owed) - 2) + max(0, abs(self.run) - 2)


def claims(tournament: Tournament) -> defaultdict[int, Claim]:
    found = defaultdict[int, Claim](Claim)
    for pairing in tournament.pairings:
        if pairing.second is not None:
            found[pairing.first] = found[pairing.first].after(True)
            found[pairing.second] = found[pairing.second].after(False)
    return found


def cost(first: Claim, second: Claim) -> tuple[int, int, int]:
    """What seating two players in this order does to their balance, the worst harm first."""
    after = first.after(True), second.after(False)
    return (
        sum(claim.excess for claim in after),
        sum(abs(claim.owed) > 1 for claim in after),
        sum(abs(claim.run) > 1 for claim in after),
    )


def seated(number: int, higher: int, lower: int, claims: defaultdict[int, Claim]) -> Board:
    """Between equal claims the higher player is first on every other board."""
    one, other = (lower, higher) if number % 2 else (higher, lower)

    def harm(first: int, second: int) -> tuple[object, ...]:
        return cost(claims[first], claims[second]), claims[second]

    return Board(number, *min((one, other), (other, one), key=lambda order: harm(*order)))
