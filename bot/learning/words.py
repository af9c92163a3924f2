"""A review in words, for any front end. Names come as they should stand in a sentence."""

from collections.abc import Sequence

from bot.learning.judgement import JudgedMove, Review
from bot.text.language import Language

_LUCK_WORTH_TELLING = 5  # points of chance


def percent(chance: float) -> int:
    return round(100 * chance)


def mistake(move: JudgedMove, name: str, played: str, better: str, language: Language) -> str:
    return language.say(
        "{name} chose {played}, and their chance fell from {before}% to {after}%. "
        "Better: {better}.",
        name=name,
        played=played,
        before=percent(move.chance),
        after=percent(move.played.chance),
        better=better,
    )


def verdict(judged: JudgedMove, move: str, language: Language) -> str:
    """Of any move, where its player and the better moves are shown beside it."""
    say, chance = language.say, percent(judged.played.chance)
    if judged.is_mistake:
        return say(
            "With {move}, the chance falls from {before}% to {after}%.",
            move=move,
            before=percent(judged.chance),
            after=chance,
        )
    if not judged.is_choice:
        return say("{move} leaves {chance}%. There was no choice.", move=move, chance=chance)
    return _good_enough(judged, move, language)


def costliest(mistakes: Sequence[JudgedMove], name: str, language: Language) -> str:
    worst = max(mistakes, key=lambda move: move.loss)
    return language.say(
        "Move {number} cost {name} most: from {before}% to {after}%.",
        name=name,
        number=worst.ply + 1,
        before=percent(worst.chance),
        after=percent(worst.played.chance),
    )


def luck_before(review: Review, move: JudgedMove, language: Language) -> str:
    """Empty if it was slight, as in any game without secrets."""
    luck, say = percent(review.luck_before(move)), language.say
    if luck >= _LUCK_WORTH_TELLING:
        return say("Just before, good luck had added {points} points.", points=luck)
    if luck <= -_LUCK_WORTH_TELLING:
        return say("Just before, bad luck had taken {points} points.", points=-luck)
    return ""


def play_and_luck(review: Review, seat: int, name: str, language: Language) -> str:
    """What moved a seat's chance over a whole game with secrets."""
    return language.say(
        "{name}: play {play} · luck {luck}",
        name=name,
        play=_signed(-review.total_loss(seat)),
        luck=_signed(review.total_luck(seat)),
    )


def cause_of_defeat(review: Review, seat: int, name: str, language: Language) -> str:
    """Empty unless the seat lost a game with secrets that was played to its end."""
    winners, say = review.game.position.winners, language.say
    if not review.game.ruleset.has_secrets or winners is None or seat in winners:
        return ""
    if not any(move.is_mistake for move in review.choices(seat)):
        return say("{name} lost without a clear mistake.", name=name)
    if -review.total_luck(seat) > review.total_loss(seat):
        return say("{name} lost more by bad luck than by bad play.", name=name)
    return say("{name} lost more by bad play than by bad luck.", name=name)


def how_it_was_judged(review: Review, language: Language) -> str:
    if not review.game.ruleset.has_secrets:
        return language.say("The chances are the computer's estimates.")
    return language.say(
        "Estimates, in points of chance. Each choice is judged on what its player could see. "
        "Luck is the deals, the draws and the rivals' play."
    )


def second_try(tried: JudgedMove, first: JudgedMove, move: str, language: Language) -> str:
    """Of another move in the place of a mistake. It gives no better move away."""
    say, chance = language.say, percent(tried.played.chance)
    if not tried.makes_up_for(first):
        return say("{move} leaves {chance}%. There is a better move.", move=move, chance=chance)
    return _good_enough(tried, move, language)


def _good_enough(judged: JudgedMove, move: str, language: Language) -> str:
    say, chance = language.say, percent(judged.played.chance)
    if judged.loss:
        return say("{move} keeps {chance}%: nearly as good as the best.", move=move, chance=chance)
    return say("{move} keeps {chance}%: no move is better.", move=move, chance=chance)


def _signed(change: float) -> str:
    points = percent(change)
    return f"{points:+}".replace("-", "−") if points else "±0"
