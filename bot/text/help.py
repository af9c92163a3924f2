"""The overview of the bot."""

from bot.text import markup
from bot.text.language import Language


def overview(language: Language, bot_id: int) -> str:
    say = language.say
    jinme = markup.lines(
        say(
            "**Jinmetori** (2 players): place stones to build the largest territory. "
            "The catch: every territory must be symmetric."
        ),
        say(
            "- `/jinme challenge` invites a member, or anyone. "
            "Choose {bot} as `opponent` to play the computer.",
            bot=markup.mention(bot_id),
        ),
        say("- `/jinme variant` has new rules, and saves yours."),
        markup.small(_also("jinme", "rules puzzle move board hint resign", language)),
    )
    domino = markup.lines(
        say(
            "**Four Set on the Fence** (2–4 players): dominoes in four colours and two tiers. "
            "Empty your hand first."
        ),
        say(
            "- `/domino start` opens a table. Members press **Join**, "
            "and **Add computer** fills a seat."
        ),
        say("- Your hand comes by DM, and under **My hand**."),
        markup.small(_also("domino", "rules play hand table hint leave", language)),
    )
    games = markup.lines(
        say("**Your games**"),
        say("- `/games next` opens what waits for you, and `/games list` shows all."),
        say("- Find players: {commands}", commands=_listed("seek join block unblock", language)),
        say("- Look back: {commands}", commands=_listed("history replay review export", language)),
        say("- Ratings: {commands}", commands=_listed("stats leaderboard", language)),
        say(
            "- Preferences and privacy: {commands}",
            commands=_listed("settings away forget", language),
        ),
        say("- For moderators: {commands}", commands=_listed("stop server", language)),
    )
    tournaments = markup.lines(
        say("**Tournaments**: `/tournament create` opens one to join."),
        markup.small(
            _also("tournament", "standings list withdraw export result remove cancel", language)
        ),
    )
    welcome = say("Welcome to **Mirror & Fence**, home of two games from Japan.")
    invitation = say("New here? Each lesson takes a minute, in private.")
    return "\n\n".join((welcome, jinme, domino, games, tournaments, invitation))


def _also(group: str, names: str, language: Language) -> str:
    return language.say("Also: {commands}", commands=_listed(names, language, group))


def _listed(names: str, language: Language, group: str = "games") -> str:
    return language.listing(f"`/{group} {name}`" for name in names.split())
