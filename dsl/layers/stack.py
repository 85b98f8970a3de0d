"""Reads a game and its layers, with their parts, and puts them in order."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import PurePosixPath

from ..diagnostics import Report, RuleError, already_reported, fault
from ..reading.file_set import FileSet
from ..reading.nodes import Fields, Items, Text, long_form, lost_words
from ..reading.schema import validate
from ..reading.yaml_tree import read_yaml
from ..source import Span
from ..wording import spaced
from .libraries import Inclusion, Library, bare, inclusions

LANGUAGE = 1
_TOP_FILE_KEYS = ("layer", "name", "game", "with", "applies")


class Rank(IntEnum):
    """The order of precedence among the sources of rules. A higher rank overrides a lower."""

    MAIN = 0
    AUXILIARY = 1
    EVENT = 2
    SETTING = 3  # `--set`
    CARD = 4
    LOCKED = 5


@dataclass(eq=False)
class Layer:
    """A game, a mode or an event: one top file, and the files that it includes."""

    name: str
    rank: Rank
    top: Fields
    files: list[Fields] = field(default_factory=list)  # its parts, then the top file
    builds_on: frozenset[str] = frozenset()
    libraries: dict[str, Library] = field(default_factory=dict)  # by file
    deck_changes: list[tuple[Library, Inclusion]] = field(default_factory=list)  # to the decks of the layers beneath

    @property
    def root(self) -> str:
        return self.top.span.file

    @property
    def title(self) -> str:
        return self.top.prose("title") or (
            "Set for this game" if self.rank == Rank.SETTING else spaced(self.name).capitalize()
        )

    @property
    def is_only_for_study(self) -> bool:
        """Whether it has measures or bots, and nothing that bears on play."""
        keys = {key for file in self.files for key in file} - {"language", "title", "says", "include", *_TOP_FILE_KEYS}
        return bool(keys) and keys <= {"measures", "bots"}

    def library_at(self, span: Span) -> Library | None:
        return self.libraries.get(span.file)

    @property
    def applies(self) -> Fields:
        """When and where the whole layer holds."""
        return self.top.fields("applies")

    def section(self, *path: str) -> Iterator[Fields]:
        for fields in self.files:
            for key in path:
                fields = fields.fields(key)
            yield fields


class Stack:
    """Loads a game's main file and the layers that are asked for, with all that those build on."""

    def __init__(self, file_set: FileSet, report: Report) -> None:
        self.file_set = file_set
        self.lost_words: set[str] = set()
        self._report = report
        self._files: dict[str, Fields] = {}
        self._layers: dict[str, Layer] = {}

    def read(self, game: Text, layers: list[Text]) -> list[Layer]:
        """The main layer, then the others from the lowest up. The order of `layers` has no effect."""
        first = self.file_set.find("game", game)
        top = self._file(first)
        if not top and not top.faulty:
            raise fault("missing-key", "This file is empty.", top.span, "`goldenrule new` writes one to start from.")
        is_layer = top.text("layer") in ("auxiliary", "event") or ("layer" in top.faulty and "game" in top)
        if is_layer and "game" not in top:
            help = "Name the game and add this file with `--with`, or give the file a `game` key."
            raise fault("misplaced", "This is a layer, not a game.", top.required("layer").span, help)
        name = self.file_set.find("game", top.required("game"), first) if is_layer else first
        self.file_set.open_game(name)
        self.main = self._add(name, Rank.MAIN, frozenset())
        unread = False
        for reference in [*([game] if is_layer else []), *layers]:
            try:
                self._layer(first if reference is game else self.file_set.find("layer", reference), [], reference.span)
            except RuleError as error:
                unread = True
                for diagnostic in error.diagnostics:
                    self._report.add(diagnostic)
        if unread:
            raise already_reported()
        return sorted(self._layers.values(), key=lambda layer: (layer.rank, len(layer.builds_on), layer.name))

    def _file(self, name: str) -> Fields:
        if name not in self._files:
            fields = validate(read_yaml(self.file_set.source(name), self._report), "rules", self._report)
            self.lost_words.update(lost_words(fields))
            if (language := fields.text("language")) and language.number() != LANGUAGE:
                message = f"This file is in language {language}, and this goldenrule reads language {LANGUAGE}."
                raise fault("bad-value", message, language.span, "Upgrade goldenrule, or correct the number.")
            if isinstance(listed := fields.get("rules"), Items):
                fields["rules"] = _named_rules(listed, self._report)
            for rule in fields.fields("rules").values():
                if isinstance(rule, Fields) and "name" in rule:
                    help = "Remove this. Only a rule in a list needs `name`."
                    self._report.error("misplaced", "This rule has a name already.", rule.pop("name").span, help)
            self._files[name] = fields
        return self._files[name]

    def _layer(self, name: str, chain: list[str], named_at: Span) -> Layer:
        _refuse_cycle(name, chain, named_at, "with")
        if name in self._layers:
            return self._layers[name]
        top = self._file(name)
        kind = top.text("layer")
        if kind is None and "layer" not in self.lost_words:
            help = "Add `layer: event` for one time or place, or `layer: auxiliary` for a mode or variant."
            self._report.error("missing-key", "This file does not say which layer it is.", top.span, help)
        if kind == "main":
            raise fault("misplaced", "A second game cannot be a layer.", kind.span, "Write `auxiliary` or `event`.")
        rank = Rank.AUXILIARY if kind == "auxiliary" else Rank.EVENT
        self._check_game(top, name)
        builds_on: set[str] = set()
        for reference in top.texts("with"):
            beneath = self._layer(self.file_set.find("layer", reference, name), [*chain, name], reference.span)
            if beneath.rank > rank:
                message = "An auxiliary layer cannot build on an event."
                raise fault("misplaced", message, reference.span, "Make this file `layer: event`.")
            builds_on |= {beneath.name, *beneath.builds_on} - {self.main.name}
        return self._add(name, rank, frozenset(builds_on))

    def _check_game(self, top: Fields, name: str) -> None:
        game = top.text("game")
        if game and game != self.main.name and self.file_set.find("game", game, name) != self.main.root:
            message = f"This layer is for `{game}`, not `{self.main.name}`."
            raise fault("misplaced", message, game.span, "Use it with its own game, or correct `game`.")

    def _add(self, name: str, rank: Rank, builds_on: frozenset[str]) -> Layer:
        top, path = self._file(name), PurePosixPath(name)
        if rank == Rank.MAIN:
            for key in {"with", "applies", "game"} & top.keys():
                self._report.error("misplaced", f"A game cannot have `{key}`.", top.key(key).span, "Put it in a layer.")
        default = (path.stem == "main" and self.file_set.folder_name(name)) or path.stem
        layer = Layer(str(top.text("name") or default), rank, top, builds_on=builds_on)
        for other in self._layers.values():
            if other.name == layer.name:
                span, first = (top.text("name") or top).span, (other.top.text("name") or other.top).span
                message = f"Two layers are called `{layer.name}`."
                raise fault("duplicate", message, span, "Give one another `name`.", ("the other is here", first))
        if "options" in top:
            message, help = "Only an included file has `options`.", "List these under `values`."
            self._report.error("misplaced", message, top.key("options").span, help)
        self._include(layer, name, [])
        for index, file in enumerate(layer.files):
            if library := layer.libraries.get(file.span.file):
                layer.files[index] = validate(library.filled_in(self._report), "rules", self._report)
        self._layers[name] = layer
        return layer

    def _include(self, layer: Layer, name: str, chain: list[str], through: Text | None = None) -> None:
        """`through` is the entry of the layer's own that led to this file, if the file is part of a library."""
        fields = self._file(name)
        for inclusion in inclusions(fields):
            reference = inclusion.reference
            part = self.file_set.find("part", reference, layer.root)
            _refuse_cycle(part, [*chain, name], reference.span, "include")
            for key in filter(self._file(part).__contains__, _TOP_FILE_KEYS):
                help = "Remove it. To build on another layer, name that layer in `with`."
                message = f"An included file cannot have `{key}`."
                self._report.error("misplaced", message, self._file(part).key(key).span, help)
            if self._is_beneath(layer, part, inclusion):
                continue
            is_library = through is not None or "options" in self._file(part)
            if all(self._file(part) is not file for file in layer.files):
                self._include(layer, part, [*chain, name], through or (reference if is_library else None))
            self._give_options(layer, part, inclusion, through)
        if through:
            layer.libraries[name] = Library(fields, through, len(layer.libraries))
        layer.files.append(fields)

    def _is_beneath(self, layer: Layer, part: str, inclusion: Inclusion) -> bool:
        """A layer shares the libraries of the game, and of the layers that it builds on."""
        beneath = (each for each in self._layers.values() if not each.rank or each.name in layer.builds_on)
        owner = next((each for each in beneath if part in each.libraries), None)
        if owner and inclusion.options:
            library = owner.libraries[part]
            named = {bare(key) for key, _ in inclusion.options.entries()}
            if library.blanks and named.isdisjoint(library.options.keys() - library.blanks):
                layer.deck_changes.append((library, inclusion))
            else:
                message = f"`{owner.name}` has already given `{inclusion.reference}` its options."
                self._report.error("misplaced", message, inclusion.options.span, "Change an option under `settings`.")
        return owner is not None

    def _give_options(self, layer: Layer, part: str, inclusion: Inclusion, through: Text | None) -> None:
        if library := layer.libraries.get(part):
            library.take(inclusion, self._report)
            library.named_at = library.named_at if through else inclusion.reference
        elif inclusion.options:
            message, help = f"`{inclusion.reference}` takes no options.", "Remove them, or list them in its `options`."
            self._report.error("unknown-key", message, inclusion.options.span, help)


