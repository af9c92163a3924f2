"""The one line about a set of rules."""

import subprocess
import sys
from dataclasses import replace

import pytest

from bot.estimates import Share
from bot.rules import DOMINO, JINME
from bot.studies import SecondStrength, Study
from bot.text.findings import conclusions, findings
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
        measured(0.9, board="square5"),
        replace(measured(0.5, board="triangle6"), perfect_play=0),
        measured(0.7, board="square5", komi=1),
        measured(0.46, board="square5", komi=2),
        measured(0.2, board="hex4", komi=3),
        measured(1, board="triangle7"),
        measured(0.1, board="triangle7", komi=1),
    )
    monkeypatch.setattr("bot.studies.shipped", lambda: studies)

    def line_for(ruleset=JINME, code="en", **rules):
        return findings(ruleset, ruleset.complete(rules), language_for(code))

    return line_for


def test_rules_near_even_get_small_print_and_no_advice(line):
    assert line() == ("-# Unsettled: In 400 computer games, the first player scored 53% (48–58%).")


def test_rules_that_were_not_measured_get_nothing(line):
    assert line(twist="red") == line(komi=2) == line(DOMINO) == ""


def test_a_lopsided_board_warns_and_names_the_best_komi(line):
    assert line(board="square5") == (
        "⚠️ **Lopsided**: In 400 computer games, the first player scored 90% (85–95%). "
        "With komi +2 it was 46% (41–51%)."
    )
    assert "コミ +2 での勝率は46%" in line(code="ja", board="square5")


def test_a_forced_win_is_lopsided_however_the_computer_fared(line):
    warning = "⚠️ **Lopsided**: With perfect play, the second player wins."
    assert line(board="triangle6").startswith(warning)


def test_a_komi_is_advised_only_if_it_did_better(line):
    assert line(board="hex4").endswith("(53–63%).")
    assert line(board="hex4", komi=3).endswith("Without komi it was 58% (53–63%).")


def test_a_komi_that_is_lopsided_too_is_not_advised(line):
    assert "Lopsided" in line(board="triangle7") and "komi" not in line(board="triangle7")


def test_the_line_loads_no_search():
    code = "import sys, bot.text.findings; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "bot.studies" in loaded
    assert not [name for name in loaded if name.startswith(("numba", "bot.ai", "bot.lab"))]


@pytest.mark.parametrize(
    ("low", "high", "solved", "verdict"),
    [
        (0.45, 0.55, None, "even"),
        (0.505, 0.55, None, "even"),
        (0.505, 0.551, None, "favours-first"),
        (0.44, 0.499, None, "favours-second"),
        (0.449, 0.54, None, "unsettled"),
        (0.48, 0.52, 1, "first-wins"),
        (0.48, 0.52, 0, "second-wins"),
        (0.6, 0.7, 0.5, "drawn"),
    ],
)
def test_the_verdict(low, high, solved, verdict):
    first = Share((low + high) / 2, low, high)
    study = replace(measured(0.5), shares=(first, first), perfect_play=solved)
    assert study.to_json()["verdict"] == verdict


@pytest.mark.parametrize(
    ("casual", "words"),
    [(0.5, "no drift"), (0.4, "play helps the first"), (0.65, "play hurts the")],
)
def test_a_drift_is_reported_only_if_its_interval_shows_it(casual, words):
    study, share = measured(0.53), measured(casual).shares[0]
    second = SecondStrength("casual", 400, share, study.shares[0].minus(share))
    assert words in conclusions(replace(study, second_strength=second), language_for())[1]


@pytest.mark.parametrize(
    ("ties", "words"),
    [("next", "first player wins"), ("draw", "a draw"), ("white", "second player")],
)
def test_a_solved_board_warns_of_its_result_under_each_tie_rule(ties, words):
    line = findings(JINME, JINME.complete({"board": "hex3", "ties": ties}), language_for())
    assert line.startswith("⚠️") and words in line
