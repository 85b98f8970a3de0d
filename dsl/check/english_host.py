"""Where the English library meets the checker: what each asks of the other."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, partial
from typing import TYPE_CHECKING

from .. import operations as ops
from .. import parser
from .. import syntax as s
from .. import tree as t
from ..cardtext.clauses import Clause, Fragment
from ..cardtext.constructs import Node
from ..cardtext.patterns import Borrowed, Match
from ..english import borrowing
from ..english.amendments import Amendments
from ..english.discourse import Discourse
from ..english.drafts import Head
from ..english.own_words import OwnWords
from ..english.vocabulary import Vocabulary
from ..layers.merge import Definition
from ..layers.stack import Rank
from ..listings import Ban
from ..reading.nodes import Fields, Text
from ..ruleset import Event, Origin, Rule, RuleKind, Value, Zone
from ..tree import Const, Expr, Var
from ..types import TEXT, Type
from . import functions, lasting, phrases, rules
from .expressions import check, infer
from .scope import CHECKED, Scope

if TYPE_CHECKING:
    from .checker import Checker


@dataclass
class Drafting:
    """How the rules of one sentence are made: with the keywords before it, and the sentences that carry it on."""

    scope: Scope
    holder: rules.Holder
    made: list[Rule]
    definition: Definition | None = None
    keywords: list[Fragment] = field(default_factory=list)
    effects: list[Match | Node] = field(default_factory=list)

    @contextmanager
    def rule(self, kind: RuleKind, target: Event | Value | None, keys: Fields | None) -> Iterator[tuple[Rule, Scope]]:
        fragments = [*self.keywords, *([Fragment(keys)] if keys else [])]
        with rules.drafted(kind, target, Clause(fragments), self.scope, self.holder, self.definition) as drafted:
            yield drafted
        self.made.append(drafted[0])


class Host:
    """One game's English. It is made when the game's definitions and its cards' attributes have been checked."""

    def __init__(self, checker: Checker) -> None:
        self._checker, known = checker, checker.rules
        self.bans: list[Ban] = []
        self.glosses: dict[tuple[int, str], Node] | None = None  # kept only for a read-back
        lists = known.rules, known.counters, known.values, known.events, known.texts, self.bans
        self.amendments = Amendments(*lists, checker.quotations, checker.instances)
        self.vocabulary = Vocabulary(known, checker.sound)
        OwnWords(self.vocabulary, self).add()

    # What the checker asks

    def rules_of(
        self, clause: Clause, scope: Scope, holder: rules.Holder, definition: Definition | None, *provisos: Head
    ) -> list[Rule]:
        assert clause.sentence
        drafting = Drafting(scope, holder, [], definition, clause.fragments, clause.effects)
        borrowing.standing(self, clause.sentence, drafting, provisos)
        return drafting.made

    def effects(self, sentences: list[Match | Node], scope: Scope) -> t.Block:
        return borrowing.effects(self, sentences, scope)

    def value(self, filler: Borrowed, scope: Scope, may_choose: bool) -> tuple[t.Block, Expr]:
        return borrowing.value(self, filler, scope, may_choose)

    def lasting_rules(self, filler: Borrowed, scope: Scope) -> tuple[t.Block, list[Rule]]:
        return borrowing.lasting_rules(self, filler, scope)

    def expiry(self, filler: Borrowed, scope: Scope) -> tuple[t.Block, Rule | None]:
        return borrowing.expiry(self, filler, scope)

    def card_test(self, kind: Node, scope: Scope) -> Expr:
        return borrowing.card_test(self, kind, scope)

    def finish(self) -> None:
        for step in self.amendments.last_steps:
            step()

    # The game's own phrases, inside a sentence of the library

    def as_node(self, match: Match) -> Node:
        words = Text(match.span.text, match.span)
        return Node("effect", "phrase", frozenset(), {}, match, words, 0, len(words))

    def phrase_value(self, d: Discourse, node: Node) -> Expr:
        self._prepare(d, node)
        return phrases.value(node.value, d.scope, s.Name(node.span, node.words))

    def _prepare(self, d: Discourse, node: Node) -> None:
        scope = (d.home or d).scope
        if d.ahead is not None and node.value not in d.memory.settled:
            d.memory.settled[node.value] = None
            d.ahead += phrases.prepare_filler(node.value, scope.with_chance())
            borrowing.note_choices(d.home or d)
        d.scope.settled |= scope.settled

    def phrase_effect(self, d: Discourse, node: Node) -> t.Block:
        block = tuple(phrases.effect(node.value, d.scope.with_chance()))
        borrowing.note_choices(d)
        return block

    def phrase_rules(self, d: Discourse, node: Node) -> None:
        assert d.drafting
        own, match = d.drafting, node.value
        self._prepare(d, node)
        if d.home:
            made = lasting.from_phrase(match, d.home.scope)
        else:
            clauses = (
                Clause([*own.keywords, Fragment(fields, match)], own.effects) for fields in match.pattern.fragments
            )
            made = [rule for clause in clauses for rule in rules.build(clause, own.scope, own.holder, own.definition)]
        for rule in made:
            rule.condition = ops.all_of(rule.condition, *(proviso(d.but(block=None)) for proviso in d.provisos))
        own.made += made

    def phrase_expiry(self, d: Discourse, node: Node) -> Rule:
        self._prepare(d, node)
        return lasting.expiry_of_phrase(node.value, d.scope)

    def lasting_drafting(self, scope: Scope, made: list[Rule]) -> Drafting:
        return Drafting(lasting.inner_scope(scope), "lasting", made)

    # Names and code

    def catching(self) -> AbstractContextManager[None]:
        return self._checker.catching()

    def warn(self, node: Node, message: str, help: str) -> None:
        self._checker.report.warn("no-effect", message, node.span, help)

    def expression(self, code: Text, given: Sequence[Var], wanted: Type | None = None) -> Expr:
        scope = Scope(self._checker, Origin("words", self._checker.rules.name, Rank.MAIN, code.span))
        node, scope = parser.expression(code), scope.binding(*given)
        return check(node, scope, wanted) if wanted else infer(node, scope)

    def variable(self, scope: Scope, name: str, kind: Type) -> Expr | None:
        found = scope.lookup(name)
        return found if isinstance(found, CHECKED) and found.type == kind else None

    def zones(self, names: Sequence[Text]) -> tuple[Zone, ...]:
        return self._checker.zones(names)

    @cached_property
    def everywhere(self) -> tuple[Zone, ...]:
        return self._checker.zones([Text.given("anywhere", "anywhere")])

    def event(self, name: Text, kind: str = "") -> Event:
        return self._checker.event(rules.name_of(name), kind)

    def adjustable(self, name: Text) -> Value | None:
        return self._checker.adjustable(rules.name_of(name))

    def restrictions(self, names: Sequence[Text]) -> tuple[str, ...]:
        for name in (name for name in names if not self._checker.is_rule(name)):
            raise self._checker.unknown(
                "rule", rules.name_of(name), [each.name for each in self._checker.merged.of("rule")]
            )
        return tuple(map(str, names))

    def firings(self, name: str, scope: Scope) -> list[Event]:
        return self._checker.firings.of(Text(name, scope.origin.span), scope)

    def drawing(self, name: str) -> Event:
        return self._checker.drawn[name].event

    @property
    def time_runs_out(self) -> Event:
        return self._checker.time_runs_out

    def quoted_text(self, text: Text) -> int:
        return self._checker.quoted_text(text)

    def bracketed(self, keyword: Node) -> Text:
        return Text(f"[{keyword.value}]", keyword.span)

    def side(self, name: str, player: Expr, among: Expr | None = None) -> Expr:
        return functions.side(name, player, self._checker, among)

    def copies(self, scope: Scope, card: Expr) -> Expr:
        return functions.copies(card, scope)

    def is_count_of_copies(self, expr: Expr) -> bool:
        return functions.copied(expr, self._checker.rules) is not None

    @cached_property
    def written_rules(self) -> list[Rule]:
        """The layers' rules that are in code. Cards are checked before those, so they are made here and taken back."""
        checker, found = self._checker, []
        for definition in checker.merged.of("rule"):
            if not (definition.disabled or definition.body.keys() & {"text", "judge", "one_of", "lasting"}):
                with checker.attempt(self.amendments, keep=False):
                    found += rules.build(
                        Clause([Fragment(definition.body)]), checker.scope_of(definition), "game", definition
                    )
        return found

    def take_back(self, mark: list[int]) -> None:
        self.amendments.undo(mark)

    # Moves and bans that a sentence adds

    def plain_scope(self, outer: Scope, player: Var) -> Scope:
        """For statements that belong to a game event, and to no rule."""
        scope = replace(outer.inner(you=player), cost=None, pronouns=[], kept=[], settled={})
        scope.rule_scope = scope
        return scope

    def completed(self, scope: Scope, cost: t.Block, body: t.Block) -> tuple[t.Block, t.Block]:
        return rules.with_blanks(scope, cost, body)

    @contextmanager
    def targets_in_place(self, scope: Scope) -> Iterator[None]:
        """The targets of one mode are chosen only if that mode is."""
        cost, scope.cost = scope.cost, None
        yield
        scope.cost = cost

    def is_asked_for(self, ability: str) -> bool:
        return Const(ability, TEXT) in self._checker.asked_abilities

    def ask_for(self, ability: str) -> None:
        self.amendments.last_steps.append(partial(self._checker.asked_abilities.add, Const(ability, TEXT)))

    def offered(self, action: Event) -> None:
        self._checker.offered.add(action)
        self.amendments.last_steps.append(partial(self._count_as_any_action, action))

    def _count_as_any_action(self, action: Event) -> None:
        checker = self._checker
        for definition in (
            each for each in checker.merged.of("rule") if not each.disabled and "lasting" not in each.body
        ):
            is_of_any = any(
                "any action" in definition.body.texts(kind)
                for kind in ("forbid", "allow", "instead", "before", "after")
            )
            own = [rule for rule in checker.rules.rules if rule.origin.history == definition.history]
            if is_of_any and all(rule.target is not action for rule in own):
                made = rules.build(
                    Clause([Fragment(definition.body)]), checker.scope_of(definition), "game", definition
                )
                checker.rules.rules[:] = [
                    rule for rule in checker.rules.rules if rule not in made or rule.target is action
                ]

    def ban(self, scope: Scope, where: Expr) -> None:
        """As if it were under the layer's `ban`, so that it is printed, lifted and left out of play in the same way."""
        definition, span = self._checker.merged.named.get(scope.origin.name), scope.origin.span
        layer = definition.layer if definition else self._checker.merged.layers[-1]
        builds_on, detail = definition.builds_on if definition else layer.builds_on, (False, datetime.min, 0)
        self.bans.append(
            Ban("set", layer, span, None, builds_on, detail, "ban", frozenset(), ops.WHERE_KNOWN(where), Fields(span))
        )
