"""Makes the moves that need no person, beside the pages."""

from __future__ import annotations

import asyncio

from ....interpreter.api import GameError
from ...lab.bots import Bot
from ...lab.seats import Untrained
from . import pacing
from .hosted_game import HostedGame


async def play_on(hosted: HostedGame) -> None:
    """Until a person is needed."""
    while hosted.is_automatic and not hosted.is_superseded:
        state = hosted.state
        try:
            await _take_a_step(hosted)
        except GameError as error:
            if hosted.state is state:
                hosted.failure = error
                hosted.store()


async def _take_a_step(hosted: HostedGame) -> None:
    """While it thinks or waits, somebody may move or ask to go back. Then it does nothing."""
    state, seat = hosted.state, hosted.state.to_act
    assert seat is not None
    if isinstance(bot := hosted.bots.get(seat), Untrained):
        bot = hosted.bots[seat] = await _train(bot, hosted)
    move = await asyncio.to_thread(bot.choose, state.clone()) if bot else state.moves()[0]
    watchers = [] if bot else hosted.watchers(move)
    is_a_secret = bool(watchers) and await asyncio.to_thread(pacing.seems_a_choice, state.clone(), watchers)
    if is_a_secret and hosted.saved.seats[seat].is_always_asked:
        if hosted.state is state:
            hosted.leave_open()
        return
    await asyncio.sleep(max(hosted.wait_before(move), pacing.seeming_thought() if is_a_secret else 0))
    if hosted.state is state and hosted.is_automatic:
        hosted.take_automatic(move)


async def _train(bot: Untrained, hosted: HostedGame) -> Bot:
    """The thread stops when nobody waits for it any more, or it would keep the studio from closing."""
    is_awaited = True

    def show(done: int, total: int) -> None:
        if not is_awaited:
            raise asyncio.CancelledError
        hosted.learnt = done / total

    try:
        return await asyncio.to_thread(bot.trained, hosted.state.clone(), show)
    finally:
        is_awaited, hosted.learnt = False, None
