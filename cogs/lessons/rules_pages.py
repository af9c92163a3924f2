"""The rules pages."""

from functools import partial

from bot.matches.variant_name import VariantName
from bot.render.domino import plays_figure
from bot.render.jinme import symmetry_figure
from bot.render.look import Look
from bot.rules.domino import MODES
from bot.rules.jinme.board import board_named
from bot.rules.protocol import Options
from bot.studies import Study
from bot.text.domino import rulebook as domino_rulebook
from bot.text.jinme import rulebook as jinme_rulebook
from cogs.lessons import screens
from cogs.screens.registry import KINDS
from cogs.screens.screen import Drawing, Screen


def jinme(
    options: Options,
    look: Look,
    match_id: int | None = None,
    variant: VariantName | None = None,
    study: Study | None = None,
) -> Screen:
    language, lattice = look.language, board_named(str(options["board"])).lattice.name
    paragraphs = jinme_rulebook.paragraphs(options, language, study)
    symmetry = partial(symmetry_figure, look, lattice, str(options["symmetry"]))
    return Screen(
        _page("jinme", options, look, match_id, paragraphs, variant),
        [[screens.start_button("jinme", language)]],
        [*KINDS["jinme"].lobby_drawings(options, look), Drawing("symmetry", symmetry)],
        jinme_rulebook.figure_in_words(language),
    )


def domino(options: Options, look: Look, match_id: int | None = None) -> Screen:
    language, mode = look.language, MODES[str(options["mode"])]
    return Screen(
        _page("domino", options, look, match_id, domino_rulebook.paragraphs(options, language)),
        [[screens.start_button("domino", language)]] if mode.name == "fourset" else [],
        [Drawing("plays", partial(plays_figure, look, mode))],
        domino_rulebook.figure_in_words(mode, language),
    )


def _page(
    kind: str,
    options: Options,
    look: Look,
    match_id: int | None,
    paragraphs: list[str],
    variant: VariantName | None = None,
) -> str:
    say = look.language.say
    which = say("the rules of game {number}", number=match_id) if match_id else say("the rules")
    name = variant.safe(look.language) if variant else ""
    heading = (f"**{KINDS[kind].title(options, look.language)}**", name, which)
    return " · ".join(filter(None, heading)) + "\n" + "\n\n".join(paragraphs)
