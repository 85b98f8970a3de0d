"""A table as a snapshot for the C runtime. `c/table.h` has the same fields in the same order."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..program import Prompt
from ..runtime.table import Table
from . import GivenUp
from .words import Image

REGISTERS = (
    "active", "asker", "cancelled", "cards", "checked", "clock", "ending", "event", "format", "found", "handoff",
    "judging", "lasting", "leaving", "options", "order", "paying", "picking", "players", "prompt", "replacing",
    "result", "rolls", "seat", "secret", "strict", "thwarted", "used", "verdicts", "waiting", "winners",
)  # fmt: skip
OF_A_CARD = ("where", "known", "controller", "since", "face", "owner", "home")


def registers(table: Table, prompts: Mapping[Prompt, int]) -> dict[str, Any]:
    """With numbers in place of texts and of the prompt."""
    values, string = {name: getattr(table, name) for name in REGISTERS}, table.program.string
    if table.sought or table.imagined or not (table.prompt in prompts or table.prompt is table.program.game_over):
        raise GivenUp  # it is still being laid out or imagined, or code from outside the game is asking
    values["prompt"] = prompts.get(table.prompt)
    values["verdicts"] = [(string(said), who, capped, string(ending)) for said, who, capped, ending in table.verdicts]
    if result := table.result:
        values["result"] = result.winners, result.scores, string(result.ending), result.capped
    if table.checked:
        now, (chance, rolls), tries = table.checked
        values["checked"] = now, (*divmod(chance, 2**32), rolls), tries
    return values


def of_every_card(table: Table) -> list[int | None]:
    """One card's fields after another's."""
    fields: list[int | None] = [None] * (len(OF_A_CARD) * len(table.face))
    for at, name in enumerate(OF_A_CARD):
        fields[at :: len(OF_A_CARD)] = getattr(table, name)
    return fields


def snapshot(table: Table, prompts: Mapping[Prompt, int], image: Image) -> int:
    try:
        frames = image.word(table.stack)  # first, as it meets events from the outermost inward
        chance = table.chance - 2**64 if table.chance >= 2**63 else table.chance
        own = image.of_words([*map(image.word, registers(table, prompts).values()), chance])
        return image.of_words([own, *map(image.word, (of_every_card(table), table.zones, table.counters)), frames])
    except RecursionError:
        raise GivenUp from None
