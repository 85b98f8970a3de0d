"""Gathers the cards from YAML and sheets, and applies each layer's patches and errata."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from math import prod

from .. import limits
from ..diagnostics import Report, fault, unknown
from ..reading.assets import PICTURE_ENDINGS, Asset
from ..reading.card_names import CardNames
from ..reading.file_set import FileSet
from ..reading.folding import spelling
from ..reading.nodes import Fields, Items, Node, Text, content, long_form
from ..wording import counted, some
from .changes import Change, in_order, warn_if_idle
from .circumstances import number_range
from .merge import Merged
from .selection import Selection
from .sheets import Sheet, name_headings
from .stack import Layer

BUILT_IN_FIELDS = ("text", "copies", "draft", "rules")
_Member = tuple[Text, dict[str, tuple[str, Node]]]  # of a family: its name, and each attribute's label and value
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


@dataclass(frozen=True, eq=False)
class FieldChange(Change):
    """An erratum: one layer's new value for one field of a card."""

    value: Node


@dataclass
class CardEntry:
    """A card before it is checked: its fields as first written, and each layer's changes to them."""

    name: Text
    layer: Layer
    printed: Fields
    extras: dict[str, str] = field(default_factory=dict)  # a sheet's other columns, such as art or notes
    in_name: dict[str, str] = field(default_factory=dict)  # the attributes that its name was made from, as shown
    patches: dict[str, list[FieldChange]] = field(default_factory=lambda: defaultdict(list))
    art: Asset | None = None  # it is no field, since a new picture is no erratum

    @cached_property
    def fields(self) -> Fields:
        """As the layers leave it. New text takes the place of the card's own `rules` too."""
        if not self.patches:
            return self.printed
        kept = {key: node for key, node in self.printed.items() if key != "rules" or "text" not in self.patches}
        return Fields(self.printed.span, kept | {key: patches[-1].value for key, patches in self.patches.items()})


