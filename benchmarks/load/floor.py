"""The floor: a bare discord.py client that answers each click with the bot's requests.

It has no rules, storage, text or drawing, and asks for no message events.
"""

import asyncio
import io
import json
import sys
from pathlib import Path

import discord

from benchmarks.load import samples
from tests.support.loopback.api import TOKEN
from tests.support.loopback.launch import point_discord_at

PLACES = "places.json"  # by game, each message's channel and id; the public one first


class Floor(discord.Client):
    def __init__(self, places):
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self._places = places
        self._fixed = {name: (p.to_edit(), p.pictures) for name, p in samples.payloads().items()}

    async def on_interaction(self, interaction):
        await interaction.response.defer()
        places = self._places[interaction.data["custom_id"].split(":")[2].partition(".")[0]]
        others = [
            self.get_partial_messageable(channel).get_partial_message(message)
            for channel, message in places
            if message != interaction.message.id
        ]
        sorts = ("table", "hand to move", "waiting hand")
        await asyncio.gather(
            interaction.edit_original_response(**self._edit(sorts[-1] if others else "board")),
            *(other.edit(**self._edit(sort)) for other, sort in zip(others, sorts, strict=False)),
        )

    def _edit(self, sort):
        arguments, pictures = self._fixed[sort]
        files = [discord.File(io.BytesIO(p.content), p.name, description=p.alt) for p in pictures]
        return arguments | {"attachments": files}


async def main():
    point_discord_at(int(sys.argv[1]))
    async with Floor(json.loads(await asyncio.to_thread(Path(PLACES).read_text))) as client:
        await client.start(TOKEN)


if __name__ == "__main__":
    asyncio.run(main())
