"""A game, or one round of it, as a GIF to share."""

from bot.learning import replay
from bot.render.animation import gif
from bot.render.look import Look
from bot.rules.records import Record
from bot.text import markup, results
from cogs.history.replay_screen import Bookmark, which_round
from cogs.screens.display import MatchDisplay
from cogs.screens.kind import GameKind
from cogs.screens.registry import register
from cogs.screens.screen import Download, Screen


def animate(kind: GameKind, record: object, span: range, look: Look) -> bytes:
    """Runs in a search process, so it takes the record as JSON."""
    register(kind)  # which this process may not know
    games = replay.highlights(Record.from_json(record), span, kind.changes_the_picture)
    return gif(kind.draw(game.position.view(None), look, game.outcome) for game in games)


def animation(display: MatchDisplay, at: Bookmark, content: bytes) -> Screen:
    match, language, part = display.match, display.language, which_round(display, at)
    alt = language.sentences(
        language.say(
            "An animation of {game}, move by move, played by {names}.",
            game=" · ".join(filter(None, (display.title, part))),
            names=language.listing(display.plain_names),
        ),
        results.headline(display.game, display.plain_names, language) if at.last in at.span else "",
    )
    suffix = f"-{at.round_number}" if part else ""
    download = Download(f"{match.ruleset.name}-{match.id}{suffix}.gif", content, alt)
    text = markup.lines(
        display.heading(part, language.listing(display.names)),
        markup.small(language.say("Only you can see this. Save the GIF to share it.")),
    )
    return Screen(text, downloads=[download])
