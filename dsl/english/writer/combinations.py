"""Words a kind of combination, and the questions that code asks of a family of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ... import parser
from ... import syntax as s
from ...reading.nodes import Fields, Text
from ...ruleset import Family
from ...types import NUMBER
from ..inflection import listed, plural
from .lists import Members, contents
from .names import roles, variable, words
from .phrases import Phrase, with_a

if TYPE_CHECKING:
    from .passage import Passage

_QUESTIONS = {
    "kind": "the kind of {one} made by {cards}",
    "worth": "the worth of {cards} as {a_one}",
    "strength": "the strength of {cards} as {a_one}",
    "possible": "the kinds of {one} that could include {cards}",
    "best": "the best {one} among {cards}",
    "instances": "the {many} among {cards}",
    "instance": "the cards of {one} number {n} among {cards}",
    "total": "the worth of all the {many} among {cards}",
    "meld": "the cards of {one} number {n} in the best split of {cards}",
    "left_over": "the cards left over by the best split of {cards} into {many}",
}


def question(family: Family, name: str, nodes: Sequence[s.Expression], passage: Passage) -> Phrase:
    value, one = family.questions[name], words(family.enum.origin.name).lower()
    cards, *others = [passage.noun(node) for node in nodes] or [Phrase("nothing")]
    nth = others.pop().text if "{n}" in _QUESTIONS[name] and others else ""
    text = _QUESTIONS[name].format(one=one, a_one=with_a(one), many=plural(one), cards=contents(cards).text, n=nth)
    given = roles([each.var for each in value.parameters[1:]], others)
    is_open = cards.is_open or bool(given)
    return Phrase(f"{text}, for {given}" if given else text, value.type, bool(value.type.item), is_open=is_open)


class KindWriter:
    """Words the kinds of one family."""

    def __init__(self, family: Family, passage: Passage) -> None:
        self._family = family
        variables = [each.var for each in family.questions["kind"].parameters]
        self._passage = passage.inner({var.name: variable(var.name, var.type) for var in variables})
        self._noun, self._items = variables[0].name[:-1], self._passage.names[variables[0].name]
        self._each = self._passage.each(self._noun, self._items.item)
        self._of_one = self._passage.inner({self._noun: self._each})

    def made_of(self, body: Fields) -> str:
        """Such as "5 cards of the same suit, in sequence"."""
        parts = [self._pattern(part) for part in body.nodes("parts") if isinstance(part, Fields)]
        whole = self._pattern(body)
        if parts:
            joined = ", plus ".join(parts)
            whole = f"{whole}, which include {joined}" if "size" in body else joined + self._all(whole)
        test = body.text("if")
        return f"{whole}, if {self._passage.condition(parser.expression(test))}" if test else whole

    def _all(self, demands: str) -> str:
        rest = demands.removeprefix(plural(self._noun))
        return rest and f", all{rest.removeprefix(',')}"

    def worth(self, body: Fields) -> Phrase | None:
        written = body.text("worth") or self._family.options.text("worth")
        if written is None and any("worth" in kind.body for kind in self._family.kinds.values()):
            return Phrase(f"1 for each {self._noun}", NUMBER)
        return self._passage.whole(parser.expression(written)) if written else None

    def remarks(self) -> list[str]:
        """What holds for the whole family."""
        wild, rank = (self._family.options.text(key) for key in ("wild", "ranked_by"))
        return [
            f"a {self._noun} {self._test(wild, is_plural=False)} may stand for any card" if wild else "",
            f"the kinds rank from the weakest up, and two of a kind are compared by {self._trait(rank)}"
            if rank
            else "",
        ]

    def _pattern(self, body: Fields) -> str:
        size = self._range(body.required("size")) if "size" in body else ""
        same, where, totals = body.texts("same"), body.text("where"), body.fields("total")
        demands = [
            f"of the same {listed([self._trait(each) for each in same])}" if same else "",
            self._run(body),
            self._test(where, is_plural=size != "1") if where else "",
            *(self._total(name, totals.required(name)) for name, _ in totals.entries()),
        ]
        head = f"{size} {self._noun if size == '1' else plural(self._noun)}"
        return f"{head} {', '.join(filter(None, demands))}".strip()

    def _total(self, name: Text, wanted: Text) -> str:
        return f"adding up to {self._range(wanted)} in {self._trait(name)}"

    def _run(self, body: Fields) -> str:
        run = body.text("run")
        figure = f" of {self._trait(run)}" if run and run not in ("rank", self._noun) else ""
        return f"in sequence{figure}{', with the ace high or low' * ('aces' in body)}" if run else ""

    def _range(self, text: Text) -> str:
        if text.endswith("+"):
            return f"{self._figure(parser.expression(text.part(0, len(text) - 1)))} or more"
        node = parser.expression(text)
        if isinstance(node, s.Binary) and node.operator == "..":
            low, high = self._passage.quantity(node.left), self._passage.quantity(node.right)
            return f"{low.text} {'or' if low.number and high.number == low.number + 1 else 'to'} {high.text}"
        return self._figure(node)

    def _figure(self, node: s.Expression) -> str:
        return self._passage.quantity(node).text

    def _trait(self, text: Text) -> str:
        node = parser.expression(text)
        if isinstance(node, s.Name):
            return words(node.id)
        figure = self._of_one.noun(node)
        return figure.noun if figure.owner == self._each else self._passage.labelled(figure).text

    def _test(self, text: Text, is_plural: bool) -> str:
        node = parser.expression(text)
        if isinstance(node, s.Name) and node.id not in self._of_one.names:
            node = s.Call(node.span, s.Name(node.span, self._noun), node)
        return Members(self._items, self._each, self._of_one, self._of_one.clause(node)).test(is_plural)
