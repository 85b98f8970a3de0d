"""Words an expression as a noun phrase."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from ... import operations as ops
from ... import syntax as s
from ...ruleset import Counter, Value, Zone
from ...tree import Var
from ...types import CARDS, NONE, NUMBER, NUMBERS, TEXT, ZONE, list_of
from ..inflection import listed, plural
from . import built_ins, combinations, groups, lists
from .clauses import joined, looseness
from .names import kind_noun, named, noun_for, variable, words
from .phrases import Phrase, numeral

if TYPE_CHECKING:
    from .passage import Passage

_ARITHMETIC = {"+": ops.ADD, "-": ops.SUBTRACT, "*": ops.MULTIPLY, "/": ops.DIVIDE, "%": ops.REMAINDER}


def phrase(node: s.Expression, passage: Passage) -> Phrase:
    match node:
        case s.Literal(_, int(number)):
            return numeral(number)
        case s.Literal(_, str(text)):
            return Phrase(text or "blank", TEXT, is_short=True, is_literal=True)
        case s.Dice(_, count, sides):
            dice = f"one {sides}-sided die" if count == 1 else f"{count} dice with {sides} sides"
            return Phrase(f"the roll of {dice}", NUMBER)
        case s.ListOf(_, items):
            return _written_list([passage.noun(item) for item in items])
        case s.Unary(_, "-", operand):
            size = _operand(operand, passage)
            return Phrase(f"minus {size.text}", NUMBER, is_open=True) if size.number is None else numeral(-size.number)
        case s.Binary(_, low, "..", high):
            span = f"from {passage.noun(low).closed} to {passage.noun(high).text}"
            return Phrase(f"the numbers {span}", NUMBERS, is_plural=True, is_open=True, within=span)
        case s.Binary(_, _, operator, _) if operator in _ARITHMETIC:
            return _calculation(node, passage)
        case s.Conditional():
            return _cases(node, passage)
        case s.Query():
            return lists.members(node, passage).as_list()
        case s.Name():
            return _reference(node, (), passage)
        case s.Call(_, s.Name(_, family), s.Name(_, name), arguments) if passage.glossary.is_question(family, name):
            return combinations.question(passage.glossary.rules.families[family], name, arguments, passage)
        case s.Call(_, receiver, name, arguments):
            return _reference(name, (*filter(None, [receiver]), *arguments), passage)
        case s.Subsets():
            return groups.subsets(node, passage)
        case s.LetIn(_, let, result):
            return phrase(result, passage.knowing(let))
        case s.Index():
            return _indexed(node, passage)
    return built_ins.whether(passage.condition(node))


def _written_list(items: list[Phrase]) -> Phrase:
    kind = list_of(items[0].type if items else NONE)
    text = listed([item.text for item in items]) or "nothing"
    return Phrase(text, kind, len(items) > 1, is_literal=all(item.is_literal for item in items))


def _operand(node: s.Expression, passage: Passage) -> Phrase:
    """A calculation within another has to show where it starts."""
    found = passage.noun(node)
    if found.number is not None or found.type != NUMBER or not isinstance(node, s.Binary):
        return found
    sign, noun = {"+": (" plus ", "sum"), "*": (" times ", "product")}.get(node.operator, ("", ""))
    if noun and found.text.count(sign) == 1 and not looseness(found.text) and " minus " not in found.text:
        return replace(found, text=f"the {noun} of {found.text.replace(sign, ' and ')}")
    return passage.labelled(found) if found.is_open else found


def _calculation(node: s.Binary, passage: Passage) -> Phrase:
    left, right, operator = passage.noun(node.left), _operand(node.right, passage), node.operator
    if left.number is not None and right.number is not None:
        with suppress(ops.Unknown):
            return numeral(_ARITHMETIC[operator].folded(left.number, right.number))
    is_chain = isinstance(node.left, s.Binary) and {node.left.operator, operator} <= {"+", "-"}
    if left.type == ZONE or left.type.item:
        first, second = lists.contents(left), lists.contents(right)
        text = f"{first.closed} {'together with' if operator == '+' else 'other than'} {second.text}"
        return Phrase(text, list_of(left.item if left.item != NONE else right.item), is_plural=True, is_open=True)
    start = left.text if is_chain and not looseness(left.text) else left.closed
    forms = {
        "+": f"{start} plus {right.text}",
        "-": f"{start} minus {right.text}",
        "*": f"{start} times {right.text}",
        "/": f"{start} divided by {right.text}, rounded down",
        "%": f"the remainder when {start} is divided by {right.text}",
    }
    return Phrase(forms[operator], NUMBER, is_open=True)


def _cases(node: s.Expression, passage: Passage) -> Phrase:
    rows, kinds = [], []
    while isinstance(node, s.Conditional):
        then = passage.noun(node.then)
        rows.append(f"{then.closed} if {joined(passage.clause(node.condition), passage, loosest=2)}")
        kinds.append(then.type)
        node = node.otherwise
    last, mark = passage.noun(node), ";" if any("," in row for row in rows) else ","
    kind = next((each for each in (*kinds, last.type) if NONE not in (each, each.item)), NONE)
    return Phrase(f"{f'{mark} or else '.join(rows)}{mark} and otherwise {last.text}", kind, is_open=True)


def _indexed(node: s.Index, passage: Passage) -> Phrase:
    call = s.Call(node.span, None, node.subject) if isinstance(node.subject, s.Name) else node.subject
    if isinstance(call, s.Call) and (call.receiver or call.name.id not in passage.names):
        thing = passage.glossary.things.get(call.name.id)
        if isinstance(thing, Zone | Counter) and len(thing.per) > bool(call.receiver):
            return _reference(call.name, (*filter(None, [call.receiver]), *node.indices), passage)
    source = passage.noun(node.subject)
    place = passage.quantity(node.indices[0]).text if node.indices else "1"
    counting = "from the bottom of" if source.type == ZONE else "in the list of"
    return Phrase(f"the {kind_noun(source.item)} at place {place} {counting} {source.text}", source.item, is_open=True)


def _reference(name: s.Name, nodes: Sequence[s.Expression], passage: Passage) -> Phrase:
    """Names are looked up in the order that the checker follows."""
    glossary, word = passage.glossary, name.id
    thing, enums = glossary.things.get(word), glossary.rules.enums
    if isinstance(thing, Value) and not nodes and not all(each.default for each in thing.parameters):
        thing = thing if thing.by_seat else None
    if not nodes and word in passage.names:
        return passage.names[word]
    is_qualified = len(nodes) == 1 and isinstance(nodes[0], s.Name) and nodes[0].id in enums
    if word in glossary.enum_words and (is_qualified or not (nodes or thing)):
        return Phrase(words(word), glossary.enum_words[word], is_short=True, is_literal=True)
    if not nodes and word in enums:
        kind = list_of(enums[word].type)
        return Phrase(
            f"all the {plural(words(word).lower())}", kind, is_plural=True, noun=words(word).lower(), within=""
        )
    if thing is None and (built_in := groups.phrase(word, nodes, passage) or built_ins.phrase(word, nodes, passage)):
        return built_in
    arguments = [passage.noun(node) for node in nodes]
    if len(arguments) == 1 and (part := built_ins.part_of(arguments[0], word, passage)):
        return part
    if isinstance(thing, Value):
        known = glossary.number(thing)
        if known is not None:
            return numeral(known)
        glossary.terms.add(word)
        return named(word, thing.type, [each.var for each in thing.parameters], arguments)
    if isinstance(thing, Zone) and thing.per and not arguments:
        noun = noun_for(word, ZONE)
        everywhere = f"across all {plural(noun)}"
        return Phrase(f"the cards {everywhere}", CARDS, is_plural=True, within=everywhere, container=f"any {noun}")
    if thing:
        indices = [Var(each.name.lower(), each.type) for each in thing.per]
        return named(word, thing.type if isinstance(thing, Counter) else ZONE, indices, arguments)
    unknown = [Var(kind_noun(each.type), each.type) for each in arguments]
    return named(word, NONE, unknown, arguments) if arguments else variable(word, NONE)
