"""What a bot's preference in English means: the moves that it is about, and what it wants of them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from .. import operations as ops
from .. import tree as t
from ..analysis.decisions import Aim, Decisions, kind_of, set_of
from ..cardtext.constructs import Node
from ..study import ME, Preference, Wish
from ..tree import YOU, Const, Expr, Var
from ..types import CARD
from ..wording import spaced
from .discourse import Discourse, Memory, refusal
from .groups import any_is, filtered, minus
from .inflection import listed
from .named_move import NamedMove
from .selection import among, holds, usual_place
from .senses import amount_of, bounds_of, condition_of, group_of, true_of

if TYPE_CHECKING:
    from ..check.english_host import Host
    from ..check.scope import Scope

_MOST_LISTED = 12


def preferences_of(host: Host, sentence: Node, scope: Scope, decisions: Decisions) -> list[Preference]:
    """With "only", the move is also ruled out at all other times."""
    wish = sentence["w"]
    deeds = [_unwrapped(wish[name]) for name in ("d", "other") if name in wish.parts]

    def preference(is_never: bool, is_reversed: bool) -> Preference:
        first, *others = (_Reading(host, scope, decisions, sentence, deed, is_never, is_reversed) for deed in deeds)
        wishes = [each for reading in (first, *others) for each in reading.wishes()]
        return Preference(sentence.span, sentence.words, wishes, is_never, None if others else first.move.cards())

    own = preference("never" in wish, "except" in sentence)
    if "only" not in sentence or own.is_never:
        return [own]
    return [replace(preference(True, True), is_implied=True), own]


def _unwrapped(wanted: Node) -> Node:
    """The deed itself, with any words that say where it is done among its parts."""
    if wanted.means not in ("option", "placed"):
        return wanted
    deed, where = wanted["d"], {name: part for name, part in wanted.parts.items() if name != "d"}
    return wanted.remade(deed.category, deed.means, *deed.flags, **deed.parts, **where) if where else deed


@dataclass
class _Reading:
    host: Host
    scope: Scope
    decisions: Decisions
    sentence: Node
    deed: Node
    is_never: bool
    is_reversed: bool  # it holds when the sentence's condition does not

    @cached_property
    def move(self) -> NamedMove:
        return NamedMove(self.deed, self.decisions, self.host.vocabulary, self._discourse)

    def _discourse(self) -> Discourse:
        return Discourse(
            self.host, self.scope.inner(you=YOU), Memory([self.sentence]), self.sentence.span, is_a_preference=True
        )

    def wishes(self) -> list[Wish]:
        if found := [*self.labels(), *self.actions(), *self.choices()]:
            return found
        decisions = self.decisions
        verbs = [*(spaced(action.name) for action in decisions.actions), *(each.verb for each in decisions.choices)]
        moves = [*dict.fromkeys([*verbs, *sorted(decisions.labels)])]
        help = f"Its moves include {listed([f'“{each}”' for each in moves[:_MOST_LISTED]])}." if moves else "Remove it."
        raise refusal(self.deed, f"“{self.deed.words}” is nothing that a player decides in this game.", help)

    # The three kinds of move

    def labels(self) -> Iterator[Wish]:
        """Moves that are only words, such as "decline" or one of a card's modes."""
        deed = self.deed
        said = deed["text"].words[1:-1] if "text" in deed.parts else deed.words
        said = "done" if any("done" in each and each.means == "word" for each in deed.walk()) else said
        about: set[object] = {label for label in self.decisions.labels if label.lower() == said.lower().rstrip(".")}
        if self.move.is_bare and deed.means != "any_move":
            about |= self.decisions.options_that_call(
                [way.event for way in self.move.ways if way.event.kind == "event"]
            )
        if about:
            (d := self._discourse()).gloss(deed, "when an effect asks")
            yield Wish(frozenset(about), (), self._aim(d, [], [], None).test)

    def actions(self) -> Iterator[Wish]:
        for way in (way for way in self.move.ways if way.event in self.decisions.actions):
            d, pick = self._discourse(), set_of(way.event)
            item = Var("item", kind_of(pick), never_none=True) if pick else None
            d.memory.way, parts = way, self.move.parts(way)
            if parts is not None:
                d.gloss(self.deed, f"the move “{spaced(way.event.name)}”")
                d.gloss(self.deed, "as the card that another is put on" * self.move.names_the_host)
                parts = [(words, item if item and pick and part is pick.var else part) for words, part in parts]
                named = item if any(part is item for _, part in parts) else None
                yield from self.decisions.of_action(way.event, self._aim(d, [way.test], parts, named))

    def choices(self) -> Iterator[Wish]:
        """Those in the middle of an effect. Each is of one thing, so the words must name no more than one."""
        named = self.move.named
        if len(named) > 1 or self.deed.means == "label":
            return
        kind = self.move.kind(named[0]) if named else CARD
        picks = [pick for pick in self.move.picks(named[0] if named else None) if kind_of(pick) == kind]
        picks = [*filter(self.move.is_the_slot, picks)]
        if picks:
            d, item = self._discourse(), Var("item", kind, never_none=True)
            d.gloss(self.deed, "when an effect asks")
            yield from self.decisions.of_picks(picks, self._aim(d, [], [(words, item) for words in named], item))

    # What is wanted of it

    def _aim(self, d: Discourse, tests: list[Expr], parts: list[tuple[Node, Expr]], item: Var | None) -> Aim:
        ranks: list[Expr] = []
        for words, part in parts:
            test, rank = self._wanted(d, words, part, is_of_a_set=part is item)
            tests, ranks = [*tests, test], [*ranks, *filter(None, [rank])]
        condition = self._condition(d)
        tests = [*tests, ops.negated(condition) if self.is_reversed else condition]
        ranks = [] if "only" in self.sentence and self.is_reversed else ranks
        test, *ranks = (t.substitute(each, {YOU: ME}) for each in (ops.all_of(*tests), *ranks))
        return Aim(test, tuple(ranks), item, self.is_never)

    def _condition(self, d: Discourse) -> Expr:
        sentence = self.sentence
        if "lacking" in sentence and (cards := self.deed.get("what")):
            one = cards.remade("cards", "described", "any", kind=cards["kind"]) if "kind" in cards.parts else cards
            had = one.remade("holding", "has_cards", x=one)
            return true_of(d, one.remade("predicate", "holding", "not", *sentence.flags & {"own"}, h=had), YOU)
        if "lacking" in sentence:
            raise refusal(sentence, "It is not clear what “one” stands for.", "Name the card.")
        if "alike" in sentence.parts:
            return _holds_alike(d, sentence["alike"])
        if "h" in sentence.parts:
            return true_of(d, sentence.remade("predicate", "holding", h=sentence["h"]), YOU)
        return condition_of(d, sentence["t"]) if "t" in sentence.parts else t.TRUE

    def _wanted(self, d: Discourse, words: Node, part: Expr, is_of_a_set: bool) -> tuple[Expr, Expr | None]:
        if words.category == "member":
            members = d.words.rules.enums[words.value[0]].members
            return ops.EQUAL(part, Const(members.index(words.value[1]), part.type)), None
        if words is self.deed.get("e"):
            return t.TRUE, part if "highest" in words else minus(part)
        if words is self.deed.get("range"):
            return bounds_of(d, words).admits(part), None
        if words is self.deed.get("n"):
            return ops.EQUAL(part, amount_of(d, words)), None
        group = group_of(d, words)
        if group.how == "none" or (group.is_counted and not is_of_a_set and not (group.bounds and group.bounds.is_one)):
            help = "Say “a”. For a limit, add words such as “if you own fewer than 3 …”."
            raise refusal(words, f"A preference is about one move, and cannot count “{words.words}”.", help)
        if part.type.item or group.flags & {"opening", "following", "different"}:
            raise refusal(words, f"“{words.words}” cannot be told from the moves on offer.")
        d.mention(part, f"that {group.item.noun}", group.kinds)
        rank = group.best and (group.best[0](part) if group.best[1] else minus(group.best[0](part)))
        return holds(d, group.but(best=None, how="all"), part), rank


def _holds_alike(d: Discourse, words: Node) -> Expr:
    """As in "if you have 2 cards of the same rank"."""
    trait, hand = words["a"].value, usual_place(d, "hand", YOU, words)
    if trait.type.item or hand is None:
        why = "A card can have several of those." if hand else "Players have no hand in this game."
        raise refusal(words, f"“{words.words}” cannot be told. {why}", "Write this preference in code.")
    d.gloss(words, "that many or more, in hand")
    cards = among(d, group_of(d, words["kind"]), hand)

    def is_one_of_enough(card: Expr) -> Expr:
        own = t.Read(trait, (card,), trait.type)
        alike = filtered(cards, lambda other: ops.EQUAL(t.Read(trait, (other,), trait.type), own))
        return ops.all_of(ops.is_not_none(own), ops.AT_LEAST(ops.COUNT(alike), amount_of(d, words["n"])))

    return any_is(cards, is_one_of_enough)
