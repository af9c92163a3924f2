"""What the web board is sent, as JSON, and what it may send. Nothing here does any I/O."""

from bot.web.frames import editor
from bot.web.frames.answers import PONG, closed, dead_link, done, earlier, hinted, preview, refused
from bot.web.frames.games import frames_of, has_board
from bot.web.frames.requests import (
    AboutADraft,
    Act,
    Analyse,
    Ask,
    BadRequest,
    Judge,
    Open,
    Ping,
    Request,
    Save,
    Try,
    Visible,
    read,
)
from bot.web.frames.reviews import analysis, no_analysis, progress, review
from bot.web.frames.stream import Stream

__all__ = [
    "PONG",
    "AboutADraft",
    "Act",
    "Analyse",
    "Ask",
    "BadRequest",
    "Judge",
    "Open",
    "Ping",
    "Request",
    "Save",
    "Stream",
    "Try",
    "Visible",
    "analysis",
    "closed",
    "dead_link",
    "done",
    "earlier",
    "editor",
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
