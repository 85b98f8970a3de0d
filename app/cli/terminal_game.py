"""One game in the terminal: whose turn it is, what they are shown, and what they type."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from rich.console import Console

from ...dsl.files import write_whole
from ...dsl.reading.folding import folded
from ...dsl.wording import printable
from ...interpreter.api import IllegalMove, Inspector, Question, State
from ..lab.bots import MOST_DECISIONS, Bot, automatic_move, needs_no_person
from ..moves import meant_moves
from ..story import Narrator
from ..story.words import TableWords
from ..studio.hosting.pacing import only_way
from . import display
from .chronicles import Chronicle, Line, Log, Story
from .output import as_typed
from .table_drawing import TableDrawing

_HELP = """\
Type a move, its number, or enough of it to tell it from the others.
  why MOVE   why a move is refused       card NAME  a card in full
  undo       take back the last move     table      the table again
  story      all that has happened       log        the same, step by step
  rules      the rules for this choice   quit       stop
  judge time a judge's action, such as calling time"""


class _Quit(Exception):
    pass


class TerminalGame:
    """Runs a game at the prompt: bots move by themselves, and people type moves or commands such as `undo`."""

    def __init__(
        self,
        state: State,
        bots: dict[int, Bot],
        record: Path | None,
        names: Sequence[str],
        as_log: bool,
        takes_lone_steps: bool,
    ) -> None:
        self._state = state
        self._words, self._narrator = TableWords(state.game, names), Narrator(state.game, names)
        self._story, self._takes_lone_steps = Story(state, names), takes_lone_steps
        self._chronicle: Chronicle = Log() if as_log else self._story
        self._bots = bots
        self._record = record
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._humans = [seat for seat in range(state.players) if seat not in bots]
        self._earlier: list[State] = []  # each position in which a person chose
        self._lines_read: dict[int | None, list[Line]] = {}
        self._rules_read: dict[int, set[str]] = {seat: set() for seat in self._humans}
        self._at_keyboard: int | None = None

    def run(self) -> State:
        try:
            self._save()
            while self._state.to_act is not None and len(Inspector(self._state).deeds) < MOST_DECISIONS:
                self._turn(self._state.to_act)
        except (_Quit, EOFError, KeyboardInterrupt):
            way_on = f" To play on: {as_typed('replay', self._record, '--resume')}" if self._record else ""
            self._say(f"\nStopped.{way_on}")
            return self._state
        finally:
            self._save()
            if not self._humans:
                self._catch_up(None)
        self._finish()
        return self._state

    def _finish(self) -> None:
        """The end is told to whoever has the keyboard."""
        seat = next(iter(self._humans), None) if self._at_keyboard is None else self._at_keyboard
        self._catch_up(seat)
        self._print(self._chronicle.ending(self._state, seat))
        if not self._state.result:
            self._say(f"Stopped after {MOST_DECISIONS:,} decisions.", "bold")

    def _catch_up(self, seat: int | None) -> None:
        """A line that has grown since it was read, as a move's does with each pick, is told again."""
        lines, read = self._chronicle.lines(self._state, seat), self._lines_read.get(seat, [])
        unchanged = takewhile(lambda pair: pair[0] == pair[1], zip(lines, read, strict=False))
        self._print(lines[len(list(unchanged)) :])
        self._lines_read[seat] = lines

    def _print(self, lines: list[Line]) -> None:
        for line in lines:
            self._say(*line)

    def _save(self) -> None:
        if self._record:
            write_whole(self._record, self._state.record())

    def _say(self, text: str, style: str = "") -> None:
        display.say(self._console, text, style)

    def _turn(self, seat: int) -> None:
        if needs_no_person(self._state, self._bots):
            self._state.apply(automatic_move(self._state, self._bots))
        elif self._takes_lone_steps and (move := only_way(self._state)):
            self._state.apply(move)
        else:
            self._save()
            self._hand_over(seat)
            self._show(seat)
            while not self._obey(seat, input(f"{self._who(seat)}> ").strip()):
                pass

    def _hand_over(self, seat: int) -> None:
        """In hot seat, nothing of one hand may be on the screen when the next player looks."""
        if len(self._humans) > 1 and seat != self._at_keyboard:
            self._console.clear()
            if self._console.is_terminal:
                self._console.file.write("\x1b[3J")  # the scrollback too
            if input(f"Pass the keyboard to {self._who(seat)}, then press Enter. ").strip().lower() == "quit":
                raise _Quit
        self._at_keyboard = seat

    def _show(self, seat: int) -> None:
        self._catch_up(seat)
        self._console.print(TableDrawing(self._state, seat, self._words).panel())
        self._decision(seat).show(self._rules_read[seat])

    def _decision(self, seat: int) -> display.Decision:
        return display.Decision(self._console, self._state, seat, self._words, self._narrator)

    def _who(self, seat: int) -> str:
        return printable(self._chronicle.who(seat))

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
                self._print(Log().lines(state, seat))
            case "story":
                self._print(self._story.lines(state, seat))
            case "rules":
                decision = self._decision(seat)
                decision.show_rules(decision.rules or ["No rule restricts this choice."])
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
        matches = numbered if typed.isdecimal() and typed not in moves else self._meant(typed, moves)
        if len(matches) == 1:
            self._earlier.append(self._state.clone())
            self._state.apply(matches[0])
        elif matches:
            self._say(f"That could be: {'; '.join(map(self._words.phrase, matches))}", "yellow")
        elif typed.isdecimal():
            self._say(f"The moves are numbered 1 to {len(moves)}.", "yellow")
        else:
            self._refuse(seat, typed)
        return len(matches) == 1

    def _meant(self, typed: str, moves: list[str]) -> list[str]:
        """A move may be typed as the engine writes it, or as it is shown."""
        actions = {move: option.action for move, option in Question(self._state).options.items()}
        shown = {self._words.phrase(self._words.with_named_numbers(move, actions.get(move))): move for move in moves}
        return meant_moves(typed, moves) or [shown[label] for label in meant_moves(typed, list(shown))]

    def _refuse(self, seat: int, typed: str) -> None:
        for move in self._meant(typed, Inspector(self._state).conceivable_moves())[:5] or [typed]:
            reasons = self._state.why_not(move)
            self._say(f"`{move}` is {'refused' if reasons else 'legal'}.", "yellow")
            for reason in reasons:
                self._say(f"  {replace(reason, says=self._words.phrase(reason.says))}")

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
        self._say("Taken back.", "yellow")
        return True
