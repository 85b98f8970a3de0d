"""Imagines a game that one seat cannot tell from the real one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from ..runtime import chance, driver
from ..runtime.card_references import renumber
from ..runtime.chance import Stream
from ..runtime.deals import Dealer, deal_in_format_1
from ..runtime.faults import Fault, NoneUsed, Unpaid
from ..runtime.imagined_pasts import ImaginedPast, Step
from ..runtime.outcomes import GameOver
from ..runtime.state_checks import keep_resting
from ..runtime.table import REDEALT, Table
from .menus import menu
from .views import view

Past = Callable[[], tuple[Table, Sequence[Step]]]  # the table with no secret set yet, and each step since
_ATTEMPTS = 30


def sample(table: Table, seat: int, seed: int, past: Past) -> Table:
    """Some deals contradict how the game got here. If every attempt does, the cards stay where they are."""
    stream, secrets = Stream(seed, chance.SAMPLE_STREAM), table.program.secrets
    dealer = Dealer(table, seat).deal if table.format > 1 else partial(deal_in_format_1, table, seat)

    def deal() -> list[int] | None:
        with suppress(Fault, NoneUsed):  # in a zone's `holds`
            return dealer(stream)
        return None

    imagined, new_ids = table, deal()
    if secrets.exist and table.format > 1:
        blank, steps = past()
        imagined = ImaginedPast(steps, seat, stream, new_ids if secrets.come_from_cards else None).table(blank)
    for attempt in range(_ATTEMPTS):
        with suppress(Fault, Unpaid, GameOver, NoneUsed):
            new_ids = deal() if attempt else new_ids
            twin = None if new_ids is None else _redealt(imagined, new_ids, seat, stream)
            if twin and new_ids is not None and _looks_the_same(table, twin, seat):
                twin.trace = table.trace and table.trace.clone()
                if twin.trace:
                    twin.trace.renumber(new_ids)
                return twin
    twin = (imagined if imagined is table or _looks_the_same(table, imagined, seat) else table).clone()
    twin.chance, twin.trace = chance.next_word(stream), table.trace and table.trace.clone()
    return twin


def _redealt(table: Table, new_ids: list[int], seat: int, stream: Stream) -> Table | None:
    twin = driver.without_log(table)
    twin.chance, twin.rolls = chance.next_word(stream), []
    if table.secret:
        twin.stack, twin.secret = table.secret[0], None
    renumber(twin, new_ids)
    twin.note_mix(new_ids, [], REDEALT)
    keep_resting(table, twin)
    if table.secret:
        driver.open_secret(twin)
    if table.result is None:
        dealt = twin.where[:], twin.counters[:]
        driver.run(twin)
        if (twin.where, twin.counters) != dealt and table.format > 1:  # there was nothing to choose, and play went on
            return None
    return twin if not table.secret or _choose_again(table, twin, seat, stream) else None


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
