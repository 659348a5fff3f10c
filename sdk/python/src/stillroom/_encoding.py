import json
from collections.abc import Mapping
from datetime import date


def _plain(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()
    raise TypeError(f"A value of type {type(value).__name__} cannot be sent as JSON")


def to_json(value: object) -> str:
    return json.dumps(
        value, default=_plain, allow_nan=False, separators=(",", ":"), ensure_ascii=False
    )


def _to_text(value: object) -> str:
    if isinstance(value, str):
        return value
    return _plain(value) if isinstance(value, date) else to_json(value)


def to_fields(values: Mapping[str, object]) -> dict[str, str]:
    """For a query or a form, where there is no null."""
    return {name: _to_text(value) for name, value in without_none(values).items()}


def without_none(values: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in values.items() if value is not None}
