"""Slow work, done without holding up the pages."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import TypeVar

from nicegui import ui

T = TypeVar("T")


async def aside(work: Callable[[], T]) -> T:
    """Do slow work without holding up the other pages."""
    return await asyncio.to_thread(work)


class Latest:
    """Runs work for what was typed last, one at a time, and shows only the result that is still wanted."""

    def __init__(self, prepare: Callable[[], Callable[[], T]], show: Callable[[T], object]) -> None:
        self._is_stale = True

        async def tick() -> None:
            if self._is_stale:
                self._is_stale = False
                result = await aside(prepare())
                if not self._is_stale:
                    show(result)

        ui.timer(0.25, tick)

    def request(self) -> None:
        self._is_stale = True
