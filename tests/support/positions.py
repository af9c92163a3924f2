"""Shorthand for examples in either game."""


def after(position, *moves):
    for move in moves:
        position = position.play(position.parse(move))
    return position


def legal(position):
    return {str(move) for move in position.legal_moves}
