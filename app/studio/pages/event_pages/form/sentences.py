"""A box for English, with the words that may come next, the game's examples, and the read-back."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from functools import partial

from nicegui import background_tasks, ui

from ....events.places import Place
from ....sentence_help import SentenceHelp, continued
from ...parts import Region
from .fields import Fields

_KEEP_THE_FOCUS = "event => event.preventDefault()"


class SentenceBox:
    def __init__(
        self, fields: Fields, place: Place, label: str, help: Callable[[str], SentenceHelp], usual: str = ""
    ) -> None:
        self._work_out = help
        with ui.element().classes("sentence-box grow"):
            self.box = fields.prose(place, label, "Write it as you would say it", usual)
            self._read_back = ui.label().classes("understood").props("aria-live=polite")
            next_words = ui.element().classes("next-words").props('role=group aria-label="Next words"')
            self._next = Region(next_words.on("mousedown", js_handler=_KEEP_THE_FOCUS))
        self.box.on_value_change(self._help).on("focus", self._help)
        self._help()

    def _help(self) -> None:
        background_tasks.create_lazy(self._show_help(), name=f"help {self.box.client.id} {self.box.id}")

    async def _show_help(self) -> None:
        typed = self.box.value or ""
        help = await asyncio.to_thread(self._work_out, typed)
        if self.box.is_deleted or typed != (self.box.value or ""):
            return
        self._read_back.text = help.read_back and f"Read as: {help.read_back}"
        self._next.show((typed, help), partial(self._draw_next, typed, help))

    def _draw_next(self, typed: str, help: SentenceHelp) -> None:
        for group, words in help.next_words.items():
            with ui.element():
                ui.label(f"{(group or 'Other words').capitalize()}:").classes("quiet")
                for each in words:
                    self._offer(each.words, continued(typed, each), "word")
        if help.examples:
            ui.label("Or start from an example:").classes("quiet")
        for example in help.examples:
            self._offer(example, example, "sentence")

    def _take(self, text: str) -> None:
        self.box.set_value(text).run_method("focus")

    def _offer(self, text: str, result: str, kind: str) -> None:
        ui.button(text, on_click=partial(self._take, result)).props("flat dense no-caps").classes(kind)
