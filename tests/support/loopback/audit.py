"""Compares all that members clicked and were shown with what the database holds."""

import json
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from copy import copy
from dataclasses import replace
from itertools import accumulate

from bot.matches.log import Entry, apply
from bot.matches.rows import blank
from bot.play.snapshot import Snapshot
from bot.store.rows import CARD, CHANNEL, GameRow, LogEntry, ParticipantRow
from bot.text.language import language_for
from cogs.screens import games
from cogs.screens.controls import Control
from cogs.screens.registry import display_of, kind_of
from cogs.screens.step import Step
from tests.support.loopback.secrecy import leaks

_DEADLINE = re.compile(r" Time runs out <t:\d+:R>\.")
_TOURNAMENT_FAULTS = {
    "a tournament is unfinished": "SELECT 1 FROM tournaments WHERE phase != 'finished' OR has_work",
    "a pairing has no result": "SELECT 1 FROM pairings WHERE result IS NULL",
    "a pairing was not played": "SELECT 1 FROM pairings WHERE basis NOT IN ('played', 'bye')",
    "two pairings share a game": """
        SELECT 1 FROM pairings WHERE match_id GROUP BY match_id HAVING count(*) > 1""",
    "a couple met in two rounds": """
        SELECT 1 FROM pairings WHERE second
        GROUP BY tournament_id, min(first, second), max(first, second)
        HAVING count(DISTINCT round) > 1""",
    "a result is not its game's": """
        SELECT 1 FROM pairings
        JOIN entrants ON entrants.tournament_id = pairings.tournament_id AND entrants.number = first
        JOIN participants AS one ON one.game_id = match_id AND one.user_id = entrants.user_id
        JOIN participants AS two ON two.game_id = match_id AND two.number != one.number
        WHERE result != CASE WHEN one.place < two.place THEN 'first'
            WHEN one.place > two.place THEN 'second' ELSE 'draw' END""",
}


def query(database, sql, *parameters):
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True, timeout=60)) as db:
        return db.execute(sql, parameters).fetchall()


def history(database, game):
    """The log, and the match at each version from 0."""

    def rows(kind, table, key):
        sql = f"SELECT {', '.join(kind._fields)} FROM {table} WHERE {key} = ?"
        return [kind(*row) for row in query(database, sql, game)]

    log = [e._replace(data=json.loads(e.data)) for e in rows(LogEntry, "log", "game_id")]
    [row], people = rows(GameRow, "games", "id"), rows(ParticipantRow, "participants", "game_id")
    return log, list(accumulate(log, apply, initial=blank(row, people)))


