"""Card names as people type them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator

from ..diagnostics import fault, unknown
from ..source import Span
from .nodes import Fields, Node, Text

_LOOK_ALIKES = str.maketrans("‘’`´“”–—", "''''\"\"--")


def folded(name: str) -> str:
    """A name without its case, accents, fancy punctuation or extra spaces."""
    letters = unicodedata.normalize("NFKD", name.translate(_LOOK_ALIKES))
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).casefold().split())


class CardNames:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = dict.fromkeys(map(str, names))
        self._by_folded = {folded(name): name for name in self._names}

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def get(self, written: str) -> str | None:
        return str(written) if written in self._names else self._by_folded.get(folded(written))

    def find(self, written: Text) -> str:
        """The card that is meant. A near miss is an error, and is never corrected silently."""
        after = written.span.source.text[written.span.end : written.span.end + 200]
        if tail := re.match(r" #[^\s#][^\n]*", after):  # YAML took this part of the name for a comment
            written = Text(
                written + tail[0].rstrip(), Span(written.span.source, written.span.start, written.span.end + tail.end())
            )
        if name := self.get(written):
            return name
        raise unknown("card", written, written.span, self._names, "Check it against the game's card list.")

    def rejoin(self, nodes: list[Node]) -> list[Node]:
        """Undo what YAML does to a list of names that hold a colon or a comma."""
        nodes = [self._with_colon(node) for node in nodes]
        for start, first in enumerate(nodes):
            for last in nodes[start + 1 : start + 4]:
                span = first.span.through(last.span)
                if isinstance(first, Text) and "\n" not in span.text and (name := self.get(span.text)):
                    message = f"Inside `[…]`, YAML splits `{name}` at its comma."
                    raise fault("yaml", message, span, f'Put it in quotes: "{name}"')
        return nodes

    def _with_colon(self, node: Node) -> Node:
        text = node.as_one_text() if isinstance(node, Fields) else None
        return text if text and (self.get(text) or not text.partition(":")[0].islower()) else node
