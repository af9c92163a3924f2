"""`mirrorfence run`, against the loopback server on the port that is given."""

import os
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

CLOCK_FILE = "clock-error"  # if it exists at the start: by how many seconds the wall clock is wrong


def point_discord_at(port):
    # Imported here, since each search worker imports this module again.
    import discord
    import yarl

    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/")


def follow_the_clock_file():
    import discord

    true_time = time.time
    time.time = lambda: true_time() + int(Path(CLOCK_FILE).read_bytes())
    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)


def run():
    from bot.cli import main
    from bot.tournaments import breaks

    breaks.BREAK_SECONDS = int(os.environ.get("BREAK_SECONDS", breaks.BREAK_SECONDS))
    point_discord_at(int(sys.argv[1]))
    if Path(CLOCK_FILE).exists():
        follow_the_clock_file()
    return main(["run"])


if __name__ == "__main__":
    sys.exit(run())
