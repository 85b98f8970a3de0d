"""A game's rules, ready to play."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from os import PathLike, fspath
from pathlib import Path
from typing import TypeAlias

from ...dsl import limits
from ...dsl.diagnostics import Diagnostic, Report, RuleError, fault
from ...dsl.files import read_text
from ...dsl.layers.occasions import Occasion
from ...dsl.layers.scope import count_words
from ...dsl.loader import Request, load_rules
from ...dsl.reading.nodes import Fields, Text
from ...dsl.reading.shelf import Shelf, confine
from ...dsl.ruleset import Sections
from ...dsl.source import span_of
from ..runtime.cards import add_cards
from ..runtime.machine import Machine
from ..runtime.table import Table
from ..runtime.trace import Trace
from . import recordings
from .deck_judge import DeckJudge, faces, verdict
from .deck_reports import DeckReport
from .state import Opening, State

File: TypeAlias = str | PathLike[str]
Deck: TypeAlias = File | Mapping[str, int]
_REMEMBERED_TABLES = 64


def load(
    game: File,
    layers: Sequence[File] = (),
    settings: Mapping[str, object] | None = None,
    *,
    at: object = None,
    site: str | None = None,
    stage: str | None = None,
    round: int | None = None,
    game_number: int | None = None,
) -> Game:
    """Read and check a game: a bundled name, a folder or a file. Raises `RuleError` with everything that is wrong."""
    scope = {"at": at, "site": site, "stage": stage, "round": round, "game_number": game_number}
    layers = [layers] if isinstance(layers, str | PathLike) else layers
    request = Request(
        Text.given(fspath(game), "GAME"),
        [Text.given(fspath(layer), "--with") for layer in layers],
        {
            Text.given(name, "--set"): Text.given(_as_code(value), f"--set {name}")
            for name, value in (settings or {}).items()
        },
        {
            key: Text.given(str(value), f"--{key.replace('_', '-')}")
            for key, value in scope.items()
            if value is not None
        },
    )
    return Game(request, Shelf())


def _as_code(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_as_code, value))}]"
    return str(value).lower() if isinstance(value, bool) or value is None else str(value)


def replay(record: str, *, source: str = "the record") -> State:
    """Play a record or a dump through, under the rules that it holds. Raises `RuleError` where it diverges."""
    read = recordings.Record.read(record, source)
    return read.play(Game(*read.rules()), traced=True)


def replay_file(path: Path) -> State:
    return replay(read_text(path, limits.RECORD_BYTES), source=str(path))


class Game:
    def __init__(self, request: Request, shelf: Shelf) -> None:
        self._request = request
        self._shelf = shelf
        self._checker = load_rules(request, shelf)
        self._rules = rules = self._checker.rules
        self._machines: dict[tuple[int, bool], Machine] = {}
        self._tables: dict[object, Table] = {}
        self.name: str = rules.name
        self.title: str = rules.merged.layers[0].title
        self.layers: list[str] = [layer.name for layer in rules.merged.layers[1:] if layer.name != "--set"]
        self.players: range = rules.players
        self.default_players: int = rules.default_players
        self.warnings: list[Diagnostic] = rules.warnings
        self.notices: list[str] = rules.notices

    def __repr__(self) -> str:
        return f"<Game {' + '.join([self.name, *self.layers])}>"

    def start(
        self, players: int | None = None, seed: int = 0, decks: Sequence[Deck] | None = None, *, log: bool = False
    ) -> State:
        """Begin a game. `decks` has a file, or names with counts, for each seat. `log` keeps the log as play goes."""
        return State.open(self, self._opening(players, seed, decks), traced=log)

    def restore(self, dump: str) -> State:
        """The state that `State.dump` or `State.record` wrote."""
        read = recordings.Record.read(dump, "the dump")
        request, shelf = read.rules()
        game = self if read.has_rules_of(self) else Game(request, shelf)
        if (game.name, game.layers) != (self.name, self.layers):
            help = "Load that game and its layers, or use `goldenrule.replay`."
            raise fault("bad-record", f"This dump is of {game!r}, not {self!r}.", span_of("the dump"), help)
        return read.resume(game) or read.play(game, traced=False)

    def check_deck(self, deck: Deck) -> DeckReport:
        """Where no stage or round was given, checks every one. Raises `RuleError` if the list cannot be read."""
        return verdict([(occasion, game._judge) for occasion, game in self._occasions], *self._given(deck))

    @cached_property
    def _occasions(self) -> list[tuple[Occasion, Game]]:
        """The rules as they would stand in each stage, round and so on that is left open."""
        games: list[tuple[Occasion, Game]] = []
        report = Report()
        for occasion in self._checker.selection.occasions():
            with report.catching():
                request = replace(self._request, scope=occasion.scope)
                games.append((occasion, Game(request, self._shelf.for_another_scope()) if occasion.choices else self))
        report.stop_if_failed()
        return games

    def _files(self) -> list[Path]:
        """All that the rules were read from."""
        shelves = [self._shelf, *(game._shelf for _, game in vars(self).get("_occasions", ()))]
        return [Path(name) for shelf in shelves for name in shelf.files()]

    def _deck_named_in_file(self, reference: Text) -> str:
        """The list that a scenario or a position names. It must lie with that file, or with the rules."""
        own = Path(reference.span.file).parent
        home = own.resolve().parent if own.resolve().name == "scenarios" else own
        confine(
            own / reference,
            reference,
            [
                home,
                *(Path(layer.root).parent for layer in self._rules.merged.layers if layer.root in self._shelf.texts),
            ],
        )
        return str(own / reference)

    def _given(self, deck: Deck) -> tuple[str, bytes | Mapping[str, int]]:
        return ("the deck", deck) if isinstance(deck, Mapping) else (fspath(deck), self._shelf.read(fspath(deck)))

    def _check_deck(self, deck: Deck, trace: Trace | None) -> DeckReport:
        """Under the rules as they were loaded, and in no other stage."""
        return verdict([(Occasion({}, {}), self._judge)], *self._given(deck), trace)

    @cached_property
    def _judge(self) -> DeckJudge:
        return DeckJudge(self._rules, self._checker.card_names)

    def _machine(self, players: int, traced: bool) -> Machine:
        if (players, traced) not in self._machines:
            self._machines[players, traced] = Machine(self._rules, players, traced)
        return self._machines[players, traced]

    def _forget_machines(self) -> None:
        """Compile anew, because a rule has been changed in place."""
        self._machines.clear()
        self._tables.clear()
        vars(self).pop("_judge", None)

    def _as_text(self) -> str:
        return json.dumps(recordings.rules_of(self))

    @classmethod
    def _from_text(cls, text: str) -> Game:
        return cls(*recordings.Record({"rules": json.loads(text)}, span_of("the rules")).rules())

    def _check_all(self) -> None:
        """Find what loading leaves for later: faults in other scopes, in the default decks, and in the first table."""
        warnings = [*self.warnings, *(warning for _, game in self._occasions for warning in game.warnings)]
        self.warnings[:] = {str(warning): warning for warning in warnings}.values()
        if unhonoured := [each for _, game in self._occasions for each in game._judge.unhonoured_limits()]:
            raise RuleError({str(each): each for each in (*self.warnings, *unhonoured)}.values())
        if self._rules.built_in.game.phases and (self._rules.decks is None or self._rules.decks.default):
            self._laid_out(self._opening(None, 0, None), traced=False)

    def _check_players(self, players: int) -> None:
        if players not in self.players:
            raise fault(
                "bad-value",
                f"`{self.name}` is not for {players} players.",
                span_of("--players"),
                f"It seats {count_words(self.players)}.",
            )

    def _opening(
        self, players: int | None, seed: int, decks: Sequence[Deck] | None, given: Fields | None = None
    ) -> Opening:
        players = (
            (len(decks) if decks and len(decks) in self.players else self.default_players)
            if players is None
            else players
        )
        self._check_players(players)
        if not decks:
            defaults = self._default_decks
            return Opening(
                players, seed, [defaults[seat % len(defaults)] for seat in range(players)] if defaults else [], given
            )
        if self._rules.decks is None:
            raise fault(
                "bad-deck", f"Players bring no decks to `{self.name}`.", span_of("--deck"), "Leave the decks out."
            )
        if len(decks) != players:
            raise fault(
                "bad-deck",
                f"{players} players need {players} decks, not {len(decks)}.",
                span_of("--deck"),
                "Give one for each seat.",
            )
        reports = [self._check_deck(deck, None) for deck in decks]
        self.notices += [
            note
            for report in reports
            for each in report.notes
            if (note := f"{report.file}: {each}") not in self.notices
        ]
        if problems := [(report, problem) for report in reports for problem in report.problems]:
            raise RuleError(
                Diagnostic(
                    "bad-deck",
                    problem.message,
                    span_of(report.file),
                    f"The rule is {problem.reason.rule}, in {problem.reason.layer}.",
                )
                for report, problem in problems
            )
        return Opening(players, seed, [report.sections for report in reports], given)

    @cached_property
    def _default_decks(self) -> list[Sections]:
        decks, reports = self._rules.decks, []
        if decks and (not decks.default or self._shelf.closed):  # a record's rules name no file that is read
            raise fault(
                "bad-deck", f"`{self.name}` needs a deck for each seat.", span_of("--deck"), "Give them with `--deck`."
            )
        for file in decks.default if decks else ():
            reports.append(self._check_deck(file, None))
            for problem in reports[-1].problems:
                self.notices.append(
                    f"The default deck {file.name} is played as it is, though not legal here. {problem.message}"
                )
        return [report.sections for report in reports]

    def _laid_out(self, opening: Opening, traced: bool) -> Table:
        """The table before anything happens. No chance is involved yet, so it serves every seed."""
        key = opening.players, traced, repr(opening.decks)
        if key not in self._tables:
            if len(self._tables) >= _REMEMBERED_TABLES:
                self._tables.clear()
            self._tables[key] = _lay_out(self._machine(opening.players, traced), opening.decks)
        return self._tables[key]


def _lay_out(machine: Machine, decks: list[Sections]) -> Table:
    table, rules, layout = Table(machine), machine.rules, machine.layout
    if not rules.built_in.game.phases:
        raise fault(
            "missing-key",
            f"`{rules.name}` has no phases, so it cannot be played.",
            rules.merged.layers[0].top.span,
            "Add `phases`.",
        )
    try:
        if rules.decks is None:
            add_cards(
                table, [face for face, card in enumerate(rules.cards) for _ in range(card.copies)], layout.outside, None
            )
        for seat, deck in enumerate(decks):
            for section in rules.decks.sections if rules.decks else ():
                if section.zone:
                    add_cards(
                        table,
                        faces(machine, deck.get(section.name, {})),
                        layout.zones.offsets[section.zone] + seat,
                        seat,
                    )
        if machine.lowering.features.catalogue:
            add_cards(table, list(range(len(rules.cards))), layout.catalogue, None)
        machine.points["count_out"](table)
        machine.points["lay_out"](table)
    except Exception as error:
        raise machine.blame(error) from None
    return table
