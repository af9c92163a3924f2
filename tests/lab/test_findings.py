"""The one line about a set of rules."""

import subprocess
import sys
from dataclasses import replace

import pytest

from bot.rules import DOMINO, JINME
from bot.studies import Share, Study
from bot.text.findings import findings
from bot.text.language import language_for


def measured(share, **rules):
    shares = tuple(Share(s, s - 0.05, s + 0.05) for s in (share, 1 - share))
    return Study("jinme", rules, "medium", 0, 400, 400, shares, 0, 40, 20, 0.5, {})


@pytest.fixture
def line(monkeypatch):
    studies = (
        measured(0.53),
        measured(0.5, komi=1),
        measured(0.58, board="hex4"),
        measured(0.9, board="hex3"),
        replace(measured(0.5, board="triangle6"), perfect_play=0),
        measured(0.7, board="hex3", komi=1),
        measured(0.46, board="hex3", komi=2),
        measured(0.2, board="hex4", komi=3),
        measured(1, board="triangle5"),
        measured(0.1, board="triangle5", komi=1),
    )
    monkeypatch.setattr("bot.studies.shipped", lambda: studies)

    def line_for(ruleset=JINME, code="en", **rules):
        return findings(ruleset, ruleset.complete(rules), language_for(code))

    return line_for


def test_even_rules_get_small_print_and_no_advice(line):
    assert line() == (
        "-# In 400 games between two computers, the first player took 53% of the points (48–58%)."
    )


def test_rules_that_were_not_measured_get_nothing(line):
    assert line(twist="red") == line(komi=2) == line(DOMINO) == ""


def test_a_lopsided_board_warns_and_names_the_best_komi(line):
    assert line(board="hex3") == (
        "⚠️ **Lopsided**: In 400 games between two computers, the first player took 90% of the "
        "points (85–95%). With komi +2 it was 46%."
    )
    assert "コミ +2 での勝率は46%" in line(code="ja", board="hex3")


def test_a_forced_win_is_lopsided_however_the_computer_fared(line):
    warning = "⚠️ **Lopsided**: With perfect play, the second player wins."
    assert line(board="triangle6").startswith(warning)


def test_a_komi_is_advised_only_if_it_did_better(line):
    assert line(board="hex4").endswith("(53–63%).")
    assert line(board="hex4", komi=3).endswith("Without komi it was 58%.")


def test_a_komi_that_is_lopsided_too_is_not_advised(line):
    assert "Lopsided" in line(board="triangle5") and "komi" not in line(board="triangle5")


def test_the_line_loads_no_search():
    code = "import sys, bot.text.findings; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "bot.studies" in loaded
    assert not [name for name in loaded if name.startswith(("numba", "bot.ai", "bot.lab"))]
