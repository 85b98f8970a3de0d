"""Words a game's definitions: its rules, values, events, actions and phases."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ... import parser
from ... import syntax as s
from ...diagnostics import RuleError
from ...layers.circumstances import numbers
from ...layers.merge import Definition
from ...reading.nodes import Fields, Text
from ...ruleset import Event, Family, RuleSet, Value
from ...tree import Var
from ...types import CARD, PLAYER, ZONE
from ..inflection import listed
from . import steps
from .adjustments import holds, setting
from .combinations import KindWriter
from .glossary import Glossary
from .happenings import Happening, event_noun
from .heads import Head, head, indefinite
from .lists import chosen, members
from .names import named, variable, words
from .passage import Passage
from .phrases import Phrase
from .rules import RuleWriter

_OF_A_CARD = {
    "you": Phrase("you", PLAYER, is_plural=True, is_short=True),
    "this": Phrase("this card", CARD, is_short=True),
}
_OF_AN_ACTOR = {"player": variable("player", PLAYER)}


class Writer:
    """Each method gives whole sentences unless it says otherwise. None looks at `says`."""

    def __init__(self, rules: RuleSet) -> None:
        self._glossary = Glossary(rules)
        self.terms = self._glossary.terms  # what its sentences have named, and a reader may look for

    def _passage(self, names: dict[str, Phrase] | None = None) -> Passage:
        return Passage(self._glossary).inner(names)

    def definition(self, definition: Definition) -> str:
        passage = self._passage()
        return _if_readable(lambda: passage.finished(*self._sentences(definition, passage)))

    def made_of(self, family: Family, kind: Fields) -> str:
        """Which cards make a kind of combination."""
        passage = self._passage()
        return passage.finished(KindWriter(family, passage).made_of(kind))

    def scoring(self, family: Family, kind: Fields) -> str:
        """What a kind of combination is worth, and when it counts."""
        passage = self._passage()
        worth = KindWriter(family, passage).worth(kind)
        alone = "it does not count when it is part of a longer one" * kind.flag("only_longest")
        return passage.finished(f"it is worth {worth.text}" if worth else "", alone)

    def remarks(self, family: Family) -> str:
        """Which cards are wild in a family of combinations, and how its kinds rank."""
        passage = self._passage()
        return passage.finished(*KindWriter(family, passage).remarks())

    def card_rule(self, body: Fields) -> str:
        passage = self._passage(_OF_A_CARD)
        return _if_readable(lambda: passage.finished(*RuleWriter(body, passage).sentences()))

    def setting(self, name: str, body: Fields) -> str:
        """What a layer sets a value to."""
        passage = self._passage()
        return passage.finished(holds(*self._set(name, body.required("is"), passage)) + _seats(body))

    def value(self, name: str, text: Text) -> str:
        """What an expression gives for a value, with no capital or last full stop."""
        passage = self._passage()
        said = self._set(name, text, passage)[1].text
        return (said[:1] + passage.finished(said)[1:]).removesuffix(".")

    def _set(self, name: str, text: Text, passage: Passage) -> tuple[Phrase, Phrase]:
        value, (kind, variables) = self._glossary.things.get(name), self._glossary.signature(name)
        inner = passage.inner({var.name: variable(var.name, var.type) for var in variables})
        shown = [] if isinstance(value, Value) and value.by_seat else variables
        return named(name, kind, shown, [*map(indefinite, shown)]), setting(text, kind, inner)

    def schedule(self, phase: Fields) -> str:
        """How often a phase happens, and for whom."""
        passage = self._passage()
        return passage.finished(_schedule(phase, passage))

    def procedure(self, phase: Fields) -> str:
        """What a phase does."""
        passage = self._passage(_OF_AN_ACTOR)
        return passage.finished(*_course(phase, passage))

    def requirement(self, action: Definition) -> str:
        """What an action's `if` asks for."""
        passage = self._passage(_OF_AN_ACTOR)
        self._choices(action, passage)
        used = set(action.body.prose("if").replace(".", " ").split())
        condition = passage.condition(parser.expression(action.body.required("if")))
        return passage.finished(f"{head([action.name], [], used, passage).worded('can')} only if {condition}")

    def choices(self, action: Definition) -> str:
        """What a player chooses in taking an action."""
        passage = self._passage(_OF_AN_ACTOR)
        picks = self._choices(action, passage)
        return passage.finished(picks and f"the player chooses {picks}")

    def tie_break(self, step: Text) -> str:
        """Such as "the highest life wins", with no capital or last full stop."""
        passage, direction = self._passage(), step.split()[0]
        node = parser.expression(step.part(len(direction), len(step)))
        if isinstance(node, s.Name):
            return f"the {direction} {words(node.id)} wins"
        figure = passage.inner(_OF_AN_ACTOR).noun(node)
        if figure.type == ZONE or figure.type.item:
            node = s.Call(node.span, node, s.Name(node.span, "count"))
        ranked = steps.ranking("highest" if direction in ("highest", "most") else "lowest", node, passage)
        return "t" + passage.finished(f"the player {ranked} wins")[1:-1]

    def _choices(self, action: Definition, passage: Passage) -> str:
        picks = []
        for each, var in zip(action.parameters or (), self._variables(action), strict=True):
            passage.names[var.name] = variable(var.name, var.type)
            if each.pick:
                text, passage.names[var.name] = chosen(each.pick, passage)
                picks.append(text)
            elif each.default is None:
                picks.append(indefinite(var).text)
        return ", and ".join(picks)

    def _variables(self, definition: Definition) -> list[Var]:
        """The checked parameters know their types, even those that come from a default."""
        checked = self._glossary.events.get(definition.name) or self._glossary.things.get(definition.name)
        known = {each.var.name: each.var for each in checked.parameters} if isinstance(checked, Event | Value) else {}
        return [known.get(var.name, var) for var in self._glossary.variables(definition.parameters or ())]

    def _sentences(self, definition: Definition, passage: Passage) -> Iterator[str]:
        body, variables = definition.body, self._variables(definition)
        passage.names.update({var.name: variable(var.name, var.type) for var in variables})
        if definition.kind == "rule":
            passage.names.update(_OF_A_CARD if body.flag("lasting") else {})
            yield from RuleWriter(body, passage).sentences()
            yield "this applies only once something has started it" * body.flag("lasting")
        elif definition.kind == "value":
            kind, _ = self._glossary.signature(definition.name)
            subject = named(definition.name, kind, variables, [*map(indefinite, variables)])
            cases = body.fields("cases")
            is_of_words = bool(variables) and variables[-1].type.kind == "enum" and "by" not in body
            if cases and not is_of_words:
                yield _table(subject, body, variables, passage)
                return
            for case, _ in cases.entries():
                word = Phrase(words(case), variables[-1].type, is_short=True)
                own = named(definition.name, kind, variables, [*map(indefinite, variables[:-1]), word])
                yield holds(own, setting(cases.required(case), kind, passage.inner({variables[-1].name: word})))
            if text := body.text("is"):
                yield "otherwise " * bool(cases) + holds(subject, setting(text, kind, passage))
        else:
            passage.names.update({} if definition.kind == "event" else _OF_AN_ACTOR)
            opening = self._opening(definition, passage)
            yield from [*filter(None, opening), *_course(body, passage)] or ["it has no effect of its own"]

    def _deed(self, action: Definition, passage: Passage) -> Head:
        """The glossary knows only the action that prevails, whose choices may not be those of one that it replaced."""
        prevailing = self._glossary.rules.merged.named.get(action.name)
        if prevailing and prevailing.body is action.body:
            return head([action.name], [], (), passage)
        return Head([Happening(indefinite(Var("player", PLAYER)), "take", "this action")], "")

    def _opening(self, definition: Definition, passage: Passage) -> list[str]:
        body = definition.body
        if definition.kind == "phase":
            inner = [words(name) for name in (body.fields("phases") or body.texts("phases"))]
            offered, last = (steps.actions(body.texts(key), passage) for key in ("actions", "ends_with"))
            return [
                _schedule(body, passage),
                listed(inner) and f"its parts are {listed(inner)}",
                offered and f"the player may {offered}",
                last and f"it ends when the player chooses to {last}",
            ]
        if definition.kind != "action":
            return []
        picks, test = self._choices(definition, passage), body.text("if")
        phases = listed([f"the {event_noun(name, passage)}" for name in body.texts("during")], "or")
        return [
            self._deed(definition, passage).worded("may") + f" during {phases}" * bool(phases),
            picks and f"the player chooses {picks}",
            f"this is possible only if {passage.condition(parser.expression(test))}" if test else "",
        ]


