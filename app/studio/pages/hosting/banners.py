"""What a screen is told between its bar and its table: requests, news and trouble."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from nicegui import ui

from .....dsl.english.inflection import listed
from ...hosting import undo
from ...hosting.saved_game import HOST, LINK
from ..faults import show_plainly
from ..parts import Region, button, notes
from .invitations import invite
from .screen import Screen


@dataclass
class _Banner:
    text: str
    answers: dict[str, Callable[[], object]] = field(default_factory=dict)


class Banners:
    def __init__(self, go_to_next_game: Callable[[], object]) -> None:
        self._go_to_next_game = go_to_next_game
        self._region = Region(notes().classes("banners"))
        self.for_the_host: list[str] = []  # about the rules, until they are dismissed

    def refresh(self, screen: Screen) -> None:
        banners = [*_request(screen), *self._news(screen), *_trouble(screen)]
        faults = screen.hosted.failure.diagnostics if screen.hosted.failure and screen.number == HOST else []

        def draw() -> None:
            for banner in banners:
                with ui.element().classes("banner"):
                    ui.label(banner.text)
                    for text, answer in banner.answers.items():
                        button(text, answer).props("dense")
            if faults:
                show_plainly(faults)

        self._region.show(([(each.text, *each.answers) for each in banners], faults), draw)

    def _news(self, screen: Screen) -> Iterator[_Banner]:
        hosted, saved = screen.hosted, screen.hosted.saved

        def dismiss() -> None:
            saved.news.pop(screen.number, None)
            hosted.store()

        news = " ".join(saved.news.get(screen.number, []))
        if saved.next_game:
            yield _Banner(news or "A new game has been dealt.", {"Go to the new game": self._go_to_next_game})
        elif news:
            yield _Banner(news, {"OK": dismiss})
        if hosted.learnt is not None:
            yield _Banner(f"The bots are learning this game: {hosted.learnt:.0%}. They need do so only once.")
        if self.for_the_host:
            yield _Banner(" ".join(self.for_the_host), {"OK": self.for_the_host.clear})
        missing = [seat.name for seat in saved.seats if seat.kind == LINK and not seat.has_come]
        if missing and screen.number == HOST and not saved.is_over:
            yield _Banner(f"Send a link to {listed(missing)}.", {"Show the links": partial(invite, hosted)})


def _request(screen: Screen) -> Iterator[_Banner]:
    hosted, saved = screen.hosted, screen.hosted.saved
    if not (request := saved.request):
        return
    answers: dict[str, Callable[[], object]] = {}
    if awaited_here := [seat for seat in request.awaited if seat in screen.seats]:
        answers["Agree"] = partial(undo.agree, hosted, awaited_here)
        answers["Refuse"] = partial(undo.refuse, hosted, awaited_here[0])
    if saved.screen_of(request.asker) == screen.number:
        answers["Withdraw"] = partial(undo.withdraw, hosted)
    asks = f"{saved.name_of(request.asker)} asks to take back {undo.what_is_asked(saved)}."
    yield _Banner(f"{asks} It is up to {listed([saved.name_of(seat) for seat in request.awaited])}.", answers)


def _trouble(screen: Screen) -> Iterator[_Banner]:
    """A fault quotes the rule files, so only the host is given it."""
    hosted = screen.hosted
    if hosted.failure:
        yield _Banner("A rule has failed, so the last move was not made. Undo lets the game go on another way.")
    if hosted.why_not_stored and screen.number == HOST:
        yield _Banner(f"This game cannot be stored ({hosted.why_not_stored}). Save its record before the studio stops.")