class Audit:
    def __init__(self, server, database):
        self.shown = defaultdict(list)  # by game: its live messages, as each ever was
        self.private = defaultdict(list)  # the same, of its ephemeral ones
        self.sent = defaultdict(set)  # by game: the moves that pages have sent, as clicks
        self._server = server
        self._database = database
        server.api.watchers.append(self._watch)

    def is_delivered(self):
        """Whether the bot thinks that it has nothing left to send or to delete."""
        sql = (
            "SELECT id FROM games WHERE delivered < version OR held_since IS NOT NULL"
            " UNION SELECT game_id FROM notices WHERE message_id IS NULL OR kind = 'litter'"
            " UNION SELECT tournament_id FROM announcements"
        )
        return not query(self._database, sql)

    def problems(self):
        found = [row for row in query(self._database, "PRAGMA integrity_check") if row != ("ok",)]
        found += [fault for fault, sql in _TOURNAMENT_FAULTS.items() if query(self._database, sql)]
        clicks = self._clicks()
        stored = {game for (game,) in query(self._database, "SELECT id FROM games")}
        found += [f"game {game}: lost" for game in self.shown.keys() - stored]
        for game in sorted(stored):
            log, matches = history(self._database, game)
            checks = (
                *_lost_moves(self.shown[game], matches),
                *leaks((*self.shown[game], *self.private[game]), matches),
                *_unasked_moves(clicks[game] | self.sent[game], log, matches),
                *self._last_messages(matches[-1]),
            )
            found += [f"game {game}: {problem}" for problem in checks]
        return found

    def pings(self):
        channels = self._server.world.channels.values()
        messages = (message for channel in channels for message in channel.visible)
        return [m for m in messages if m.content.startswith("<@") and not m.version]

    def _watch(self, message):
        if message.version:
            kept = self.private if message.is_private else self.shown
            kept[message.control.match_id].append(copy(message))

    def _clicks(self):
        """By game, the different controls that were pressed: a double click counts once."""
        clicks = defaultdict(set)
        for click in self._server.api.interactions.values():
            if click.clicked:
                control = Control.parse(click.data["custom_id"])
                clicks[control.match_id].add(
                    (click.user.id, control.detail, control.version, click.clicked.id)
                )
        return clicks

    def _last_messages(self, match):
        sql = "SELECT slot, channel_id, message_id FROM places WHERE game_id = ?"
        places = {slot: ids for slot, *ids in query(self._database, sql, match.id)}
        by_dm = match.by_dm or (match.game and kind_of(match).has_hands)
        needed = {*(() if match.by_dm else [CHANNEL]), *(match.humans if by_dm else ())}
        if not match.is_open and not match.by_dm:  # a hand waits while its page is in view
            needed -= {match.number_of(user_id) for user_id, *_ in self.sent[match.id]}
        for slot in needed | {slot for slot, (_, message_id) in places.items() if message_id}:
            if slot == CARD and match.is_open:
                continue  # it has no controls yet
            channel_id, message_id = places.get(slot, (None, None))
            if not (channel := self._server.world.channels.get(channel_id)):
                yield f"slot {slot} was never posted"
                continue
            message = channel.messages.get(message_id)
            if not message or not _shows(message, match, pictures=True):
                yield f"at v{match.version}, slot {slot} ends with {message}"
            ours = [m for m in channel.visible if m.version and m.control.match_id == match.id]
            yield from (f"posted twice: {m}" for m in ours if m is not message)
            results = Counter(m.content for m in channel.visible if not m.version and m.attachments)
            yield from (f"said twice: {text!r}" for text, count in results.items() if count > 1)


def _lost_moves(shown, matches):
    """A move is confirmed once any message has shown it, and must then be in the log for good."""
    latest = {}
    for message in shown:
        version = message.version
        if version >= len(matches) or not _shows(message, matches[version]):
            yield f"v{version} was shown, and is not in the log: {message}"
        if version < latest.get(message.id, 0):
            yield f"a message went back to v{version}"
        latest[message.id] = version


def _unasked_moves(clicks, log, matches):
    """Each move of a person must use up a click of theirs."""
    unused = sorted(clicks, key=lambda click: click[2])
    for entry, before in zip(log, matches, strict=False):
        if entry.kind == Entry.MOVE and "dm" in entry.data:
            wanted = before.people[before.to_move].user_id, entry.data["move"]
            oldest = before.deal_version if before.ruleset.has_secrets else before.turn_version
            fitting = [c for c in unused if c[:2] == wanted and oldest <= c[2] <= before.version]
            if fitting:
                unused.remove(fitting[0])
            else:
                yield f"v{entry.version} has no click of its own"


def _shows(message, match, *, pictures=False):
    """The display has no link and no remark, so a message may say more than is expected."""
    reader = message.channel.recipient
    display = display_of(Snapshot.of(match, reader and reader.id), language_for("en"))
    if reader and any(a["description"].startswith("Picked:") for a in message.attachments):
        steps = [Step(narrowed=f"{tile} 0") for tile in display.game.own.hand]
        # Open board takes up room, which can be why the plays need two taps.
        displays = display, replace(display, has_web_board=True)
        screens = (games.private(shown, step) for shown in displays for step in steps)
    elif reader:
        screens = [games.private(display)]
    elif any(thread.id == message.id for thread in message.channel.threads):
        screens = [games.thread_card(display)]
    else:
        screens = [games.public(display)]
    return any(_is_screen(message, screen, match, pictures) for screen in screens)


def _is_screen(message, screen, match, pictures):
    if pictures:
        alts = [attachment["description"] for attachment in message.attachments]
        if alts != [drawing.draw().alt for drawing in screen.drawings]:
            return False
    is_current = message.version == (match.version if screen.rows else 0)
    text, lines = _DEADLINE.sub("", message.text), f"{screen.text}\n{screen.prompt}".splitlines()
    return is_current and all(line in text for line in lines)
