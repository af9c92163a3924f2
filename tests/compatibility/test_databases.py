"""Each release's database opens whole."""

from bot.rules.records import Record
from tests.compatibility.release import names


async def test_every_game_is_as_it_was(old):
    for name, was in old.release.games.items():
        match = await old.match(name)
        assert (match.status, match.version) == (was["status"], was["version"]), name
        assert (match.closure, names(match)) == (was["closure"], was["players"]), name
        assert (match.to_move and match.people[match.to_move].name) == was["to_move"], name
        assert (match.game and Record.of(match.game, names(match)).to_json()) == was["record"], name
