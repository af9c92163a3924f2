"""Checks request bodies against Discord's OpenAPI description, where a copy is at hand."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator

DESCRIPTION = Path(__file__).parents[3] / "shared" / "discord-api" / "openapi.json"


@cache
def _description():
    return json.loads(DESCRIPTION.read_text(encoding="utf-8"))


@cache
def _validator(method, template):
    content = _description()["paths"][template][method]["requestBody"]["content"]
    schema = content["application/json"]["schema"]
    return Draft202012Validator({**schema, "components": _description()["components"]})


@cache
def _templates():
    by_specificity = sorted(_description()["paths"], key=lambda template: template.count("{"))
    return [(re.compile(re.sub(r"{\w+}", "[^/]+", path)), path) for path in by_specificity]


def _with_string_ids(value, key=""):
    """discord.py sends some ids as numbers. Discord takes both, but describes only strings."""
    if isinstance(value, dict):
        return {k: _with_string_ids(item, k) for k, item in value.items()}
    if isinstance(value, list):
        return [_with_string_ids(item, key) for item in value]
    is_id = key in ("id", "users", "recipient_id") and isinstance(value, int)
    return str(value) if is_id else value


def problems(method, path, body):
    template = next(template for pattern, template in _templates() if pattern.fullmatch(path))
    errors = _validator(method.lower(), template).iter_errors(_with_string_ids(body))
    return [f"{method} {path}: {error.json_path}: {error.message[-300:]}" for error in errors]
