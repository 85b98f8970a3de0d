"""The types of the language."""

from __future__ import annotations

from typing import Literal

from .node_classes import value_node

Kind = Literal[
    "number", "boolean", "text", "enum", "player", "card", "zone", "event", "card text", "list", "none", "record",
    "handle",
]  # fmt: skip


@value_node
class Type:
    """What an expression gives. Its `str` is the phrase that messages use, such as "a list of cards"."""

    kind: Kind
    name: str = ""  # which enum or event; `die` for a number that is shown as one
    item: Type | None = None

    def __str__(self) -> str:
        if self.item:
            return "a list" if self.item == NONE else f"a list of {self.item.noun}s"
        if self.kind == "boolean":
            return "true or false"
        if self.kind in ("none", "text", "card text"):
            return self.kind
        return f"an {self.noun}" if self.noun[0].lower() in "aeiou" else f"a {self.noun}"

    @property
    def noun(self) -> str:
        return self.name if self.kind == "enum" else self.kind

    def accepts(self, other: Type) -> bool:
        if other == NONE:
            return self.kind not in ("list", "boolean")
        if self.item and other.item:
            return other.item == NONE or self.item.accepts(other.item)
        return self.kind == other.kind and (self.kind != "enum" or self.name == other.name)


def list_of(item: Type) -> Type:
    return Type("list", item=item)


NUMBER = Type("number")
DIE = Type("number", "die")
BOOLEAN = Type("boolean")
TEXT = Type("text")
PLAYER = Type("player")
CARD = Type("card")
ZONE = Type("zone")
EVENT = Type("event")
NONE = Type("none")
CARD_TEXT = list_of(Type("card text"))
CARDS = list_of(CARD)
PLAYERS = list_of(PLAYER)
NUMBERS = list_of(NUMBER)
