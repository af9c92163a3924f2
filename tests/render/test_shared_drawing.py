"""Names, encodings, charts and the sprite cache."""

import io
import zlib
from random import Random
from types import SimpleNamespace

import pytest
from PIL import Image, ImageDraw, ImageSequence

from bot.render import charts, jinme
from bot.render.animation import BATCH, FRAME_MS, LAST_FRAME_MS, gif
from bot.render.cache import Cache
from bot.render.canvas import Canvas
from bot.render.fonts import font, lettering, wrapped
from bot.render.look import Look, Theme
from bot.render.names import seat_label
from bot.render.palette import Ink, Tone
from bot.render.picture import ALT_LIMIT, Picture, palette_png
from bot.rules.jinme import start
from bot.text.charts import Swing
from bot.text.language import language_for

ENGLISH = language_for("en")
LOOK = Look(ENGLISH)


def label(*names):
    return seat_label(Look(ENGLISH, names=((), names)), 1, 32, 240)


def rgb(image):
    return image.convert("RGB").tobytes()


def noise(seed, size):
    random = Random(seed)
    image = Image.frombytes("P", size, random.randbytes(size[0] * size[1]))
    image.putpalette(random.randbytes(768))
    return Picture(image, "")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("陣目取", "陣目取"),
        ("🎲 Dice 👩‍👩‍👧", "Dice"),
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),
        ("a\u202eb\nc", "ab c"),
        ("a_b", "a_b"),
        ("🎲🎲", "user"),
        ("바둑", "user"),
        ("شطرنج 2", "user"),
        ("\u3164", "user"),
        ("", "user"),
    ],
)
def test_a_name_is_cleaned_or_gives_way_to_the_next(name, shown):
    assert label(name, "user") == shown


def test_the_last_resort_is_the_seat_number():
    assert label("🎲", "바둑") == seat_label(LOOK, 1, 32, 240) == "Player 2"


@pytest.mark.parametrize("name", ["W" * 32, "陣" * 32, "i " * 16 + "M" * 9])
def test_a_long_name_is_shortened_to_fit(name):
    assert label(name).endswith("…")
    assert 180 < font(32).getlength(label(name)) <= 240


@pytest.mark.parametrize("size", range(16, 34, 2))
def test_an_underscore_is_visible_at_every_size(size):
    assert lettering("_", size).mask.getbbox()


@pytest.mark.parametrize("size", [19, 28, 32, 96])
@pytest.mark.parametrize("text", ["AVATAR jiffy, Wolf.", "陣目取 é×3", " i "])
def test_a_line_set_from_glyphs_is_what_the_font_would_draw(text, size):
    whole, pieced = Image.new("L", (1400, 200)), Image.new("L", (1400, 200))
    ImageDraw.Draw(whole).text((20, 120), text, 255, font(size), anchor="ls")
    left, top, mask = lettering(text, size)
    pieced.paste(mask, (20 + left, 120 + top))
    assert pieced.tobytes() == whole.tobytes()


@pytest.mark.parametrize(
    ("text", "latin"), [("\u041c\u043e\u0440\u0435", "Mope"), ("\u039a\u03bf\u03b9", "Koi")]
)
def test_cyrillic_and_greek_are_set_as_closely_as_latin(text, latin):
    assert lettering(text, 32).mask.width == pytest.approx(lettering(latin, 32).mask.width, rel=0.1)


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Computer 2 (Medium)", ("Computer 2", "(Medium)")),
        ("コンピューター2（中級）", ("コンピューター2", "（中級）")),
        ("one two three four", ("one two", "three four")),
        ("A (B)", ("A (B)",)),
    ],
)
def test_a_name_too_wide_for_its_card_takes_two_lines(name, lines):
    assert wrapped(name, 22, 136) == lines


@pytest.mark.parametrize("text", ["long words " * 30, "長い説明" * 30])
def test_a_long_line_keeps_within_its_width(text):
    canvas = Canvas.blank(60)
    canvas.write(text, (400, 30), 32, Tone.WHITE, 500)
    left, _, right, _ = canvas.image.point(lambda tone: tone != Tone.BACKDROP).getbbox()
    assert 150 <= left < 180 < 620 < right <= 650


def test_alt_text_is_cut_to_discords_limit():
    assert len(jinme.board(start(), LOOK, caption="word " * 300).alt) == ALT_LIMIT


