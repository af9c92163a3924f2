"""Members on the web board's socket, with no browser."""

from bot.play.access import Viewer
from bot.web.signin import address_of


async def link_for(server, member, game=None):
    """As Open board would give it, for the latest game."""
    app, match = server.app, await server.match(game)
    snapshot = await app.play.open(match.id, Viewer(member.id, match.guild_id, is_vouched_for=True))
    return address_of(app.web_url, await app.links.make(snapshot))