def _table(subject: Phrase, body: Fields, variables: list[Var], passage: Passage) -> str:
    """A value's `cases`, as one sentence."""
    by, cases = body.text("by"), body.fields("cases")
    key = (
        passage.noun(parser.expression(by)).text if by else "".join(passage.names[v.name].text for v in variables[-1:])
    )
    nouns = passage.glossary.nouns_for(by.rpartition(".")[2].strip()) if by else {}
    rows = [
        f"{setting(cases.required(case), subject.type, passage).closed} for "
        + " to ".join(nouns.get(end.strip(), end) for end in case.split(".."))
        for case in cases
    ]
    rest = [f"otherwise {setting(text, subject.type, passage).text}" for text in body.texts("is")]
    return subject.does("depend", f"on {key}: {'; '.join([*rows, *rest])}")


def _if_readable(write: Callable[[], str]) -> str:
    """What a layer replaces or disables is never parsed, and so may be faulty."""
    try:
        return write()
    except RuleError:
        return "A rule that cannot be read."


def _seats(body: Fields) -> str:
    seats = listed([str(seat) for seat in numbers(body.fields("applies"), "seat")], "or")
    return seats and f", for seat {seats} only"


def _course(body: Fields, passage: Passage) -> Iterator[str]:
    """What an event, an action or a phase does."""
    leads = {"cost": "the cost comes first: ", "do": "", "otherwise": "if it is cancelled, this happens: "}
    for key in ("cost", "still", "do", "otherwise"):
        if (text := body.text(key)) and key == "still":
            yield f"after any responses, it goes ahead only if {passage.condition(parser.expression(text))}"
        elif text:
            lead = "once that is paid, this happens: " if key == "do" and body.text("cost") else leads[key]
            yield lead + steps.told(parser.statements(text), passage.inner())


def _schedule(phase: Fields, passage: Passage) -> str:
    if phase.flag("only_when_called"):
        return "only when a rule calls for it"
    parts, passage = [], passage.inner({"player": passage.whole(s.Name(phase.span, "active"))})
    if each := phase.text("each"):
        turns = parser.turns(each)
        players = members(turns.among, passage).one() if turns.among else "player"
        parts.append(
            f"for each {players}" + (f", starting with {passage.noun(turns.first).text}" if turns.first else "")
        )
    if times := phase.text("times"):
        count = passage.quantity(parser.expression(times)).text
        parts.append(("once" if count == "1" else f"{count} times") + " round" * bool(each))
    for key in ("until", "if"):
        if text := phase.text(key):
            parts.append(f"{key} {passage.condition(parser.expression(text))}")
    return f"happens {', '.join(parts)}" if parts else ""
