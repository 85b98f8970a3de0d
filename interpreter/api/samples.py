"""Imagines a game that one seat cannot tell from the real one."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress

from ..runtime import chance, driver
from ..runtime.card_references import renumber
from ..runtime.chance import Stream
from ..runtime.faults import Fault, NoneUsed, Unpaid
from ..runtime.outcomes import GameOver
from ..runtime.table import Table
from .menus import menu
from .views import view

_ATTEMPTS = 30


def sample(table: Table, seat: int, seed: int) -> Table:
    """Some deals contradict how the game got here. If every attempt does, only chance is new."""
    stream = Stream(seed, chance.SAMPLE_STREAM)
    for _ in range(_ATTEMPTS):
        with suppress(Fault, Unpaid, GameOver, NoneUsed):
            twin = _redealt(table, seat, stream)
            if twin and _looks_the_same(table, twin, seat):
                return twin
    twin = table.clone()
    twin.chance = chance.next_word(stream)
    return twin


def _redealt(table: Table, seat: int, stream: Stream) -> Table | None:
    twin, new_ids = table.clone(), _new_deal(table, seat, stream)
    if new_ids is None:
        return None
    twin.trace, twin.chance, twin.rolls = None, chance.next_word(stream), []
    if table.secret:
        twin.stack, twin.secret = table.secret[0], None
    renumber(twin, new_ids)
    if table.secret:
        driver.open_secret(twin)
    if table.result is None:
        driver.run(twin)
    if table.secret and not _choose_again(table, twin, seat, stream):
        return None
    twin.trace = table.trace and table.trace.clone()
    if twin.trace:
        twin.trace.renumber(new_ids)
    return twin


def _new_deal(table: Table, seat: int, stream: Stream) -> list[int] | None:
    """Shuffle the unknown cards among their places. Only cards with one owner and one back change places."""
    machine, hidden = table.machine, defaultdict[tuple[int, int], list[int]](list)
    for card in (card for pile in table.zones for card in pile if not table.known[card] >> seat & 1):
        owner = table.owner[card]
        hidden[-1 if owner is None else owner, table.home[card]].append(card)
    new_ids = list(range(len(table.face)))
    for _, places in sorted(hidden.items()):
        cards = sorted(places, key=lambda card: (table.face[card], card))  # so that the real deal has no say
        chance.shuffle_list(stream, cards)
        tests = {old: machine.points.get(table.program.layout.zones[table.where[old]].family) for old in places}
        for old in sorted(places, key=lambda old: tests[old] is None):
            holds = tests[old]
            new = next((card for card in cards if holds is None or holds(table, card)), None)
            if new is None:
                return None
            cards.remove(new)
            new_ids[old] = new
    return new_ids


def _choose_again(table: Table, twin: Table, seat: int, stream: Stream) -> bool:
    """Make the secret choices so far again: the seat's own as they were, and the others' at random."""
    assert table.secret
    own = [index for chooser, index in table.secret[1] if chooser == seat]
    while twin.secret and twin.seat is not None and (twin.seat != table.seat or (twin.seat == seat and own)):
        if twin.seat == seat and not (own and own[0] < len(twin.options)):
            return False
        driver.answer(twin, twin.options[own.pop(0) if twin.seat == seat else chance.below(stream, len(twin.options))])
    return twin.secret is not None


def _looks_the_same(table: Table, twin: Table, seat: int) -> bool:
    if twin.seat != table.seat or (twin.prompt is not table.prompt and not table.secret):
        return False
    if table.seat == seat and list(menu(twin)) != list(menu(table)):
        return False
    # What a card shows can depend on cards that are hidden only if rules adjust it.
    return not table.machine.adjusts_cards or view(twin, seat) == view(table, seat)
