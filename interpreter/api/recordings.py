"""Records and dumps. A record holds every input, so it outlives changes to the bundled games and to the compiler."""

from __future__ import annotations

import hashlib
import json
from dataclasses import asdict, dataclass
from typing import Any

from ...dsl.diagnostics import RuleError, fault
from ...dsl.reading.nodes import Fields, Items, Node, Text, content
from ...dsl.reading.schema import validate_data
from ...dsl.source import Span, span_of
from ..runtime import driver
from ..runtime.dumps import SAVED, snapshot_of, table_from
from ..runtime.outcomes import Result
from ..runtime.table import FORMAT, Table
from .engine import Engine, Opening

Deed = str | dict[str, Any]  # a move's text, or something else that changed the game: a signal, a sample, statements
_OPTIONAL = ("names", "notes", "meddling")


@dataclass
class Recording:
    """The contents of a record or a dump."""

    data: dict[str, Any]
    span: Span

    @classmethod
    def of(cls, engine: Engine, opening: Opening, deeds: list[Deed], result: Result | None) -> Recording:
        position = opening.position and content(opening.position)
        begun = {"format": opening.format, **opening._asdict(), "position": position}
        begun = {key: value for key, value in begun.items() if value or key not in _OPTIONAL}
        data = {**begun, "moves": deeds, "result": result and asdict(result), "rules": engine.as_data()}
        return cls(data, span_of("the record"))

    @classmethod
    def read(cls, text: str, source: str) -> Recording:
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

    def opening(self, engine: Engine) -> Opening:
        data, rules, known = self.data, engine.rules, {card.name for card in engine.rules.cards}
        strays = [name for deck in data["decks"] for cards in deck.values() for name in cards if name not in known]
        if strays or data["players"] not in rules.players or len(data["decks"]) != data["players"] * bool(rules.decks):
            message = "This record's players and decks do not fit its rules."
            raise fault("bad-record", message, self.span, "Use it as it was written.")
        position = self._node(data["position"]) if data["position"] else None
        given = position if isinstance(position, Fields) else None
        names, notes = data.get("names", ()), data.get("notes", ())
        if len(names) not in (0, data["players"]) or any((note["seat"] or 0) >= data["players"] for note in notes):
            message = "This record's names or notes do not fit its players."
            raise fault("bad-record", message, self.span, "Use it as it was written.")
        return Opening(data["players"], data["seed"], data["decks"], given, data["format"], names, notes)

    def _node(self, data: Any) -> Node:
        if isinstance(data, dict):
            return Fields.of(self.span, **{key: self._node(value) for key, value in data.items()})
        if isinstance(data, list):
            items = Items(self.span)
            items += map(self._node, data)
            return items
        return Text.given(str(data), self.span.file)

    def table(self, engine: Engine) -> Table | None:
        """The table in the snapshot, if this engine's machine wrote it."""
        snapshot, machine = self.data.get("snapshot"), engine.machine(self.opening(engine).players, traced=False)
        if not snapshot or snapshot["stamp"] != self._stamp(machine.stamp, snapshot["table"]):
            return None
        table = table_from(snapshot["table"], machine)
        if self.data["result"]:
            table.result = Result(**self.data["result"])
        else:
            driver.run(table)
        return table

    def check_result(self, result: Result | None) -> None:
        reached = result and asdict(result)
        if any((reached or {}).get(key) != (self.data["result"] or {}).get(key) for key in ("winners", "scores")):
            raise self.diverged(f"at its end: it gives {self.data['result']}, and play gives {reached}.")

    def diverged(self, where: str) -> RuleError:
        help = "Check that the record has not been edited."
        return fault("bad-record", f"The replay diverges {where}", self.span, help)
