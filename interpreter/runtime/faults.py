"""The ways in which rules can fail in play, and their wording at the author's line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from traceback import walk_tb
from typing import TYPE_CHECKING, NamedTuple

from ...dsl.diagnostics import Diagnostic, ErrorCode, RuleError, quoted
from ...dsl.ruleset import Origin
from ...dsl.source import Span
from ..program import Program

if TYPE_CHECKING:
    from .trace import Trace

_MOST_NOTES = 5


class GameError(RuleError):
    """The rules failed in the middle of a game."""

    _trace: Trace | None = None  # the log up to the failure, if one was kept


class Fault(Exception):
    """The rules cannot go on. `blame` adds the author's line."""

    def __init__(self, code: ErrorCode, message: str, help: str, origins: tuple[Origin, ...] = ()) -> None:
        super().__init__(message)
        self.code: ErrorCode = code
        self.message = message
        self.help = help
        self.origins = origins


class NoneUsed(Exception):
    """A check found `none` where something is needed."""


class Unpaid(Exception):
    """A cost cannot be paid in full."""


class _Line(NamedTuple):
    span: Span
    nones: list[str]  # the author's variables that it names, and that were `none`


def blame(error: Exception, program: Program) -> GameError:
    """Word a failure in generated code for the author. A fault of the engine is raised again."""
    if diagnostic := _diagnosis(error, program):
        return GameError([diagnostic])
    raise error


@contextmanager
def blaming(program: Program) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise blame(error, program) from None


def _diagnosis(error: Exception, program: Program) -> Diagnostic | None:
    lines = list(_lines(error, program))
    here = lines[-1].span if lines else program.rules.built_in.game.origin.span
    if isinstance(error, Fault):
        origins = [origin for origin in error.origins if origin.span.end]
        notes = tuple((f"`{origin.name}` is here", origin.span) for origin in origins[1 : _MOST_NOTES + 1])
        return Diagnostic(error.code, error.message, origins[0].span if origins else here, error.help, notes)
    if isinstance(error, NoneUsed):
        return _none_used(lines or [_Line(here, [])])
    if isinstance(error, ZeroDivisionError):
        return Diagnostic("run-time", "This divides by zero.", here, "Check the divisor first.")
    if isinstance(error, RecursionError) and lines:
        first, *others = list(dict.fromkeys(line.span for line in lines[-60:]))[:_MOST_NOTES]
        message = "Working this out never ends, or goes hundreds of calls deep."
        help = "Break the circle: a value or a `can` needs itself to be worked out."
        return Diagnostic("endless-loop", message, first, help, tuple(("it goes through here", at) for at in others))
    if isinstance(error, Unpaid):
        help = "Do not let what a cost does depend on chance that an earlier choice changes."
        return Diagnostic("run-time", "A cost that could be paid at first could not be finished.", here, help)
    return None


def _none_used(lines: list[_Line]) -> Diagnostic:
    """A value that was handed `none` is not at fault, but the line that handed it over."""
    while len(lines) > 1 and lines[-1].nones and lines[-2].nones:
        lines.pop()
    span, nones = lines[-1]
    message = f"This uses {quoted(nones)}, which is `none`." if nones else "This uses something that is `none`."
    help = (
        "Check for `none` first. A choice with nothing to choose gives `none`, and so do the first card of an empty"
        " zone and an attribute that a card lacks."
    )
    callers = [at for at in dict.fromkeys(line.span for line in reversed(lines)) if at != span]
    return Diagnostic("run-time", message, span, help, tuple(("it is reached from here", at) for at in callers[:1]))


def _lines(error: Exception, program: Program) -> Iterator[_Line]:
    modules = {module.code.co_filename: module for module in program.modules}
    for frame, number in walk_tb(error.__traceback__):
        module = modules.get(frame.f_code.co_filename)
        if (
            module and number not in module.jumps and (span := module.spans[number - 1]).end
        ):  # built-ins stand at no line
            words = set(re.findall(r"\w+", f"{span.source.line_span(span.line).text} {span.text}"))
            used = set(re.findall(r"\w+", module.lines[number - 1]))
            variables = module.variables[number - 1].items()
            nones = (var.name for var, name in variables if name in used and frame.f_locals.get(name, 0) is None)
            yield _Line(span, [name for name in dict.fromkeys(nones) if name in words])
