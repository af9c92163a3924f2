"""League: everyone meets once."""

from bot.tournaments.tournament import Board, Tournament

DAILY_ROUNDS_AT_ONCE = 4


def rounds(players: int) -> int:
    return players - 1 + players % 2


def pair(tournament: Tournament) -> list[Board]:
    """Pairs the next round by the circle method, in which seats nearly always alternate."""
    players, turn = tournament.seeded, tournament.round
    circle = rounds(len(players))
    couples = []
    if len(players) > circle:  # with an odd number, whoever would meet the centre rests
        centre, facing = players[circle], players[turn]
        couples.append((centre, facing) if turn % 2 else (facing, centre))
    for step in range(1, circle // 2 + 1):
        ahead, behind = players[(turn + step) % circle], players[(turn - step) % circle]
        couples.append((behind, ahead) if step % 2 else (ahead, behind))
    return [Board(number, *couple) for number, couple in enumerate(couples)]
