"""A private board on which to try moves for both sides."""

from dataclasses import dataclass, replace
from functools import partial, reduce

from bot.play.actions import Act
from bot.render import jinme as pictures
from bot.rules.game import Game
from bot.rules.jinme import Position
from bot.text import markup
from bot.text.jinme import lines, narration
from bot.text.jinme.diagram import diagram, turn
from bot.text.jinme.specials import SPECIALS, button_for
from cogs.jinme.exploration import Exploration
from cogs.screens.controls import Action, Control
from cogs.screens.display import MatchDisplay
from cogs.screens.jinme.cells import CellChoice
from cogs.screens.jinme.explore import ExploreAction
from cogs.screens.screen import Button, Drawing, Row, Screen, Tone, button_rows

_MOVES_LISTED = 8
_NO_ROW = "-"


@dataclass(frozen=True)
class ExploreScreen:
    display: MatchDisplay
    game: Game
    at: Exploration

    def screen(self, remark: str = "") -> Screen:
        display, language, position = self.display, self.display.language, self.at.position
        origin = language.say("exploring from move {number}", number=len(self.at.history))
        text = markup.lines(
            display.heading(display.variant, origin),
            markup.small(language.say("Try moves for both sides.")),
        )
        prompt = markup.lines(remark or self._staleness(), self._line(), self._task())
        in_words = diagram(position, language)
        return Screen(text, self.controls(), [self._picture()], in_words, prompt=prompt)

    def controls(self, row: str = "") -> list[Row]:
        at, say = self.at, self.display.language.say
        cells = self._choice().buttons(
            row,
            lambda cell: self._control(at.with_cell(cell)),
            lambda letter: self._control(at, ExploreAction.ROW, letter or _NO_ROW),
            self.display.language,
        )
        if at.picked is not None:
            cancel = self._button(say("Cancel"), at.with_moves(at.moves))
            return [*cells, [*self._other_specials(), cancel]]
        close = self.display.button(say("Close"), ExploreAction.CLOSE)
        buttons = [*self._other_moves(), *self._ways_back(), *self._way_to_the_game(), close]
        return [*cells, *button_rows(buttons)]

    def _choice(self) -> CellChoice:
        at = self.at
        if at.picked:
            before = CellChoice(replace(at, picked=()).cells_on_offer)
            return before.followed_by(at.picked[0], at.cells_on_offer)
        return CellChoice(() if at.is_full else at.cells_on_offer)

    def _picture(self) -> Drawing:
        at, language = self.at, self.display.language
        draw = partial(pictures.board, at.position, self.display.look)
        if at.position.mover is not None:
            caption = language.labelled(language.say("Exploring"), turn(at.position, language))
            draw = partial(draw, caption=caption)
        if at.picked is not None:
            offered = sum(cell.bit for cell in at.cells_on_offer)
            draw = partial(draw, offered=offered, selected=next(iter(at.picked), None))
        return Drawing("explore", draw)

    def _line(self) -> str:
        earlier, latest = self.at.moves[:-_MOVES_LISTED], self.at.moves[-_MOVES_LISTED:]
        told = lines.told(
            reduce(Position.play, earlier, self.at.start), latest, self.display.language
        )
        return f"… {told}" if earlier else told

    def _task(self) -> str:
        at, language = self.at, self.display.language
        if at.position.mover is None:
            return narration.verdict(at.position, language)
        if at.is_full:
            return "⚠️ " + language.say(
                "This line has reached its limit, at {number} moves. Undo one to try another.",
                number=len(at.moves),
            )
        if at.picked is not None:
            prompt = SPECIALS[at.verb].prompts[len(at.picked)]
            return language.say(prompt, first=next(iter(at.picked), None))
        return ""  # the picture says whose turn it is

    @property
    def _is_behind(self) -> bool:
        return self.display.match.is_open and not self.at.starts_at_the_end_of(self.game)

    def _staleness(self) -> str:
        say = self.display.language.say
        return say("The game has moved on from this position.") if self._is_behind else ""

    def _other_moves(self) -> list[Button]:
        at, language = self.at, self.display.language
        if at.is_full:
            return []
        others = [
            self._button(narration.move_name(move, language), at.after(move))
            for move in at.position.legal_moves
            if not move.cells
        ]
        if verbs := at.position.special_verbs:
            label = language.say(button_for(verbs))
            others.insert(0, self._button(label, at.with_special(verbs[0])))
        return others

    def _other_specials(self) -> list[Button]:
        at, say = self.at, self.display.language.say
        verbs = [] if at.picked else at.position.special_verbs
        return [
            self._button(say(SPECIALS[verb].short), at.with_special(verb))
            for verb in verbs
            if verb != at.verb
        ]

    def _ways_back(self) -> list[Button]:
        at, say = self.at, self.display.language.say
        undo = self._button(say("Undo"), at.with_moves(at.moves[:-1]))
        return [undo, self._button(say("Start again"), at.with_moves(()))][: len(at.moves)]

    def _way_to_the_game(self) -> list[Button]:
        display, at, say = self.display, self.at, self.display.language.say
        if self._is_behind:
            now = Exploration.of(self.game)
            return [self._button(say("Current position"), now)]
        if not (at.moves and display.match.offers(Act.MOVE)):
            return []
        first = at.moves[0]
        label = say("Play {move}", move=narration.move_name(first, display.language))
        return [display.button(label, Action.MOVE, first, Tone.GOOD)]

    def _button(self, label: str, to: Exploration) -> Button:
        return Button(label, self._control(to))

    def _control(
        self, to: Exploration, action: ExploreAction = ExploreAction.TRY, prefix: str = ""
    ) -> Control:
        return replace(self.display.control(action, prefix + to.packed), version=len(to.history))
