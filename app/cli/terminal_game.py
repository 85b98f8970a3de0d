"""One game in the terminal: whose turn it is, what they are shown, and what they type."""

from __future__ import annotations

from pathlib import Path

from rich.console import Console
from rich.text import Text

from ...dsl.files import write_whole
from ...dsl.reading.folding import folded
from ...dsl.wording import printable
from ...interpreter.api import IllegalMove, Inspector, State
from ..lab.bots import MOST_DECISIONS, Bot, automatic_move, needs_no_person
from ..moves import meant_moves
from ..view_words import result_lines
from . import display

_HELP = """\
Type a move, its number, or enough of it to tell it from the others.
  why MOVE   why a move is refused       card NAME  a card in full
  undo       take back the last move     table      the table again
  log        all that has happened       quit       stop
  judge time a judge's action, such as calling time"""


class _Quit(Exception):
    pass


class TerminalGame:
    """Runs a game at the prompt: bots move by themselves, and people type moves or commands such as `undo`."""

    def __init__(self, state: State, bots: dict[int, Bot], record: Path | None) -> None:
        self._state = state
        self._bots = bots
        self._record = record
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._humans = [seat for seat in range(state.players) if seat not in bots]
        self._earlier: list[State] = []  # each position in which a person chose
        self._lines_read = dict.fromkeys(self._humans, 0)
        self._at_keyboard: int | None = None

    def run(self) -> State:
        try:
            self._save()
            while self._state.to_act is not None and len(Inspector(self._state).deeds) < MOST_DECISIONS:
                self._turn(self._state.to_act)
        except (_Quit, EOFError, KeyboardInterrupt):
            self._say(
                "\nStopped." + (f" To play on: goldenrule replay {self._record} --resume" if self._record else "")
            )
            return self._state
        finally:
            self._save()
            if not self._humans:
                display.log(self._console, self._state.log(None))
        self._finish()
        return self._state

    def _finish(self) -> None:
        if self._humans:
            alone = self._humans[0] if len(self._humans) == 1 else None
            if alone is None:
                self._console.clear()
            lines = self._state.log(alone)
            display.log(self._console, lines[max(self._lines_read.values()) if alone is not None else -15 :])
        result = self._state.result
        self._say("\n".join(result_lines(result)) if result else f"Stopped after {MOST_DECISIONS:,} decisions.", "bold")

    def _save(self) -> None:
        if self._record:
            write_whole(self._record, self._state.record())

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(Text(printable(text), style), soft_wrap=True)

    def _turn(self, seat: int) -> None:
        if needs_no_person(self._state, self._bots):
            self._state.apply(automatic_move(self._state, self._bots))
        else:
            self._save()
            self._hand_over(seat)
            self._show(seat)
            while not self._obey(seat, input(f"seat {seat}> ").strip()):
                pass

    def _hand_over(self, seat: int) -> None:
        """In hot seat, nothing of one hand may be on the screen when the next player looks."""
        if len(self._humans) > 1 and seat != self._at_keyboard:
            self._console.clear()
            if self._console.is_terminal:
                self._console.file.write("\x1b[3J")  # the scrollback too
            if input(f"Pass the keyboard to seat {seat}, then press Enter. ").strip().lower() == "quit":
                raise _Quit
        self._at_keyboard = seat

    def _show(self, seat: int) -> None:
        lines = self._state.log(seat)
        display.log(self._console, lines[self._lines_read[seat] :])
        self._lines_read[seat] = len(lines)
        display.table(self._console, self._state, seat)
        display.moves(self._console, self._state, seat)

    def _obey(self, seat: int, typed: str) -> bool:
        """Returns whether the game has moved on, or back."""
        state, (word, _, rest) = self._state, typed.partition(" ")
        exact = [move for move in state.moves() if folded(move) == folded(typed)]
        match "" if exact else word.lower():
            case "quit" | "exit" | "q":
                raise _Quit
            case "undo":
                return self._undo()
            case "judge":
                return self._signal(rest)
            case "log":
                display.log(self._console, state.log(seat))
            case "table":
                self._show(seat)
            case "card":
                self._say(display.card_in_full(state, seat, rest))
            case "why":
                self._refuse(seat, rest.removeprefix("not "))
            case "help" | "?" | "" if not exact:
                self._say(_HELP)
            case _:
                return self._move(seat, exact[0] if exact else typed)
        return False

    def _move(self, seat: int, typed: str) -> bool:
        moves = self._state.moves()
        numbered = moves[int(typed) - 1 : int(typed)] if typed.isdecimal() and len(typed) < 9 else []
        matches = numbered if typed.isdecimal() and typed not in moves else meant_moves(typed, moves)
        if len(matches) == 1:
            self._earlier.append(self._state.clone())
            self._state.apply(matches[0])
        elif matches:
            self._say(f"That could be: {'; '.join(matches)}", "yellow")
        elif typed.isdecimal():
            self._say(f"The moves are numbered 1 to {len(moves)}.", "yellow")
        else:
            self._refuse(seat, typed)
        return len(matches) == 1

    def _refuse(self, seat: int, typed: str) -> None:
        for move in meant_moves(typed, Inspector(self._state).conceivable_moves())[:5] or [typed]:
            reasons = self._state.why_not(move)
            self._say(f"`{move}` is {'refused' if reasons else 'legal'}.", "yellow")
            for reason in reasons:
                self._say(f"  {reason}")

    def _signal(self, name: str) -> bool:
        before = self._state.clone()
        try:
            self._state.signal(name)
        except IllegalMove as refusal:
            self._say(refusal.reasons[0].says, "yellow")
            return False
        self._earlier.append(before)
        return True

    def _undo(self) -> bool:
        if not self._earlier:
            self._say("There is nothing to take back.", "yellow")
            return False
        self._state = self._earlier.pop()
        self._lines_read = {seat: min(read, len(self._state.log(seat))) for seat, read in self._lines_read.items()}
        self._say("Taken back.", "yellow")
        return True
