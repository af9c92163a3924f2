"""Writes the tables and the chart of docs/lab.md from the shipped studies.

Run: python -m docs.studies
"""

import re
from collections.abc import Iterable
from pathlib import Path

from bot.estimates import Estimate
from bot.lab.plots import survey_plot
from bot.studies import Study, shipped
from bot.text.findings import percentages
from bot.text.language import language_for
from bot.text.terms import signed
from bot.variants.shipped import SHIPPED

PAGE = Path(__file__).parent / "lab.md"
CHART = Path(__file__).parent / "pictures" / "lab.png"
_STANDARD = {"jinme": "hex5", "domino": "fourset"}


def named() -> dict[str, Study]:
    return {_name(study): study for study in shipped() if not _is_a_handicap(study)}


def _is_a_handicap(study: Study) -> bool:
    return "komi" in study.rules or study.rules.keys() in ({"black"}, {"white"})


def _name(study: Study) -> str:
    for variant in SHIPPED:
        if variant.rules == study.rules:
            return variant.name.text
    match [*study.rules.items()]:
        case [("ties", value)]:
            return f"ties: {value}"
        case [(key, True)]:
            return key
        case [(_, value)]:
            return str(value)
    return _STANDARD[study.game]


def _rules(study: Study) -> str:
    return "`" + " ".join(f"{key}:{value}" for key, value in study.rules.items()) + "`"


def _part(estimate: Estimate | None) -> str:
    return percentages(estimate, language_for()) if estimate else ""


def _points(estimate: Estimate, scale: int = 1) -> str:
    return "{} ({} to {})".format(*(signed(round(scale * end)) for end in estimate))


def _row(name: str, study: Study) -> tuple[str, ...]:
    return (
        name,
        str(study.games),
        _part(study.shares[0]),
        study.verdict,
        _points(study.second_strength.drift, 100) if study.second_strength else "",
        *map(_part, (study.ladder_depth, study.suspense, study.intervals["draws"])),
    )


def _table(columns: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (columns, ("---",) * len(columns), *rows))


def tables() -> list[str]:
    studies = named()
    columns = "Rules", "Games", "First player", "Verdict", "Drift", "Depth", "In doubt", "Draws"
    variants = [(variant.name.text, studies[variant.name.text]) for variant in SHIPPED]
    handicaps = [study for study in shipped() if _is_a_handicap(study)]
    return [
        _table(columns, (_row(*item) for item in studies.items())),
        _table(("Variant", "Its rules"), ((name, _rules(study)) for name, study in variants)),
        _table(
            ("Handicap", "Games", "Black's share", "Worth to Black"),
            (
                (_rules(s), str(s.games), _part(s.shares[0]), _points(s.shares[0].rating_gap))
                for s in handicaps
            ),
        ),
    ]


def main() -> None:
    page = PAGE.read_text("utf-8")
    for table in tables():
        first_column = re.escape(table.split(" | ")[0])
        page = re.sub(rf"^{first_column} \|.*\n(\|.*\n)*", table, page, count=1, flags=re.M)
    PAGE.write_text(page, "utf-8")
    CHART.write_bytes(survey_plot(named()).png())


if __name__ == "__main__":
    main()
