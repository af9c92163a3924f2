"""What to call a player whose name can't be shown."""

from bot.text.language import Language


def numbered_player(seat: int, language: Language) -> str:
    return language.say("Player {number}", number=seat + 1)
