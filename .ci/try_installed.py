"""Uses each kind of data file that an installed Mirror & Fence needs. Run in a scratch folder."""

import asyncio
import json
import os
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from random import Random

from aiohttp import ClientSession
from aiohttp.test_utils import unused_port
from PIL import Image

import bot
from bot.ai.jinme.puzzles import all_puzzles
from bot.app import create_bot
from bot.rules import RULESETS
from bot.rules.game import Game
from bot.rules.records import Record
from bot.studies import shipped, solution_of
from bot.text.language import language_for
from bot.version import VERSION


def mirrorfence(*arguments):
    subprocess.run([Path(sys.executable).with_name("mirrorfence"), *arguments], check=True)


def draw(ruleset):
    game = Game.begin(ruleset, ruleset.complete({}), 2)
    if game.needs_deal:
        game = game.deal(game.position.shuffle(Random(1)))
    record = Record.of(game.play(game.legal_moves[0]), ["Black", "白"])
    Path("record.json").write_text(json.dumps(record.to_json()))
    mirrorfence("render", "record.json", "--language", "ja", "-o", f"{ruleset.name}.png")
    with Image.open(f"{ruleset.name}.png") as picture:
        darkest, lightest = picture.convert("L").getextrema()
        assert darkest < lightest, "the picture is blank"
        print(f"Drew {ruleset.name}, {picture.width} × {picture.height}")


async def create_database():
    client = create_bot()
    await client.open_database()
    try:
        assert not await client.services.store.games.due(0)
    finally:
        await client.services.store.database.close()


async def fetch_the_page():
    """With every file that it names, and that those name in turn."""
    address = f"127.0.0.1:{unused_port()}"
    os.environ.update(MIRRORFENCE_WEB_LISTEN=address, MIRRORFENCE_WEB_URL=f"http://{address}")
    server, names = create_bot().web, ["", "editor.html"]
    await server.start()
    async with ClientSession(raise_for_status=True) as session:
        for name in names:
            text = await (await session.get(f"http://{address}/{name}")).text()
            names += set(re.findall(r'"(?:\./)?([\w-]+\.(?:js|css|svg))"', text)) - set(names)
    await server.close()
    assert {"domino-table.js", "editor-draft.js"} <= set(names)
    print(f"Served the web board's {len(names)} files")


def main():
    assert Path(bot.__file__).is_relative_to(sys.prefix), f"{bot.__file__} is not installed"
    for ruleset in RULESETS.values():
        draw(ruleset)

    os.environ["MIRRORFENCE_DATABASE"] = "games.db"
    asyncio.run(create_database())
    mirrorfence("backup", "copy.db")
    mirrorfence("restore", "copy.db")
    assert metadata.version("mirrorfence") == VERSION, "the wheel's version is not the code's"

    asyncio.run(fetch_the_page())

    assert language_for("ja").name == "日本語"
    print("Spoke Japanese")

    puzzles = all_puzzles()
    assert puzzles and all(puzzle.position.parse(puzzle.solution) for puzzle in puzzles)
    print(f"Read {len(puzzles)} puzzles")

    jinme = RULESETS["jinme"]
    assert shipped() and solution_of(jinme, jinme.complete({"board": "hex3"})) == 1
    print(f"Read {len(shipped())} studies")


if __name__ == "__main__":
    main()
