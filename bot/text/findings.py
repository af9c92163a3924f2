"""What the lab found out about a set of rules, in words."""

from bot.estimates import Estimate
from bot.rules import RULESETS
from bot.rules.protocol import Options, Ruleset
from bot.studies import (
    GAMES_THAT_SETTLE,
    SOLVED,
    Fairness,
    Study,
    second_seat_copies_for,
    solution_of,
    study_of,
    with_other_komi,
)
from bot.text import markup, terms
from bot.text.language import Language, later

_VERDICTS = {
    Fairness.FIRST_WINS: later("Solved"),
    Fairness.SECOND_WINS: later("Solved"),
    Fairness.DRAWN: later("Solved"),
    Fairness.EVEN: later("Even"),
    Fairness.FAVOURS_FIRST: later("Favours the first player"),
    Fairness.FAVOURS_SECOND: later("Favours the second player"),
    Fairness.UNSETTLED: later("Unsettled"),
}
_SOLUTIONS = {
    Fairness.FIRST_WINS: later("With perfect play, the first player wins."),
    Fairness.SECOND_WINS: later("With perfect play, the second player wins."),
    Fairness.DRAWN: later("With perfect play, it is a draw."),
}


def findings(
    ruleset: Ruleset, options: Options, language: Language, study: Study | None = None
) -> str:
    """One line on a study, by default the shipped one: small print, or else a warning.

    It is empty if nothing is known of the rules.
    """
    study = study or study_of(ruleset, options)
    points = study.perfect_play if study else solution_of(ruleset, options)
    proved = proof(ruleset, options, language, points)
    measured = (_fairness(study, language), _remedy(study, language)) if study else ()
    line = language.sentences(proved, *measured)
    if points in (0, 1) or (study and study.is_lopsided):
        return "⚠️ " + language.labelled(language.say("**Lopsided**"), line)
    if proved:
        return "⚠️ " + language.labelled(language.say("**A draw can be forced**"), line)
    verdict = study and verdict_name(study.verdict, language)
    return markup.small(language.labelled(verdict, line)) if verdict else ""


def verdict_name(verdict: Fairness, language: Language) -> str:
    return language.say(_VERDICTS[verdict])


def conclusions(study: Study, language: Language) -> list[str]:
    """What the verdict rests on, and then the drift, the depth and the drama, where measured."""
    ruleset = RULESETS[study.game]
    standard = standard_beside(study) if study.rules else None
    found = (
        proof(ruleset, ruleset.complete(study.rules), language, study.perfect_play),
        language.sentences(_fairness(study, language), _shortfall(study, language)),
        _drift(study, language),
        _depth(study, standard, language),
        _drama(study, standard, language),
    )
    return [paragraph for paragraph in found if paragraph]


def standard_beside(study: Study) -> Study | None:
    """The shipped study of the standard game, if it has as many seats."""
    ruleset = RULESETS[study.game]
    standard = study_of(ruleset, ruleset.complete({}))
    return standard if standard and len(standard.shares) == len(study.shares) else None


def percentages(estimate: Estimate, language: Language) -> str:
    mean, low, high = (round(100 * part) for part in estimate)
    return language.say("{mean}% ({low}–{high}%)", mean=mean, low=low, high=high)


def level_name(level: str, language: Language) -> str:
    return terms.term("level", level, language).name.lower()


def proof(
    ruleset: Ruleset, options: Options, language: Language, points: float | None = None
) -> str:
    """What is certain, in plain text. `points` are the first seat's, if a study solved it."""
    points = solution_of(ruleset, options) if points is None else points
    by_copying = second_seat_copies_for(ruleset, options)
    if by_copying == 1:
        return language.say("The second player wins by answering each move on the opposite cell.")
    if points is not None:
        return language.say(_SOLUTIONS[SOLVED[points]])
    if by_copying:
        return language.say(
            "The second player never needs to lose: each move can be answered on the opposite "
            "cell. One more hole can prevent that."
        )
    return ""


def _fairness(study: Study, language: Language) -> str:
    return language.count(
        "In {n} computer game, the first player scored {share}.",
        "In {n} computer games, the first player scored {share}.",
        study.games,
        share=percentages(study.shares[0], language),
    )


def _shortfall(study: Study, language: Language) -> str:
    if study.verdict is not Fairness.UNSETTLED:
        return ""
    return language.say(
        "That shows neither an edge nor an even game; {games} different games always settle it.",
        games=GAMES_THAT_SETTLE,
    )


def _drift(study: Study, language: Language) -> str:
    if not (second := study.second_strength):
        return ""
    if second.drift.holds(0):
        words = later("At the level {level} it was {share}, which shows no drift with strength.")
    elif second.drift.mean > 0:
        words = later("At the level {level} it was {share}: stronger play helps the first player.")
    else:
        words = later("At the level {level} it was {share}: stronger play hurts the first player.")
    level = level_name(second.level, language)
    return language.say(words, level=level, share=percentages(second.share, language))


def _depth(study: Study, standard: Study | None, language: Language) -> str:
    if study.perfect_play is not None:
        return language.say(
            "Thinking stops paying once the solution is known, so it has no depth figure."
        )
    if not (depth := study.ladder_depth):
        return ""
    share = percentages(depth, language)
    measured = language.say("A player who thought twice as long scored {share}.", share=share)
    if depth.holds(study.even_share):
        doubt = language.say("These games don't show whether thinking pays.")
        return language.sentences(measured, doubt)
    beside = standard.ladder_depth if standard else None
    return language.sentences(measured, _compared(depth, beside, language))


def _drama(study: Study, standard: Study | None, language: Language) -> str:
    if not study.suspense:
        return ""
    beside = standard.suspense if standard and standard.level == study.level else None
    return language.sentences(
        language.say(
            "The result stayed in doubt for {part} of a game.",
            part=percentages(study.suspense, language),
        ),
        _compared(study.suspense, beside, language),
    )


def _compared(figure: Estimate, standard: Estimate | None, language: Language) -> str:
    if not standard:
        return ""
    if figure.minus(standard).holds(0):
        words = later("That is not clearly different from the standard game's {figure}.")
    elif figure.mean > standard.mean:
        words = later("That is more than the standard game's {figure}.")
    else:
        words = later("That is less than the standard game's {figure}.")
    return language.say(words, figure=percentages(standard, language))


def _remedy(study: Study, language: Language) -> str:
    best = min((study, *with_other_komi(study)), key=lambda other: abs(other.first_seat_advantage))
    is_uneven = study.verdict not in (Fairness.EVEN, Fairness.UNSETTLED)
    if not is_uneven or best is study or best.is_lopsided:
        return ""
    komi, share = int(best.rules.get("komi", 0)), percentages(best.shares[0], language)
    if not komi:
        return language.say("Without komi it was {share}.", share=share)
    return language.say("With komi {komi} it was {share}.", komi=terms.signed(komi), share=share)
