"""Turns a failure in generated code into a diagnostic at the author's line."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from traceback import walk_tb
from typing import NamedTuple

from ...dsl.diagnostics import Diagnostic, quoted
from ...dsl.source import Span
from ..compile.python_writer import Module
from .pending_events import Unpaid
from .table import Fault

_MOST_NOTES = 5


class _Line(NamedTuple):
    span: Span
    nones: list[str]  # the author's variables that it names, and that were `none`


def diagnose(error: Exception, modules: Mapping[str, Module], anywhere: Span) -> Diagnostic | None:
    """None if the author is not at fault."""
    lines = list(_lines(error, modules))
    here = lines[-1].span if lines else anywhere
    if isinstance(error, Fault):
        origins = [origin for origin in error.origins if origin.span.end]
        notes = tuple((f"`{origin.name}` is here", origin.span) for origin in origins[1 : _MOST_NOTES + 1])
        return Diagnostic(error.code, error.message, origins[0].span if origins else here, error.help, notes)
    if isinstance(error, TypeError) and "NoneType" in str(error) and lines:
        return _none_used(lines)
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


def _lines(error: Exception, modules: Mapping[str, Module]) -> Iterator[_Line]:
    for frame, number in walk_tb(error.__traceback__):
        module = modules.get(frame.f_code.co_filename)
        if module and (span := module.spans[number - 1]).end:  # built-ins stand at no line
            words, values = (
                set(re.findall(r"\w+", f"{span.source.line_span(span.line).text} {span.text}")),
                frame.f_locals,
            )
            used = set(re.findall(r"\w+", module.lines[number - 1]))
            variables = module.variables[number - 1].items()
            nones = (var.name for var, name in variables if name in used and values.get(name, 0) is None)
            yield _Line(span, [name for name in dict.fromkeys(nones) if name in words])
