"""Writes the table and the chart of docs/lab.md from the shipped studies.

Run: python -m docs.studies
"""

import re
from pathlib import Path

from bot.lab.plots import survey_plot
from bot.studies import Study, shipped, with_other_komi
from bot.text.terms import signed

PAGE = Path(__file__).parent / "lab.md"
CHART = Path(__file__).parent / "pictures" / "lab.png"
_COLUMNS = (
    *("Rules", "First player", "Verdict", "With komi", "Depth", "Draws", "Moves", "Choices"),
    *("Last change of lead", "Twist used", "Distinct games"),
)
_STANDARD = {"jinme": "hex5", "domino": "fourset"}


def named() -> dict[str, Study]:
    return {_name(study): study for study in shipped() if "komi" not in study.rules}


def _name(study: Study) -> str:
    match [*study.rules.items()]:
        case [("ties", value)]:
            return f"ties: {value}"
        case [(key, True)]:
            return key
        case [(_, value)]:
            return str(value)
    return _STANDARD[study.game]


def _row(name: str, study: Study) -> tuple[str, ...]:
    verdict = study.verdict
    return (
        f"`{name}`",
        str(study.shares[0]),
        verdict,
        ", ".join(map(_komi_tried, with_other_komi(study))),
        str(study.depth),
        f"{study.draws:.0%}",
        f"{study.moves:.0f}",
        f"{study.choices:.0f}",
        f"{study.last_lead_change:.0%}",
        ", ".join(f"{twist} {used:.0%}" for twist, used in study.uses.items()),
        str(study.distinct_games),
    )


def _komi_tried(study: Study) -> str:
    return f"{signed(study.rules['komi'])}: {study.shares[0].mean:.0%}"


def table() -> str:
    rows = [_COLUMNS, ("---",) * len(_COLUMNS), *(_row(*item) for item in named().items())]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def main() -> None:
    page = re.sub(r"^\| Rules \|.*\n(\|.*\n)*", table(), PAGE.read_text("utf-8"), flags=re.M)
    PAGE.write_text(page, "utf-8")
    CHART.write_bytes(survey_plot(named()).png())


if __name__ == "__main__":
    main()
