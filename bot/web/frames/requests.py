"""What a page may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from bot.ai.levels import Level
from bot.play import actions

_FOR_LOBBIES = (
    actions.Act.LEAVE_LOBBY,
    actions.Act.ADD_COMPUTER,
    actions.Act.ARRANGE,
    actions.Act.OFFER_HANDICAP,
)
_NOT_ON_THE_PAGE = *_FOR_LOBBIES, actions.Act.HINT  # which is a question there
_ACTS = {act.name.lower(): act for act in actions.Act if act not in _NOT_ON_THE_PAGE}
_ON_A_REMATCH = actions.Act.JOIN, actions.Act.START, actions.Act.DECLINE, actions.Act.CANCEL

Number = Annotated[int, Field(ge=0, lt=2**53)]
Text = Annotated[str, Field(max_length=200)]


class BadRequest(ValueError):
    """The text is none of the page's messages. What it held is left out, since it may be a key."""


class _Request(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)


class Open(_Request):
    type: Literal["open"]
    key: Text = Field(repr=False)
    page: Literal["game", "editor"] = "game"
    language: Text = ""
    visible: bool = True


class Visible(_Request):
    type: Literal["visible"]
    visible: bool


class Ping(_Request):
    type: Literal["ping"]


class _AboutAGame(_Request):
    """It names the game and the version that the player saw."""

    id: Number
    game: Number
    version: Number
    detail: Text = ""


class Act(_AboutAGame):
    type: Literal["act"]
    action: Annotated[actions.Act, BeforeValidator(lambda name: _ACTS.get(str(name)))]

    @property
    def is_about_rematch(self) -> bool:
        """Whether it is for the lobby of the game's rematch, and not for the game itself."""
        return self.action in _ON_A_REMATCH


class Ask(_AboutAGame):
    type: Literal["ask"]
    about: Literal["move", "ply", "hint"]


class Analyse(_Request):
    """The position after so many of a finished game's moves, and then those of the line."""

    type: Literal["analyse"]
    id: Number
    game: Number
    ply: Number
    line: tuple[Text, ...] = ()
    lacks_review: bool = False


class _WithADraft(_Request):
    """The editor sends the whole draft each time, and the server keeps none."""

    id: Number
    options: dict[str, bool | int | str]


class Judge(_WithADraft):
    type: Literal["judge"]


class Try(_WithADraft):
    """Against the computer."""

    type: Literal["try"]
    colour: Literal["black", "white", "random"]
    level: Level


class Save(_WithADraft):
    type: Literal["save"]
    name: Text


AboutADraft = Judge | Try | Save
Request = Open | Visible | Ping | Act | Ask | Analyse | AboutADraft
_READER: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])


def action_name(act: actions.Act) -> str:
    return act.name.lower()


def read(text: str) -> Request:
    try:
        return _READER.validate_json(text)
    except ValidationError as error:
        raise BadRequest(error.errors()[0]["type"]) from None
