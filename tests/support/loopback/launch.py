"""`mirrorfence run`, against the loopback server on the port that is given."""

import os
import sys


def point_discord_at(port):
    # Imported here, since each search worker imports this module again.
    import discord
    import yarl

    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/")


def run():
    from bot.cli import main
    from bot.tournaments import breaks

    breaks.BREAK_SECONDS = int(os.environ.get("BREAK_SECONDS", breaks.BREAK_SECONDS))
    point_discord_at(int(sys.argv[1]))
    return main(["run"])


if __name__ == "__main__":
    sys.exit(run())
