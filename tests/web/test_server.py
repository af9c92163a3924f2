"""The page's files, the limits on a socket, and bad input."""

import asyncio
import json
import socket

import pytest
from aiohttp import WSCloseCode as Code
from yarl import URL

from bot.play.actions import Act
from bot.web import limits
from tests.support.sockets import Page, connect, link_for, moves_in, opening

PING = {"type": "ping"}


async def test_the_files_are_served_with_or_without_the_sub_path(server, session):
    url = server.app.web_url
    for address in (url, f"{url}/", url.removesuffix("board")):
        async with session.get(address) as index:
            assert "main.js" in await index.text() and index.url.path.endswith("/")
            assert "script-src 'self';" in index.headers["Content-Security-Policy"]
            assert index.headers["Content-Encoding"] == "gzip" and not index.cookies
    async with session.get(f"{url}/", headers={"If-None-Match": index.headers["ETag"]}) as again:
        assert again.status == 304
    for name in ("nothing", "..%2Fserver.py"):
        async with session.get(f"{url}/{name}") as wrong:
            assert wrong.status == 404 and "press Open board" in await wrong.text()


async def test_a_socket_without_a_key_is_soon_closed(server, session, page, monkeypatch):
    await server.challenge()
    link = await link_for(server, server.ann)
    monkeypatch.setattr(limits, "SOCKETS_WITHOUT_A_KEY", 2)
    oldest, idle = [Page(await connect(session, link)) for _ in range(2)]
    assert (await page(link)).state
    assert await oldest.closed() == (Code.POLICY_VIOLATION, "no key in time")
    await idle.send(PING)
    assert await idle.closed() == (Code.UNSUPPORTED_DATA, "bad message: the key comes first")

    monkeypatch.setattr(limits, "SECONDS_WITHOUT_A_KEY", 0.05)
    assert (await Page(await connect(session, link)).closed())[1] == "no key in time"
    wrong = await page(link[:-1], language="ja")
    assert wrong.latest["closed"]["language"] == "ja"


async def test_a_page_that_gives_up_before_it_is_accepted_logs_nothing(server, page):
    await server.challenge()
    address = URL(server.app.web_url)
    with socket.create_connection((address.host, address.port)) as impatient:
        impatient.sendall(
            b"GET /socket HTTP/1.1\r\nHost: x\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
            b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
    assert (await page(server.ann)).state


async def test_messages_are_limited_in_size_and_number(server, page):
    await server.challenge()
    long, fast, asking = [await page(server.ann) for _ in range(3)]
    await long.send(json.dumps(PING).ljust(limits.MESSAGE_BYTES + 1))
    assert (await long.closed())[0] == Code.MESSAGE_TOO_BIG

    for _ in range(2 * limits.MESSAGES_AT_ONCE):
        await fast.send(PING)
    assert await fast.closed() == (Code.POLICY_VIOLATION, "too many messages")

    refusals = [await asking.act("rematch") for _ in range(2 * limits.OFFERS_A_MINUTE)]
    too_many = ["too many requests" in words for words in refusals]
    assert any(too_many) and not any(too_many[: limits.OFFERS_A_MINUTE])
    assert await asking.act("move", "e5") is None


async def test_a_members_oldest_tab_makes_way(server, page, monkeypatch):
    await server.challenge()
    link = await link_for(server, server.ann)
    first, second, *others = [await page(link) for _ in range(limits.SOCKETS_FOR_A_LINK + 1)]
    assert await first.closed() == (Code.POLICY_VIOLATION, "too many tabs")
    monkeypatch.setattr(limits, "SOCKETS_FOR_A_MEMBER", limits.SOCKETS_FOR_A_LINK)
    await page(server.ann)
    await second.closed()
    assert second.latest["closed"]["title"] == "Too many boards are open"
    assert not any(other.is_closed for other in others)


async def test_a_full_server_turns_pages_away_and_fails_its_check(server, page, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", 1)
    await server.challenge()
    await server.restart()
    assert (await server.app.health.causes())["web"] is None
    ann, bo = await page(server.ann), await page(server.bo)
    assert (await bo.closed())[0] == Code.TRY_AGAIN_LATER
    assert "is full" in (await server.app.health.causes())["web"]
    assert await ann.act("move", "e5") is None


async def test_a_slow_reader_gets_the_latest_state_and_no_queue(server, page, monkeypatch):
    await server.challenge()
    states, reading = [], asyncio.Event()
    cy = await page(server.cy, on_frame=states.append)
    [visit] = server.env.bot.web._sockets._visits[server.cy.id]
    send = visit.connection.send

    async def held_up(text):
        await reading.wait()
        await send(text)

    monkeypatch.setattr(visit.connection, "send", held_up)
    states.clear()
    for move in ("e4", "a1", "e5", "a3", "e6"):
        await (await server.mover()).slash("jinme move", move=move)
    reading.set()
    await cy.until(lambda: len(cy.state["position"]["scene"]["stones"]) == 5)
    assert len(states) == 2


_ODD = (
    None,
    True,
    -1,
    2**53,
    2**64,
    1.5,
    float("nan"),
    "",
    "\0",
    "\ud800",
    "９" * 20,
    [],
    {},
    [[]],
)
_DETAILS = ("", "-1", "²", "٣", "9" * 200, "e5 " * 60, "z99", "K9:R99+", "<@1> {x} %s", "\u202e\n")


def odd_message(page, random):
    """A real message with odd details, with one odd field, or with its text damaged."""
    kinds = (
        {"type": "act", "action": random.choice([act.name.lower() for act in Act])},
        {"type": "ask", "about": random.choice(("move", "ply", "hint"))},
    )
    message = page.request(**random.choice(kinds), detail=random.choice(_DETAILS))
    if message.get("action") in ("give_up", "offer_ending"):
        message["game"] += 1
    chance = random.random()
    if chance < 0.15:
        message[random.choice(list(message))] = random.choice(_ODD)
    text = json.dumps(message)
    if chance > 0.9:
        at = random.randrange(len(text))
        text = text[:at] + random.choice(("", "[" * 900, '"', "\\", text)) + text[at + 9 :]
    return text


@pytest.mark.parametrize("kind", ["jinme", "domino"])
async def test_bad_input_is_refused_and_disturbs_nobody(
    server, session, page, random, monkeypatch, kind
):
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 10_000)
    await (server.challenge() if kind == "jinme" else server.deal())
    before, mover = await server.match(), await server.mover()
    bystander, link = await page(mover), await link_for(server, mover)
    fuzzed, closes, refusals = await page(link), set(), set()
    for _ in range(400):
        await fuzzed.send(odd_message(fuzzed, random))
        await fuzzed.until(lambda page=fuzzed: page.answers or page.is_closed)
        if fuzzed.is_closed:
            closes.add(fuzzed.close_code)
            fuzzed = await page(link)
        else:
            refusals.add(fuzzed.answers.popitem()[1].get("refused"))
    assert Code.UNSUPPORTED_DATA in closes and closes <= {1003, 1009}
    assert len(refusals) > 10 and not [words for words in refusals if "my side" in (words or "")]

    await fuzzed.socket.send_bytes(b"\xff")
    assert await fuzzed.closed() == (Code.UNSUPPORTED_DATA, "bad message: binary")
    for odd in _ODD:
        stranger = Page(await connect(session, link))
        await stranger.send(opening(link, key=odd, language=odd))
        assert (await stranger.closed())[0] in (Code.UNSUPPORTED_DATA, Code.POLICY_VIOLATION)

    assert (await server.match()).version == before.version
    assert await bystander.act("move", moves_in(bystander.state)[0]) is None
