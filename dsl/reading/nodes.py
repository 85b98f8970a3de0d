"""The nodes of a YAML tree, each with its place in the file. A scalar stays text until it is used."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Self, TypeAlias

from .. import limits
from ..diagnostics import fault
from ..source import Span, span_of

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_PLAIN_DIGITS = str.maketrans("０１２３４５６７８９−–－", "0123456789---")
_IN_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:[\s,.'’][0-9]{3})+")
_WHOLE_NUMBER = re.compile(
    r"([-+]?[0-9]{1,30})(?:[.,]0{1,2})?|([-+]?[0-9](?:\.[0-9]{1,18})?[eE]\+[0-9]{2})"
)  # or 1.2E+03


class Text(str):
    """A string that knows where it was written, so that an error can point at it."""

    span: Span

    def __new__(cls, value: str, span: Span) -> Self:
        text = super().__new__(cls, value)
        text.span = span
        return text

    @classmethod
    def given(cls, value: str, origin: str) -> Text:
        """Text that comes from no file, such as a flag's argument."""
        return cls(value, span_of(origin, value))

    @property
    def truth(self) -> bool | None:
        return _TRUTHS.get(self.strip().lower())

    @property
    def integer(self) -> int | None:
        match = _WHOLE_NUMBER.fullmatch(self.strip().translate(_PLAIN_DIGITS))
        number = match and Decimal(match[1] or match[2])
        if number is None or number != int(number) or abs(number) > limits.LARGEST_NUMBER:
            return None
        return int(number)

    def number(self) -> int:
        if self.integer is not None:
            return self.integer
        help = "Write one in digits, such as 3."
        if _IN_THOUSANDS.fullmatch(self.strip()):  # but in some countries, 1,200 is a little over 1
            digits = re.sub(r"[^-\d]", "", self)
            help = f"If it means {digits}, write that, with nothing between the thousands."
        raise fault("bad-value", f"`{self}` is not a whole number.", self.span, help)

    def locate(self, start: int, end: int) -> Span:
        """Where some of these characters stand in the file."""
        if not self:
            return self.span
        last = len(self) - 1
        return Span(
            self.span.source, self._offsets[min(start, last)], self._offsets[min(max(start, end - 1), last)] + 1
        )

    def part(self, start: int, end: int) -> Text:
        """A slice without its outer spaces, which still knows its place."""
        piece = self[start:end]
        start += len(piece) - len(piece.lstrip())
        return Text(piece.strip(), self.locate(start, start + len(piece.strip())))

    @cached_property
    def _offsets(self) -> Sequence[int]:
        # Quoting, folding and indentation only ever add characters, so each one is found by looking ahead.
        written = self.span.text
        if written == self:
            return range(self.span.start, self.span.end)
        position = written.find("\n") + 1 if written.startswith(("|", ">")) else 0
        offsets = []
        for character in self:
            found = -1 if character.isspace() else written.find(character, position)
            position = found + 1 if found >= 0 else position
            offsets.append(self.span.start + (found if found >= 0 else min(position, max(len(written) - 1, 0))))
        return offsets


class Items(list["Node"]):
    """A YAML list that knows where it was written."""

    def __init__(self, span: Span) -> None:
        super().__init__()
        self.span = span


class Fields(dict[str, "Node"]):
    """A YAML mapping that knows where it was written. Its accessors trust the schema to have checked it."""

    def __init__(self, span: Span, entries: Mapping[str, Node] = {}) -> None:
        super().__init__(entries)
        self.span = span
        self.faulty: dict[str, Node] = {}  # the entries that the schema refused, and cut out

    @classmethod
    def of(cls, span: Span, **fields: Node) -> Fields:
        return cls(span, {Text(key, span): value for key, value in fields.items()})

    def as_one_text(self) -> Text | None:
        """What was typed, if YAML may have made this of one value with a colon in it."""
        for key, value in self.entries():
            if len(self) == 1 and isinstance(value, Text) and value:
                return Text(f"{key}: {value}", key.span.through(value.span))
        return None

    def key(self, name: str) -> Text:
        return next(key for key, _ in self.entries() if key == name)

    def entries(self) -> Iterator[tuple[Text, Node]]:
        for key, value in self.items():
            assert isinstance(key, Text)
            yield key, value

    def text(self, key: str) -> Text | None:
        value = self.get(key)
        return value if isinstance(value, Text) else None

    def required(self, key: str) -> Text:
        value = self.get(key)
        if value is None:
            help = "Write it after the colon, or remove the line."
            raise fault("missing-key", "A value is missing here.", self.span, help)
        if not isinstance(value, Text):
            raise fault("bad-value", f"`{key}` takes a single value.", value.span, "Give it one, with no brackets.")
        return value

    def prose(self, key: str) -> str:
        return " ".join((self.text(key) or "").split())

    def flag(self, key: str) -> bool:
        value = self.text(key)
        return value is not None and bool(value.truth)

    def nodes(self, key: str) -> list[Node]:
        """A list, where one item may be written without brackets."""
        value = self.get(key)
        if value is None or value == "":
            return []
        return list(value) if isinstance(value, Items) else [value]

    def texts(self, key: str) -> list[Text]:
        return [node for node in self.nodes(key) if isinstance(node, Text)]

    def fields(self, key: str) -> Fields:
        value = self.get(key)
        return value if isinstance(value, Fields) else Fields(self.span)


Node: TypeAlias = Text | Items | Fields


def long_form(node: Node, key: str) -> Fields:
    """Spell out a shorthand: `points: 3` is `points: {is: 3}`."""
    if isinstance(node, Fields):
        return node
    return Fields(node.span) if node == "" else Fields.of(node.span, **{key: node})


def canonical(text: Text) -> str:
    return text.strip().lower() if text.strip().lower() in ("true", "false") else text.strip()


def content(node: Node, ignoring: tuple[str, ...] = ()) -> object:
    """What a node says, apart from its spacing and its place, for comparing two of them."""
    if isinstance(node, Fields):
        return {str(key): content(value) for key, value in node.items() if key not in ignoring}
    if isinstance(node, Items):
        return [content(item) for item in node]
    return "\n".join(re.sub(r"(?<=\S) +", " ", line).rstrip() for line in canonical(node).splitlines())


def lost_words(node: Node, lost: bool = False) -> Iterator[str]:
    """The names in the parts that the schema cut out. Using one is no second mistake."""
    if isinstance(node, Fields):
        for key, value in (*node.items(), *node.faulty.items()):
            if lost or key in node.faulty:
                yield key.split("(")[0].strip()
            yield from lost_words(value, lost or key in node.faulty)
    elif isinstance(node, Items):
        for item in node:
            yield from lost_words(item, lost)
    elif lost:
        yield node
