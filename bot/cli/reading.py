"""Splits a file, or standard input, into records: one per line, or indented over many."""

import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from bot.rules.refusals import RecordError

LONGEST_RECORD = 1_000_000  # characters; a 30-round match takes about 60,000
DEEPEST_NESTING = 32

_STRINGS_AND_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')
_STRAY = " \t\n\ufeff\x1a\x00\xa0\u200b\u3000"
_WORD_PROCESSED = str.maketrans("“”\xa0\u3000", '""  ')


def record_texts(file: str) -> Iterator[str]:
    """Each record's text, as soon as its last line has come."""
    if file == "-":
        yield from _split(cast(io.BufferedReader, sys.stdin.buffer))
        return
    with Path(file).open("rb") as stream:
        yield from _split(stream)


def parse(text: str) -> object:
    if len(text) > LONGEST_RECORD:
        raise RecordError(f"a record may have at most {LONGEST_RECORD:,} characters")
    if _depths(text)[1] > DEEPEST_NESTING:
        raise RecordError(f"a record may be nested at most {DEEPEST_NESTING} deep")
    bare = text.strip(_STRAY + "'\"")  # as `echo '{...}' > FILE` leaves it on Windows
    try:
        return json.loads(bare)
    except ValueError as error:
        try:
            return json.loads(bare.translate(_WORD_PROCESSED))
        except ValueError:
            raise RecordError(f"not valid JSON: {error}") from None


def _split(saved: io.BufferedReader) -> Iterator[str]:
    stream = io.TextIOWrapper(saved, json.detect_encoding(saved.peek(4)), errors="replace")
    lines: list[str] = []
    depth = size = 0
    while line := stream.readline(LONGEST_RECORD + 1):
        if not line.strip(_STRAY) or line.startswith("```"):  # as copied from a chat
            continue
        if lines and line.startswith("{") and not lines[-1].rstrip().endswith(("[", ",", ":")):
            yield "".join(lines)  # cut short: the next record has begun
            lines, depth, size = [], 0, 0
        lines.append(line)
        depth, size = depth + _depths(line)[0], size + len(line)
        if size > LONGEST_RECORD:
            break
        if depth <= 0 and "{" in lines[0]:
            yield "".join(lines)
            lines, depth, size = [], 0, 0
    if lines:
        yield "".join(lines)


def _depths(text: str) -> tuple[int, int]:
    """How many brackets are open at the end, and at most."""
    depth = deepest = 0
    for token in _STRINGS_AND_BRACKETS.findall(text):
        depth += (token in "[{") - (token in "]}")
        deepest = max(deepest, depth)
    return depth, deepest
