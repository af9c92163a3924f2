"""Who a page is for. Another way to sign in, such as a Discord Activity's, would go here."""

from bot.play.links import EditorLink, Link, Links
from bot.web import frames


def address_of(board_url: str, key: str) -> str:
    """The key stands after the "#", which a browser never sends, so no proxy can log it."""
    return f"{board_url}/#{key}"


def editor_address_of(board_url: str, key: str) -> str:
    return f"{board_url}/editor.html#{key}"


async def sign_in(links: Links, opening: frames.Open) -> Link | EditorLink | None:
    find = links.find_editor if opening.page == "editor" else links.find
    return await find(opening.key)
