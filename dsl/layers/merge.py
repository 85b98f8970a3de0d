"""Merges the layers' definitions by name: defining, replacing and disabling."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from .. import parser, syntax
from ..diagnostics import Report, fault, suggestion
from ..reading.nodes import Fields, Items, Node, Text, content, long_form
from .changes import Change, in_order, warn_if_idle
from .habits import Habits
from .libraries import Library
from .library_merge import settled
from .selection import Selection
from .stack import Layer, Rank, sentence_name

Kind = Literal[
    "enum", "attribute", "zone", "counter", "value", "event", "action", "phase", "rule", "keyword", "phrase",
    "combination", "measure", "bot",
]  # fmt: skip

# Where each kind is written, and the key that its shorthand stands for.
_SECTIONS: dict[Kind, tuple[tuple[str, ...], str]] = {
    "enum": (("components", "enums"), "is"),
    "attribute": (("components", "attributes"), "type"),
    "zone": (("components", "zones"), ""),
    "counter": (("components", "counters"), ""),
    "value": (("values",), "is"),
    "event": (("events",), "do"),
    "action": (("actions",), "do"),
    "phase": (("phases",), ""),
    "rule": (("rules",), "text"),
    "keyword": (("keywords",), "rules"),
    "phrase": (("phrases",), "rules"),
    "measure": (("measures",), "is"),
    "bot": (("bots",), "prefers"),
}
_PATTERNS = ("keyword", "phrase")
_FOR_STUDY = ("measure", "bot")  # no rule can name these, so their names are apart from the game's
_FREELY_NAMED = ("rule", *_FOR_STUDY)
_TAKE_PARAMETERS = ("value", "event", "action", "rule", "measure")
_OF_A_FAMILY = ("says", "replaces", "ranked_by", "wild", "worth")  # its other keys are its kinds


@dataclass(frozen=True, eq=False)
class Definition(Change):
    """A named rule, value, zone or the like, as one layer wrote it. Its code is not yet checked."""

    kind: Kind
    key: Text
    name: str
    parameters: tuple[syntax.Parameter, ...] | None
    body: Fields
    position: int
    parent: Definition | None = None  # the phase that it is written inside
    history: tuple[Change, ...] = ()  # everything that the layers did to this name, lowest first
    disabled: bool = False
    library: Library | None = None  # the one that it is written in
    is_option: bool = False  # one that no `include` has given

    def may_be_disabled(self, change: Change, report: Report) -> bool:
        if self.kind in ("rule", "value", "event", "action", "phase", "combination", *_FOR_STUDY):
            return True
        help = "Disable the rules that use it, or define it again with `replaces: true`."
        report.error("misplaced", f"{a(self.kind).capitalize()} cannot be disabled.", change.span, help)
        return False

    @property
    def is_described_by_its_library(self) -> bool:
        """Whether it is a given option whose `says` tells what the option is for, and not what was given."""
        says = self.body.text("says")
        return self.kind == "value" and says is not None and says.span.file != self.span.file and not self.disabled

    @property
    def is_within_replaced(self) -> bool:
        """The phases written inside a replacement replace their namesakes too."""
        return self.parent is not None and (self.parent.verb == "replaced" or self.parent.is_within_replaced)

    @property
    def first_rank(self) -> Rank:
        return (self.history[0] if self.history else self).layer.rank

    @property
    def is_unnamed(self) -> bool:
        """Whether it is a rule from a plain list, which goes by its own sentence."""
        return self.kind == "rule" and self.name == sentence_name(self.body)

    @property
    def has_seats(self) -> bool:
        return "seat" in self.body.fields("applies")

    @property
    def tags(self) -> set[str]:
        """A replacement keeps the tags of what it replaces, so that the same permissions lift it."""
        return {
            str(tag) for change in self.history if isinstance(change, Definition) for tag in change.body.texts("tags")
        }


@dataclass
class Merged:
    """The definitions that prevail once all the layers are applied."""

    layers: list[Layer]
    named: dict[str, Definition] = field(default_factory=dict)
    patterns: list[Definition] = field(default_factory=list)
    measures: dict[str, Definition] = field(default_factory=dict)
    bots: dict[str, Definition] = field(default_factory=dict)
    absent: set[str] = field(default_factory=set)  # defined only for another time or place
    absent_rules: set[str] = field(default_factory=set)  # those of them that are rules

    def of(self, *kinds: Kind) -> list[Definition]:
        return [definition for definition in self.named.values() if definition.kind in kinds]

    def kinds_of(self, family: str) -> list[Definition]:
        """A family of combinations is an enum, and each of its kinds has a name such as `Hand.PAIR`."""
        return [each for each in self.of("combination") if each.name.startswith(f"{family}.")]


def merge(selection: Selection, lost_words: set[str], report: Report) -> Merged:
    return _Merge(selection, lost_words, report).run()


class _Merge:
    def __init__(self, selection: Selection, lost_words: set[str], report: Report) -> None:
        self._selection = selection
        self._lost = lost_words
        self._report = report
        self._changes: dict[tuple[str, str], list[Change]] = defaultdict(list)
        self._merged = Merged(selection.layers)
        self._count = 0

    def run(self) -> Merged:
        for layer in self._selection.layers:
            self._collect(layer)
        self._spell_out_habits()
        self._disable_studies()
        by_space = {"": self._merged.named, "measure": self._merged.measures, "bot": self._merged.bots}
        for (space, name), written in self._changes.items():
            definitions = [each for each in written if isinstance(each, Definition)]
            has_library = any(each.library for each in definitions)
            others = [each for each in written if not isinstance(each, Definition)]
            changes = settled(definitions, others, self._report) if has_library else written
            if not changes:
                self._lost.add(name)
            if (definition := self._prevailing(name, changes)) is None:
                continue
            if space in by_space:
                by_space[space][name] = definition
            else:
                self._merged.patterns.append(definition)
        return self._merged

    def _collect(self, layer: Layer) -> None:
        for kind, (path, _) in _SECTIONS.items():
            for section in layer.section(*path):
                for key, node in section.entries():
                    self._define(kind, key, node, layer)
        families = [entry for section in layer.section("combinations") for entry in section.entries()]
        for key, node in sorted(families, key=lambda entry: long_form(entry[1], "").keys().isdisjoint(_OF_A_FAMILY)):
            self._define_family(key, long_form(node, ""), layer)
        for file in layer.files:
            for key, node in file.fields("options").entries():
                self._define("value", key, node, layer, is_option=True)
            if layer.rank == Rank.MAIN:
                for key, node in file.fields("settings").entries():
                    if isinstance(node, Items):
                        help = "Scoped settings belong in a layer. If the value is a list, put it in quotes."
                        raise fault("misplaced", "A game gives each setting one value.", node.span, help)
                    self._define("value", key, node, layer)
            for node in file.nodes("disable"):
                self._disable(long_form(node, "name"), layer)

    def _disable_studies(self) -> None:
        """A name under `disable` is the game's own if the game has it. `measures.gold` is always the measure."""
        for space, name in [key for key in self._changes if key[0] in _FOR_STUDY]:
            for spelling in (f"{space}s.{name}", name):
                if not any(isinstance(each, Definition) for each in self._changes.get(("", spelling), ())):
                    self._changes[space, name] += self._changes.pop(("", spelling), [])

    def _spell_out_habits(self) -> None:
        written = ([each for each in changes if isinstance(each, Definition)] for changes in self._changes.values())
        zones = [_last_of(each) for each in written if each and each[0].kind == "zone"]
        refilled = {zone.name for zone in zones if "refill" in zone.body}
        for zone in zones:
            with self._report.catching():
                for kind, key, body in Habits(zone.name, zone.body, refilled).spelt_out():
                    self._define(kind, key, body, zone.layer)

    def _define_family(self, key: Text, body: Fields, layer: Layer) -> None:
        """An entry that has only kinds adds them to the family, if there is one."""
        options = Fields(body.span, {name: node for name, node in body.items() if name in _OF_A_FAMILY})
        name = key.partition("(")[0].strip()
        earlier = [each for each in self._changes.get(("", name), ()) if isinstance(each, Definition)]
        if earlier and (earlier[0].kind != "enum" or "is" in earlier[0].body) and not options.flag("replaces"):
            message, note = f"`{name}` is already the name of {a(earlier[0].kind)}.", ("it is here", earlier[0].span)
            self._report.error("redefined", message, key.span, "Choose another name.", note)
            return
        if options or "(" in key or not earlier:
            self._define("enum", key, options, layer)
        for word, node in body.entries():
            if word not in _OF_A_FAMILY:
                self._define("combination", Text(f"{name}.{word}", word.span), node, layer)

    def _disable(self, body: Fields, layer: Layer) -> None:
        if seat := body.fields("applies").get("seat"):
            message = "A rule cannot be switched off for only some seats."
            self._report.error("misplaced", message, seat.span, "Write a rule that allows it for them.")
        for name in body.texts("name"):
            if (builds_on := self._selection.admit(name, body, layer)) is not None:
                self._changes["", name].append(Change("disabled", layer, name.span, None, builds_on))

    def _define(
        self, kind: Kind, key: Text, node: Node, layer: Layer, parent: Definition | None = None, is_option: bool = False
    ) -> None:
        body = long_form(node, _SECTIONS[kind][1] if kind in _SECTIONS else "")
        signature = self._signature(kind, key, is_a_family=kind == "enum" and "is" not in body)
        if signature is None:
            return
        name = signature.name.id
        builds_on = self._selection.admit(key, body, layer)
        if builds_on is None:
            self._merged.absent.update([name, *body.texts("tags")])
            self._merged.absent_rules.update([name] if kind == "rule" else [])
            return
        if kind != "rule" and (seat := body.fields("applies").get("seat")):
            self._report.error("misplaced", "Only a rule can apply to some seats.", seat.span, "Write it as a rule.")
        self._count += 1
        verb: Literal["replaced", "defined"] = "replaced" if body.flag("replaces") else "defined"
        said = content(body, ignoring=("replaces", "says", "applies"))
        span, parameters = signature.name.span, signature.parameters
        definition = Definition(
            verb, layer, span, said, builds_on, kind, key, name, parameters, body, self._count, parent
        )
        if library := layer.library_at(key.span):
            definition = replace(definition, library=library, is_option=is_option)
        self._changes[kind if kind in (*_PATTERNS, *_FOR_STUDY) else "", name].append(definition)
        if kind == "phase":
            for inner_key, inner in body.fields("phases").entries():
                self._define(kind, inner_key, inner, layer, definition)

    def _signature(self, kind: Kind, key: Text, is_a_family: bool) -> syntax.Signature | None:
        if kind == "combination" and not key.partition(".")[2].isidentifier():
            help = "Use letters, digits and underscores, starting with a letter."
            self._report.error("syntax", f"`{key.span.text}` cannot be the name of a combination.", key.span, help)
        if kind in _PATTERNS:
            return syntax.Signature(syntax.Name(key.span, " ".join(key.split())), None)
        if kind == "combination" or (kind in _FREELY_NAMED and "(" not in key):
            return syntax.Signature(syntax.Name(key.span, str(key)), None)
        with self._report.catching():
            signature = parser.signature(key)
            name = signature.name
            if kind not in _FREELY_NAMED and not name.id.isidentifier():
                help = f"Write `{name.id.replace('-', '_').lstrip('0123456789')}`: only rules' names may hold hyphens."
                self._report.error("syntax", f"`{name.id}` cannot be the name of {a(kind)}.", name.span, help)
            if signature.parameters and kind not in _TAKE_PARAMETERS and not is_a_family:
                self._report.error("syntax", f"{a(kind).capitalize()} has no parameters.", key.span, "Remove them.")
            return signature
        self._lost.add(key.partition("(")[0].strip())
        return None

    def _prevailing(self, name: str, changes: list[Change]) -> Definition | None:
        kinds = {change.kind for change in changes if isinstance(change, Definition)}
        ordered = in_order(f"`{name}`", changes, self._report if len(kinds) < 2 else Report())  # one error is enough
        current: Definition | None = None
        for index, change in enumerate(ordered):
            beneath = [earlier for earlier in ordered[:index] if change.outranks(earlier)]
            if not isinstance(change, Definition):
                current = self._disabled(name, current, change)
                continue
            if self._may_define(change, current, bool(beneath)):
                inherited = current.parameters if current and change.parameters is None else change.parameters
                current = replace(change, parameters=inherited)
        if len(ordered) > 1 and not self._selection.varies(name):
            warn_if_idle(f"`{name}`", [change for change in ordered if not _within_replaced(change)], self._report)
        return current and replace(current, history=tuple(ordered))

    def _disabled(self, name: str, current: Definition | None, change: Change) -> Definition | None:
        if current is None:
            self._nothing_to("disable", name, change)
        elif not current.may_be_disabled(change, self._report):
            return current
        return current and replace(current, disabled=True)

    def _may_define(self, new: Definition, current: Definition | None, outranks: bool) -> bool:
        if current is None:
            if new.verb == "replaced" and new.kind != "phrase":  # a phrase may take the place of the library's English
                self._nothing_to("replace", new.name, new)
            return True
        note = ("it is first defined here", current.span)
        if current.kind != new.kind:
            message = f"`{new.name}` is already the name of {a(current.kind)}."
            self._report.error("redefined", message, new.span, "Choose another name.", note)
            return False
        if outranks and new.verb != "replaced" and not _within_replaced(new) and new.content != current.content:
            how = "`is:` and `replaces: true`" if new.kind == "value" or "is" in new.body else "`replaces: true`"
            help = f"To override it, give this one {how}. Otherwise choose another name."
            self._report.error("redefined", f"`{new.name}` is already defined.", new.span, help, note)
        return True

    def _nothing_to(self, verb: str, name: str, change: Change) -> None:
        if name not in self._lost and name not in self._merged.absent:
            known = [
                other
                for (_, other), changes in self._changes.items()
                if any(isinstance(earlier, Definition) and earlier.verb == "defined" for earlier in changes)
            ]
            help = suggestion(name, set(known) - {name}, "`goldenrule explain GAME` lists the names.")
            self._report.error("unknown-name", f"Nothing beneath is called `{name}`, to {verb}.", change.span, help)


def _last_of(definitions: list[Definition]) -> Definition:
    """The one that will prevail. A clash among them is reported later."""
    own = [each for each in definitions if not each.library] or definitions
    return next(each for each in own if each is in_order("", [*own], Report())[-1])


def _within_replaced(change: Change) -> bool:
    return isinstance(change, Definition) and change.is_within_replaced


def a(noun: str) -> str:
    return f"an {noun}" if noun[0].lower() in "aeiou" else f"a {noun}"


def settings_of(layer: Layer) -> Iterator[tuple[Text, list[Fields]]]:
    """Each value that a layer sets, with its settings: one, or several for different scopes."""
    for section in layer.section("settings"):
        for name, _ in section.entries():
            yield name, [long_form(node, "is") for node in section.nodes(name) or [section[name]]]
