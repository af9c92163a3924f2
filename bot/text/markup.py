"""Discord's message markup, and the defusing of text that members chose."""

import re
import unicodedata
from datetime import datetime
from functools import lru_cache

LONGEST_NAME = 32

_SPECIAL = re.compile(r"[\\*_~`|>#\-\[\]()<:]")
_INVITE = re.compile(r"discord\w*\.(?=\w+/)", re.IGNORECASE)  # a link even without https
_JOINER = "\u200d"  # holds emoji together
_RIGHT_TO_LEFT = ("R", "AL", "AN")


@lru_cache(maxsize=4096)
def visible(text: str, longest: int = LONGEST_NAME) -> str:
    """One line without control characters, cut to length: for menus, which have no markup."""
    spaced = " ".join(text.split())
    kept = "".join(c for c in spaced if c == _JOINER or unicodedata.category(c)[0] != "C")
    return shorten(kept, longest)


def shorten(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


@lru_cache(maxsize=4096)
def safe(text: str, longest: int = LONGEST_NAME) -> str:
    """Text that cannot ping, link, format, or turn the rest of its line round."""
    shown = visible(text, longest)
    escaped = _SPECIAL.sub(r"\\\g<0>", shown).replace("@", "@\u200b")
    escaped = re.sub(r"^(\d+)\.", r"\1\\.", escaped)  # would start a numbered list
    escaped = _INVITE.sub("\\g<0>\u200b", escaped)
    if any(unicodedata.bidirectional(c) in _RIGHT_TO_LEFT for c in shown):
        return f"\u2068{escaped}\u2069"
    return escaped


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def relative(moment: datetime) -> str:
    """Discord shows this as "in 10 minutes", in each reader's language, and keeps it current."""
    return f"<t:{int(moment.timestamp())}:R>"


def moment(when: datetime) -> str:
    return f"<t:{int(when.timestamp())}:f>"


def day(moment: datetime) -> str:
    return f"<t:{int(moment.timestamp())}:d>"


def small(text: str) -> str:
    return f"-# {text}" if text else ""


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)
