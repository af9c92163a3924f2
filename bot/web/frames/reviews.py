"""The frames of a finished game's review. They show hands, so no running game may reach here."""

from bot.ai.analysis import BEST_MOVES, Candidate
from bot.learning import words as told
from bot.learning.judgement import JudgedMove, Review
from bot.play.analysis import Finding
from bot.play.wording import Wording, refusal_words
from bot.rules.game import Ply
from bot.rules.refusals import Refusal
from bot.text import markup, results
from bot.text.language import Language
from bot.web.frames.encoding import Data, frame
from bot.web.frames.games import frames_of

_MOVES_OF_A_LINE = 6


def analysis(request_id: int, found: Finding, review: Review | None, words: Wording) -> str:
    """The position as its mover saw it."""
    game, frames, language = found.game, frames_of(words.match), words.language
    view = game.view(words.match.seat if game.turn is None else game.turn).own
    status, remark = _verdict(found, review, words)
    shown = {
        "id": request_id,
        "position": frames.position(view, game.outcome, language),
        "turn": None if game.turn is None else frames.turn(view, language),
        "candidates": _candidates(found, words),
        "status": status,
        "remark": remark,
        "mistake": bool(found.judged and found.judged.is_mistake),
        "final": found.is_final,
    }
    return frame("analysis", shown)


def no_analysis(request_id: int, refusal: Refusal, language: Language) -> str:
    words = refusal_words(refusal, language, plain=True)
    return frame("no_analysis", {"id": request_id, "refused": words})


def progress(match_id: int, done: int, total: int, language: Language) -> str:
    caption = language.say(
        "Reviewing the game: {done} of {total} positions…", done=done, total=total
    )
    return frame("progress", {"game": match_id, "caption": caption})


def review(found: Review, words: Wording) -> str:
    """The graph is the viewer's own, and for a watcher the first player's."""
    seat, say = words.match.seat or 0, words.language.say
    mistakes = [
        {"ply": move.ply, "own": move.seat == seat, "label": say("Mistake")}
        for move in _mistakes(found, words)
    ]
    caption = say("{name}'s chance of winning", name=words.names[seat])
    shown = {"caption": caption, "chances": found.chances(seat), "mistakes": mistakes}
    return frame("review", {"game": words.match.id, **shown})


def _mistakes(review: Review, words: Wording) -> list[JudgedMove]:
    """Moves that were taken over from another game are not these players' own."""
    return [move for move in review.moves[words.match.inherited :] if move.is_mistake]


def _candidates(found: Finding, words: Wording) -> list[Data]:
    """The best, and then the game's own move if it is not one of them."""
    game, seat, played = found.game, found.game.turn, found.played
    if not found.analysis or seat is None:
        return []
    frames, language, view = frames_of(words.match), words.language, game.view(seat).own

    def shown(place: int, candidate: Candidate) -> Data:
        move, following = candidate.move, candidate.line[1:_MOVES_OF_A_LINE]
        ply = Ply(seat, move, begins_turn=True, absent=False)
        return {
            "move": str(move),
            "rank": place + 1 if place < BEST_MOVES else None,
            "played": move == played,
            "chance": f"{told.percent(candidate.chance)}%",
            "name": frames.move_name(move, language),
            "parts": frames.ply(view, len(game.plies), ply, words.names, language)["parts"],
            "line": " ".join(frames.move_name(later, language) for later in following),
        }

    return [
        shown(place, candidate)
        for place, candidate in enumerate(found.analysis.candidates)
        if place < BEST_MOVES or candidate.move == played
    ]


def _verdict(found: Finding, review: Review | None, words: Wording) -> tuple[str, str]:
    """A heading, and the sentences under it."""
    game, judged, language = found.game, found.judged, words.language
    if found.is_in_a_line:
        heading = [language.say("Your line"), words.names[game.plies[-1].seat]]
    elif game.turn is not None:
        heading = [language.say("Move {number}", number=len(game.plies) + 1)]
        heading.append(words.names[game.turn])
    else:
        return words.winners(), _summary(review, words) if review else ""
    if not judged:
        return " · ".join(heading), language.say("Analysing…")
    move = frames_of(words.match).move_name(judged.move, language)
    sentences = [told.verdict(judged, move, language)]
    if judged.is_mistake:
        heading.insert(1, language.say("Mistake"))
    if not found.is_in_a_line and review:
        sentences.append(told.luck_before(review, review.moves[judged.ply], language))
    elif game.outcome:
        sentences.append(results.winners(game.outcome, words.names, language))
    elif game.needs_deal:
        sentences.append(language.say("That ends the round."))
    return " · ".join(heading), language.sentences(*sentences)


def _summary(review: Review, words: Wording) -> str:
    seat, language = words.match.seat or 0, words.language
    name, lines = words.names[seat], []
    if review.game.ruleset.has_secrets:
        lines.append(told.cause_of_defeat(review, seat, name, language))
        lines.append(told.play_and_luck(review, seat, name, language))
    else:
        for each, name in enumerate(words.names):
            mistakes = sum(move.seat == each for move in _mistakes(review, words))
            counted = language.count("{n} mistake", "{n} mistakes", mistakes)
            lines.append(language.labelled(name, counted))
    if own := [move for move in _mistakes(review, words) if move.seat == seat]:
        lines.append(told.costliest(own, words.names[seat], language))
    return markup.lines(*lines, told.how_it_was_judged(review, language))
