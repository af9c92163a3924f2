"""What a game waits for besides a move. Its row keeps this, so that a list needs no replay."""

import json
from typing import NamedTuple, Self

from bot.matches.match import Match
from bot.matches.requests import Request, RequestKind


class Awaited(NamedTuple):
    away: frozenset[int]  # the seats that the computer plays until their players are back
    requests: tuple[Request, ...]

    @classmethod
    def of(cls, match: Match) -> Self:
        return cls(match.game.away if match.game else frozenset(), match.requests)

    @classmethod
    def from_json(cls, text: str) -> Self:
        data = json.loads(text)
        requests = (
            Request(RequestKind(kind), version, tuple(agreed))
            for kind, version, agreed in data.get("requests", ())
        )
        return cls(frozenset(data.get("away", ())), tuple(requests))

    def to_json(self) -> str:
        if not (self.away or self.requests):
            return "{}"
        requests = [(request.kind, request.version, request.agreed) for request in self.requests]
        return json.dumps({"away": sorted(self.away), "requests": requests})
