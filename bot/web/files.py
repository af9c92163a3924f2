"""The page's files, compressed once and served from memory."""

import gzip
import re
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib import resources
from pathlib import PurePath

from aiohttp import hdrs, web

from bot.text.language import language_for
from bot.text.page import dead_link

_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",  # a browser asks each time, so an upgrade never mixes versions
    "Vary": "Accept-Encoding",
}


@dataclass(frozen=True)
class _File:
    content_type: str
    content: bytes
    compressed: bytes
    tag: str


@cache
def _files() -> dict[str, _File]:
    found = {}
    for path in (resources.files("bot.web") / "page").iterdir():
        if content_type := _TYPES.get(PurePath(path.name).suffix):
            content = path.read_bytes()
            tag = sha256(content).hexdigest()[:16]
            found[path.name] = _File(content_type, content, gzip.compress(content), tag)
    return found


def file_response(request: web.Request, name: str) -> web.Response:
    if not (file := _files().get(name)):
        wanted = re.split("[,;]", request.headers.get(hdrs.ACCEPT_LANGUAGE, ""))[0]
        raise web.HTTPNotFound(text="\n\n".join(dead_link(language_for(wanted))), headers=_HEADERS)
    response = web.Response(headers=_HEADERS, content_type=file.content_type, charset="utf-8")
    response.headers[hdrs.ETAG] = f'W/"{file.tag}"'
    if any(known.value == file.tag for known in request.if_none_match or ()):
        response.set_status(web.HTTPNotModified.status_code)
    elif "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
        response.headers[hdrs.CONTENT_ENCODING] = "gzip"
        response.body = file.compressed
    else:
        response.body = file.content
    return response
