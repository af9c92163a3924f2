import json
import subprocess
import sys
from random import Random

import pytest
from PIL import Image

from bot.cli import main
from bot.cli.reading import LONGEST_RECORD
from bot.rules import domino

JINME = {"format": 1, "game": "jinme", "players": ["陣", "Bo"], "moves": ["e5", "d4"]}
DEAL = domino.start().shuffle(Random(0))
DOMINO = JINME | {"game": "domino", "deals": [DEAL], "moves": [DEAL["hands"][0][0]]}


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    """Runs a command on a file with that content. Returns status, output lines and error lines."""
    monkeypatch.chdir(tmp_path)

    def run(command, content, *arguments):
        content = json.dumps(content) if isinstance(content, dict) else content
        (tmp_path / "in").write_bytes(content.encode() if isinstance(content, str) else content)
        status = main([command, "in", *arguments])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err.splitlines()

    return run


def test_replay_prints_each_position(run):
    status, lines, _ = run("replay", JINME, "--json")

    last = json.loads(lines[-1])
    assert (status, len(lines), len(last.pop("legal"))) == (0, 3, 59)
    assert last == {"ply": 2, "turn": 0, "scores": [1, 1], "winners": None}


def test_replay_tells_a_game_and_what_happened_off_the_board(run):
    resigned = JINME | {"events": [{"ply": 2, "type": "resign", "seat": 0}]}

    assert run("replay", resigned)[1][-3:] == [
        "   2. Bo: d4",
        "Scores: 陣 1, Bo 1",
        "Bo wins! 陣 resigned.",
    ]
    last = json.loads(run("replay", resigned, "--json")[1][-1])
    assert (last["turn"], last["legal"], last["winners"]) == (None, [], [1])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("indent", [None, 0, 2])
def test_a_record_reads_the_same_however_it_was_saved(run, encoding, indent):
    text = json.dumps(DOMINO, indent=indent, ensure_ascii=False).replace("\n", "\r\n")

    assert run("replay", f"  {text} \r\n\r\n".encode(encoding)) == run("replay", DOMINO)


