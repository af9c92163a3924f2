"""The few routes of Discord's HTTP API that the bot uses."""

import json
import math
import time

from aiohttp import web

from tests.support.loopback.world import BOT, EPHEMERAL

TOKEN = "made-up.loopback-only.bot-token"
PREFIX = "/api/v10"

_MESSAGE, _THINKING, _DEFERRED_UPDATE = 4, 5, 6  # the ways to answer an interaction
# Roomy, or else discord.py would send one request at a time for each route.
_HEADERS = {
    "Content-Type": "application/json",  # exactly, without a charset
    "Via": "1.1 loopback",
    "X-Ratelimit-Limit": "1000",
    "X-Ratelimit-Remaining": "999",
    "X-Ratelimit-Reset-After": "0.1",
}


def reply(data, status=200):
    return web.Response(body=json.dumps(data).encode(), status=status, headers=_HEADERS)


def refusal(status, code=0, **more):
    return reply({"message": "refused", "code": code, **more}, status)


class Api:
    def __init__(self, world, gateway):
        self.interactions = {}  # by token
        self.watchers = []  # each is called with every message that is posted or edited
        self.seconds_to_answer = math.inf  # Discord allows 3, which a busy test machine may not
        self._world = world
        self._gateway = gateway
        self.nonces = {}  # Discord forgets them after a few minutes

    def routes(self):
        message, webhook = "/channels/{channel}/messages/{message}", "/webhooks/{app}/{token}"
        table = [
            ("GET", "/users/@me", self._me),
            ("GET", "/oauth2/applications/@me", self._application),
            ("GET", "/gateway/bot", self._gateway_address),
            ("PUT", "/applications/{app}/commands", self._commands),
            ("GET", "/guilds/{guild}/members/{user}", self._member),
            ("POST", "/users/@me/channels", self._open_dm),
            ("GET", "/channels/{channel}", self._fetch_channel),
            ("PATCH", "/channels/{channel}", self._edit_thread),
            ("POST", f"{message}/threads", self._open_thread),
            ("GET", "/channels/{channel}/messages", self._history),
            ("POST", "/channels/{channel}/messages", self._send),
            ("GET", message, self._fetch),
            ("PATCH", message, self._edit),
            ("DELETE", message, self._delete),
            ("POST", "/interactions/{id}/{token}/callback", self._acknowledge),
            ("POST", webhook, self._follow_up),
            ("PATCH", f"{webhook}/messages/@original", self._edit_original),
            ("DELETE", f"{webhook}/messages/@original", self._delete_original),
        ]
        return [web.route(method, PREFIX + path, handler) for method, path, handler in table]

    async def _me(self, request):
        is_known = request.headers["Authorization"] == f"Bot {TOKEN}"
        return reply(BOT.json()) if is_known else refusal(401)

    async def _application(self, request):
        blanks = dict.fromkeys(("description", "icon", "verify_key", "bot_require_code_grant"))
        known = {"id": str(BOT.id), "name": BOT.name, "owner": BOT.json(), "bot_public": True}
        return reply(blanks | known)

    async def _gateway_address(self, request):
        return reply({"url": self._gateway.url, "shards": 1, "session_start_limit": {}})

    async def _commands(self, request):
        return reply([])

    async def _member(self, request):
        """Every user is in every server."""
        user = self._world.users.get(int(request.match_info["user"]))
        return reply(user.member_json()) if user else refusal(404, 10007)

    async def _open_dm(self, request):
        return reply(self._world.users[int((await request.json())["recipient_id"])].dm.json())

    async def _fetch_channel(self, request):
        channel = self._channel(request)
        return reply(channel.json() | {"guild_id": str(channel.guild_id)})

    async def _edit_thread(self, request):
        thread = self._channel(request)
        self._set_archived(thread, (await request.json()).get("archived", thread.is_archived))
        return reply(thread.json())

    async def _open_thread(self, request):
        if not (starter := self._message(request)):
            return refusal(404, 10008)
        if starter.id in self._world.channels:
            return refusal(400, 160004)
        thread = self._world.add_thread(starter)
        self._gateway.dispatch("THREAD_CREATE", thread.json() | {"newly_created": True})
        return reply(thread.json())

    async def _history(self, request):
        latest = self._channel(request).visible[::-1][: int(request.query["limit"])]
        return reply([message.json() for message in latest])

    async def _send(self, request):
        channel, body = self._channel(request), await _body(request)
        nonce = (channel.id, body["nonce"]) if body.get("enforce_nonce") else None
        message = self.nonces.get(nonce) or self._post(channel, body)
        if nonce:
            self.nonces[nonce] = message
        return reply(message.json())

    async def _fetch(self, request):
        return reply(message.json()) if (message := self._message(request)) else refusal(404, 10008)

    async def _edit(self, request):
        return self._rewrite(self._message(request), await _body(request))

    async def _delete(self, request):
        return self._remove(self._message(request))

    async def _acknowledge(self, request):
        interaction, body = self._interaction(request), await _body(request)
        if interaction.acknowledged_at:
            return refusal(400, 40060)
        if time.monotonic() - interaction.sent_at > self.seconds_to_answer:
            return refusal(404, 10062)
        interaction.acknowledged_at = time.monotonic()
        answer = {"id": str(interaction.id)}
        if body["type"] == _DEFERRED_UPDATE:
            interaction.original = interaction.clicked
        else:
            assert body["type"] in (_MESSAGE, _THINKING)
            interaction.original = self._post(
                interaction.channel, body.get("data", {}), interaction.user
            )
            interaction.answers.append(interaction.original)
            answer["response_message_id"] = str(interaction.original.id)
        return reply({"interaction": answer})

    async def _follow_up(self, request):
        interaction = self._interaction(request)
        if not interaction.acknowledged_at:
            return refusal(404, 10015)
        body = await _body(request)
        interaction.answers.append(self._post(interaction.channel, body, interaction.user))
        return reply(interaction.answers[-1].json())

    async def _edit_original(self, request):
        original = self._interaction(request).original
        return self._rewrite(original, await _body(request)) if original else refusal(404, 10015)

    async def _delete_original(self, request):
        return self._remove(self._interaction(request).original)

    def _channel(self, request):
        return self._world.channels[int(request.match_info["channel"])]

    def _message(self, request):
        return self._channel(request).messages.get(int(request.match_info["message"]))

    def _interaction(self, request):
        return self.interactions[request.match_info["token"]]

    def _set_archived(self, thread, is_archived):
        if thread.is_archived != is_archived:
            thread.is_archived = is_archived
            self._gateway.dispatch("THREAD_UPDATE", thread.json())

    def _post(self, channel, body, asker=None):
        self._set_archived(channel, False)
        message = self._world.add_message(channel)
        message.flags, message.asker = body.get("flags", 0) & EPHEMERAL, asker
        self._write(message, body, "MESSAGE_CREATE")
        return message

    def _rewrite(self, message, body):
        if not message or message.id not in message.channel.messages:
            return refusal(404, 10008)
        if message.channel.is_archived:
            return refusal(400, 50083)
        self._write(message, body, "MESSAGE_UPDATE")
        return reply(message.json())

    def _remove(self, message):
        if not message or not message.channel.messages.pop(message.id, None):
            return refusal(404, 10008)
        self._tell("MESSAGE_DELETE", message)
        return web.Response(status=204)

    def _write(self, message, body, event):
        message.content = body.get("content", message.content) or ""
        for part in ("components", "attachments", "embeds"):
            setattr(message, part, body.get(part, getattr(message, part)))
        message.channel.writes += 1
        self._tell(event, message)
        for watcher in self.watchers:
            watcher(message)

    def _tell(self, event, message):
        if not message.is_private:
            guild = {"guild_id": str(message.channel.guild_id)} if message.channel.guild_id else {}
            self._gateway.dispatch(event, message.json() | guild)


async def _body(request):
    """The JSON, with each file's size. Split by hand, since the server must outrun its client."""
    raw = await request.read()
    if request.content_type == "application/json":
        return json.loads(raw)
    parts = raw.split(raw[: raw.index(b"\r\n")])[1:-1]
    text, *files = (part.partition(b"\r\n\r\n")[2][:-2] for part in parts)
    body = json.loads(text)
    for attachment, file in zip(body.get("data", body).get("attachments", ()), files, strict=True):
        attachment |= {"size": len(file), "url": "", "proxy_url": ""}
    return body
