"""What the web board is sent, as JSON, and what it may send. Nothing here does any I/O."""

from bot.web.frames.answers import PONG, closed, dead_link, done, earlier, hinted, preview, refused
from bot.web.frames.games import has_board
from bot.web.frames.requests import Act, Ask, BadRequest, Open, Ping, Request, Visible, read
from bot.web.frames.stream import Stream

__all__ = [
    "PONG",
    "Act",
    "Ask",
    "BadRequest",
    "Open",
    "Ping",
    "Request",
    "Stream",
    "Visible",
    "closed",
    "dead_link",
    "done",
    "earlier",
    "has_board",
    "hinted",
    "preview",
    "read",
    "refused",
]
