"""Lets state checks rest when they hold and can do nothing about it."""

from __future__ import annotations

from typing import Any

from ..program.shapes import SERIAL, SHAPE
from . import operation
from .pending_events import pending
from .table import Table

_MOST_ROLLS = 500  # of checks that change nothing but the dice


def how_things_stand(table: Table) -> list[Any]:
    """All that a state check could change."""
    cards = [pile[:] for pile in table.zones], table.controller[:], table.owner
    return [*cards, table.counters[:], table.players, table.order, table.active, table.lasting, table.used]


@operation
def checks_are_due(table: Table, noticed: list[int]) -> bool:
    """Some checks hold. They rest if they last began on this very table, since then they changed nothing.

    `noticed` are the shapes of the events that rules ask about, so that the start of one is a change too.
    """
    moment = [event[SERIAL] for event in pending(table) if event[SHAPE] in noticed]
    now = [how_things_stand(table), moment, [job[SHAPE] for job in table.found]]
    dice, tries = [table.chance, len(table.rolls)], 0
    if table.checked and table.checked[0] == now and table.format > 1:
        _, last_dice, tries = table.checked
        if dice == last_dice or table.thwarted or tries >= _MOST_ROLLS:  # or else a new roll may do better
            table.found = []
            return False
    table.checked, table.thwarted = [now, dice, tries + 1], False
    return True


def keep_resting(table: Table, twin: Table) -> None:
    """A redeal is no change."""
    twin.checked = None
    if table.checked and table.checked[0][0] == how_things_stand(table):
        (_, *rest), _, tries = table.checked
        twin.checked = [[how_things_stand(twin), *rest], [twin.chance, 0], tries]
