"""A frame as text."""

import json

Data = dict[str, object]

_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)


def frame(kind: str, data: Data) -> str:
    return _ENCODER.encode({"type": kind, **data})
