"""Words an event, an action or a phase as something that happens: "the player draws 2 cards"."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ... import syntax as s
from ...ruleset import Event
from ...tree import Var
from ...types import CARD, CARDS, NUMBER, PLAYER, ZONE
from ..inflection import listed, verb_forms
from .lists import Members
from .names import kind_noun, phase_noun, quoted, roles, words
from .phrases import Phrase
from .verbs import AFFLICTING, GETTING, HANDLING, OF_CARDS, PARTICLES, VERBS

if TYPE_CHECKING:
    from .passage import Passage

_HOLE = re.compile(r"\{(\w+)\}")
_OBJECTS = {"card": "a card", "turn": "the turn", "round": "the round", "game": "the game", "phase": "the phase"}


@dataclass(frozen=True)
class Happening:
    """A subject and what it does, in a form that can be stated, allowed or forbidden."""

    subject: Phrase
    verb: str
    rest: str = ""

    @property
    def infinitive(self) -> str:
        return f"{self.verb} {self.rest}".strip()

    def stated(self) -> str:
        return self.subject.does(self.verb, self.rest)

    def with_modal(self, modal: str) -> str:
        return f"{self.subject.closed} {modal} {self.infinitive}"


@dataclass(frozen=True)
class Form:
    """The same, with the names of parameters in braces."""

    subject: str
    verb: str
    rest: str = ""

    @property
    def holes(self) -> list[str]:
        return _HOLE.findall(f"{self.subject} {self.rest}")

    def filled(self, given: Mapping[str, Phrase]) -> Happening:
        # "in row {row}" suits "in row 3", and not "in row the current row".
        rest = re.sub(r"\b(\w+) (\{\1\})", lambda hole: hole[0 if given[hole[1]].is_literal else 2], self.rest)
        subject, rest = (_HOLE.sub(lambda hole: given[hole[1]].text, part) for part in (self.subject, rest))
        whole = _HOLE.fullmatch(self.subject)
        return Happening(given[whole[1]] if whole else Phrase(subject), self.verb, rest)


_BUILT_IN_FORMS = {
    "move": Form("{card}", "move"),
    "pay": Form("a payment", "be", "made"),
    "resolve": Form("an ability of {card}", "take", "effect"),
}


def form_of(event: Event, given: Collection[str], passage: Passage) -> Form:
    """The most natural form that is sure to be true, and that has no hole but for the parameters `given`."""
    variables = [var for var in event.variables if var.name in given]
    verb, _, rest = words(event.name).partition(" ")
    if not event.origin.history and event.name in _BUILT_IN_FORMS:
        built_in = _BUILT_IN_FORMS[event.name]
        return built_in if set(built_in.holes) <= set(given) else Form(quoted(event.name), "happen")
    if event.kind == "phase":
        return Form(f"the {phase_noun(event.name)}", "be", "played" + " for {player}" * ("player" in given))
    first, second = [*(var if var in variables else None for var in event.variables), None, None][:2]
    is_phrasal = not rest or rest in PARTICLES
    handled = f"{{{second.name}}}" if second and second.type in (CARD, CARDS) and verb in HANDLING else ""
    if event.kind == "action":
        subject = "a judge" if event.by_judge else "{player}"
        rivals = (each for each in passage.glossary.events.values() if each is not event and not each.disabled)
        labelled = _labelled(event, subject, given)
        if labelled and all(_fixed_words(each) != _fixed_words(event) for each in rivals):
            return labelled
        if verb not in VERBS:
            return Form(subject, "take", f"the {quoted(event.name)} action")
        return Form(subject, verb, f"{_OBJECTS.get(rest, rest)} {handled * is_phrasal}".strip())
    is_got = verb in GETTING and not rest and all(var.type == NUMBER for var in event.variables[1:])
    if first and first.type == PLAYER and is_phrasal and (handled or is_got):
        return Form(f"{{{first.name}}}", verb, f"{rest} {handled}".strip())
    is_undergone = first and first.type.kind in ("card", "player", "enum") and verb in AFFLICTING
    is_undergone = is_undergone or (first and first.type == CARD and verb in HANDLING)
    if first and is_undergone and (not rest or rest.split()[0] in PARTICLES):
        return Form(f"{{{first.name}}}", "be", f"{verb_forms(verb).participle} {rest}".strip())
    return Form(quoted(event.name), "happen")


def _fixed_words(action: Event) -> list[str]:
    return " ".join(part for part in action.label if isinstance(part, str)).split()


def _labelled(action: Event, subject: str, given: Collection[str]) -> Form | None:
    """The text of a move says what its choices are for, as in "attack {defender} with {weapon}"."""
    parts = [
        part if isinstance(part, str) else f"{{{part.name}}}" if isinstance(part, Var) else "" for part in action.label
    ]
    verb, _, rest = "".join(parts).partition(" ")
    form = Form(subject, verb.lower(), rest)
    is_written = " " not in parts  # or else it is only the name and the choices in a row
    is_usable = is_written and all(parts) and set(form.holes) <= set(given) and rest
    return form if is_usable and form.verb in VERBS else None


def called(node: s.Expression, passage: Passage) -> Happening:
    """A call, as in `draw(player, 2)`, `player.attack(unit)` or `pass`."""
    call = s.Call(node.span, None, node) if isinstance(node, s.Name) else node
    if not isinstance(call, s.Call):
        return Happening(passage.noun(node), "happen")
    event = passage.glossary.events.get(call.name.id)
    nodes = [*filter(None, [call.receiver]), *call.arguments]
    arguments = [passage.noun(each) for each in nodes]
    if event is None:
        unknown = [Var(kind_noun(each.type), each.type) for each in arguments]
        return Happening(Phrase(quoted(call.name.id)), "happen", f"with {roles(unknown, arguments)}" * bool(arguments))
    if event is passage.glossary.rules.built_in.move and len(arguments) == 2:
        return Happening(arguments[0], "move", f"to {arguments[1].text}")
    is_implied = event.kind == "action" and call.receiver is None
    wanted = event.variables[is_implied:]
    if wanted and nodes and wanted[0].type in (CARD, PLAYER) and (arguments[0].type.item or arguments[0].type == ZONE):
        several = Members(arguments[0], passage.each("item", wanted[0].type), passage)
        arguments[0] = Phrase(f"each {several.one()}", wanted[0].type, is_open=several.is_open)
    given = dict(zip((var.name for var in event.variables), [passage.actor] * is_implied + arguments, strict=False))
    form = form_of(event, given, passage)
    passage.glossary.terms.add(event.name)
    others = [var for var in event.variables if var.name in given and var.name not in form.holes]
    return _with_the_others(form.filled(given), others, given, passage)


def _with_the_others(
    start: Happening, others: Sequence[Var], given: Mapping[str, Phrase], passage: Passage
) -> Happening:
    """Adds the arguments for which a form has no hole."""
    rest, amount = start.rest, given[others[0].name] if others and others[0].type == NUMBER else None
    if amount and start.verb in OF_CARDS and not rest:
        size = amount if amount.number is not None else passage.labelled(amount)
        rest, others = f"{size.text} card{'s' * (size.number != 1)}", others[1:]
    elif amount and len(others) == 1 and (start.verb == "be" or (start.verb in GETTING and not rest)):
        rest, others = f"{rest} by {amount.text}" if rest else amount.text, ()
    elif others and others[0].type == PLAYER and start.infinitive in ("happen", "take effect"):
        rest, others = f"{rest} for {given[others[0].name].closed}", others[1:]
    told = f" with {roles(others, [given[var.name] for var in others])}" if others else ""
    return replace(start, rest=f"{rest}{told}".strip())


def event_noun(name: str, passage: Passage) -> str:
    event = passage.glossary.events.get(name)
    kind = event.kind if event else "event"
    return phase_noun(name) if kind == "phase" else f"{quoted(name)} {kind}"


def despite(names: Sequence[s.Name | str], passage: Passage) -> str:
    """The rules that these names and tags pick out."""
    glossary, rules, groups = passage.glossary, list[str](), list[str]()
    for name in (each if isinstance(each, str) else each.id for each in names):
        definition = glossary.rules.merged.named.get(name)
        found = [name] * bool(definition and definition.kind == "rule") + glossary.tagged(name)
        rules += map(quoted, found)
        groups += [] if found else [f"any {quoted(name)} rule"]
    own = [f"the rule{'s' * (len(set(rules)) > 1)} {listed(list(dict.fromkeys(rules)))}"] if rules else []
    return listed([*own, *groups])
