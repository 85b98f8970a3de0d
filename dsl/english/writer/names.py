"""Turns the names that an author gave into nouns and claims, going by the shape of their words."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...tree import Var
from ...types import BOOLEAN, CARD, NUMBER, PLAYER, ZONE, Type
from ...wording import spaced
from ..inflection import listed, plural, singular
from .phrases import MODALS, Phrase, is_several, with_a
from .verbs import PARTICLES, VERBS, is_participle

_SELF_EXPLAINING_PHASES = ("game", "round", "turn", "phase", "step")
_NO_ARTICLE = ("a", "an", "the", "no", "any", "some", "enough", "room", "priority", "to", "been")
_BOUNDS = ("max", "min", "most", "fewest", "maximum", "minimum")


def words(name: str) -> str:
    """`main_hand` and `MainHand` are each two words."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", spaced(name)).split()) or "blank"


def quoted(name: str) -> str:
    return f"“{words(name)}”"


def kind_noun(kind: Type) -> str:
    if kind.item:
        return plural(kind_noun(kind.item))
    return {"none": "item", "text": "name", "boolean": "answer"}.get(kind.kind) or words(kind.noun).lower()


def noun_for(name: str, kind: Type) -> str:
    """`owed` is "number owed", `passes` "number of passes", and the zone `taken` "taken zone"."""
    noun = words(name).removesuffix(" of")
    first, last = noun.split()[0], noun.split()[-1]
    if len(noun) == 1:
        return "amount" if name == "n" and kind == NUMBER else f"{kind_noun(kind)} {noun.upper()}"
    if kind == NUMBER and first not in _BOUNDS and (singular(first), singular(last)) != (first, last):
        return f"number of {noun}"
    if kind == NUMBER and noun == first and is_participle(noun):
        return f"number {noun}"
    if last in PARTICLES or (noun == first and noun.endswith("ing") and not kind.item):
        return f"“{noun}” {kind_noun(kind)}"
    if kind.item and last == kind_noun(kind.item):
        return plural(noun)
    is_adjective = is_participle(last) or (bool(kind.item) and singular(last) == last)
    return f"{noun} {kind_noun(kind)}" if is_adjective and singular(first) == first else noun


def phase_noun(name: str) -> str:
    noun = words(name)
    if noun.split()[-1] in _SELF_EXPLAINING_PHASES and " of " not in noun:
        return noun
    return f"{quoted(name) if ' ' in noun else noun} phase"


def variable(name: str, kind: Type) -> Phrase:
    if kind == BOOLEAN:
        return named(name, kind, (), ())
    noun = noun_for(name, kind)
    return Phrase(
        noun if len(name) == 1 and name != "n" else f"the {noun}", kind, is_several(noun, kind), is_short=True
    )


def roles(parameters: Sequence[Var], arguments: Sequence[Phrase]) -> str:
    """Arguments, each with the part that it plays wherever that is not plain from its own words."""
    told, kinds = [], [each.type for each in parameters]
    for parameter, argument in zip(parameters, arguments, strict=False):
        role = quoted(parameter.name) if parameter.type == BOOLEAN else noun_for(parameter.name, parameter.type)
        is_of_its_own_type = kinds.count(parameter.type) == 1
        is_plain = (
            argument.text in (f"the {role}", with_a(role))
            or (is_of_its_own_type and (role == kind_noun(parameter.type) or argument.text.endswith(f" {role}")))
            or (len(parameter.name) == 1 and parameter.name != "n")
        )
        if argument.number is not None and not role.startswith("number "):
            told.append(f"{role} {argument.text}")
        elif is_plain:
            told.append(argument.text if len(told) == len(arguments) - 1 else argument.closed)
        else:
            told.append(f"{argument.closed} as the {role}")
    return " and ".join(told) if len(told) < 4 else listed(told)


def named(name: str, kind: Type, parameters: Sequence[Var], arguments: Sequence[Phrase]) -> Phrase:
    """A value, counter or zone, read for these arguments."""
    if kind == BOOLEAN:
        claims = _claims(name, parameters, arguments)
        return Phrase(f"whether {claims[0]}", kind, is_open=True, claims=claims)
    noun = noun_for(name, kind)
    is_owned = bool(arguments) and (arguments[0].type in (CARD, PLAYER, ZONE) or name.endswith("_of"))
    head = (
        arguments[0].its(noun, kind)
        if is_owned
        else Phrase(f"the {noun}", kind, is_several(noun, kind), " " not in noun)
    )
    if not (rest := arguments[is_owned:]):
        return head
    is_open = rest[-1].is_open or rest[-1].type == NUMBER or len(rest) > 1
    return Phrase(f"{head.closed} for {roles(parameters[is_owned:], rest)}", kind, head.is_plural, is_open=is_open)


def _claims(name: str, parameters: Sequence[Var], arguments: Sequence[Phrase]) -> tuple[str, str]:
    verb, _, rest = words(name).partition(" ")
    if not arguments and rest == "over":
        return f"the {verb} is over", f"the {verb} is not over"
    is_state = verb in ("is", "has")
    is_verb = is_state or verb in MODALS or (singular(verb) != verb and singular(verb) in VERBS)
    takes_object = is_verb and not is_state and (verb in MODALS or not rest or rest.split()[-1] in PARTICLES)
    stands_alone = len(arguments) == 1 and (is_verb or not rest)
    if not (arguments and (is_state or takes_object or stands_alone)):
        whom = f" for {roles(parameters, arguments)}" if arguments else ""
        return f"{quoted(name)} is true{whom}", f"{quoted(name)} is false{whom}"
    subject, *others = arguments
    verb, rest = (verb, rest) if is_verb else ("is", verb)
    if (
        verb == "has"
        and rest
        and plural(rest) != rest
        and not (is_participle(word := rest.split()[0]) or word in _NO_ARTICLE)
    ):
        rest = with_a(rest)
    is_object = len(others) == 1 and takes_object
    more = others[0].text if is_object else f"for {roles(parameters[1:], others)}" if others else ""
    rest = f"{rest} {more}".strip()
    base = {"is": "be", "has": "have"}.get(verb) or singular(verb)
    if verb in MODALS:
        denial = "can't" if verb == "can" else f"{verb} not"
        return subject.does(verb, rest), f"{subject.closed} {denial} {rest}"
    is_auxiliary = base == "be" or (base == "have" and is_participle(rest.partition(" ")[0]))
    denied = subject.does(base, f"not {rest}") if is_auxiliary else subject.does("do", f"not {base} {rest}")
    return subject.does(base, rest), denied
