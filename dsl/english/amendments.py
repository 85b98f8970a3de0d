"""What sentences add to a game beside their own rules, kept so that a reading can be tried and taken back."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import fields, is_dataclass, replace
from functools import partial
from typing import Any, TypeVar

from ..layers.stack import Layer
from ..operations import Operation
from ..ruleset import Counter, Enum, Event, Origin, Value, Zone
from ..source import Span
from ..tree import Const, Op, Pick, Query, Read, Statement, Var

T = TypeVar("T")


class Amendments:
    """A journal of changes. `growing` are the lists and mappings to which checking only ever adds."""

    def __init__(self, *growing: list[Any] | dict[Any, Any]) -> None:
        self._made: dict[Hashable, Any] = {}
        self.changes: list[tuple[object, str, object]] = []  # each with what it replaced
        self.last_steps: list[Callable[[], None]] = []  # for when every rule has been made
        self._growing = (*growing, self._made, self.last_steps)

    def put(self, owner: object, name: str, value: object) -> None:
        self.changes.append((owner, name, getattr(owner, name)))
        setattr(owner, name, value)

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something that all the sentences which need it share."""
        if key not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made

    def mark(self) -> list[int]:
        return [len(self.changes), *map(len, self._growing)]

    def since(self, mark: list[int]) -> object:
        """What has been added, in a form that is equal for two readings which mean the same."""
        added = [each[size:] for each, size in zip(self._growing, mark[1:], strict=True) if isinstance(each, list)]
        changed = [(owner, name, getattr(owner, name)) for owner, name, _ in self.changes[mark[0] :]]
        return shape_of((added, changed))

    def undo(self, mark: list[int]) -> None:
        while len(self.changes) > mark[0]:
            setattr(*self.changes.pop())
        for each, size in zip(self._growing, mark[1:], strict=True):
            while len(each) > size:
                each.popitem() if isinstance(each, dict) else each.pop()


def shape_of(code: object) -> Hashable:
    """Equal for code that differs only in its variables' names, and in where it was written."""
    return _shape(code, {})


def _shape(part: object, variables: dict[Var, int]) -> object:
    match part:
        case Var():
            return variables.setdefault(part, len(variables))
        case Value() | Counter() | Zone() | Event() | Enum():
            return part.origin.name
        case Operation():
            return part.name
        case Span() | Origin() | Layer() | dict():
            return None
        case partial():
            return part.func
        case list() | tuple():
            return tuple(_shape(each, variables) for each in part)
        case set():
            return frozenset(_shape(each, variables) for each in part)
        case _ if is_dataclass(part):
            return type(part).__name__, *(_shape(getattr(part, each.name), variables) for each in fields(part))
    return part


def rewritten(code: T, change: Callable[[Any], Any]) -> T:
    """Statements or an expression, with `change` applied to each statement and expression from the inside out."""
    if isinstance(code, tuple):
        return tuple(rewritten(each, change) for each in code)  # type: ignore[return-value]
    if not isinstance(code, Statement | Pick | Op | Read | Query | Var | Const):
        return code
    parts = {each.name: rewritten(getattr(code, each.name), change) for each in fields(code)}
    is_same = all(part == getattr(code, name) for name, part in parts.items())
    changed: T = change(code if is_same else replace(code, **parts))
    return changed
