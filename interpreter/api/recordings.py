"""Records and dumps. A record holds every input, so it outlives changes to the bundled games and to the compiler."""

from __future__ import annotations

import hashlib
import json
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from ...dsl.diagnostics import RuleError, fault
from ...dsl.loader import Request
from ...dsl.reading.nodes import Fields, Items, Node, Text, content
from ...dsl.reading.schema import validate_data
from ...dsl.reading.shelf import Shelf
from ...dsl.source import Span, span_of
from ..runtime import driver
from ..runtime.dumps import SAVED, snapshot_of, table_from
from ..runtime.outcomes import Result
from ..runtime.table import Table

if TYPE_CHECKING:
    from .game import Game
    from .state import Opening, State

FORMAT = 1


def rules_of(game: Game) -> dict[str, Any]:
    request, shelf = game._request, game._shelf
    asked = {
        "game": request.game,
        "layers": sorted(request.layers),
        "settings": dict(request.settings),
        "scope": dict(request.scope),
    }
    return {**asked, "links": shelf.links, "texts": shelf.texts, "sheets": shelf.sheets}


@dataclass
class Record:
    data: dict[str, Any]
    span: Span

    @classmethod
    def of(cls, state: State) -> Record:
        opening = state._opening
        data = {
            "format": FORMAT,
            "players": opening.players,
            "seed": opening.seed,
            "decks": opening.decks,
            "position": opening.position and content(opening.position),
            "moves": state._history,
            "result": state.result and asdict(state.result),
            "rules": rules_of(state.game),
        }
        return cls(data, span_of("the record"))

    @classmethod
    def read(cls, text: str, source: str) -> Record:
        span, help = span_of(source), "Use a whole file, as goldenrule wrote it."
        try:
            data = json.loads(text, parse_float=str)  # a record has none, and to the schema 1.0 is whole
        except (ValueError, RecursionError) as error:
            raise fault("bad-record", f"This is not a whole record: {error}.", span, help) from None
        if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
            message = f"This record is in format {data['format']}, and this goldenrule reads up to {FORMAT}."
            raise fault("bad-record", message, span, "Upgrade goldenrule.")
        if problem := validate_data(data, "record"):
            raise fault("bad-record", f"This is not a sound record: {problem}.", span, help)
        return cls(data, span)

    def write(self, table: Table | None = None) -> str:
        """With a table, a dump. A traced table's log is no part of a snapshot, so its dump replays."""
        data = self.data
        if table and not table.trace:
            saved = snapshot_of(table)
            data = {**data, "snapshot": {"stamp": self._stamp(table.machine.stamp, saved), "table": saved}}
        lines = (f" {json.dumps(key)}: {json.dumps(value, sort_keys=True)}" for key, value in data.items())
        return "{\n" + ",\n".join(lines) + "\n}\n"

    def _stamp(self, machine: str, saved: object) -> str:
        """Ties a snapshot to one machine, one set of slots and one record, and shows any damage to it."""
        record = {key: value for key, value in self.data.items() if key != "snapshot"}
        return hashlib.sha256(json.dumps([machine, SAVED, saved, record], sort_keys=True).encode()).hexdigest()

    def has_rules_of(self, game: Game) -> bool:
        return bool(self.data["rules"] == rules_of(game))

    def rules(self) -> tuple[Request, Shelf]:
        rules = self.data["rules"]

        def text(value: str) -> Text:
            return Text.given(value, self.span.file)

        settings = {text(name): text(value) for name, value in rules["settings"].items()}
        request = Request(
            text(rules["game"]),
            list(map(text, rules["layers"])),
            settings,
            {key: text(value) for key, value in rules["scope"].items()},
        )
        return request, Shelf(rules["links"], rules["texts"], rules["sheets"], closed=True)

    def _opening(self, game: Game) -> Opening:
        from .state import Opening

        data, names = self.data, {card.name for card in game._rules.cards}
        strays = [name for deck in data["decks"] for cards in deck.values() for name in cards if name not in names]
        if (
            data["players"] not in game.players
            or len(data["decks"]) != (data["players"] if game._rules.decks else 0)
            or strays
        ):
            raise fault(
                "bad-record",
                "This record's players and decks do not fit its rules.",
                self.span,
                "Use it as it was written.",
            )
        position = self._node(data["position"]) if data["position"] else None
        return Opening(data["players"], data["seed"], data["decks"], position if isinstance(position, Fields) else None)

    def _node(self, data: Any) -> Node:
        if isinstance(data, dict):
            return Fields.of(self.span, **{key: self._node(value) for key, value in data.items()})
        if isinstance(data, list):
            items = Items(self.span)
            items += map(self._node, data)
            return items
        return Text.given(str(data), self.span.file)

    def resume(self, game: Game) -> State | None:
        """The state in the snapshot, if this machine wrote it."""
        from .state import State

        opening, snapshot = self._opening(game), self.data.get("snapshot")
        machine = game._machine(opening.players, traced=False)
        if not snapshot or snapshot["stamp"] != self._stamp(machine.stamp, snapshot["table"]):
            return None
        table = table_from(snapshot["table"], machine)
        if self.data["result"]:
            table.result = Result(**self.data["result"])
        else:
            driver.run(table)
        return State(game, opening, table, self.data["moves"])

    def play(self, game: Game, traced: bool) -> State:
        from .state import IllegalMove, State

        opening = self._opening(game)
        state = State.open(
            game,
            opening,
            traced
            or opening.position is not None
            or any("do" in step for step in self.data["moves"] if isinstance(step, dict)),
        )
        for number, step in enumerate(self.data["moves"], 1):
            try:
                state = state._take(step)
            except (IllegalMove, ValueError) as refusal:
                raise self._diverged(f"at move {number}. {refusal}") from None
        reached = state.result and asdict(state.result)
        if any((reached or {}).get(key) != (self.data["result"] or {}).get(key) for key in ("winners", "scores")):
            raise self._diverged(f"at its end: it gives {self.data['result']}, and play gives {reached}.")
        return state

    def _diverged(self, where: str) -> RuleError:
        return fault(
            "bad-record", f"The replay diverges {where}", self.span, "Check that the record has not been edited."
        )