@pytest.mark.parametrize(
    "text",
    [
        f"'{json.dumps(JINME)}' ",
        json.dumps(JINME).replace('"e5"', "“Ｅ５”"),
        f"```json\n{json.dumps(JINME)}\n```",
        json.dumps(JINME | {"game": " Jinme", "rules": {"Board ": "ＨＥＸ５"}}),
        json.dumps(JINME | {"rules": {}, "note": ["other keys are fine"]}),
    ],
)
def test_stray_quotes_and_loose_moves_are_forgiven(run, text):
    assert run("replay", text, "--json") == run("replay", JINME, "--json")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (JINME | {"moves": ["e5", "e5"]}, "ply 2, move 'e5': e5 is taken"),
        (JINME | {"moves": ["e5", "x\ny"]}, "can't read"),
        (JINME | {"rules": {"bored": "hex5"}}, "no rule called “bored”"),
        (JINME | {"rules": {"swap": 1}}, "can't be 1"),
        (JINME | {"moves": "e5"}, "must be a list"),
        (JINME | {"format": 2}, '"format" is 2'),
        (DOMINO | {"deals": []}, "no entry for round 1"),
        (DOMINO | {"moves": ["pass"]}, "open the round"),
        ("", "holds no record"),
        ("[1, 2]", "must be a JSON object"),
        ("hello\nworld", "not valid JSON"),
        (json.dumps(JINME, indent=2).replace('"moves":', '"moves"'), "not valid JSON"),
        (json.dumps(JINME)[:-9], "not valid JSON"),
        (b"\x89PNG\r\n\x1a\n\xff\x00", "not valid JSON"),
        ('{"a": ' + "[" * 100_000 + "]" * 100_000 + "}", "nested at most 32"),
        ('{"a": "' + "x" * LONGEST_RECORD + '"}', "at most 1,000,000"),
        ('{"format": ' + "9" * 5000 + "}", "not valid JSON"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_record_gets_one_line_with_the_cause(run, content, cause):
    status, out, [error] = run("replay", content, "--json")

    assert (status, out) == (1, []) and cause in error


def test_a_bad_record_does_not_stop_the_next(run):
    good = json.dumps(JINME)

    status, out, [error] = run("replay", f"{good}\n{good[:-1]}\n{good}\n", "--json")

    assert (status, len(out)) == (1, 6) and "record 2" in error


def test_a_missing_file_is_one_line(capsys):
    assert main(["replay", "no-such-file"]) == 1
    assert capsys.readouterr().err == "mirrorfence: no-such-file: No such file or directory\n"


def test_standard_input_is_answered_line_by_line():
    command = [sys.executable, "-m", "bot", "suggest", "--level", "easy", "--seed", "1", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        answers = []
        for _ in range(2):
            print(json.dumps(JINME), file=bot.stdin, flush=True)
            answers.append(bot.stdout.readline().strip())
    assert answers[0] == answers[1] and len(answers[0]) == 2 and bot.returncode == 0


def test_suggest_refuses_a_finished_game(run):
    status, _, [error] = run("suggest", JINME | {"events": [{"ply": 2, "type": "stop"}]})
    assert status == 1 and "over" in error


def test_render_draws_a_ply_a_hand_and_a_theme(run, tmp_path):
    choices = [(), ("--ply", "0"), ("--seat", "1"), ("--theme", "contrast"), ("--language", "ja")]
    pictures = set()
    for choice in choices:
        assert run("render", DOMINO, "-o", "out.png", *choice) == (0, [], [])
        pictures.add((tmp_path / "out.png").read_bytes())
    assert len(pictures) == len(choices)


def test_render_numbers_files_and_prints_the_layout(run):
    status, lines, _ = run(
        "render", f"{json.dumps(JINME)}\n{json.dumps(DOMINO)}", "-o", "{n}.png", "--layout"
    )

    board, table = map(json.loads, lines)
    assert status == 0 and board["tiles"] == [] and table["tiles"][0]["tile"] == DOMINO["moves"][0]
    for number, layout in enumerate((board, table), 1):
        with Image.open(f"{number}.png") as picture:
            assert list(picture.size) == layout["size"]


def test_render_animates_a_game(run):
    run("render", JINME, "-o", "game.gif")
    with Image.open("game.gif") as animation:
        assert animation.n_frames == 3


@pytest.mark.parametrize(
    ("content", "arguments", "cause"),
    [
        (JINME, ("-o", "x.png", "--ply", "3"), "from 0 to 2"),
        (JINME, ("-o", "x.png", "--seat", "2"), "from 0 to 1"),
        (JINME, ("-o", "no/x.png"), "No such file"),
        (JINME, ("-o", "x.jpg"), ".png or .gif"),
        (f"{json.dumps(JINME)}\n" * 2, ("-o", "x.png"), "{n}"),
    ],
)
def test_render_refuses_what_it_cannot_do(run, content, arguments, cause):
    status, _, [error] = run("render", content, *arguments)
    assert status == 1 and cause in error


def test_review_judges_each_move_the_same_every_time(run):
    wasted = JINME | {"rules": {"twist": "move"}, "moves": ["a1", "i5", "a1-e5"]}

    status, lines, _ = run("review", wasted, "--json")

    moves = list(map(json.loads, lines))
    told = [(move["ply"], move["seat"], move["played"]) for move in moves]
    assert (status, told) == (0, [(1, 0, "a1"), (2, 1, "i5"), (3, 0, "a1-e5")])
    assert [move["mistake"] for move in moves] == [False, False, True]
    assert 0.4 < moves[2]["chance"] < 0.6 and 0.1 < moves[2]["chance"] - moves[2]["loss"] < 0.45
    assert run("review", wasted, "--json")[1] == lines


def test_review_names_the_turning_point_with_both_lines(run):
    moves = ["e3", "a1", "c2", "b1", "b2"]
    _, lines, _ = run("review", JINME | {"rules": {"board": "triangle5"}, "moves": moves})

    at = lines.index("Turning point 1: move 5, by 陣")
    assert lines[at + 1].startswith("  Played: b2, ") and lines[at + 1].endswith("(0%)")
    assert lines[at + 2].startswith("  Better: ") and lines[at + 2].endswith("(100%)")
    assert run("review", JINME | {"moves": []}, "--json") == (0, [], [])


def test_a_domino_choice_is_judged_without_the_hidden_tiles(run):
    own, rivals = DEAL["hands"]
    piles = {colour: pile[::-1] for colour, pile in DEAL["piles"].items()}
    pile = piles[rivals[0][0]]
    other = {"hands": [own, [pile[0], *rivals[1:]]], "piles": piles}
    pile[0] = rivals[0]

    status, [line], _ = run("review", DOMINO, "--json")

    assert (status, [line], []) == run("review", DOMINO | {"deals": [other]}, "--json")
    move = json.loads(line)
    assert 0 < move["chance"] < 1 and move["luck"] == pytest.approx(move["chance"] - 0.5)
