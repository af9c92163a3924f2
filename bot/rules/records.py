"""Game records: the JSON that the bot exports and the command line reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self

from bot.rules import RULESETS
from bot.rules.game import Game, Happening, Incident
from bot.rules.protocol import Options, Ruleset
from bot.rules.refusals import RecordError, Refusal
from bot.rules.typed import squeeze

FORMAT = 1


@dataclass
class IllegalMove(RecordError):
    ply: int  # counted from 1
    move: str
    refusal: Refusal


@dataclass(frozen=True)
class Record:
    ruleset: Ruleset
    options: Options
    players: tuple[str, ...]
    moves: tuple[str, ...] = ()
    deals: tuple[object, ...] = ()
    incidents: tuple[Incident, ...] = ()

    @classmethod
    def of(cls, game: Game, players: Sequence[str]) -> Self:
        moves = tuple(str(ply.move) for ply in game.plies)
        return cls(game.ruleset, game.options, tuple(players), moves, game.deals, game.incidents)

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Checks the shape of parsed JSON. Raises RecordError, or a Refusal for a bad option."""
        if not isinstance(data, dict):
            raise RecordError("a record must be a JSON object")
        version = data.get("format", FORMAT)
        if type(version) is not int or version != FORMAT:
            raise RecordError(f'"format" is {version!r:.20}, and this version reads {FORMAT}')
        name = _tidied(data.get("game"))
        if not isinstance(name, str) or name not in RULESETS:
            raise RecordError(f'"game" must be one of {", ".join(RULESETS)}')
        ruleset = RULESETS[name]
        options = read_rules(data.get("rules", {}), ruleset)
        players = _list_of(data, "players", str)
        if len(players) not in ruleset.seats:
            allowed = " or ".join(map(str, ruleset.seats))
            raise RecordError(f'"players" must list {allowed} names, not {len(players)}')
        moves = _list_of(data, "moves", str)
        events = _list_of(data, "events", dict)
        incidents = tuple(_incident(event, len(players), len(moves)) for event in events)
        deals = _list_of(data, "deals", object)
        return cls(ruleset, options, players, moves, deals, incidents)

    def to_json(self) -> dict[str, object]:
        data: dict[str, object] = {
            "format": FORMAT,
            "game": self.ruleset.name,
            "rules": self.ruleset.recorded(self.options),
            "players": list(self.players),
            "moves": list(self.moves),
        }
        if self.deals:
            data["deals"] = list(self.deals)
        if self.incidents:
            data["events"] = [_event(incident) for incident in self.incidents]
        return data

    def replay(self) -> Iterator[Game]:
        """The game at every ply from 0, each with the deal and the incidents that follow it."""
        game = self._settle(Game.begin(self.ruleset, self.options, len(self.players)))
        yield game
        for ply, text in enumerate(self.moves, 1):
            try:
                game = game.play(game.parse(text))
            except Refusal as refusal:
                raise IllegalMove(ply, text, refusal) from None
            game = self._settle(game)
            yield game

    def _settle(self, game: Game) -> Game:
        ply = len(game.plies)
        if game.needs_deal:
            number = len(game.deals) + 1
            if number > len(self.deals):
                raise RecordError(f'ply {ply}: "deals" has no entry for round {number}')
            try:
                game = game.deal(self.deals[number - 1])
            except RecordError as error:
                raise RecordError(f"ply {ply}: the deal of round {number}: {error}") from None
        for incident in self.incidents:
            if incident.ply == ply:
                if game.outcome:
                    raise RecordError(f'ply {ply}: "{incident.what}" comes after the game\'s end')
                game = game.after(incident.what, incident.seat)
        return game


def read_rules(rules: object, ruleset: Ruleset) -> Options:
    """Every option, from the parsed JSON that names some of them."""
    if not isinstance(rules, dict):
        raise RecordError('"rules" must be an object')
    free = {option.key for option in ruleset.options if option.free_text}  # their spaces matter
    given = {_tidied(key): value for key, value in rules.items()}
    return ruleset.complete({k: v if k in free else _tidied(v) for k, v in given.items()})


def _tidied(value: Any) -> Any:
    """A name is forgiven its case and spaces, as a typed move is."""
    return squeeze(value) if isinstance(value, str) else value


def _list_of(data: dict[str, Any], key: str, kind: type) -> tuple[Any, ...]:
    items = data.get(key, [])
    if not isinstance(items, list):
        raise RecordError(f'"{key}" must be a list')
    for number, item in enumerate(items, 1):
        if not isinstance(item, kind):
            wanted = "a string" if kind is str else "an object"
            raise RecordError(f'entry {number} of "{key}" must be {wanted}, not {item!r:.20}')
    return tuple(items)


def _incident(event: dict[str, Any], seats: int, plies: int) -> Incident:
    if (kind := _tidied(event.get("type"))) not in list(Happening):
        raise RecordError(f'an event\'s "type" must be one of {", ".join(Happening)}')
    what, ply, seat = Happening(kind), event.get("ply"), event.get("seat")
    if type(ply) is not int or not 0 <= ply <= plies:
        raise RecordError(f'the "ply" of event "{what}" must be a number from 0 to {plies}')
    if what.has_seat and (type(seat) is not int or not 0 <= seat < seats):
        raise RecordError(f'the "seat" of event "{what}" must be a number from 0 to {seats - 1}')
    return Incident(ply, what, seat if what.has_seat else None)


def _event(incident: Incident) -> dict[str, object]:
    event: dict[str, object] = {"ply": incident.ply, "type": str(incident.what)}
    return event if incident.seat is None else event | {"seat": incident.seat}
