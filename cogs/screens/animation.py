"""A game, or one round of it, as a GIF to share."""

from bot.matches import replay
from bot.render.animation import gif
from bot.render.games import picture_of
from bot.render.look import Look
from bot.rules.records import Record
from bot.text import markup, results
from cogs.screens.replay import Bookmark, which_round
from cogs.screens.screen import Download, Screen
from cogs.screens.stage import Stage


def animate(record: object, span: range, look: Look) -> bytes:
    """Runs in a search process, so it takes the record as JSON."""
    games = replay.highlights(Record.from_json(record), span)
    return gif(picture_of(game, look) for game in games)


def animation(stage: Stage, at: Bookmark, content: bytes) -> Screen:
    match, language, part = stage.match, stage.language, which_round(stage, at)
    alt = language.sentences(
        language.say(
            "An animation of {game}, move by move, played by {names}.",
            game=" · ".join(filter(None, (stage.title, part))),
            names=language.listing(stage.plain_names),
        ),
        results.headline(stage.game, stage.plain_names, language) if at.last in at.span else "",
    )
    suffix = f"-{at.round_number}" if part else ""
    download = Download(f"{match.ruleset.name}-{match.id}{suffix}.gif", content, alt)
    text = markup.lines(
        stage.heading(part, language.listing(stage.names)),
        markup.small(language.say("Only you can see this. Save the GIF to share it.")),
    )
    return Screen(text, downloads=[download])
