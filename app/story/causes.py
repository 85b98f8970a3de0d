"""Follows a happening up to the move, the rule or the phase that it is a part of."""

from __future__ import annotations

from collections.abc import Iterator

from ...interpreter.api import Began, Decided, Fired, Happening


def causes(happening: Happening) -> Iterator[Happening]:
    """From the nearest outward."""
    cause = happening.cause
    while cause:
        yield cause
        cause = cause.cause


def move_of(happening: Happening) -> Decided | None:
    return next((cause for cause in causes(happening) if isinstance(cause, Decided)), None)


def is_a_response(decision: Decided) -> bool:
    """Whether it is asked for in the middle of something else, and not as the player's own go."""
    return any(
        isinstance(cause, Decided | Fired) or (isinstance(cause, Began) and cause.phase.schedule.only_when_called)
        for cause in causes(decision)
    )


def is_printed(happening: Happening | None) -> bool:
    """Whether it is a card's text at work."""
    return isinstance(happening, Fired) and bool(happening.words)


def label_of(decision: Decided) -> str:
    """A move's text, with `{}` where it names a card."""
    return "".join(piece if isinstance(piece, str) else "{}" for piece in decision.words)


def cards_named(happening: Happening) -> list[str | None]:
    """By the sentence that is told of it."""
    words = happening.words if happening.story is None else happening.story
    return [card for piece in words if not isinstance(piece, str) for card in piece]
