"""One seat before one position: what it is shown, what it has selected, and what its gestures come to."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...interpreter.api import Inspector, Spot, State, engine_of
from ..moves import DONE
from ..publish.card_faces import INKS, CardFace
from ..story import Narrator
from ..story.words import Cited, TableWords, default_names
from .aims import handle
from .board import Board
from .briefing import Briefing
from .draft import Draft
from .foresight import Foresight
from .movements import Flight, Traffic, flights
from .offers import Offer, Offers
from .selection import Selection

_MOST_REFUSALS = 12  # of the moves with one card
_LOOKING_BACK = 600  # entries of the log, for who brought a card and what was swept away


class Sitting:
    """A gesture gives the moves to make, once it has completed some."""

    def __init__(
        self, state: State, seat: int | None, names: Sequence[str], can_move: bool, before: Sitting | None = None
    ) -> None:
        """If this position follows from `before`, the cards move from there, and what was being read stays open."""
        self.state, self.seat, self.names = state, seat, list(names)
        is_same_table = before and (before.state.game, before.names) == (state.game, self.names)
        self.words: TableWords = before.words if before and is_same_table else TableWords(state.game, names)
        self.narrator: Narrator = before.narrator if before and is_same_table else Narrator(state.game, names)
        self.draft = Draft(state, seat) if can_move and seat is not None and seat == state.to_act else None
        self.opened = frozenset[str]()  # the piles that are spread out
        self.reading: CardFace | None = None
        self.ending = self.narrator.ending(state, seat) if state.result else None
        self.has_seen_ending = False
        self.flights: list[Flight] = []
        self._pointed = ""  # the card that was last clicked in this position
        self._offers = Offers(self.draft.now, self.words, self.narrator) if self.draft else None
        self._layouts: dict[tuple[Foresight | None, frozenset[str]], tuple[Board, Traffic]] = {}
        if before and before.seat == seat and before.leads_to(state):
            self.opened, self.reading = before.opened, before.reading
            self.flights = flights(Inspector(state).happenings(seat, Inspector(before.state).log_length))
        self._look()

    def is_at(self, state: State, seat: int | None, names: Sequence[str]) -> bool:
        is_as_far = len(Inspector(state).deeds) == len(Inspector(self.state).deeds)
        return (seat, list(names)) == (self.seat, self.names) and is_as_far and self.leads_to(state)

    def leads_to(self, state: State) -> bool:
        old, new = Inspector(self.state), Inspector(state)
        return (self.state.game, old.opening, old.deeds) == (state.game, new.opening, new.deeds[: len(old.deeds)])

    def _lay_out(self) -> None:
        imagined = self.draft.now if self.draft and self.draft.is_begun else None
        if (key := (imagined, self.opened)) not in self._layouts:
            state = imagined.state if imagined else self.state
            board, start = Board(state, self.seat, self.opened), Inspector(state).log_length - _LOOKING_BACK
            self._layouts[key] = board, Traffic(board, Inspector(state).happenings(self.seat, max(start, 0)))
        self.board, self.traffic = self._layouts[key]
        self._tiles = {handle("card", *spot): tile for spot, tile in self.board.tiles.items()}

    def _look(self) -> None:
        self._lay_out()
        self.selection, self.closing, self.briefing = Selection([]), None, None
        self._decisions: list[Foresight] = []  # this one, and those that only ask for the rest of a move
        if (draft := self.draft) and self._offers:
            offers, closing = self._offers.at(draft.now), draft.closing_move
            self.selection = Selection(
                self._in_order(each for each in offers.all if each.moves != (closing,)), offers.shortcuts
            )
            self.closing = offers.closing(closing, draft.before_the_set) if closing else None
            self._decisions = [draft.now, *(then for _, then in offers.openings if then.question.actions)]
            self.briefing = Briefing(draft.now.question, engine_of(self.state.game).rules, self.words)

    def _in_order(self, offers: Iterable[Offer]) -> list[Offer]:
        """The moves of each kind go as their cards lie."""
        listed, places = list(offers), {spot: index for index, spot in enumerate(self.board.tiles)}
        kinds = list(dict.fromkeys(offer.kind for offer in listed))
        return sorted(listed, key=lambda offer: (kinds.index(offer.kind), places.get(offer.card or ("", 0), 0)))

    def colour(self, seat: int) -> str:
        """That of the player's name, if it is a colour."""
        name, taken = self.words.player(seat).lower(), set(map(str.lower, self.names))
        free = [colour for colour in map(str.lower, default_names(len(INKS))) if colour in INKS.keys() - taken] or [
            "grey"
        ]
        return INKS[name if name in INKS else free[seat % len(free)]]

    @property
    def is_picking(self) -> bool:
        return self.draft is not None and self.draft.now.question.picks is not None

    @property
    def picked(self) -> list[Spot | None]:
        return [pick.card for pick in self.draft.picks] if self.draft else []

    def spread(self, piles: frozenset[str]) -> None:
        self.opened = piles
        self._lay_out()

    def click(self, things: Sequence[str]) -> list[str] | None:
        """`things` lie one inside another, such as a card and its cell. A click on a card's face makes no move."""
        self._read(things[0] if things else "")
        tile = self._tiles.get(self._pointed)
        if not self.is_picking:
            offer = self.selection.click(things, may_be_reading=self.reading is not None)
            self.reading = self.reading if self.selection.chosen or tile is None else None
            return self.take(offer)
        if tile and tile.spot in self.picked:
            self.unpick(self.picked.index(tile.spot))
        elif pick := next((each for thing in things for each in self.selection.offers if each.names(thing)), None):
            self.take(pick)  # which never completes a move
        return None

    def drop(self, card: str, things: Sequence[str]) -> list[str] | None:
        self._read(card)
        return self.click([card]) if self.is_picking else self.take(self.selection.drop(card, things))

    def choose(self, handles: Sequence[str]) -> None:
        self._read(handles[0])
        self.selection.chosen = tuple(handles)

    def _read(self, thing: str) -> None:
        tile = self._tiles.get(thing)
        self._pointed, self.reading = thing, tile.face if tile else self._swept_face(thing)

    def _swept_face(self, thing: str) -> CardFace | None:
        for key, sweep in self.traffic.sweeps.items():
            for index, face in enumerate(sweep.faces):
                if handle("swept", key, index) == thing:
                    return face
        return None

    def press(self, moves: Sequence[str]) -> list[str] | None:
        """The button of an offer. One that picks a whole set by itself needs no confirming."""
        offer = next((each for each in self.selection.offers if each.moves == tuple(moves)), None)
        made = self.take(offer)
        is_whole_set = self.draft and self.draft.last_pick and len(self.draft.picks) == len(moves) == 1
        return self.confirm() if offer and is_whole_set else made

    def take(self, offer: Offer | None) -> list[str] | None:
        if offer is None or self.draft is None:
            return None
        return self._after(next(filter(None, map(self.draft.add, offer.moves)), None))

    def confirm(self) -> list[str] | None:
        return self._after(self.draft.confirm()) if self.draft else None

    def _after(self, made: list[str] | None) -> list[str] | None:
        self._look()
        if made:
            self._read("")
        return made

    def unpick(self, index: int) -> None:
        if self.draft and index in range(len(self.draft.picks)):
            self.draft.unpick(index)
            self._look()

    def cancel(self) -> None:
        """The selection or, if there is none, all of the move so far."""
        if self.draft and not self.selection.chosen:
            self.draft.cancel()
        self._read("")
        self._look()

    def rules(self) -> list[Cited]:
        """Those that bear on the moves that fit the selection, or else on the whole decision."""
        actions = (offer.action for offer in self.selection.offers if offer.action)
        return self.briefing.rules(actions) if self.briefing else []

    def refusals(self) -> list[tuple[list[str], Cited]]:
        """Each rule that forbids moves with the card that was clicked, and those moves."""
        by_rule, tile = dict[Cited, list[str]](), self._tiles.get(self._pointed)
        for decision in self._decisions if tile and tile.spot not in self.picked else ():
            named = (move for move, spots in decision.pointers.moves.items() if tile and tile.spot in spots)
            for move in [move for move in named if move not in decision.question.options][:_MOST_REFUSALS]:
                for reason in decision.state.why_not(move):
                    by_rule.setdefault(self.words.cited(reason), []).append(self.words.text(move))
        return [(moves, rule) for rule, moves in by_rule.items()]

    def shortcomings(self) -> list[Cited]:
        """Why the set will not do as it is."""
        is_short = self.draft and self.is_picking and self.picked and not self.closing
        return list(map(self.words.cited, self.draft.now.state.why_not(DONE))) if self.draft and is_short else []
