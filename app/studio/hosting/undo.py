"""Takes moves back, once every other person in the game has agreed."""

from __future__ import annotations

from collections.abc import Collection

from ....interpreter.api import Inspector, State
from .hosted_game import HostedGame
from .saved_game import HOST, Decision, SavedGame, UndoRequest


def last_decision(saved: SavedGame, seats: Collection[int]) -> Decision | None:
    """The one that these seats can ask to take back."""
    if saved.next_game:
        return None
    return next((each for each in reversed(saved.decisions) if each.seat in seats), None)


def ask(hosted: HostedGame, asker: int, decision: Decision) -> None:
    """Against bots alone it is done at once."""
    saved = hosted.saved
    if saved.request is None:
        saved.request = UndoRequest(asker, decision.step, [seat for seat in saved.people if seat != asker])
        agree(hosted, saved.seats_at(HOST) if asker == HOST else [])


def agree(hosted: HostedGame, seats: Collection[int]) -> None:
    saved = hosted.saved
    if request := saved.request:
        request.awaited = [seat for seat in request.awaited if seat not in seats]
        if not request.awaited:
            if len(saved.people) > 1 or request.asker == HOST:
                hosted.announce(f"{saved.name_of(request.asker)} has taken back {what_is_asked(saved)}.")
            saved.request = None
            hosted.go_back(_position(hosted.state, request.step))
        hosted.store()


def refuse(hosted: HostedGame, seat: int) -> None:
    if (request := hosted.saved.request) and seat in request.awaited:
        _drop(hosted, f"{hosted.saved.name_of(seat)} did not agree, so nothing is taken back.", seat)


def withdraw(hosted: HostedGame) -> None:
    if request := hosted.saved.request:
        _drop(hosted, f"{hosted.saved.name_of(request.asker)} no longer asks to take a move back.", request.asker)


def what_is_asked(saved: SavedGame) -> str:
    """It names no move, and does not tell whether a pass since was a real choice. Either may be a secret."""
    assert saved.request
    first = next(each for each in saved.decisions if each.step >= saved.request.step)
    whose = "their" if first.seat == saved.request.asker else f"{saved.name_of(first.seat)}'s"
    what = "the judge's last call" if first.seat == HOST else f"{whose} last move"
    return f"{what}, and what followed" if len(saved.deeds) > first.step + 1 else what


def _drop(hosted: HostedGame, news: str, by: int) -> None:
    hosted.saved.request = None
    hosted.announce(news, but_to=by)
    hosted.store()


def _position(state: State, step: int) -> State:
    earlier = State.open(state.game, Inspector(state).opening, traced=True)
    for deed in Inspector(state).deeds[:step]:
        earlier = Inspector(earlier).take(deed)
    return earlier
