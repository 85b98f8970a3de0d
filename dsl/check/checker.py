"""Checks a whole game, in an order that lets each step rely on the last."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial

from .. import parser
from ..cardtext.clauses import Clause, Fragment
from ..cardtext.patterns import VALUE_CATEGORIES, read_pattern
from ..cardtext.sentences import SentenceReader
from ..diagnostics import Report, fault
from ..english import library
from ..english.amendments import Amendments
from ..layers.card_merge import CardEntry
from ..layers.changes import Change, in_order
from ..layers.merge import Definition, Merged
from ..layers.order_of_play import TOP, arrange
from ..layers.selection import Selection
from ..layers.stack import Rank
from ..listings import Ban
from ..reading.card_names import CardNames
from ..reading.file_set import FileSet
from ..reading.nodes import Fields, Text
from ..ruleset import ADJUSTMENTS, CardText, Counter, Event, Origin, Parameter, Rule, RuleSet, Value, Zone
from ..tree import TRUE, Block, Const, Expr
from ..types import TEXT, Type
from . import cards, components, events, expressions, lasting, references, rules, signatures, statements, text_rules
from .built_ins import make_built_ins
from .combinations import declarations as combinations
from .deck_limits import add_deck_limits
from .decks import check_decks
from .english_host import Host
from .firings import Firings
from .hints import check_hints
from .listing_merge import ListingMerge
from .names import Names
from .says import Says
from .scope import Scope
from .settings import Settings, differing_by_seat
from .texts import Texts
from .time_called import check_time
from .tournament import check_tournament


@dataclass
class Attempt:
    """What came of some checking that may be taken back."""

    report: Report
    has_failed: bool = True


class Checker(Names):
    """The state of one check. Code nests, so the modules for its parts call back through these three."""

    reference = staticmethod(references.resolve)
    code = staticmethod(statements.code)
    cost = staticmethod(statements.cost)

    def __init__(
        self,
        merged: Merged,
        entries: list[CardEntry],
        card_names: CardNames,
        selection: Selection,
        file_set: FileSet,
        lost_words: set[str],
        report: Report,
    ) -> None:
        rule_set = RuleSet(merged, make_built_ins(merged.layers[0]))
        super().__init__(rule_set, card_names, lost_words, report)
        self.selection = selection
        self.file_set = file_set
        self.has_phases = bool(merged.of("phase"))
        self.by_seat = differing_by_seat(merged)
        self.offered: set[Event] = set()
        self.asked_abilities: set[Expr] = set()
        self.instances: dict[tuple[Definition, Rank], list[Rule]] = {}
        self.firings = Firings(self)
        self._entries = entries
        self._rule_parameters: dict[Definition, tuple[Parameter, ...]] = {}
        self.quotations: dict[Text, int] = {}
        self.texts = Texts(self)
        self.drawn: dict[str, text_rules.Drawn] = {}
        self._in_words: dict[Definition, list[Rule]] = {}
        bodies = [definition.body for definition in (*merged.of("rule"), *merged.patterns)]
        listed = [
            *(node for body in bodies for node in body.nodes("rules")),
            *(node for entry in entries if "rules" in entry.fields for node in entry.fields.fields("rules").values()),
        ]
        self.fragments = [*bodies, *(node for node in listed if isinstance(node, Fields))]

    def run(self) -> RuleSet:
        self._declare()
        for step in (self._players, partial(check_decks, self), self._definitions, self._order_of_play, self._cards):
            with self.catching():
                step()
        for definition in self.merged.of("rule"):
            with self.catching():
                self._rule(definition)
        check_tournament(self)
        if "english" in vars(self) or any(any(layer.section("words")) for layer in self.merged.layers):
            with self.catching():
                self.english.finish()
        self.firings.link()
        Settings(self).check()
        with self.catching():
            check_time(self)
        self.rules.listings = ListingMerge(self).run()
        if not self.report.failed:
            add_deck_limits(self)
            self.says.fill_in()
            with self.catching():
                check_hints(self)
            self._warn_of_the_unused()
        return self.rules

    @cached_property
    def time_runs_out(self) -> Event:
        """What happens between an event's extra turns and its tie-breaks."""
        return Event(replace(self.rules.built_in.game.origin, name="time runs out"), "event")

    def scope_of(self, definition: Definition) -> Scope:
        rank = Rank.LOCKED if definition.body.flag("locked") else definition.layer.rank
        return Scope(self, self.origin_of(definition), rank)

    def rule_parameters(self, definition: Definition) -> tuple[Parameter, ...]:
        if definition not in self._rule_parameters:
            self._rule_parameters[definition] = signatures.parameters(
                definition.parameters or (), self.scope_of(definition)
            )
        return self._rule_parameters[definition]

    def quoted_text(self, text: Text) -> int:
        if text not in self.quotations:
            compiled = CardText(str(text))
            self.quotations[text] = len(self.rules.texts)
            self.rules.texts.append(compiled)
            cards.fill_text(compiled, text, str(text), self)
        return self.quotations[text]

    @contextmanager
    def attempt(self, amendments: Amendments, keep: bool) -> Iterator[Attempt]:
        """Faults are gathered apart. After one, or unless `keep`, all that was added to the game is taken back."""
        outer, attempt, mark = self.report, Attempt(Report()), amendments.mark()
        self.report = attempt.report
        try:
            with attempt.report.catching():
                yield attempt
                attempt.has_failed = attempt.report.failed
        finally:
            self.report = outer
        if attempt.has_failed or not keep:
            amendments.undo(mark)
        else:
            for warning in attempt.report.diagnostics:
                outer.add(warning)

    def rules_in_words(self, definition: Definition) -> list[Rule]:
        """Those of a rule with `text` or `one_of`. They are made early if another rule sets them aside."""
        if definition not in self._in_words:
            scope, known = self.scope_of(definition), len(self.rules.rules)
            if (text := definition.body.text("text")) is not None:
                text_rules.compile_rule(text, scope, definition)
            else:
                text_rules.compile_drawn(definition, scope)
            made = self.rules.rules[known:]
            self._in_words[definition] = [rule for rule in made if rule.origin.history and rule.holder != "lasting"]
        return self._in_words[definition]

    def expression(self, text: Text, wanted: Type | None = None, is_over: bool = False) -> Expr:
        """Check a question about a game in play, such as a scenario's `expect`. Only this can see `game_over` hold."""
        node, scope = parser.expression(text), self._outside_scope(text)
        if is_over and "game_over" not in self.merged.named:
            scope = scope.inner(game_over=TRUE)
        return expressions.check(node, scope, wanted) if wanted else expressions.infer(node, scope)

    def statements(self, text: Text) -> Block:
        """Check statements to run on a game in play."""
        outer, self.report = self.report, Report()
        known = len(self.rules.rules)
        try:
            block = statements.code(text, self._outside_scope(text))
            self.report.stop_if_failed()
            if len(self.rules.rules) > known:
                raise fault(
                    "misplaced", "Only a rule file can `start` this.", text.span, "Call an event that starts it."
                )
            return block
        finally:
            self.report = outer
            del self.rules.rules[known:]

    def _outside_scope(self, text: Text) -> Scope:
        return Scope(self, Origin("judge", "judge", Rank.MAIN, text.span))

    @cached_property
    def says(self) -> Says:
        return Says(self)

    @cached_property
    def sentences(self) -> SentenceReader:
        patterns = []
        for definition in self.merged.patterns:
            with self.report.catching():
                patterns.append(read_pattern(definition, self.rules.enums))
        words, enums = self.english.vocabulary, {name: enum.members for name, enum in self.rules.enums.items()}
        marks = [each.definition.name for each in patterns if each.category == "keyword" and not each.holes]
        named = [each.name for each in self.merged.of("rule") if " " not in each.name and "judge" not in each.body]
        lexicon = words.spell(marks, named, self.drawn)
        return SentenceReader(patterns, library.productions(words.features), lexicon, enums, list(self.card_names))

    @cached_property
    def english(self) -> Host:
        return Host(self)

    @property
    def bans_in_words(self) -> list[Ban]:
        return self.english.bans if "english" in vars(self) else []

    def _declare(self) -> None:
        built_in, known = self.rules.built_in, self.rules
        known.events += [built_in.game, built_in.move, built_in.pay, built_in.resolve]
        known.values += [*self.built_in_values.values(), built_in.title]
        known.zones += [built_in.outside, built_in.catalogue]
        for definition in sorted(
            self.merged.named.values(), key=lambda each: (each.kind != "enum", each.history[0].order)
        ):
            with self.catching():
                if definition.kind != "rule" and not (definition.kind == "value" and definition.disabled):
                    self.lost_words.add(definition.name)  # until it proves sound
                    self._declare_one(definition)
                    self.lost_words.discard(definition.name)

    def _declare_one(self, definition: Definition) -> None:
        name, origin, known = definition.name, self.origin_of(definition), self.rules
        match definition.kind:
            case "enum":
                is_family = combinations.is_family(definition, self)
                is_listed = "is" in definition.body or not is_family  # a layer may list a family's words anew
                enum = (components.declare_enum if is_listed else combinations.declare)(definition, self)
                known.enums[name] = enum
                for word in enum.members:
                    self.words.setdefault(word, []).append(enum)
                fill_in = combinations.complete if is_family else components.complete_enum
                self.declare(name, enum, partial(fill_in, enum, definition, self))
            case "zone":
                known.zones.append(components.declare_zone(definition, self))
                self.things[name] = known.zones[-1]
            case "counter":
                known.counters.append(counter := components.declare_counter(definition, self))
                self.declare(name, counter, partial(components.complete_counter, counter, definition, self))
            case "value" if name in ("score", "team"):  # the engine reads these two
                value = self.built_in_values[name]
                value.origin = origin
                self.declare(name, value, partial(components.complete_value, value, definition, self))
            case "value" | "attribute":
                known.values.append(value := Value(origin))
                complete = components.complete_value if definition.kind == "value" else components.complete_attribute
                self.declare(name, value, partial(complete, value, definition, self))
            case "event" | "action" | "phase" as kind:
                known.events.append(event := Event(origin, kind, disabled=definition.disabled))
                self.declare(name, event, partial(events.complete, event, definition, self))

    def _players(self) -> None:
        counts = {}
        for layer in self.merged.layers:
            for file in layer.files:
                if isinstance(node := file.get("players"), Text | Fields):
                    count = components.player_count(node)
                    counts[Change("set", layer, node.span, count, layer.builds_on)] = count
        for change in in_order("`players`", list(counts), self.report)[-1:]:
            self.rules.players, self.rules.default_players = counts[change]

    def _definitions(self) -> None:
        for thing in self.things.values():
            with self.catching():
                self.resolved(thing)
        self.rules.counters = [thing for thing in self.completed if isinstance(thing, Counter)]
        for name, thing in self.things.items():
            with self.catching():
                definition = self.merged.named[name]
                if isinstance(thing, Zone):
                    components.check_zone(thing, definition, self)
                elif isinstance(thing, Counter):
                    components.check_counter(thing, definition, self)
                elif isinstance(thing, Event) and not thing.disabled:
                    events.check_body(self.resolved(thing), definition, self)

    def _order_of_play(self) -> None:
        phases = {event.name: event for event in self.rules.events[1:] if event.kind == "phase"}
        reached = arrange(self.merged, self.report)
        for name, phase in {**phases, TOP: self.rules.built_in.game}.items():
            phase.disabled = name not in reached
            phase.phases = [phases[inner] for inner in reached.get(name, []) if inner in phases]
            phase.actions = [action for action in dict.fromkeys(phase.actions) if action not in phase.ends_with]

    def _cards(self) -> None:
        cards.check_cards(self._entries, self)
        for fields in self.fragments[len(self.merged.of("rule")) :]:  # a phrase that no card uses yet must still parse
            for key, text in fields.entries():
                with self.catching():
                    if isinstance(text, Text) and key in ("if", "still", "whenever", *ADJUSTMENTS, *VALUE_CATEGORIES):
                        parser.expression(text)
                    elif isinstance(text, Text) and key in ("do", "cost"):
                        parser.statements(text)
        for definition in (each for each in self.merged.of("rule") if "one_of" in each.body):
            self.drawn[definition.name] = text_rules.declare_drawn(definition, self)
        for early in (
            "english",
            "sentences",
        ):  # made for a rule that an event's body names, before the cards were known
            vars(self).pop(early, None)
        if self.merged.patterns:
            self.sentences  # noqa: B018 (reading it reports faulty patterns)
        for card in self.rules.cards:
            with self.catching():
                cards.compile_text(card, self)

    def _rule(self, definition: Definition) -> None:
        body, scope = definition.body, self.scope_of(definition)
        if definition.disabled:
            return
        if definition.parameters and not body.flag("lasting"):
            raise fault("bad-rule", "Only a lasting rule has parameters.", definition.key.span, "Add `lasting: true`.")
        for form, own in {"judge": (), "text": (), "one_of": ("each", "percent")}.items():
            allowed = (form, *own, "says", "applies", "locked", "replaces")
            for key in (key for key, _ in body.entries() if form in body and key not in allowed):
                raise fault("bad-rule", f"A rule with `{form}` cannot have `{key}`.", key.span, "Make it two rules.")
        if "judge" in body:
            self.rules.rules.append(
                Rule(scope.origin, "judge", None, "game", scope.rank, scope.rank, (*definition.order, 0))
            )
        elif body.keys() & {"text", "one_of"}:
            self.rules_in_words(definition)
        elif body.flag("lasting"):
            lasting.instance(definition, scope)
        else:
            rules.build(Clause([Fragment(body)]), scope, "game", definition)

    def _warn_of_the_unused(self) -> None:
        cards.warn_of_unmatched_text(self)
        for event in self.rules.events:
            idle = event.kind == "action" and not (event in self.offered or event.by_judge or event.disabled)
            if idle and event.origin.rank == self.merged.layers[-1].rank:  # a layer above may have dropped it
                help = "List it in a phase's `actions`, or give it `during`."
                self.report.warn("no-effect", f"Nothing offers `{event.name}` to a player.", event.origin.span, help)
        if all(isinstance(kind, Const) for kind in self.asked_abilities):
            for rule in self.rules.rules:
                if rule.ability and Const(rule.ability, TEXT) not in self.asked_abilities:
                    help = f'Call `resolve(card, player, "{rule.ability}")` where it should happen.'
                    self.report.warn("no-effect", "Nothing ever resolves this ability.", rule.origin.span, help)
