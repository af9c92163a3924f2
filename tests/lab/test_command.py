"""`mirrorfence lab`, with its real worker processes."""

import json
from itertools import islice
from pathlib import Path

import pytest
from PIL import Image

from bot.cli import main
from bot.lab.pool import observe

QUICK = ("--game", "domino", "--rules", '{"mode": "block"}', "--level", "easy", "--games", "6")


@pytest.fixture
def lab(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        return main(["lab", *arguments]), *capsys.readouterr()

    return run


def test_the_seed_alone_decides_the_line(lab):
    status, line, errors = lab(*QUICK, "--json", "--jobs", "1")
    assert (status, line.count("\n"), errors) == (0, 1, "")
    assert lab(*QUICK, "--json", "--jobs", "2")[1] == line
    study, other = json.loads(line), json.loads(lab(*QUICK, "--json", "--seed", "1")[1])
    assert study["moves"] != other["moves"]
    assert (study["games"], study["distinct_games"], study["rules"]) == (6, 6, {"mode": "block"})
    assert study["interval"][0] < study["first_share"] < study["interval"][1]
    assert 0 <= study["draws"] <= 1


def test_the_report_and_the_plot(lab):
    status, report, _ = lab(*QUICK, "--seats", "3", "--plot", "out.png")
    assert status == 0
    for words in (
        "domino (mode block)",
        "6 distinct",
        "Seat 2",
        "medium against easy",
        "Drawn games",
    ):
        assert words in report
    with Image.open("out.png") as plot:
        assert plot.width == 800 and len(plot.getcolors()) > 10


@pytest.mark.parametrize(
    "rules", ['{"Board": " Triangle5"}', '\'{"board": "triangle5"}\'', "{“board”: “triangle5”}"]
)
def test_rules_are_read_as_people_type_them(lab, rules):
    _, line, _ = lab("--rules", rules, "--level", "easy", "--games", "1", "--jobs", "1", "--json")
    assert json.loads(line)["rules"] == {"board": "triangle5"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--rules", "{board:hex4}"], """An example: '{"board": "hex5"}'"""),
        (["--rules", "[]"], "must be an object"),
        (["--rules", '{"mode": "block"}'], "for jinme: There is no rule called “mode”"),
        (["--rules", '{"komi": 10}'], "can't be 10"),
        (["--seats", "3"], "--seats for jinme must be 2, not 3"),
        (["--game", "domino", "--seats", "5"], "from 2 to 4, not 5"),
        (["--game", "domino", "--level", "casual"], "one of easy, medium, hard, master"),
        (["--games", "0"], "--games must be from 1 to 100000"),
        (["--jobs", "0"], "--jobs must be from 1"),
        (["--save", "."], "--save: . is a folder"),
        (["--plot", "out.svg"], "must end in .png"),
        (["--plot", "nowhere/out.png"], "there is no folder nowhere"),
    ],
)
def test_bad_input_is_refused_in_one_line_before_any_game(lab, arguments, cause):
    status, out, errors = lab(*arguments)
    assert (status, out, errors.count("\n")) == (1, "", 1)
    assert cause in errors


def test_a_solved_board_is_never_called_even_in_either_language(lab):
    solved = "--rules", '{"board": "hex3"}', "--games", "2", "--jobs", "1"
    assert json.loads(lab(*solved, "--json")[1])["verdict"] == "first-wins"
    assert "双方が最善を尽くすと先手の勝ちです。" in lab(*solved, "--language", "ja")[1]


def test_ctrl_c_prints_and_saves_what_was_played(lab, monkeypatch):
    def interrupted(*arguments):
        yield from islice(observe(*arguments), 5)
        raise KeyboardInterrupt

    monkeypatch.setattr("bot.cli.lab.observe", interrupted)
    status, line, _ = lab(*QUICK, "--json", "--save", "games.jsonl")
    study = json.loads(line)
    assert (status, study["games"], study["complete"]) == (130, 3, False)
    saved = [json.loads(record) for record in Path("games.jsonl").read_text().splitlines()]
    assert [record["series"] for record in saved] == ["main"] * 3 + ["second strength", "levels"]
    assert study["moves"] == round(sum(len(record["moves"]) for record in saved[:3]) / 3, 4)
    assert main(["replay", "games.jsonl"]) == 0
