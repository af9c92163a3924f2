"""Jinmetori positions from diagrams: X is black, O white and R red; a1 is at the top left."""

from dataclasses import replace

from bot.rules.jinme import Stones, start


def diagram(rows, board="square5", **options):
    position = start(board=board, **options)
    marks = [
        (cell.bit, mark)
        for cells, row in zip(position.board.rows, rows.split(), strict=False)
        for cell, mark in zip(cells, row, strict=False)
    ]
    stones = Stones(*(sum(bit for bit, mark in marks if mark == wanted) for wanted in "XOR"))
    return replace(position, stones=stones)
