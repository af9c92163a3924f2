import re
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

import assets
from bot.text.catalogue import english
from bot.text.language import language_codes, language_for

CODES = language_codes()[1:]
LIMITS = (80, 100, 150)  # a button; a description or a choice; a menu's placeholder


@pytest.fixture(scope="module")
def messages():
    return [message for message in english() if message.id]


def catalogue(code):
    with (Path(assets.__file__).parent / "locales" / f"{code}.po").open("rb") as source:
        return read_po(source)


def pairs(code):
    """Each translated form with its English, the plural where there is one."""
    for message in catalogue(code):
        if message.pluralizable:
            yield from ((message.id[1], form) for form in message.string)
        elif message.id:
            yield message.id, message.string


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_and_none_is_left_over(code, messages):
    assert {m.id for m in catalogue(code) if m.id and not m.fuzzy} == {m.id for m in messages}
    assert [source for source, translated in pairs(code) if not translated] == []


@pytest.mark.parametrize("code", CODES)
def test_placeholders_commands_and_bold_type_match(code):
    for source, translated in pairs(code):
        assert placeholders(translated) == placeholders(source), source
        assert set(re.findall("`/.*?`", translated)) == set(re.findall("`/.*?`", source)), source
        assert translated.count("**") == source.count("**"), source


@pytest.mark.parametrize("code", CODES)
def test_what_fits_a_control_in_english_fits_it_when_translated(code):
    for source, translated in pairs(code):
        assert all(len(translated) <= limit for limit in LIMITS if len(source) <= limit), source


def test_japanese_uses_the_games_own_terms():
    japanese = " ".join(translated for _, translated in pairs("ja"))
    for term in (
        "陣目取",
        "陣地",
        "線対称",
        "点対称",
        "手札",
        "山",
        "1枚出し",
        "２段重ね",
        "フォー・セット・オン・ザ・フェンス",
        "ダブル牌",
        "マイナス点",
        "スピナー",
    ):
        assert term in japanese


def test_the_first_stated_preference_decides_and_english_is_the_fallback():
    assert language_for(None, "ja").code == "ja"
    assert (
        language_for("en", "ja").code == language_for("pt-BR").code == language_for().code == "en"
    )
