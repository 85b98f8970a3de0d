"""Writes data as YAML that looks typed by hand. Our reader takes scalars as text, so `no` needs no quotes."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import TypeAlias

Data: TypeAlias = "str | list[Data] | dict[str, Data]"
_WIDEST_IN_BRACKETS = 60


def scalar(text: str, in_brackets: bool = True) -> str:
    marks = r"\w./ '()+\-" + ("" if in_brackets else r",;!?\[\]")
    is_plain = re.fullmatch(rf"(?:[\w./]|-\d)(?:[{marks}]|:(?=\d))*(?<! )", text)
    if is_plain and text.count("(") == text.count(")"):
        return text
    return "".join(mark if mark.isprintable() else ascii(mark)[1:-1] for mark in json.dumps(text, ensure_ascii=False))


def entry_lines(key: str | None, value: Data, indent: int) -> Iterator[str]:
    """One entry of a mapping, or with no key, one item of a list."""
    head = " " * indent + ("-" if key is None else f"{scalar(key, in_brackets=False)}:")
    if isinstance(value, str):
        yield f"{head} {scalar(value, in_brackets=False)}"
    elif not value or ((isinstance(value, list) or key is None) and len(_bracketed(value)) <= _WIDEST_IN_BRACKETS):
        yield f"{head} {_bracketed(value)}"
    else:
        parts = value.items() if isinstance(value, dict) else [(None, item) for item in value]
        first, *rest = (line for name, part in parts for line in entry_lines(name, part, indent + 2))
        yield from [f"{head} {first.lstrip()}", *rest] if key is None else [head, first, *rest]


def _bracketed(value: Data) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{scalar(key)}: {_bracketed(part)}" for key, part in value.items()) + "}"
    return scalar(value) if isinstance(value, str) else f"[{', '.join(map(_bracketed, value))}]"


def document(fields: dict[str, Data]) -> str:
    return "".join(f"{line}\n" for key, value in fields.items() for line in entry_lines(key, value, 0))