@pytest.mark.parametrize("size", [(1, 1), (333, 250)])
def test_both_png_writers_keep_every_pixel(size):
    picture = noise(1, size)
    for png in (picture.png(), palette_png(picture.image, zlib)):
        Image.open(io.BytesIO(png)).verify()
        assert rgb(Image.open(io.BytesIO(png))) == rgb(picture.image)


def test_an_animation_shows_each_picture_exactly_and_holds_the_last():
    first = start(board="hex3")
    second = first.play(first.parse("c3"))
    contrast = Look(ENGLISH, Theme.CONTRAST)
    pictures = [
        jinme.board(*drawn) for drawn in ((first, LOOK), (second, LOOK), (second, contrast))
    ]
    frames = ImageSequence.all_frames(Image.open(io.BytesIO(gif([*pictures, pictures[-1]]))))
    assert [rgb(frame) for frame in frames] == [rgb(picture.image) for picture in pictures]
    assert [frame.info["duration"] for frame in frames] == [FRAME_MS] * 2 + [
        FRAME_MS + LAST_FRAME_MS
    ]


@pytest.mark.parametrize("length", [1, BATCH, BATCH + 1, 2 * BATCH + 3])
def test_an_animation_of_any_length_loops_through_every_frame(length):
    pictures = [noise(seed, (9, 7)) for seed in range(length)]
    encoded = gif(iter(pictures))
    frames = ImageSequence.all_frames(Image.open(io.BytesIO(encoded)))
    assert [rgb(frame) for frame in frames] == [rgb(picture.image) for picture in pictures]
    assert [f.info["duration"] for f in frames] == [FRAME_MS] * (length - 1) + [LAST_FRAME_MS]
    assert encoded.count(b"GIF89a") == encoded.count(b"NETSCAPE") == 1


def test_an_animation_puts_frames_of_other_sizes_and_modes_at_the_top_centre():
    pictures = [
        noise(1, (40, 20)),
        noise(2, (20, 60)),
        Picture(Image.new("RGB", (8, 8), "red"), ""),
    ]
    wide, tall, red = ImageSequence.all_frames(Image.open(io.BytesIO(gif(pictures))))
    assert rgb(wide.crop((0, 0, 40, 20))) == rgb(pictures[0].image)
    assert rgb(tall.crop((10, 0, 30, 60))) == rgb(pictures[1].image)
    assert red.convert("RGB").getcolors() == [(40 * 60, (255, 0, 0))]


def test_an_animation_shrinks_to_its_limit_and_keeps_every_frame():
    encoded = gif((noise(seed, (100, 100)) for seed in range(10)), limit=60_000)
    animation = Image.open(io.BytesIO(encoded))
    assert len(encoded) < 60_000
    assert animation.n_frames == 10
    assert animation.width < 100


@pytest.mark.parametrize(("chance", "tone"), [(0.9, Tone.BLACK), (0.1, Tone.WHITE_STONE)])
def test_the_likelier_winner_fills_the_chart(chance, tone):
    image = charts.winning_chances([chance], [], LOOK).image
    assert image.getpixel((446, 200)) == image.getpixel((446, 300)) == tone


def test_turning_points_are_numbered_in_the_alt_text():
    swings = [Swing(1, 0.5, 0.2), Swing(3, 0.25, 1)]
    alt = charts.winning_chances([0.5, 0.2, 0.25, 1], swings, LOOK).alt
    assert "Turning point 2, move 3: from 25% to 100%." in alt


@pytest.mark.parametrize("length", [1, 2, 5000])
def test_a_rating_history_of_any_length_has_a_line_for_each_game(length):
    series = {"One": [1500 + n % 90 for n in range(length)], "Two": [1200.4]}
    picture = charts.rating_history(series, LOOK)
    plot = picture.image.crop((90, 115, 800, 480)).convert("RGB")
    assert {Ink.GOLD.value, Ink.SKY.value} <= {colour for _, colour in plot.getcolors()}
    assert "Two: from 1200 to 1200" in picture.alt


def test_the_cache_keeps_to_its_limit_and_forgets_the_least_used():
    cache, drawn = Cache(limit=350_000), []

    @cache
    def draw(name):
        drawn.append(name)
        return SimpleNamespace(weight=100_000)

    for name in "abcadab":
        draw(name)
        assert cache.currsize <= 350_000
    assert drawn == list("abcdb")
