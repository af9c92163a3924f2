"""Checks that no hand ever reached anyone but its holder."""

import re

from bot.text.domino.pictures import hand_alt
from bot.text.language import language_for
from cogs.screens.controls import Action

_OWN_TILES = re.compile(r"Your hand of \d+ tiles?\.|(?:Not p|P)layable: [^.]*\.")


def tiles_in(message):
    """The sentences in which its pictures' alt texts list a hand."""
    return _OWN_TILES.findall(" ".join(a.get("description", "") for a in message.attachments))


def leaks(messages, matches):
    """`messages` are a game's, as each ever was, and `matches` the game at each version."""
    for message in messages:
        if message.version >= len(matches):
            continue  # which the audit reports
        match, reader = matches[message.version], message.reader
        number = reader and match.number_of(reader.id)
        if message.channel.recipient and not number:
            yield f"a DM went to {reader.name}, who is not in the game: {message}"
        if not (match.game and match.ruleset.has_secrets):
            continue
        tiles, moves = _seen_by(match, reader and match.seat_of(reader.id))
        offered = {c.detail for c, _ in message.items if c and c.action == Action.TAP}
        if tiles_in(message) not in ([], tiles) or not offered <= moves:
            yield f"{reader.name if reader else 'everyone'} got another's hand: {message}"


def _seen_by(match, seat):
    if seat is None:
        return [], set()
    view = match.game.position.view(seat)
    alt = hand_alt(view, view.playable, [""] * match.game.seats, language_for("en"))
    return _OWN_TILES.findall(alt), set(map(str, view.legal_moves))
