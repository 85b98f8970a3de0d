"""A program as one C file: its routines, and the description of the game that `c/table.h` declares."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import Any

from ...dsl.ruleset import Counter, Value, Zone
from ...dsl.types import Type
from ..compile import ir
from ..compile.compiler import Code
from ..compile.passes import call_graph
from ..program import Form, Group, Prompt, function_name
from ..program import primitives as prim
from ..program.layout import Place, Slots
from .c_writer import CWriter, literal
from .searches import searches
from .words import Image

_BASE_TYPES = {"card": 1, "zone": 2, "record": 3, "event": 3}
_LIST_OF, _IS_CHOSEN, _IS_NAMED = 4, 1, 2


class _Name(str):
    """A name in C. Every other value in a description is written as a word."""


class Source:
    """`text` is for the C compiler, and `constants` are to be put in the heap before anything is played."""

    def __init__(self, code: Code) -> None:
        self._code, self.program = code, code.program
        self.constants = Image()
        entries = [routine for key, routine in code.entries.items() if _is_for_playouts(key)]
        of_rules = [*code.tests.values(), *code.runs.values()]
        needed = call_graph.reachable([*entries, *of_rules], ())
        recalled = searches(needed)
        self._tabled = {routine.shape for routine in (*entries, *of_rules, *recalled, *_named_in(needed))}
        self._writer = writer = CWriter(code.program, self.constants, self._tabled, recalled)
        for routine in needed:
            writer.write(code.finished[routine])
        self.prompts = {prompt: number for number, prompt in enumerate(writer.answers)}
        declarations = [f"{heading};" for heading in writer.headings]
        self.text = "\n".join(['#include "operations.h"', *declarations, *writer.lines, *self._description(), ""])

    def _description(self) -> list[str]:
        program, groups = self.program, self._writer.groups
        changers = program.text_changers and groups.setdefault(program.text_changers, len(groups))
        zones, counters = program.layout.zones, program.layout.counters
        return [
            *self._array("Place zone_places", map(self._place, _rows(zones))),
            *self._array("Place counter_places", map(self._place, _rows(counters))),
            *self._array("Shape shapes", map(self._shape, range(self._code.shapes))),
            *self._array("Prompt prompts", map(self._prompt, self.prompts)),
            *self._array("Group groups", map(_group, groups)),
            f"const Game game = {self._struct({**self._game(), 'text_changers': changers})};",
        ]

    def _array(self, declared: str, rows: Iterable[Mapping[str, Any]]) -> list[str]:
        return [f"static const {declared}[] = {{", *(f"    {self._struct(row)}," for row in rows), "    {0}", "};"]

    def _struct(self, fields: Mapping[str, Any]) -> str:
        def written(value: Any) -> str:
            if isinstance(value, dict):
                return self._struct(value)
            return value if isinstance(value, _Name) else literal(self.constants.word(value))

        return f"{{{', '.join(f'.{name} = {written(value)}' for name, value in fields.items())}}}"

    def _routine(self, routine: ir.Routine | None) -> _Name:
        return _Name(function_name(routine.shape) if routine else "0")

    def _game(self) -> dict[str, Any]:
        program, entries = self.program, self._code.entries
        layout, rules, built_in = program.layout, program.rules, program.rules.built_in
        said = {text: number for number, text in enumerate(program.strings)}
        abilities: list[list[int]] = [[] for _ in rules.texts]
        for (text, _), shapes in program.abilities.items():
            abilities[text] += shapes
        adjusted = (value for value in (*rules.attributes, built_in.text) if value in entries)
        called: dict[str, Hashable] = {"team": built_in.team, "is_active": built_in.active, "text": built_in.text}
        called |= {name: name for name in ("score", "new_card", "leave")}
        return {
            "players": program.players,
            "everyone": program.everyone,
            "outside": layout.outside,
            "catalogue": layout.catalogue,
            "zones": _layout(layout.zones, "zone_places"),
            "counters": _layout(layout.counters, "counter_places"),
            **{f"{name}s": _Name(f"{name}s") for name in ("shape", "prompt", "group")},
            "shape_count": self._code.shapes,
            "prompt_count": len(self.prompts),
            "group_count": len(self._writer.groups),
            "texts": program.columns[built_in.text],
            "active_in": [*map(_flags, program.active_in)],
            "wakes_in": [*map(_flags, program.wakes_in)],
            "keywords": [sorted(said[word] for word in text.keywords if word in said) for text in rules.texts],
            "abilities": abilities,
            "adjusted": [(entries[each].shape, program.columns[each], each in program.watched) for each in adjusted],
            **{word: said.get(word) for word in ("win", "lose", "draw")},
            "finale": program.entries.get("finale"),
            "measures": [(program.entries[key[:2]], *key[2:]) for key in program.measure_keys],
            "has_copies": program.has_copies,
            "keeps_counters": program.keeps_counters,
            "changes_text": program.changes_text,
            "has_decks": bool(rules.decks),
            "is_traced": self._code.is_traced,
            **{name: self._routine(entries.get(key)) for name, key in called.items()},
        }

    def _place(self, place: Place[Any]) -> dict[str, Any]:
        family = place.family
        fields = {"kind": place.kind, "player": place.player, "team": place.indices.get("team"), "seen": place.seen}
        if isinstance(family, Counter):
            return {**fields, "type": _type(family.type), "is_printed": family.is_printed}
        return {
            **fields,
            "indices": place.values[place.host is not None :],
            "is_private": place.private,
            "shows_top": place.shows_top,
            "holds": self._routine(self._code.entries.get(family)),
        }

    def _shape(self, shape: int) -> dict[str, Any]:
        program, code = self.program, self._code
        run = function_name(shape) if shape in self._tabled else self._writer.resumes.get(shape)
        fields: dict[str, Any] = {"types": [0, *map(_type, program.shapes[shape])]}
        fields["run"] = _Name(run) if run else self._routine(code.runs.get(shape))
        if standing := program.standings.get(shape):
            subjects = (group.subjects[shape] for group in self._writer.groups if shape in group.subjects)
            fields |= {
                "test": self._routine(code.tests.get(shape)),
                "zones": _flags(standing.zones),
                "rank": standing.rank,
                "step": standing.step,
                "position": standing.position,
                "ability": program.string(standing.rule.ability) if standing.rule.ability else -1,
                "subject_at": next(subjects, 0),
            }
        return fields | self._form(form) if (form := program.forms.get(shape)) else fields

    def _form(self, form: Form) -> dict[str, Any]:
        fields = range(len(self.program.shapes[form.shape]) + 1)
        labels = [self.program.entries.get(("label", form.action, at)) for at in fields]
        return {
            "roles": [_IS_CHOSEN * (at not in form.shown) + _IS_NAMED * (at in form.label) for at in fields],
            "labels": labels if form.is_watched else [],
        }

    def _prompt(self, prompt: Prompt) -> dict[str, Any]:
        return {
            "answer": _Name(self._writer.answers[prompt]),
            "forms": [form.shape for form in prompt.forms],
            "is_bare": prompt.bare,
            "ends_cost": prompt.ends_cost,
            "is_plain": prompt.is_plain,
        }


def _is_for_playouts(key: object) -> bool:
    """The other entry points lay a game out, or word it for a person."""
    if isinstance(key, tuple):
        return key[0] in ("take", "label", "measure", "bot", "total")
    return isinstance(key, Value | Zone) or key in ("play", "finale", "score", "new_card", "leave")


def _named_in(routines: Iterable[ir.Routine]) -> Iterable[ir.Routine]:
    """Those that are handed to the runtime, to be called later."""
    for node in (node for routine in routines for node in ir.operations(routine.body)):
        if isinstance(node.about, ir.Routine) and node.operation is not prim.CALL:
            yield node.about


def _rows(slots: Slots[Any]) -> list[Place[Any]]:
    return [slots[slot] for slot in range(slots.shared + slots.per_card)]


def _layout(slots: Slots[Any], places: str) -> dict[str, Any]:
    return {"shared": slots.shared, "per_card": slots.per_card, "places": _Name(places)}


def _type(kind: Type) -> int:
    return _LIST_OF + _type(kind.item) if kind.item else _BASE_TYPES.get(kind.kind, 0)


def _flags(numbers: Collection[int] | None) -> list[int] | None:
    return None if numbers is None else [int(number in numbers) for number in range(max(numbers, default=-1) + 1)]


def _group(group: Group) -> dict[str, Any]:
    return {
        "shapes": _flags(group.shapes),
        "always": group.always,
        "for_players": group.for_players,
        "by_text": [group.by_text.get(text, []) for text in range(max(group.by_text, default=-1) + 1)],
        "lasting": _flags(group.lasting),
        "zones": _flags(group.zones),
        "slots": group.slots,
        **{name: getattr(group, name) for name in ("by_age", "is_granted", "judges_itself", "sets_aside")},
    }