class CardMerge:
    """Builds a game's list of cards from all of its layers, and the index of their names."""

    def __init__(self, merged: Merged, selection: Selection, file_set: FileSet, report: Report) -> None:
        self._merged = merged
        self._selection = selection
        self._file_set = file_set
        self._report = report
        self._cards: dict[str, CardEntry] = {}
        self._changes: dict[str, list[Change]] = {}  # of the cards that are defined more than once
        self._has_art_attribute = any(each.name == "art" for each in merged.of("attribute"))
        self._has_without_attribute = any(each.name == "without" for each in merged.of("attribute"))
        self.names = CardNames()

    def run(self) -> list[CardEntry]:
        for layer in self._merged.layers:
            for file in layer.files:
                for key, node in file.fields("cards").entries():
                    with self._report.catching():
                        self._write(key, long_form(node, ""), layer)
                for node in file.nodes("sheets"):
                    with self._report.catching():
                        self._read_sheet(long_form(node, "file"), layer)
        for layer in self._merged.layers:
            for errata in layer.section("errata"):
                for key, node in errata.entries():
                    with self._report.catching():
                        self._amend(self._cards[self.names.find(key)], key, long_form(node, ""), layer)
        for name, changes in self._changes.items():
            in_order(f"the card `{name}`", changes, self._report)
        for card in self._cards.values():
            self._order_patches(card)
        return list(self._cards.values())

    def _write(self, key: Text, fields: Fields, layer: Layer) -> None:
        if self._selection.admit(key, fields, layer) is None:
            return
        shared = {key: node for key, node in fields.items() if key not in ("each", "replaces", "applies")}
        art = shared.get("art") if self._has_art_attribute else shared.pop("art", None)
        family = list(self._combinations(key, fields.fields("each")))
        if "without" in shared and not self._has_without_attribute:
            family = _stripped(family, shared.pop("without"))
        for name, combination in family:
            card = Fields(fields.span, shared | {attribute: value for attribute, (_, value) in combination.items()})
            in_name = {attribute: label for attribute, (label, _) in combination.items() if f"{{{attribute}}}" in key}
            self._add(entry := CardEntry(name, layer, card, in_name=in_name), fields.flag("replaces"))
            if isinstance(art, Text):
                self._illustrate(entry, _filled_in(art, combination), art.span.file, layer)
            elif art is not None and not self._has_art_attribute:
                raise fault("bad-value", "A card has one picture.", art.span, "Give the name of one file.")

    def _illustrate(self, card: CardEntry, art: Text | None, file: str, layer: Layer) -> None:
        """A game's own attribute called `art` may mean something else."""
        if not art or not art.strip("-–—"):
            return
        if not self._has_art_attribute or (art.lower().endswith(PICTURE_ENDINGS) and "://" not in art):
            card.art = Asset.named_in(file, art, layer.root, self._merged.layers[0].root)

    def _namesake(self, name: str, layer: Layer) -> CardEntry | None:
        """A layer may leave out the accents of a card beneath it. Within one layer they make two cards."""
        found = (self._cards[other] for other in self.names.called(name))
        return next((card for card in found if card.layer is not layer or spelling(card.name) == spelling(name)), None)

    def _add(self, card: CardEntry, replaces: bool) -> None:
        span = card.name.span
        if not card.name.strip() or _CONTROL.search(card.name):
            help = "Type it again, on one line."
            message = "A card's name must be there, with no line break or control character."
            raise fault("bad-value", message, span, help)
        if earlier := self._namesake(card.name, card.layer):
            self._redefine(earlier, card, replaces)
        elif replaces:
            raise self.names.unknown(card.name)
        if len(self._cards) >= limits.CARDS:
            raise fault("limit", f"A game has at most {limits.CARDS:,} cards.", span, "Remove some.")
        self._cards[card.name] = card
        self.names.add(card.name)

    def _redefine(self, earlier: CardEntry, card: CardEntry, replaces: bool) -> None:
        before, change = (
            Change("defined", each.layer, each.name.span, content(each.printed), each.layer.builds_on)
            for each in (earlier, card)
        )
        changes = self._changes.setdefault(earlier.name, [before])
        note = ("it is first defined here", changes[0].span)
        if earlier.layer is card.layer:
            help = "Rename one, or keep one and give it `copies`."
            raise fault("duplicate", f"Two cards are called `{card.name}`.", change.span, help, note)
        if change.outranks(before) and not replaces and change.content != before.content:
            help = "Change it under `errata`, or give this one `replaces: true`."
            raise fault("redefined", f"There is already a card called `{card.name}`.", change.span, help, note)
        changes.append(change)
        if card.name != earlier.name:  # it keeps its place among the cards, and takes the new spelling
            self._cards = {card.name if name == earlier.name else name: each for name, each in self._cards.items()}
            self.names.respell(earlier.name, card.name)

    def _combinations(self, key: Text, each: Fields) -> Iterator[_Member]:
        choices = [self._choices(node) for node in each.values()]
        if prod(map(len, choices)) > limits.CARDS:
            raise fault("limit", f"This makes more than {limits.CARDS:,} cards.", key.span, "Use fewer values.")
        for hole in re.findall(r"\{(\w+)\}", key) if each else ():
            if hole not in each:
                raise unknown("entry of `each`", hole, key.span, each)
        for combination in product(*choices):
            chosen = dict(zip(each, combination, strict=True))
            yield _filled_in(key, chosen), chosen

    def _choices(self, node: Node) -> list[tuple[str, Node]]:
        """Each value, with what stands for it in a card's name."""
        if isinstance(node, Fields):
            return list(node.items())
        if isinstance(node, Items):
            return [(str(item), item) for item in node]
        enums = {enum.name: enum.body["is"] for enum in self._merged.of("enum") if "is" in enum.body}
        if node in enums and enums[node] != node:
            return self._choices(enums[node])
        if not node[:1].isdigit():
            raise unknown("enum", node, node.span, enums, "Write an enum, a list, or a range such as 1..9.")
        return [(str(number), Text(str(number), node.span)) for number in number_range(node)]

    def _read_sheet(self, entry: Fields, layer: Layer) -> None:
        reference = entry.required("file")
        name = self._file_set.find("cards", reference, layer.root)
        attributes = {each.name: each.body.prose("type").startswith("list") for each in self._merged.of("attribute")}
        sheet, patched = Sheet(entry, attributes, self._report, self._selection.notices), []
        for row in sheet.cards(name, self._file_set.card_file(name, name_headings(entry))):
            with self._report.catching():
                card = self._namesake(row.name, layer)
                if card and card.layer is not layer:
                    self._patch(card, row.name, row.fields, layer)
                    patched += [card.name] if _differ(row.fields, card.printed) else []
                else:
                    self._add(card := CardEntry(row.name, layer, row.fields, row.notes), replaces=False)
                self._illustrate(card, row.art, name, layer)
                if row.aliases:
                    self.names.add(card.name, row.aliases, row.cells, row.mark)
        if patched and not entry.flag("errata"):
            message = f"`{reference}` changes {counted(len(patched), 'card')} that the game has: {some(patched)}."
            help = f"If that is meant, write `{{file: {reference}, errata: true}}`. A new card needs a new name."
            self._report.warn("redefined", message, reference.span, help)

    def _amend(self, card: CardEntry, name: Text, fields: Fields, layer: Layer) -> None:
        if self._patch(card, name, fields, layer) and isinstance(art := fields.get("art"), Text):
            self._illustrate(card, art, art.span.file, layer)

    def _patch(self, card: CardEntry, name: Text, fields: Fields, layer: Layer) -> bool:
        """Whether the change applies."""
        builds_on = self._selection.admit(name, fields, layer)
        for key, value in fields.entries():
            is_only_a_picture = key == "art" and isinstance(value, Text) and not self._has_art_attribute
            if builds_on is not None and key != "applies" and not is_only_a_picture:
                card.patches[key].append(FieldChange("set", layer, key.span, content(value), builds_on, value))
        return builds_on is not None

    def _order_patches(self, card: CardEntry) -> None:
        for key, patches in card.patches.items():
            what = f"the `{key}` of `{card.name}`"
            patches[:] = in_order(what, patches, self._report)
            is_typed = patches[0].span.file.endswith((".yaml", ".yml"))  # a sheet may repeat cells
            if key in card.printed and is_typed and not self._selection.varies(card.name):
                printed = card.printed[key]
                first = Change("defined", card.layer, printed.span, content(printed), card.layer.builds_on)
                warn_if_idle(what, [first, *patches], self._report)


def _stripped(family: list[_Member], without: Node) -> list[_Member]:
    """Each thing to leave out is a card's name, a part of a name, or a range of such parts."""
    words = [{str(name), *(label for label, _ in combination.values())} for name, combination in family]
    known, unwanted = set[str]().union(*words), set[str]()
    for entry in without if isinstance(without, Items) else [without]:
        if not isinstance(entry, Text):
            raise fault("bad-value", "This is no card.", entry.span, "List cards or parts of their names: [2..6, AS].")
        for word in map(str, number_range(entry)) if ".." in entry else [entry]:
            if word not in known:
                raise unknown("card, or part of a card's name,", word, entry.span, sorted(known, key=len))
            unwanted.add(word)
    return [member for member, own in zip(family, words, strict=True) if not own & unwanted]


def _filled_in(pattern: Text, combination: dict[str, tuple[str, Node]]) -> Text:
    text = str(pattern)
    for attribute, (label, _) in combination.items():
        text = text.replace(f"{{{attribute}}}", label)
    return Text(text, pattern.span)


def _differ(cells: Fields, printed: Fields) -> bool:
    return any(key not in printed or content(cell) != content(printed[key]) for key, cell in cells.items())
