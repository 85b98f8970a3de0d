"""A game's rules, ready to play."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path

from ...dsl import limits
from ...dsl.checked_rules import Request
from ...dsl.diagnostics import Diagnostic, fault
from ...dsl.english.completion import Completion
from ...dsl.files import read_text
from ...dsl.reading.file_set import FileSet
from ...dsl.reading.nodes import Text
from ...dsl.source import span_of
from .deck_reports import DeckReport
from .engine import Deck, Engine, File
from .recordings import Recording
from .state import IllegalMove, State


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
            Text.given(key, "--set"): Text.given(_as_code(each), f"--set {key}")
            for key, each in (settings or {}).items()
        },
        {key: Text.given(str(each), f"--{key.replace('_', '-')}") for key, each in scope.items() if each is not None},
    )
    return Game(Engine(request, FileSet()))


def _as_code(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_as_code, value))}]"
    return str(value).lower() if isinstance(value, bool) or value is None else str(value)


def replay(record: str, *, source: str = "the record") -> State:
    """Play a record or a dump through, under the rules that it holds. Raises `RuleError` where it diverges."""
    read = Recording.read(record, source)
    return _played(read, Game(Engine.from_data(read.data["rules"], source)), traced=True)


def replay_file(path: Path) -> State:
    return replay(read_text(path, limits.RECORD_BYTES), source=str(path))


class Game:
    """Made by `load`. It starts games, restores them and checks decks."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._rules = rules = engine.rules
        self.name: str = rules.name
        self.title: str = rules.merged.layers[0].title
        self.layers: list[str] = [layer.name for layer in rules.merged.layers[1:] if layer.name != "--set"]
        self.players: range = rules.players
        self.default_players: int = rules.default_players
        self.notices: list[str] = rules.notices

    @property
    def warnings(self) -> list[Diagnostic]:
        """What is likely to be a mistake, though the game can be played."""
        return self._engine.warnings

    def __repr__(self) -> str:
        return f"<Game {' + '.join([self.name, *self.layers])}>"

    def start(
        self, players: int | None = None, seed: int = 0, decks: Sequence[Deck] | None = None, *, log: bool = False
    ) -> State:
        """Begin a game. `decks` has a file, or names with counts, for each seat. `log` keeps the log as play goes."""
        return State.open(self, self._engine.opening(players, seed, decks), traced=log)

    def restore(self, dump: str) -> State:
        """The state that `State.dump` or `State.record` wrote."""
        read = Recording.read(dump, "the dump")
        is_ours = read.data["rules"] == self._engine.as_data()
        game = self if is_ours else Game(Engine.from_data(read.data["rules"], "the dump"))
        if (game.name, game.layers) != (self.name, self.layers):
            help = "Load that game and its layers, or use `goldenrule.replay`."
            raise fault("bad-record", f"This dump is of {game!r}, not {self!r}.", span_of("the dump"), help)
        if table := read.table(game._engine):
            return State(game, read.opening(game._engine), table, read.data["moves"])
        return _played(read, game, traced=False)

    def complete(self, typed: str, *, card: bool = False, bot: bool = False) -> list[Completion]:
        """The words that may come next in a rule, in the text of a `card`, or in a preference of a `bot`."""
        return self._engine.aids.complete(typed, card, bot)

    def understand(self, text: str, *, card: bool = False, bot: bool = False) -> str:
        """The text read back in full. Raises `RuleError` if it is refused, with `suggestions` that would not be."""
        return self._engine.aids.understand(text, card, bot)

    def examples(self) -> dict[str, list[str]]:
        """Sentences in this game's words, under `card`, `rule` and `deck`."""
        return {kind: self._engine.aids.examples(kind) for kind in ("card", "rule", "deck")}

    def check_deck(self, deck: Deck) -> DeckReport:
        """Where no stage or round was given, checks every one. Raises `RuleError` if the list cannot be read."""
        return self._engine.check_deck(deck, everywhere=True)


def engine_of(game: Game) -> Engine:
    return game._engine


def _played(recording: Recording, game: Game, traced: bool) -> State:
    opening, deeds = recording.opening(game._engine), recording.data["moves"]
    has_outside_code = opening.position is not None or any("do" in deed for deed in deeds if isinstance(deed, dict))
    state = State.open(game, opening, traced or has_outside_code)
    for number, deed in enumerate(deeds, 1):
        try:
            state = state._take(deed)
        except (IllegalMove, ValueError) as refusal:
            raise recording.diverged(f"at move {number}. {refusal}") from None
    recording.check_result(state.result)
    return state
