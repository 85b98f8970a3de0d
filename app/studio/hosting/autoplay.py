"""Makes the moves that need no person, beside the pages."""

from __future__ import annotations

import asyncio

from ....interpreter.api import GameError
from .hosted_game import HostedGame


async def play_on(hosted: HostedGame) -> None:
    """Until a person is needed."""
    while hosted.is_automatic and not hosted.is_superseded:
        state = hosted.state
        bot = None if state.to_act is None else hosted.bots.get(state.to_act)
        try:
            move = await asyncio.to_thread(bot.choose, state.clone()) if bot else state.moves()[0]
        except GameError as error:
            if hosted.state is state:
                hosted.failure = error
                hosted.store()
            continue
        await asyncio.sleep(hosted.wait_before(move))
        if hosted.state is state and hosted.is_automatic:  # nobody has moved or asked to go back meanwhile
            hosted.take_automatic(move)
