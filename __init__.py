"""A rules language for card games. These names are the public API; docs/api.md describes them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .dsl.diagnostics import Diagnostic, RuleError
    from .interpreter.api import (
        Completion,
        DeckProblem,
        DeckReport,
        Game,
        GameError,
        IllegalMove,
        Reason,
        Result,
        State,
        load,
        replay,
    )

__all__ = [
    "Completion", "DeckProblem", "DeckReport", "Diagnostic", "Game", "GameError", "IllegalMove", "Reason", "Result",
    "RuleError", "State", "load", "replay",
]  # fmt: skip


def __getattr__(name: str) -> object:
    """A name is imported when it is first used, so that the pytest plugin costs other projects nothing."""
    if name in __all__:
        home = ".dsl.diagnostics" if name in ("Diagnostic", "RuleError") else ".interpreter.api"
        return getattr(import_module(home, __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
