"""Opens text however an editor saved it."""

import codecs
import io

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def as_text(stream: io.BufferedReader) -> io.TextIOWrapper:
    """UTF-8 or UTF-16, with or without a byte-order mark, with any line ending."""
    return io.TextIOWrapper(stream, encoding=_encoding(stream.peek(4)[:4]), errors="replace")


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if b"\0" in head[:2]:  # our files begin with an ASCII character
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    return "utf-8-sig"
