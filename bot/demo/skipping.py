"""What the page's Skip ahead menu offers."""

from bot.matches.clocks.clock import DAY, HOUR, MINUTE
from bot.text.language import Language, later

SKIPS = {MINUTE: later("A minute"), HOUR: later("An hour"), DAY: later("A day")}


def skip_menu(language: Language) -> dict[str, object]:
    choices = [{"seconds": seconds, "label": language.say(name)} for seconds, name in SKIPS.items()]
    return {"label": language.say("Skip ahead"), "choices": choices}
