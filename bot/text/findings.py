"""What the lab found out about a set of rules, in one line."""

from bot.rules.protocol import Options, Ruleset
from bot.studies import Study, study_of, with_other_komi
from bot.text import markup
from bot.text.language import Language
from bot.text.terms import signed


def findings(ruleset: Ruleset, options: Options, language: Language) -> str:
    """Small print, or a warning if the rules are lopsided; empty if they were never measured."""
    if not (study := study_of(ruleset, options)):
        return ""
    mean, low, high = (round(100 * part) for part in study.shares[0])
    share = language.say(
        "In {games} games between two computers, the first player took {share}% of the points "
        "({low}–{high}%).",
        games=study.games,
        share=mean,
        low=low,
        high=high,
    )
    line = language.sentences(_solution(study, language), share, _remedy(study, language))
    if study.is_lopsided:
        return "⚠️ " + language.labelled(language.say("**Lopsided**"), line)
    return markup.small(line)


def _solution(study: Study, language: Language) -> str:
    match study.perfect_play:
        case None:
            return ""
        case 1:
            return language.say("With perfect play, the first player wins.")
        case 0:
            return language.say("With perfect play, the second player wins.")
    return language.say("With perfect play, it is a draw.")


def _remedy(study: Study, language: Language) -> str:
    best = min((study, *with_other_komi(study)), key=lambda other: abs(other.first_seat_advantage))
    if study.is_even or best is study or best.is_lopsided:
        return ""
    komi, share = int(best.rules.get("komi", 0)), round(100 * best.shares[0].mean)
    if not komi:
        return language.say("Without komi it was {share}%.", share=share)
    return language.say("With komi {komi} it was {share}%.", komi=signed(komi), share=share)
