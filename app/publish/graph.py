"""The order of play as a diagram: each phase a box, inside the phase that holds it."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from ...dsl.english.writer.writer import Writer
from ...dsl.ruleset import Event, RuleSet
from ...dsl.tree import Outcome, WinBy, mentioned
from ...dsl.wording import spaced
from .pages import render

_WIDTH, _INSET, _LINE, _GAP, _PADDING, _LETTER = 720, 26, 16, 22, 9, 6.9  # pixels


@dataclass
class Box:
    """A phase in the diagram, with its notes, the phases inside it and, once placed, its position."""

    name: str
    notes: list[str]
    repeats: bool
    only_called: bool
    inner: list[Box]
    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0

    @property
    def in_sequence(self) -> list[Box]:
        return [box for box in self.inner if not box.only_called]

    @property
    def lines(self) -> list[str]:
        return [line for note in self.notes for line in textwrap.wrap(note, int((self.width - 2 * _PADDING) / _LETTER))]

    def place(self, x: int, y: int, width: int) -> int:
        """Returns where the box ends."""
        self.x, self.y, self.width = x, y, width
        bottom = y + 2 * _PADDING + _LINE * (1 + len(self.lines))
        for box in self.inner:
            bottom = box.place(x + _INSET, bottom, max(width - 2 * _INSET, 120))
            bottom += _PADDING if box is self.inner[-1] else _GAP
        self.height = bottom - y
        return bottom

    def everything(self) -> Iterator[Box]:
        yield self
        for box in self.inner:
            yield from box.everything()


def _box(phase: Event, rules: RuleSet) -> Box:
    definition, schedule = rules.merged.named[phase.name], phase.schedule
    actions = ", ".join(spaced(action.name) for action in phase.actions)
    last = " or ".join(spaced(action.name) for action in phase.ends_with)
    notes = [Writer(rules).schedule(definition.body)]
    if actions or last:
        notes.append(f"Any of: {actions}; until {last}." if actions and last else f"One of: {actions or last}.")
    if any(isinstance(node, Outcome | WinBy) for node in mentioned(phase.body)):
        notes.append("The game can end here.")
    name = spaced(phase.name) + (f" ({definition.layer.name})" if definition.layer.rank else "")
    repeats = bool(schedule.each or schedule.times or schedule.until)
    inner = [_box(each, rules) for each in phase.phases]
    return Box(name, list(filter(None, notes)), repeats, schedule.only_when_called, inner)


def _game(rules: RuleSet) -> Box:
    ends = [each.ending for each in rules.code() if isinstance(each, Outcome | WinBy)]
    elsewhere = [
        spaced(name) for name in dict.fromkeys(ends) if name not in [phase.name for phase in rules.merged.of("phase")]
    ]
    notes = [f"Outside its phases, the game can be decided by: {', '.join(elsewhere)}."] if elsewhere else []
    title = " + ".join(layer.title for layer in rules.merged.layers)
    return Box(title, notes, False, False, [_box(phase, rules) for phase in rules.built_in.game.phases])


def as_svg(rules: RuleSet) -> str:
    game = _game(rules)
    height = game.place(1, 1, _WIDTH - 2) + 1
    return render("graph.svg", height=height, width=_WIDTH, boxes=list(game.everything()), line=_LINE, padding=_PADDING)


def as_mermaid(rules: RuleSet) -> str:
    game = _game(rules)
    names = {id(box): f"phase{index}" for index, box in enumerate(game.everything())}

    def label(box: Box) -> str:
        text = "\n".join([box.name, *box.notes])
        return "".join(
            "<br>" if each == "\n" else each if each.isalnum() or each in " .,()" else f"#{ord(each)};" for each in text
        )

    def lines(outer: Box) -> Iterator[str]:
        for box in outer.inner:
            name = names[id(box)]
            if box.inner:
                yield from [f'state "{label(box)}" as {name} {{', *(f"  {line}" for line in lines(box)), "}"]
            else:
                yield f'state "{label(box)}" as {name}'
            if box.repeats and not box.inner:
                yield f"{name} --> {name}: again"
        path = [names[id(box)] for box in outer.in_sequence]
        yield from (f"{first} --> {second}" for first, second in zip(["[*]", *path], [*path, "[*]"], strict=True))
        yield from [f"{last} --> {path[0]}: again" for last in path[-1:] if outer.repeats]

    return "\n".join(["stateDiagram-v2", *(f"  {line}" for line in lines(game))]) + "\n"
