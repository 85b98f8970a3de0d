"""Words a condition as a clause. A `not` is carried inward, so that it is never unclear how far it reaches."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ... import syntax as s
from ...ruleset import Value
from ...types import BOOLEAN, NONE, NUMBER, ZONE
from ..inflection import listed, plural, singular
from .clauses import Clause, about, joined, junction
from .happenings import called, despite, event_noun
from .lists import contents, members
from .phrases import Phrase, Tally, with_a

if TYPE_CHECKING:
    from .passage import Passage

_OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "in": "not in", "and": "or"}
_OPPOSITES |= {opposite: word for word, opposite in _OPPOSITES.items()}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_COMPARED = {"==": "", "!=": "not ", "<": "less than ", "<=": "at most ", ">": "more than ", ">=": "at least "}


def clause(node: s.Expression, holds: bool, passage: Passage) -> Clause:
    negation = "" if holds else "not "
    match node:
        case s.Unary(_, "not", operand):
            return clause(operand, not holds, passage)
        case s.Binary(_, left, written, right) if written in _OPPOSITES:
            operator = written if holds else _OPPOSITES[written]
            if operator in ("and", "or"):
                return junction(operator, clause(left, holds, passage), clause(right, holds, passage))
            if operator in ("in", "not in"):
                return Clause(_membership(passage.noun(left), right, "not " * (operator != "in"), passage))
            if isinstance(right, s.Name) and right.id in ("true", "false"):
                return clause(left, (operator == "==") == (right.id == "true"), passage)
            read = passage.glossary.things.get(left.name.id) if isinstance(left, s.Call) else None
            compared = _comparison(passage.noun(left), operator, passage.noun(right))
            return replace(compared, is_of_attribute=isinstance(read, Value) and read.is_attribute)
        case s.Conditional(_, then, condition, otherwise):
            test, first, second = (
                joined(clause(part, sense, passage), passage, loosest=1)
                for part, sense in ((condition, True), (then, holds), (otherwise, holds))
            )
            cases = f"depends on whether {test}: if so, it is met if {first}; if not, it is met if {second}"
            return Clause(f"{passage.aside('condition', cases)} is met")
        case s.Can(_, word, call, lifted):
            modal = ("can" if holds else "can't") if word == "can" else f"would {negation}be allowed to"
            apart = f", leaving aside {despite(lifted, passage)}," if lifted else ""
            return Clause(called(call, passage).with_modal(modal) + apart)
        case s.LetIn(_, let, result):
            return clause(result, holds, passage.knowing(let))
        case s.During(_, event):
            noun = event_noun(event.id, passage)
            return Clause(f"{with_a(noun) if holds else f'no {noun}'} is under way")
        case s.Is(_, subject, event):
            return Clause(passage.noun(subject).does("be", negation + with_a(event_noun(event.id, passage))))
        case s.Call(_, receiver, name, arguments) if name.id not in passage.glossary.things:
            if test_of_list := _built_in(name.id, [*filter(None, [receiver]), *arguments], holds, passage):
                return Clause(test_of_list)
        case s.Binary() | s.Unary() | s.Query():  # only a definition that was never checked can have these here
            return Clause(passage.noun(node).does("be", f"{negation}true"))
    truth = passage.whole(node)
    return Clause(truth.claims[not holds] if truth.claims else truth.does("be", f"{negation}true"))


def _built_in(name: str, nodes: list[s.Expression], holds: bool, passage: Passage) -> str:
    match name, nodes:
        case "any", [node]:
            noun = members(node, passage).one()
            return f"there is {with_a(noun) if holds else f'no {noun}'}"
        case "all", [node]:
            items = members(node, passage)
            test = items.test()
            subject = " ".join(filter(None, [f"every {items.noun}", items.label(test), items.place()]))
            is_plain = items.where and not items.where.parts and about(items.where, items.each)
            verb, _, rest = test.partition(" ")
            claim = {"that": rest, "who": rest, "with": f"has {rest}"}.get(verb) if is_plain else None
            return f"{'' if holds else 'not '}{subject} {claim or f'is one {test}'}"
        case "same", [node]:
            return f"{members(node, passage).as_list().closed} are {'' if holds else 'not '}all the same"
        case "has", [card, keyword]:
            holder, word = passage.noun(card), f"“{passage.noun(keyword).text}”"
            return holder.does("have", word) if holds else holder.does("do", f"not have {word}")
        case "cancelled", [event]:
            return passage.noun(event).does("have", f"{'' if holds else 'not '}been cancelled")
    return ""


def _membership(item: Phrase, node: s.Expression, negation: str, passage: Passage) -> str:
    if item.noun == "name" and item.owner and isinstance(node, s.ListOf):
        item = item.owner
    if isinstance(node, s.ListOf) and node.items:
        choices = [passage.noun(each).text for each in node.items]
        if negation and len(choices) > 1:
            return item.does("be", f"neither {' nor '.join(choices)}")
        return item.does("be", negation + listed(choices, "or"))
    among = passage.noun(node)
    if among.type == ZONE or among.container:
        return item.does("be", f"{negation}in {among.container or among.text}")
    return item.does("be", negation + (among.within or f"among {among.text}"))


def _comparison(left: Phrase, operator: str, right: Phrase) -> Clause:
    if (left.is_literal and not right.is_literal and left.type.kind != "card") or left.text == "none":
        left, operator, right = right, _MIRRORED.get(operator, operator), left
    if left.claims and right.claims:
        pairs = zip(left.claims, right.claims if operator == "==" else right.claims[::-1], strict=True)
        return junction("or", *(junction("and", Clause(one), Clause(other)) for one, other in pairs))
    if right.text == "none" and right.type == NONE:
        return Clause(_existence(left, operator != "=="))
    if right.number is not None and operator != "!=" and left.tally:
        return Clause(_counted(left.tally, operator, right))
    if right.number is not None and operator != "!=" and (owned := owned_amount(left, _COMPARED[operator], right)):
        return Clause(owned)
    trait = ""
    if left.owner and right.is_literal and left.noun == "name":
        left, trait = left.owner, f"named {right.text}"
    elif left.owner and right.is_literal:
        trait = f"with {left.noun} {right.text}"
    elif left.type.item or right.type.item:
        left, right = contents(left), contents(right)
    is_alike = operator in ("==", "!=") and (left.type == BOOLEAN or (left.owner and right.owner))
    compared = f"{_COMPARED[operator]}{'the same as ' * bool(is_alike)}{right.text}"
    return Clause(left.does("be", compared), trait=trait if operator == "==" else "")


def owned_amount(amount: Phrase, bound: str, size: Phrase) -> str:
    """Such as "the player has at most 3 life", if the noun allows that."""
    noun = amount.noun.removeprefix("number of ")
    if not (amount.owner and amount.type == NUMBER and " " not in noun and plural(noun) == noun):
        return ""
    bound = bound.replace("less", "fewer") if singular(noun) != noun else bound
    return amount.owner.does("have", f"{bound}{size.text} {singular(noun) if size.number == 1 else noun}")


def _existence(thing: Phrase, exists: bool) -> str:
    if thing.owner:
        some = with_a(thing.noun) if plural(thing.noun) != thing.noun else f"a value for {thing.noun}"
        return thing.owner.does("have", some if exists else f"no {thing.noun}")
    if " for " in thing.text and not thing.text.startswith("the only "):
        return thing.does("be", "not empty" if exists else "empty")
    if thing.text.startswith("the "):
        noun = thing.text.removeprefix("the ")
        if noun.startswith("only "):
            return f"there is {'' if exists else 'not '}exactly one {noun.removeprefix('only ')}"
        return f"there is {with_a(noun) if exists else f'no {noun}'}"
    return thing.does("exist") if exists else thing.does("do", "not exist")


def _counted(tally: Tally, operator: str, size: Phrase) -> str:
    is_none = (operator, size.number) in (("==", 0), ("<=", 0), ("<", 1))
    is_some = (operator, size.number) == (">", 0)
    is_one = is_some or (size.number == 1 and not is_none)
    bound = "exactly " if operator == "==" else _COMPARED[operator].replace("less", "fewer")
    amount = "no" if is_none else "at least 1" if is_some else bound + size.text
    things = f"{amount} {tally.noun}{tally.one}" if is_one else f"{amount} {plural(tally.noun)}{tally.many}"
    return tally.holder.does("contain", things) if tally.holder else f"there {'is' if is_one else 'are'} {things}"
