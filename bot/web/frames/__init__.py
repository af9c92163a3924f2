"""What the web board is sent, as JSON, and what it may send. Nothing here does any I/O."""

from bot.web.frames.answers import PONG, closed, dead_link, done, earlier, hinted, preview, refused
from bot.web.frames.games import frames_of, has_board
from bot.web.frames.requests import (
    Act,
    Analyse,
    Ask,
    BadRequest,
    Open,
    Ping,
    Request,
    Visible,
    read,
)
from bot.web.frames.reviews import analysis, no_analysis, progress, review
from bot.web.frames.stream import Stream

__all__ = [
    "PONG",
    "Act",
    "Analyse",
    "Ask",
    "BadRequest",
    "Open",
    "Ping",
    "Request",
    "Stream",
    "Visible",
    "analysis",
    "closed",
    "dead_link",
    "done",
    "earlier",
    "frames_of",
    "has_board",
    "hinted",
    "no_analysis",
    "preview",
    "progress",
    "read",
    "refused",
    "review",
]
