"""Runs a compiled program. `table.py` holds a game in play, and `machine.py` links a program to the operations here."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, TypeVar

from ...dsl.operations import DECLARED
from ..program import primitives  # noqa: F401, for its declarations

IMPLEMENTED: dict[str, Callable[..., Any]] = {}
F = TypeVar("F", bound=Callable[..., Any])


def operation(function: F) -> F:
    """Let generated code call a function, which takes the table first. A trailing underscore is no part of its name."""
    IMPLEMENTED[f"op_{function.__name__.rstrip('_')}"] = function
    return function


def check_complete() -> None:
    """Every declared operation can be carried out, and every implementation is for one."""
    wanted = {name: 1 for each in DECLARED.values() for name in re.findall(r"op_\w+", each.python)}
    wanted |= {
        f"op_{each.name}": 1 + len(each.types) for each in DECLARED.values() if not (each.python or each.lowered)
    }
    for name in sorted(wanted.keys() | IMPLEMENTED.keys()):
        if name not in wanted:
            raise NotImplementedError(f"The runtime has `{name[3:]}`, and no `Operation` declares it.")
        if name not in IMPLEMENTED or IMPLEMENTED[name].__code__.co_argcount < wanted[name]:
            raise NotImplementedError(
                f"`{name[3:]}` needs a `python` template, or an `@operation` with its parameters."
            )
