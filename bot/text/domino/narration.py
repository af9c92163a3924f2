"""What has happened in a domino round, and how it stands."""

from collections.abc import Sequence
from itertools import groupby

from bot.rules.domino import Draw, Hand, HandView, Move, Opening, Pass, TableView, Turn
from bot.text.domino.words import Words

_MOST_TURNS_LISTED = 12


def latest_turns(view: TableView, names: Sequence[str], words: Words, unseen: int = 0) -> list[str]:
    """One circuit of the table, and any more of the last `unseen` moves that nobody watched."""
    turns = [list(moves) for _, moves in groupby(view.history, key=lambda turn: turn.seat)]
    listed = len(names)
    while listed < min(len(turns), _MOST_TURNS_LISTED) and sum(map(len, turns[-listed:])) < unseen:
        listed += 1
    return [
        words.language.sentences(*(told_move(turn, names[turn.seat], words) for turn in moves))
        for moves in turns[-listed:]
    ]


def told_move(turn: Turn, name: str, words: Words) -> str:
    say = words.language.say
    match turn.move:
        case Pass():
            return say("{name} passed.", name=name)
        case Draw("W"):
            return say("{name} drew a tile.", name=name)
        case Draw(colour):
            return say("{name} drew a {colour} tile.", name=name, colour=words.colour(colour))
        case Opening():
            return say("{name} opened with {play}.", name=name, play=words.move(turn.move))
    return say("{name} played {play}.", name=name, play=words.move(turn.move))


def table(view: TableView, words: Words) -> list[str]:
    """The open ends and the piles."""
    say = words.language.say
    lines = [say("Open ends: {ends}", ends=words.ends(view.ends))] if view.ends else []
    if view.mode.drawable(dict.fromkeys(view.piles, 1)):
        lines.append(say("Piles: {piles}", piles=words.counts(view.piles)))
    return lines


def holdings(view: TableView, names: Sequence[str], words: Words) -> list[str]:
    """A line for each player: their tiles by colour, and in a long match their total."""
    return [
        words.language.labelled(name, words.counts(held)) + _total(view, seat, words)
        for seat, (name, held) in enumerate(zip(names, view.held, strict=True))
    ]


def round_end(view: TableView, names: Sequence[str], words: Words) -> str:
    assert view.revealed
    if () in view.revealed:
        name = names[view.revealed.index(())]
        return words.language.say("{name} played their last tile.", name=name)
    return words.language.say("Everyone passed.")


def reckoning(view: TableView, names: Sequence[str], words: Words, *, tiles: bool) -> list[str]:
    """Each player's penalty as a sum, and with `tiles` the hand that it comes from."""
    assert view.revealed
    lines = []
    for seat, (name, hand) in enumerate(zip(names, view.revealed, strict=True)):
        line = words.language.labelled(name, words.penalty(hand))
        lines.append(line + _total(view, seat, words))
        if hand and tiles:
            lines.append(f"-# {hand_by_colour(hand, words)}")
    return lines


def what_is_left(after: HandView, move: Move, words: Words) -> list[str]:
    """The ends and the hand, after a move."""
    say = words.language.say
    if not after.hand:
        return [say("No tiles left")]
    return [
        say("Open ends: {ends}", ends=words.ends(after.table.ends)),
        say("In hand: {tiles}", tiles=hand_by_colour(after.hand, words)),
        penalty_left(after.hand, move, words),
    ]


def penalty_left(hand: Hand, move: Move, words: Words) -> str:
    if isinstance(move, Draw):
        return words.language.say("The tile was not known yet")
    return words.language.say("Penalty afterwards: {sum}", sum=words.penalty(hand))


def hand_by_colour(hand: Hand, words: Words) -> str:
    parts = []
    for colour, tiles in groupby(hand, key=lambda tile: tile.colour):
        numbers = " ".join(f"{tile.low}-{tile.high}" for tile in tiles)
        parts.append(words.coloured(colour, numbers))
    return " · ".join(parts)


def _total(view: TableView, seat: int, words: Words) -> str:
    if not view.limit:
        return ""
    return " · " + words.language.say("total {total}", total=view.totals[seat])
