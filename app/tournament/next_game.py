"""What a match's rules say of its next game: who starts, who plays which deck, and under what handicap."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...dsl.diagnostics import nearest
from ...dsl.english.inflection import listed
from ...dsl.reading.folding import folded
from ...dsl.ruleset import Sections
from ...dsl.wording import spaced
from ...interpreter.api import Game
from .day import Day, DeckOf, Match
from .event import Event, Handicap
from .lookup import place_of, refusal


@dataclass
class NextGame:
    event: Event
    day: Day
    match: Match

    def __post_init__(self) -> None:
        self.round = self.day.round_of(self.match)
        self.stage = self.event.stage(self.round.stage)
        self.number = len(self.match.games) + 1
        self.start = self.stage.starter(self.number)

    @property
    def starter(self) -> int | None:
        """None leaves it to the game. After a draw, whoever started starts again."""
        players = self.match.players
        if self.start is None or self.start.who == "higher seed":
            return players[0] if self.start else None
        last = self.match.games[-1]
        before = players[0] if last.starter is None else last.starter
        if self.start.who == "alternate":
            return players[(players.index(before) + 1) % len(players)]
        best = min if self.start.who == "winner" else max
        return before if last.is_draw else players[last.places.index(best(last.places))]

    @property
    def seats(self) -> list[int]:
        """The players from seat 0 on, which is the starter's."""
        players = self.match.players
        first = 0 if self.starter is None else players.index(self.starter)
        return players[first:] + players[:first]

    @property
    def prize(self) -> DeckOf | None:
        """The deck that is bid for: the last to win a game."""
        if self.stage.deck_use(self.number) != "bid":
            return None
        return next((game.decks[game.places.index(1)] for game in reversed(self.match.games) if not game.is_draw), None)

    def decks_for(self, player: int) -> list[DeckOf]:
        """Those that they may play. Raises `RuleError` if a bid is still to come."""
        match, lineup = self.match, self.event.plan.lineup
        if prize := self.prize:
            if match.bid is None:
                message = f"Game {self.number} needs a bid for {self.deck_words(prize)}."
                raise refusal(message, "Enter the winning bid first.", place_of(match), "conflict")
            return [prize if player == match.bid.player else DeckOf(self._opponent(prize.owner), 0)]
        if self.stage.deck_use(self.number) == "swapped":
            return [DeckOf(self._opponent(player), 0)]
        at, retires = match.players.index(player), {"winner": True, "loser": False, None: None}[lineup.retires]
        retired = [game.decks[at] for game in match.games if not game.is_draw and (game.places[at] == 1) is retires]
        left = [DeckOf(player, number) for number in range(lineup.decks)]
        return [deck for deck in left if deck not in match.banned and deck not in retired]

    def _opponent(self, player: int) -> int:
        return self.match.players[1 - self.match.players.index(player)]

    def deck_called(self, typed: str, owner: int) -> DeckOf:
        """By its name, or its number in the line-up."""
        decks = [DeckOf(owner, number) for number in range(self.event.plan.lineup.decks)]
        names = [self.deck_name(each) for each in decks]
        for spellings in (map(folded, names), (str(each.number + 1) for each in decks)):
            for deck in (deck for deck, spelt in zip(decks, spellings, strict=True) if spelt == folded(typed)):
                return deck
        help = f"Did you mean {listed(nearest(typed, names) or names, 'or')}?"
        message = f"{self.day.name(owner)} has no deck called “{typed[:100]}”."
        raise refusal(message, help, place_of(self.match), "unknown-name")

    def chosen(self, player: int, typed: str | None) -> DeckOf | None:
        """The deck that a player names, or their only one. None if they have several, and it does not matter which."""
        allowed, name = self.decks_for(player), self.day.name(player)
        deck = self.deck_called(typed, allowed[0].owner) if typed else allowed[0] if len(allowed) == 1 else None
        if deck not in allowed and (deck or self.event.plan.lineup.retires):
            message = f"{name} may not play {self.deck_name(deck)}." if deck else f"Which deck does {name} play?"
            help = f"In game {self.number} they may play {listed(list(map(self.deck_name, allowed)), 'or')}."
            raise refusal(message, help, place_of(self.match), "bad-deck")
        return deck

    def list_of(self, player: int, typed: str | None) -> Sections:
        """That of the deck which they play. With no choice made it is the first, and with no list their whole pool."""
        deck = self.chosen(player, typed) or self.decks_for(player)[0]
        owner = self.day.players[deck.owner]
        if not owner.decks and owner.pool and (whole := self.event.game.check_deck(owner.pool)).legal:
            return whole.sections
        if deck.number >= len(owner.decks):
            raise refusal(f"{owner.name} has no deck list.", "Hand it in first.", place_of(self.match), "bad-deck")
        return owner.decks[deck.number].sections

    def deck_name(self, deck: DeckOf) -> str:
        listed_decks = self.day.players[deck.owner].decks
        return listed_decks[deck.number].name if deck.number < len(listed_decks) else f"deck {deck.number + 1}"

    def deck_words(self, deck: DeckOf) -> str:
        return self.deck_name(deck) if self.event.plan.lineup.decks > 1 else f"{self.day.name(deck.owner)}'s deck"

    def rules(self, seats: list[int]) -> Game:
        taken = {(g.player, g.reason) for g in self.day.grants if g.round == self.match.round and g.is_award}
        handicaps = [
            Handicap(seat, re.sub(r"[()]", "", award.name), award.drawback)
            for seat, player in enumerate(seats)
            for award in self.event.plan.scoring.awards
            if award.drawback and (player, award.name) in taken
        ]
        if self.prize and (bid := self.match.bid) and bid.amount:
            handicaps.append(Handicap(seats.index(bid.player), "bid", lowered=self.stage.bid_lowers, by=bid.amount))
        return self.event.rules(self.round, self.number, tuple(handicaps))

    def words(self) -> str:
        """What the players need to be told, if anything."""
        name, said, bid = self.day.name, [], self.match.bid
        if self.start and self.starter is not None:
            said.append(f"{name(self.starter)} {'chooses who starts' if self.start.chooses else 'starts'}.")
        if (prize := self.prize) and bid:
            lowered = f"with {bid.amount} less {spaced(self.stage.bid_lowers)}"
            said.append(f"{name(bid.player)} plays {self.deck_words(prize)}, {lowered}.")
        elif prize:
            said.append(f"The players bid {spaced(self.stage.bid_lowers)} for {self.deck_words(prize)}.")
        elif self.stage.deck_use(self.number) == "swapped":
            said.append("Each plays the other's deck.")
        elif self.event.plan.lineup.retires or self.match.banned:
            for player in self.match.players:
                said.append(
                    f"{name(player)} may play {listed(list(map(self.deck_words, self.decks_for(player))), 'or')}."
                )
        return f"Game {self.number}: {' '.join(said)}" if said else ""
