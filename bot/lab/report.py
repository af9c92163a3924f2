"""A study for the command line: the verdict, and then every figure beside the standard game's."""

from itertools import zip_longest
from unicodedata import east_asian_width

from bot.estimates import Estimate
from bot.studies import Study
from bot.text.findings import conclusions, level_name, percentages, standard_beside, verdict_name
from bot.text.language import Language
from bot.text.terms import signed


def heading(study: Study, language: Language) -> str:
    rules = ", ".join(f"{key} {value}".lower() for key, value in study.rules.items())
    rules = rules or language.say("standard rules")
    return f"{study.game} ({rules})"


def report(study: Study, language: Language) -> str:
    say = language.say
    method = say(
        "Games: {games} at {level}, {distinct} distinct, seed {seed}",
        games=study.games,
        level=level_name(study.level, language),
        distinct=study.distinct_games,
        seed=study.seed,
    )
    stopped = "" if study.complete else say("It was stopped early.")
    verdict = language.labelled(say("Verdict"), verdict_name(study.verdict, language))
    key = say("Shares are of the points, and brackets hold 95% intervals. Seat 0 moves first.")
    paragraphs = (
        [heading(study, language), method, stopped],
        [verdict, *conclusions(study, language)],
        _table(study, language),
        [key],
    )
    return "\n\n".join("\n".join(filter(None, lines)) for lines in paragraphs)


def _table(study: Study, language: Language) -> list[str]:
    rows = [["", language.say("These rules")], *map(list, _figures(study, language).items())]
    if standard := standard_beside(study):
        level, beside = level_name(standard.level, language), _figures(standard, language)
        rows[0].append(language.say("Standard game, at {level}", level=level))
        for row in rows[1:]:
            row.append(beside.get(row[0], ""))
    widths = [max(map(_width, column)) for column in zip_longest(*rows, fillvalue="")]
    padded = (
        (cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        for row in rows
    )
    return ["   ".join(row).rstrip() for row in padded]


def _width(text: str) -> int:
    """In a terminal's columns."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def _figures(study: Study, language: Language) -> dict[str, str]:
    say = language.say

    def parts(named: dict[str, Estimate | None]) -> dict[str, str]:
        return {name: percentages(part, language) for name, part in named.items() if part}

    def amount(name: str, mean: float) -> str:
        ends = study.intervals.get(name)
        return f"{mean:.1f} ({ends.low:.1f}–{ends.high:.1f})" if ends else f"{mean:.1f}"

    figures = parts({say("Seat {seat}", seat=n): share for n, share in enumerate(study.shares)})
    if second := study.second_strength:
        level = level_name(second.level, language)
        figures |= parts({say("Seat 0 at {level}", level=level): second.share})
        mean, low, high = (signed(round(100 * part)) for part in second.drift)
        drift = say("{mean} ({low} to {high})", mean=mean, low=low, high=high)
        figures[say("Drift with strength, in points")] = drift
    figures |= parts({say("Depth: twice the budget"): study.ladder_depth})
    for budget, _, share in study.ladder:
        rung = say("{stronger} against {weaker}", stronger=budget, weaker=budget // 2)
        figures |= parts({language.labelled(say("Rung"), rung): share})
    if study.depth:
        stronger, weaker = (level_name(level, language) for level in study.depth_levels)
        levels = say("{stronger} against {weaker}", stronger=stronger, weaker=weaker)
        figures |= parts({language.labelled(say("Levels"), levels): study.depth})
    figures |= parts(
        {
            say("Result in doubt"): study.suspense,
            say("Comebacks"): study.comebacks,
            say("Last change of lead"): study.intervals.get("last_lead_change"),
            say("Drawn games"): study.intervals["draws"],
            **{say("Games with {twist}", twist=name): study.intervals[name] for name in study.uses},
        }
    )
    figures[say("Moves a game")] = amount("moves", study.moves)
    figures[say("Choices a turn")] = amount("choices", study.choices)
    return figures
