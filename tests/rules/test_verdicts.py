"""The words for a Jinmetori score and result name what really decided it."""

from dataclasses import replace

import pytest

from bot.text.jinme.narration import scores, verdict
from bot.text.language import language_for
from tests.rules.diagrams import diagram

ENGLISH = language_for()


@pytest.mark.parametrize(
    ("rows", "options", "words"),
    [
        ("XXXX . OOO", {"scoring": "count"}, "0–0, decided by the largest territory, 4–3."),
        ("XXX.X . OO.O", {"scoring": "second"}, "1–1, decided by the largest territory, 3–2."),
        ("XXX . OO", {"komi": 1}, "3–3 with komi +1, decided by the largest territory, 3–2."),
        ("XX.XX . OO.O", {}, "2–2, decided by the next territory, 2–1."),
        (
            "XX.XX . OO.O",
            {"scoring": "count"},
            "0–0, decided by the second-largest territory, 2–1.",
        ),
        ("X.X.X . O.O", {}, "1–1, decided by the third-largest territory, 1–0."),
        ("X.X.X . O.O.O . O", {}, "1–1, decided by a smaller territory, 1–0."),
        ("XX . OO", {"scoring": "count"}, "0–0, and the territories match in size too."),
        ("XX . OO", {"komi": -3}, "The final score is 2–(−1) with komi −3."),
    ],
)
def test_a_verdict(rows, options, words):
    assert verdict(replace(diagram(rows, **options), mover=None), ENGLISH) == words


def test_only_whites_score_line_mentions_komi():
    assert scores(diagram("XX . O", komi=2), ["Ann", "Bo"], ENGLISH) == [
        "⚫ Ann (Black): 2",
        "⚪ Bo (White): 3 · includes komi +2",
    ]
