"""What is wrong with an input, where, and how to mend it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal

from . import limits
from .source import Span

ErrorCode = Literal[
    "ambiguous-date", "ambiguous-name", "ambiguous-text", "bad-date", "bad-deck", "bad-record", "bad-rule",
    "bad-sheet", "bad-value", "conflict", "cycle", "duplicate", "endless-loop", "failed-scenario", "limit",
    "misplaced", "missing-file", "missing-key", "no-effect", "secret", "no-move", "out-of-scope", "outside-folder",
    "redefined", "run-time", "syntax", "type", "unknown-key", "unknown-name", "unknown-text", "yaml",
]  # fmt: skip
Note = tuple[str, Span]
_WIDEST_EXCERPT = 160


@dataclass(frozen=True)
class Diagnostic:
    """One error or warning: what is wrong, where it is, and how to mend it."""

    code: ErrorCode
    message: str
    span: Span
    help: str
    notes: tuple[Note, ...] = ()
    severity: Literal["error", "warning"] = "error"
    suggestions: tuple[str, ...] = ()  # whole sentences that would do in place of one that is refused

    @property
    def file(self) -> str:
        return self.span.file

    @property
    def line(self) -> int:
        return self.span.line

    @property
    def column(self) -> int:
        return self.span.column

    def as_json(self) -> dict[str, object]:
        fields = {key: getattr(self, key) for key in ("severity", "code", "message", "file", "line", "column", "help")}
        notes = [{"message": label, "file": at.file, "line": at.line, "column": at.column} for label, at in self.notes]
        return {**fields, "notes": notes, **({"suggestions": list(self.suggestions)} if self.suggestions else {})}

    def __str__(self) -> str:
        lines = [f"{self.severity}[{self.code}]: {self.message}", *_excerpt(self.span)]
        for label, span in self.notes:
            lines += [f"  note: {label}", *_excerpt(span)]
        return "\n".join([*lines, f"  help: {self.help}"])


def _excerpt(span: Span) -> list[str]:
    if not span.source.text:
        return [f"  --> {span.file}"]
    line = span.source.line_span(span.line)
    start = max(line.start, span.start - _WIDEST_EXCERPT // 2) if len(line.text) > _WIDEST_EXCERPT else line.start
    end = min(line.end, start + _WIDEST_EXCERPT)
    shown = "".join(character if character.isprintable() else " " for character in span.source.text[start:end])
    underline = " " * (span.start - start) + "^" * max(1, min(span.end, end) - span.start)
    return [f"  --> {span.file}:{span.line}:{span.column}", f"{span.line:>5} | {shown}", f"      | {underline}"]


class RuleError(Exception):
    """The input is at fault. `diagnostics` holds everything found wrong with it."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


def fault(code: ErrorCode, message: str, span: Span, help: str, *notes: Note) -> RuleError:
    return RuleError([Diagnostic(code, message, span, help, notes)])


def already_reported() -> RuleError:
    """Abandons work that depends on something faulty, so that one mistake gives one message."""
    return RuleError([])


class Report:
    """Collects the diagnostics of a run, so that all are shown together."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, Span], Diagnostic] = {}
        self._errors = 0

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found.values(), key=lambda found: (found.file, found.span.start))

    @property
    def failed(self) -> bool:
        return self._errors > 0

    def add(self, diagnostic: Diagnostic) -> None:
        if self._errors >= limits.ERRORS:  # each `catching` on the way out comes here too, and so lets it pass
            message = f"Checking stops after {limits.ERRORS} errors."
            last = Diagnostic("limit", message, self.diagnostics[-1].span, "Mend these, and check again.")
            raise RuleError([*self.diagnostics, last])
        if self._found.setdefault((diagnostic.message, diagnostic.span), diagnostic) is diagnostic:
            self._errors += diagnostic.severity == "error"

    def error(self, code: ErrorCode, message: str, span: Span, help: str, *notes: Note) -> None:
        self.add(Diagnostic(code, message, span, help, notes))

    def warn(self, code: ErrorCode, message: str, span: Span, help: str, *notes: Note) -> None:
        self.add(Diagnostic(code, message, span, help, notes, "warning"))

    @contextmanager
    def catching(self, *notes: Note) -> Iterator[None]:
        """Record a fault in the enclosed work, and carry on after it."""
        try:
            yield
        except RuleError as error:
            for diagnostic in error.diagnostics:
                self.add(replace(diagnostic, notes=diagnostic.notes + notes))

    def stop_if_failed(self) -> None:
        if self.failed:
            raise RuleError(self.diagnostics)


def nearest(word: str, candidates: Iterable[str], count: int = 1, cutoff: float = 0.6) -> list[str]:
    from rapidfuzz import fuzz, process

    close = process.extract(
        word[:200],
        sorted(set(candidates)),
        scorer=fuzz.ratio,
        processor=str.casefold,
        limit=count,
        score_cutoff=cutoff * 100,
    )
    return [candidate for candidate, _, _ in close]


def suggestion(word: str, candidates: Iterable[str], otherwise: str = "") -> str:
    """The help line for a name that is not known."""
    known = list(dict.fromkeys(candidates))
    if "," in word and all(nearest(part.strip(), known, cutoff=0.9) for part in word.split(",")):
        return f"Put several in square brackets: [{word}]"
    if close := nearest(word, known):
        return f"Did you mean `{close[0]}`?"
    if otherwise or not known:
        return otherwise or "None is defined."
    return f"Choose from {quoted(known[:12])}{', and more' if len(known) > 12 else ''}."


def unknown(what: str, name: str, span: Span, candidates: Iterable[str], otherwise: str = "") -> RuleError:
    return fault("unknown-name", f"There is no {what} called `{name}`.", span, suggestion(name, candidates, otherwise))


def quoted(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
