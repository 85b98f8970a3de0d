"""A library is an included file with `options`. This gives it the options that its includers chose."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..diagnostics import Diagnostic, Report, quoted, suggestion
from ..files import lies_in
from ..reading.file_set import SHARED_PARTS
from ..reading.nodes import Fields, Items, Node, Text, content, long_form
from ..source import Span

_BLANK = re.compile(r"\$(\w+)")


@dataclass(frozen=True)
class Inclusion:
    """One entry of an `include`."""

    reference: Text
    options: Fields


def inclusions(file: Fields) -> Iterator[Inclusion]:
    for node in file.nodes("include"):
        if isinstance(node, Fields):
            yield from (Inclusion(name, node.fields(name)) for name, _ in node.entries())
        elif isinstance(node, Text):
            yield Inclusion(node, Fields(node.span))


def bare(key: Text) -> Text:
    """An option's name, without its parameters."""
    return key.part(0, len(key.partition("(")[0]))


@dataclass(eq=False)
class Library:
    """A library as one layer includes it."""

    written: Fields
    named_at: Text  # in the layer's own files: the entry of `include` that brings it, if only through another library
    height: int  # more than that of any library which is included before it, or by it
    given: dict[str, tuple[Text, Node]] = field(default_factory=dict)
    met_at: dict[str, Span] = field(default_factory=dict)  # where each option is given, or is defined by its name

    @property
    def name(self) -> str:
        return Path(self.written.span.file).stem

    @property
    def options(self) -> dict[str, tuple[Text, Fields]]:
        declared = self.written.fields("options").entries()
        return {str(bare(key)): (key, long_form(node, "is")) for key, node in declared}

    @property
    def blanks(self) -> set[str]:
        """The options that are written into the file, as `$packs` is. They shape the cards, so they are no values."""
        return {name for text in _texts(self.written) for name in _BLANK.findall(text)} & self.options.keys()

    def take(self, inclusion: Inclusion, report: Report) -> None:
        for key, node in inclusion.options.entries():
            name = bare(key)
            if name not in self.options:
                help = suggestion(name, self.options, "" if self.options else "It takes none.")
                report.error("unknown-key", f"`{inclusion.reference}` has no option called `{name}`.", name.span, help)
            elif node == "":
                report.error("missing-key", f"`{name}` is given no value.", key.span, "Write it after the colon.")
            elif name in self.given and content(self.given[name][1]) != content(node):
                note = "the other is here", self.given[name][0].span
                report.error("conflict", f"The option `{name}` is given twice.", key.span, "Remove one.", note)
            else:
                self.given[name], self.met_at[name] = (key, node), key.span

    def filled_in(self, report: Report) -> Fields:
        """The file with its blanks filled, and with each option that was given among its `values`."""
        blanks = {name: self._filling(name, report) for name in self.blanks}
        file = _filled(self.written, blanks) if blanks else Fields(self.written.span, self.written)
        assert isinstance(file, Fields)
        values, options = Fields(file.span, file.fields("values")), Fields(file.span)
        for name, (key, body) in self.options.items():
            if name in blanks:
                continue
            if "choices" in body:
                message, help = f"Nothing here is written `${name}`.", "Remove `choices`, or write that where it goes."
                report.error("misplaced", message, body.key("choices").span, help)
            if name not in self.given:
                options[key] = body
                continue
            given_key, node = self.given[name]
            kept = {word: part for word, part in body.items() if word in ("says", "type")}
            values[given_key if "(" in given_key else Text(key, given_key.span)] = Fields(
                node.span, kept | long_form(_as_code(node), "is")
            )
        file["values"], file["options"] = values, options
        return file

    def _filling(self, name: str, report: Report) -> Node | None:
        body = self.options[name][1]
        chosen, choices = self.given[name][1] if name in self.given else body.get("is"), body.fields("choices")
        if chosen is None or not choices:
            return chosen
        if not isinstance(chosen, Text) or chosen not in choices:
            help = suggestion(chosen if isinstance(chosen, Text) else "", choices)
            report.error("bad-value", f"`{name}` must be one of {quoted(choices)}.", chosen.span, help)
            return next(iter(choices.values()))
        return choices[chosen]


def _as_code(node: Node) -> Node:
    """YAML takes `[2, 3]` for a list of its own."""
    if not isinstance(node, Items):
        return node
    is_bracketed = node.span.text.startswith("[")
    return Text(node.span.text if is_bracketed else f"[{', '.join(_texts(node))}]", node.span)


def _texts(node: Node) -> Iterator[Text]:
    if isinstance(node, Text):
        yield node
    else:
        for inner in node.values() if isinstance(node, Fields) else node:
            yield from _texts(inner)


def _filled(node: Node, blanks: dict[str, Node | None]) -> Node | None:
    """A blank with nothing to fill it is left out, and so is an entry that this leaves empty."""
    if isinstance(node, Text):
        if node[:1] == "$" and node[1:] in blanks:
            return blanks[node[1:]]
        text = _BLANK.sub(lambda blank: str(blanks.get(blank[1]) or blank[0]), node)
        return node if text == node else Text(text, node.span)
    if isinstance(node, Items):
        items = Items(node.span)
        items += [filled for item in node if (filled := _filled(item, blanks)) is not None]
        return items
    kept = {key: filled for key, inner in node.items() if (filled := _filled(inner, blanks)) is not None}
    return Fields(node.span, kept) if kept or not node else None


def aimed_at_the_game(found: Diagnostic, libraries: Iterable[Library]) -> Diagnostic:
    """An error inside a library is shown at the option that brought it out. A bundled one has no faults of its own."""
    library = next((each for each in libraries if each.written.span.file == found.file), None)
    if library is None or found.severity != "error":
        return found
    words = re.findall(r"\w+", f"{found.span.text} {found.span.source.line_span(found.line).text}")
    option = next((library.met_at[word] for word in words if word in library.met_at), None)
    if option is None and not lies_in(Path(found.file), [SHARED_PARTS]):
        return found
    note = "the library trips over it here", found.span
    return replace(found, span=option or library.named_at.span, notes=(note, *found.notes))
