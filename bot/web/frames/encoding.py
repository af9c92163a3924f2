"""A frame as text."""

from pydantic import TypeAdapter

Data = dict[str, object]

_WRITER = TypeAdapter(Data)  # quicker than the json module


def frame(kind: str, data: Data) -> str:
    return _WRITER.dump_json({"type": kind, **data}).decode()
