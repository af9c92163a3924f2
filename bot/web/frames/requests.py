"""What a page may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

Number = Annotated[int, Field(ge=0, lt=2**53)]
Text = Annotated[str, Field(max_length=200)]


class BadRequest(ValueError):
    """The text is none of the page's messages. What it held is left out, since it may be a key."""


class _Request(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)


class Open(_Request):
    type: Literal["open"]
    key: Text = Field(repr=False)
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
    action: Text


class Ask(_AboutAGame):
    type: Literal["ask"]
    about: Literal["move", "ply", "hint"]


Request = Open | Visible | Ping | Act | Ask
_READER: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])


def read(text: str) -> Request:
    try:
        return _READER.validate_json(text)
    except ValidationError as error:
        raise BadRequest(error.errors()[0]["type"]) from None
