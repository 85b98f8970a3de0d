"""Finds the card that a name means, however it is typed."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property

from ..diagnostics import RuleError, fault, quoted
from ..source import Span
from .folding import accents_agree, folded, spelling
from .nodes import Fields, Node, Text

_NUMBERED = re.compile(r"(.+?) [#(\[]?\d+[)\]]?")
_MOST_CHOICES_SHOWN = 8
_ALIKE, _NEARLY_THE_SAME = 60, 85  # percent


def _unbracketed(name: str) -> str:
    """Sites differ in how they set off a colour or a set, and in how they join two halves."""
    return re.sub(r" */+ *", "/", re.sub(r'[()\[\]{}"“”]| [-–] ', " ", name))


class _Index:
    """Cards by the folded form of some of their names."""

    def __init__(self, prepared: Callable[[str], str] = str) -> None:
        self._prepared = prepared
        self.entries: dict[str, list[tuple[str, str]]] = defaultdict(list)

    def add(self, name: str, card: str) -> None:
        self.entries[folded(self._prepared(name))].append((name, card))

    def cards(self, written: str) -> list[str]:
        entries = self.entries.get(folded(self._prepared(written)))
        if not entries:
            return []
        typed = spelling(self._prepared(written))
        spelt = [(spelling(self._prepared(name)), card) for name, card in entries]
        found = [card for name, card in spelt if name == typed]
        return list(dict.fromkeys(found or (card for name, card in spelt if accents_agree(name, typed))))


class CardNames:
    """An index of a game's cards. It tries a card's own name first, then ids, faces and other aliases."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._traits: dict[str, Mapping[str, str]] = {}
        self._own, self._other = _Index(), _Index(_unbracketed)
        self._marks: set[str] = set()
        self._nearest: dict[tuple[str, tuple[str, ...]], str | None] = {}
        for name in names:
            self.add(name)

    def add(self, name: str, aliases: Iterable[str] = (), traits: Mapping[str, str] = {}, mark: str = "") -> None:
        """`traits` are the card's cells, by column. `mark` is what would tell it from a namesake, such as `Red`."""
        name = str(name)
        if name not in self._traits:
            self._own.add(name, name)
        self._traits[name] = traits
        faces = [name, *name.split("//")] if "/" in name or '"' in name else []
        for alias in (*aliases, *faces):
            self._other.add(alias, name)
        if mark:
            self._marks.add(folded(mark))

    def respell(self, name: str, anew: str) -> None:
        self._traits[str(anew)] = self._traits.pop(name)
        for entries in (*self._own.entries.values(), *self._other.entries.values()):
            entries[:] = [(each, str(anew) if card == name else card) for each, card in entries]

    def __iter__(self) -> Iterator[str]:
        return iter(self._traits)

    def called(self, written: str) -> list[str]:
        """The cards whose own name this is."""
        return [str(written)] if written in self._traits else self._own.cards(written)

    def matches(self, written: str, beside: Mapping[str, str] = {}) -> list[str]:
        """Every card that could be meant. The other cells of its row, `beside` it, may tell namesakes apart."""
        cards = self.called(written) or self._other.cards(written)
        for column, cell in beside.items() if len(cards) > 1 else ():
            trait = next((key for key in (column, column.removeprefix("card_")) if key in self._traits[cards[0]]), "")
            cards = [card for card in cards if folded(self._traits[card].get(trait, "")) == folded(cell)] or cards
        return cards

    def get(self, written: str) -> str | None:
        cards = self.matches(written)
        return cards[0] if len(cards) == 1 else None

    def halves(self, written: str) -> list[str]:
        """The cards of `Fire // Ice`, where the pool lists each half by itself."""
        cards = [self.get(half) for half in re.split(r"/+", written, maxsplit=4)] if "/" in written else []
        return list(filter(None, cards)) if all(cards) else []

    def find_all(self, written: Text, beside: Mapping[str, str] = {}) -> list[str]:
        """As a ban means it: every card of that name. A near miss is an error, and is never corrected silently."""
        after = written.span.source.text[written.span.end : written.span.end + 200]
        if tail := re.match(r" #[^\s#][^\n]*", after):  # YAML took this part of the name for a comment
            written = Text(
                written + tail[0].rstrip(), Span(written.span.source, written.span.start, written.span.end + tail.end())
            )
        if cards := self.matches(written, beside) or self.halves(written):
            return cards
        raise self.unknown(written)

    def find(self, written: Text) -> str:
        cards = self.find_all(written)
        if len(cards) > 1:
            raise self.ambiguous(written, cards)
        return cards[0]

    def unknown(self, written: Text) -> RuleError:
        if "," in written and all(map(self.matches, written.split(","))):
            help = f"Put several in square brackets: [{written}]"
        elif close := self.get(re.sub(r" [(\[].*", "", written)) or self.nearest(written):
            help = f"Did you mean `{close}`?"
        else:
            help = "Check it against the game's card list."
        return fault("unknown-name", f"There is no card called `{written}`.", written.span, help)

    @staticmethod
    def ambiguous(written: Text, cards: list[str]) -> RuleError:
        help = (
            f"Write one of {quoted(cards[:_MOST_CHOICES_SHOWN])}{', or another' * (len(cards) > _MOST_CHOICES_SHOWN)}."
        )
        return fault("ambiguous-name", f"`{written}` could be any of {len(cards)} cards.", written.span, help)

    def nearest(self, written: str) -> str | None:
        """The card that is spelt most like it, if any is at all alike."""
        return self.slip_for(written) or self._search(folded(written[:200]), ("",), _ALIKE)

    def slip_for(self, written: str) -> str | None:
        """The card that it is a typing slip for. One slip leaves the start or the end as it was."""
        key = folded(written[:200])
        return self._search(key, (f"{key[:2]}…", f"…{key[-2:]}"), _NEARLY_THE_SAME)

    def _search(self, key: str, ends: tuple[str, ...], least: int) -> str | None:
        from rapidfuzz import fuzz, process

        if (key, ends) not in self._nearest:
            keys = [each for end in ends for each in self._by_end.get(end, ())] if ends[1:] else self._by_end[ends[0]]
            found = process.extractOne(key, keys, scorer=fuzz.ratio, score_cutoff=least)
            self._nearest[key, ends] = self._own.entries[found[0]][0][1] if found else None
        return self._nearest[key, ends]

    @cached_property
    def _by_end(self) -> dict[str, list[str]]:
        keys = defaultdict(list, {"": list(self._own.entries)})
        for key in self._own.entries:
            keys[f"{key[:2]}…"].append(key)
            keys[f"…{key[-2:]}"].append(key)
        return keys

    def tells_cards_apart(self, name: str, suffix: str) -> bool:
        """Whether a suffix may be part of the name, as `(blue)` or `[3]` is where cards differ by colour or level."""
        inner = folded(suffix).strip(" #()[]{}")
        is_longer = inner[:1].isalpha() and suffix[0].isalpha() and bool(self.called(f"{name} {suffix.split()[0]}"))
        return is_longer or inner in self._marks or (inner.isdigit() and folded(name) in self._numbered)

    @cached_property
    def _numbered(self) -> set[str]:
        ending_so = (key for key in self._own.entries if key[-1:] in "0123456789)]")
        return {found[1] for found in map(_NUMBERED.fullmatch, ending_so) if found}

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