def sentence_name(rule: Fields) -> str:
    """What a rule in a plain list is called. Parentheses would make it a rule with parameters."""
    words = rule.prose("text") or rule.prose("judge") or rule.prose("says") or " Or: ".join(rule.texts("one_of"))
    return " ".join(re.sub(r"\([^()]*\)|[()]", "", words).split())


def _named_rules(listed: Items, report: Report) -> Fields:
    named = Fields(listed.span)
    for node in listed:
        body = long_form(node, "text")
        name = body.text("name") or Text(sentence_name(body), node.span)
        body.pop("name", None)
        if not name:
            help = "Write a sentence after the dash. A rule in code needs a `says`."
            report.error("bad-rule", "This rule has no words.", node.span, help)
        elif "(" in name:
            report.error("bad-rule", "A rule's name cannot have round brackets.", name.span, "Leave them out.")
        elif name in named:
            note = "it is here too", named.key(name).span
            report.error("duplicate", "This rule is listed twice.", node.span, "Remove one.", note)
        else:
            named[name] = body
    return named


def _refuse_cycle(name: str, chain: list[str], span: Span, key: str) -> None:
    if name in chain:
        loop = " → ".join(PurePosixPath(link).name for link in [*chain[chain.index(name) :], name])
        raise fault("cycle", f"These files go round in a circle: {loop}.", span, f"Remove one `{key}`.")
    if len(chain) >= 40:
        raise fault("limit", f"Files name each other in `{key}` more than 40 deep.", span, "Join some of them.")
