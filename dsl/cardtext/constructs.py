"""The tree of a sentence that the English library reads."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from ..node_classes import unique_node
from ..reading.nodes import Text
from ..source import Span


@unique_node
class Construct:
    """One entry of the library: the name of its meaning, the flags that vary it, and the names of its holes."""

    means: str
    flags: frozenset[str] = frozenset()
    holes: tuple[str, ...] = ()


@unique_node
class Node:
    """A construct as one sentence uses it.

    A word of the game has no parts, and its `value` is what it stands for. So has a game's own phrase, whose
    `value` is its match.
    """

    category: str
    means: str
    flags: frozenset[str]
    parts: dict[str, Node]
    value: Any
    sentence: Text
    start: int
    end: int

    def __getitem__(self, name: str) -> Node:
        return self.parts[name]

    def __contains__(self, name: str) -> bool:
        """Whether it has a part, or a flag, of this name."""
        return name in self.parts or name in self.flags

    def get(self, name: str) -> Node | None:
        return self.parts.get(name)

    @property
    def words(self) -> str:
        spaced = " ".join(self.sentence[self.start : self.end].split())
        return re.sub(r" (?=[,;:'’])", "", spaced)  # where a remark in parentheses was

    @property
    def span(self) -> Span:
        return self.sentence.locate(self.start, self.end)

    def walk(self) -> Iterator[Node]:
        """This node and all inside it, in the order of their words."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.parts.values())

    def remade(self, category: str, means: str, /, *flags: str, value: Any = None, **parts: Node) -> Node:
        """Another construct for the same words, where they are short for that."""
        return Node(category, means, frozenset(flags), parts, value, self.sentence, self.start, self.end)

    def mentions(self, *meanings: str) -> bool:
        return any(node.means in meanings for node in self.walk())
