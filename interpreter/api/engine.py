"""What lies behind a `Game`: its checked rules, the machines compiled from them, and its first tables."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from operator import methodcaller
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ...dsl.checked_rules import CheckedRules, Request
from ...dsl.diagnostics import Diagnostic, Report, RuleError, fault
from ...dsl.layers.circumstances import count_words
from ...dsl.layers.occasions import Occasion
from ...dsl.layers.stack import Rank
from ...dsl.reading.file_set import FileSet, confine
from ...dsl.reading.nodes import Fields, Text
from ...dsl.ruleset import Origin, Rule, RuleSet, Sections, Value
from ...dsl.source import span_of
from ...dsl.tree import Block, Expr
from ..compile.compiler import Compiler
from ..runtime.faults import blaming
from ..runtime.machine import Machine
from ..runtime.meddling import Meddling, Swap
from ..runtime.table import FORMAT, Table
from ..runtime.trace import Trace
from ..runtime.zones import add_cards
from .deck_judge import DeckJudge, faces, verdict
from .deck_reports import DeckReport

if TYPE_CHECKING:
    from ..native.back_end import BackEnd

File: TypeAlias = str | PathLike[str]
Deck: TypeAlias = File | Mapping[str, int]
_REMEMBERED_TABLES = 64
_MOST_LISTS = 50  # that are read to see whether a card is in any deck


class Opening(NamedTuple):
    """All that decides how a game begins, and what its players have added to its record."""

    players: int
    seed: int
    decks: list[Sections]
    position: Fields | None = None
    format: int = FORMAT
    names: Sequence[str] = ()
    notes: Sequence[Mapping[str, Any]] = ()
    meddling: Meddling | None = None  # of an experiment in the lab. No record holds it


class Engine(CheckedRules):
    """Checked rules that can be played. Each machine is compiled when it is first needed."""

    def __init__(self, request: Request, file_set: FileSet) -> None:
        super().__init__(request, file_set)
        self._most_tables = _REMEMBERED_TABLES
        self.judge = DeckJudge(self.rules, self.card_names)
        self._machines: dict[tuple[int, bool], Machine] = {}
        self._compilers: dict[Machine, Compiler] = {}
        self._back_ends: dict[Machine, BackEnd] = {}
        self._compiled: dict[object, int] = {}  # the shapes of code from outside, by its text
        self._tables: dict[object, Table] = {}
        self._report_on = lru_cache(_REMEMBERED_TABLES)(lambda name, listed: self.check_deck(name))

    def rewritten(self, rewrite: Callable[[RuleSet], None]) -> Engine:
        """Another engine, whose rules are changed before they are compiled. They may differ from game to game."""
        twin = Engine(self.request, self.file_set)
        twin._most_tables = 0
        rewrite(twin.rules)
        return twin

    @cached_property
    def studied(self) -> Engine:
        """A copy of the game that plays alike, and also has its `measures` and `bots`."""
        is_needed = (self.rules.merged.measures or self.rules.merged.bots) and not self.request.is_studied
        return Engine(replace(self.request, is_studied=True), self.file_set) if is_needed else self

    def as_data(self) -> dict[str, Any]:
        """Every text that the rules were read from, as JSON data."""
        request, file_set = self.request, self.file_set
        asked = {"game": request.game, "layers": sorted(request.layers)}
        chosen = {"settings": dict(request.settings), "scope": dict(request.scope)}
        return {**asked, **chosen, "links": file_set.links, "texts": file_set.texts, "sheets": file_set.sheets}

    @classmethod
    def from_data(cls, data: dict[str, Any], source: str) -> Engine:
        def text(value: str) -> Text:
            return Text.given(value, source)

        settings = {text(name): text(value) for name, value in data["settings"].items()}
        scope = {key: text(value) for key, value in data["scope"].items()}
        request = Request(text(data["game"]), list(map(text, data["layers"])), settings, scope)
        return cls(request, FileSet(data["links"], data["texts"], data["sheets"], closed=True))

    @cached_property
    def occasions(self) -> list[tuple[Occasion, Engine]]:
        """The rules as they would stand in each stage, round and so on that is left open."""
        found, report = list[tuple[Occasion, Engine]](), Report()
        for occasion in self.selection.occasions():
            with report.catching():
                request = replace(self.request, scope=occasion.scope)
                found.append(
                    (occasion, Engine(request, self.file_set.for_another_scope()) if occasion.choices else self)
                )
        report.stop_if_failed()
        return found

    def files(self) -> list[Path]:
        """All that the rules were read from."""
        file_sets = [self.file_set, *(each.file_set for _, each in vars(self).get("occasions", ()))]
        return [Path(name) for file_set in file_sets for name in file_set.files()]

    @cached_property
    def warnings(self) -> list[Diagnostic]:
        """Those of loading, and those that take a look at the whole game."""
        from ...dsl.analysis.warnings import analyse, analyse_bots

        of_bots = analyse_bots(self.studied.rules) if self.rules.merged.bots else []
        return [*self.rules.warnings, *analyse(self.rules, self._cards_in_decks()), *of_bots]

    def _cards_in_decks(self) -> set[str] | None:
        """Those of the default decks, and of the other lists that are kept with them."""
        if not (self.rules.decks and self.rules.decks.default) or self.file_set.closed:
            return None
        default, cards = self.rules.decks.default, set[str]()
        for file in {*default, *sorted(default[0].parent.glob(f"*{default[0].suffix}"))[:_MOST_LISTS]}:
            with suppress(RuleError):  # playing reports a default deck that cannot be read
                listed = self.judge.reader.read(file.name, self.file_set.read(fspath(file)))
                cards.update(*listed.sections.values())
        return cards

    def check_all(self) -> None:
        """Find what loading leaves for later: faults in other scopes, in the default decks, and in the first table."""
        rules, warnings = self.rules, self.warnings
        found = [*warnings, *(warning for _, each in self.occasions for warning in each.warnings)]
        warnings[:] = {str(warning): warning for warning in found}.values()
        if unhonoured := [limit for _, each in self.occasions for limit in each.judge.unhonoured_limits()]:
            raise RuleError({str(each): each for each in (*warnings, *unhonoured)}.values())
        if rules.built_in.game.phases and (rules.decks is None or rules.decks.default):
            self.first_table(self.opening(None, 0, None), traced=False)

    def deck_named(self, reference: Text) -> str:
        """The list that a scenario or a position names. It must lie with that file, or with the rules."""
        own = Path(reference.span.file).parent
        home = own.resolve().parent if own.resolve().name == "scenarios" else own
        folders = (Path(layer.root).parent for layer in self.rules.merged.layers if layer.root in self.file_set.texts)
        confine(own / reference, reference, [home, *folders])
        return str(own / reference)

    def check_deck(self, deck: Deck, everywhere: bool = False, fired: list[Rule] | None = None) -> DeckReport:
        """Under the rules as they were loaded, or else on every occasion. The rules that fire are added to `fired`."""
        judges = [(at, each.judge) for at, each in (self.occasions if everywhere else [(Occasion({}, {}), self)])]
        read = (
            methodcaller("of_counts", deck)
            if isinstance(deck, Mapping)
            else methodcaller("read", fspath(deck), self.file_set.read(fspath(deck)))
        )
        report = verdict(judges, read, trace := None if fired is None else Trace())
        if trace and fired is not None:
            fired += trace.take_fired(self.judge.machine.program)
        return report

    def check_list(self, name: str, listed: bytes | Sections) -> DeckReport:
        """On every occasion, a list that is in no file: as it was typed, or as it was read and stored."""
        read = methodcaller("read" if isinstance(listed, bytes) else "of_sections", name, listed)
        return verdict([(at, each.judge) for at, each in self.occasions], read)

    def check_players(self, players: int) -> None:
        if players not in self.rules.players:
            help = f"It seats {count_words(self.rules.players)}."
            raise fault("bad-value", f"`{self.rules.name}` is not for {players} players.", span_of("--players"), help)

    def opening(
        self, players: int | None, seed: int, decks: Sequence[Deck] | None, given: Fields | None = None
    ) -> Opening:
        rules, flag = self.rules, span_of("--deck")
        if players is None:
            players = len(decks) if decks and len(decks) in rules.players else rules.default_players
        self.check_players(players)
        if not decks:
            usual = self._default_decks
            return Opening(players, seed, [usual[seat % len(usual)] for seat in range(players)] if usual else [], given)
        if rules.decks is None:
            raise fault("bad-deck", f"Players bring no decks to `{rules.name}`.", flag, "Leave the decks out.")
        if len(decks) != players:
            message = f"{players} players need {players} decks, not {len(decks)}."
            raise fault("bad-deck", message, flag, "Give one for each seat.")
        reports, problems = list(map(self._checked, decks)), []
        for report in reports:
            rules.notices += [note for each in report.notes if (note := f"{report.file}: {each}") not in rules.notices]
            for problem in report.problems:
                help = f"The rule is {problem.reason.rule}, in {problem.reason.layer}."
                problems.append(Diagnostic("bad-deck", problem.message, span_of(report.file), help))
        if problems:
            raise RuleError(problems)
        return Opening(players, seed, [report.sections for report in reports], given)

    def _checked(self, deck: Deck) -> DeckReport:
        """A list that starts many games is checked again only when it has changed."""
        return (
            self.check_deck(deck)
            if isinstance(deck, Mapping)
            else self._report_on(fspath(deck), self.file_set.read(fspath(deck)))
        )

    @cached_property
    def _default_decks(self) -> list[Sections]:
        decks, reports = self.rules.decks, []
        if decks and (not decks.default or self.file_set.closed):  # a record's rules name no file that is read
            message = f"`{self.rules.name}` needs a deck for each seat."
            raise fault("bad-deck", message, span_of("--deck"), "Give them with `--deck`.")
        for file in decks.default if decks else ():
            reports.append(self.check_deck(file))
            notice = f"The default deck {file.name} is played as it is, though not legal here."
            self.rules.notices += [f"{notice} {problem.message}" for problem in reports[-1].problems]
        return [report.sections for report in reports]

    def machine(self, players: int, traced: bool) -> Machine:
        if (players, traced) not in self._machines:
            compiler = Compiler(self.rules, players, traced)
            self._compilers[machine := Machine(compiler.program)] = compiler
            self._machines[players, traced] = machine
        return self._machines[players, traced]

    def back_end(self, machine: Machine) -> BackEnd:
        from ..native.back_end import BackEnd  # most commands have no use for it, and must start quickly

        if machine not in self._back_ends:
            self._back_ends[machine] = BackEnd(self._compilers[machine].code)
        return self._back_ends[machine]

    def compile(self, code: Expr | Block, text: Text, machine: Machine, is_over: bool = False) -> int:
        """Add a question or statements from outside the game to a machine. Returns the routine's shape."""
        # `game_over` is checked as a constant, so the same text is other code once the game is over.
        key = machine, str(text), text.span, getattr(code, "type", None), is_over
        if key not in self._compiled:
            self._compiled[key] = self._compilers[machine].add(code, Origin("judge", "judge", Rank.MAIN, text.span))
        return self._compiled[key]

    def reader(self, value: Value, machine: Machine) -> Callable[..., Any]:
        """A function of a table and the value's arguments."""
        if (key := (machine, value)) not in self._compiled:
            self._compiled[key] = self._compilers[machine].add_reader(value)
        return machine.function(self._compiled[key])

    def listing(self, name: str = "", traced: bool = False) -> str:
        """The intermediate form of the routines whose names start with `name`."""
        return self._compilers[self.machine(self.rules.default_players, traced)].listing(name)

    def cards_in_game(self, players: int) -> set[str]:
        table = self.first_table(self.opening(players, 0, None), traced=False)
        return {table.program.names[table.face[card]] for card in table.cards}

    def hidden_piles(self, opening: Opening) -> list[dict[int, str]]:
        """The cards of each pile that starts as nobody's and unseen, with their names."""
        table = self.first_table(opening, traced=False)
        piles = defaultdict[int, dict[int, str]](dict)
        for card in table.cards:
            if table.controller[card] is None and not table.known[card]:
                piles[table.where[card]][card] = table.program.names[table.face[card]]
        return [*piles.values()]

    def first_table(self, opening: Opening, traced: bool) -> Table:
        """The table before anything happens. No chance is involved yet, so it serves every seed."""
        key = opening.players, traced, repr(opening.decks)
        if len(self._tables) > self._most_tables:
            self._tables.clear()
        if key not in self._tables:
            self._tables[key] = _lay_out(self.machine(opening.players, traced), opening.decks)
        return opening.meddling.made_on(self._tables[key]) if isinstance(opening.meddling, Swap) else self._tables[key]


def _lay_out(machine: Machine, decks: list[Sections]) -> Table:
    table, program, rules, layout = Table(machine), machine.program, machine.program.rules, machine.program.layout
    if not rules.built_in.game.phases:
        message = f"`{rules.name}` has no phases, so it cannot be played."
        raise fault("missing-key", message, rules.merged.layers[0].top.span, "Add `phases`.")
    with blaming(program):
        if rules.decks is None:
            add_cards(table, faces(program, {card.name: card.copies for card in rules.cards}), layout.outside, None)
        for seat, deck in enumerate(decks):
            for section in rules.decks.sections if rules.decks else ():
                if section.zone:
                    zone = layout.zones.offsets[section.zone] + seat
                    add_cards(table, faces(program, deck.get(section.name, {})), zone, seat)
        if program.has_catalogue:
            add_cards(table, list(range(len(rules.cards))), layout.catalogue, None)
        machine.points["count_out"](table)
        machine.points["lay_out"](table)
    return table
