"""Which of a game's actions and choices the words of a bot's preference speak of."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from .. import tree as t
from ..analysis.decisions import Decisions, could_be_picked
from ..cardtext.constructs import Node
from ..tree import Expr
from ..types import CARD, NUMBER, Type
from .discourse import Discourse
from .matching import item_of_words, noun_phrases, part_for
from .senses import group_of, ways_of
from .terms import Way, way_of
from .vocabulary import Vocabulary, within

_ANY_CHOICE = ("choose", "word", "number")
_NUMBERS = ("n", "range", "e")  # the parts of a deed that say which number is chosen


@dataclass
class NamedMove:
    """A deed such as "equip your strongest monster". `discourse` gives a fresh one at each call."""

    deed: Node
    decisions: Decisions
    words: Vocabulary
    discourse: Callable[[], Discourse]

    def cards(self) -> frozenset[str] | None:
        words = self.deed.get("what")
        if words is None or item_of_words(words) != CARD:
            return None
        group = group_of(self.discourse(), words)
        kinds = group.parts or [group]
        return frozenset(card.name for card in self.words.rules.cards if any(k.could_be(card) for k in kinds))

    @property
    def named(self) -> list[Node]:
        """The words that say which card, player, number or word is meant."""
        others = [self.deed[name] for name in (*_NUMBERS, "word") if name in self.deed.parts]
        return [*(words for _, words in noun_phrases(self.deed)), *others] if self.deed.means != "label" else []

    @property
    def is_bare(self) -> bool:
        is_plain = (item_of_words(each) == CARD and each.means == "described" for each in self.named)
        return all(is_plain) and all(group_of(self.discourse(), each).is_plain for each in self.named)

    def kind(self, words: Node) -> Type:
        if words.category == "member":
            return self.words.rules.enums[words.value[0]].type
        return NUMBER if words in map(self.deed.get, _NUMBERS) else item_of_words(words)

    @property
    def ways(self) -> list[Way]:
        if self.names_the_host:
            return [replace(way, card=way.host, host=None) for way in self._ways_of_the_verb if way.host]
        return self._ways_of_the_verb

    @cached_property
    def names_the_host(self) -> bool:
        """ "Equip a monster" does, since no monster is among the cards that the move puts on another."""
        moves = [way for way in self._ways_of_the_verb if way.event in self.decisions.actions]
        if "host" in self.deed or not any(way.host for way in moves) or not (names := self.cards()):
            return False
        cards = [card for card in self.words.rules.cards if card.name in names]
        picks = [each.pick for way in moves for each in way.event.parameters if each.pick and each.var is way.card]
        return bool(picks) and not any(could_be_picked(pick, card) for pick in picks for card in cards)

    @cached_property
    def _ways_of_the_verb(self) -> list[Way]:
        d, deed = self.discourse(), self.deed
        if "passive" in deed or deed.parts.keys() & {"to", "z", "from", "q"}:
            return []
        if deed.means == "any_move":
            return [way_of(action) for action in self.decisions.actions if way_of(action).card or way_of(action).doer]
        if deed.means == "end_phase":
            period = deed["p"].value
            ending = (each for phase in (within(period.phase) if period.phase else ()) for each in phase.ends_with)
            named = d.words.verb(f"end {period.name}")
            return named.ways if named else [*map(way_of, dict.fromkeys(ending))]
        if "v" in deed.parts:
            return ways_of(d, deed.remade("deed", "verb", v=deed["v"]), "rule")
        verbs = (*d.words.verbs_for(deed.means), d.words.verbs.get(self._verb))
        return list(dict.fromkeys(way for verb in verbs if verb for way in verb.ways))

    @property
    def _verb(self) -> str:
        return self.deed["v"].value.name if "v" in self.deed.parts else self.deed.words.split()[0].lower()

    def parts(self, way: Way) -> list[tuple[Node, Expr]] | None:
        """Each of the named things with what plays its part, if the move has one for each."""
        by_words = {words: name for name, words in noun_phrases(self.deed)}
        picked = [each.var for each in way.event.parameters if each.pick and self.is_the_slot(each.pick)]
        found = []
        for words in self.named:
            part = part_for(way, by_words[words], item_of_words(words)) if words in by_words else None
            if words is self.deed.get("what") and part is None and len(self.named) == 1:
                part = way.doer
            if words not in by_words:
                part = next((var for var in picked if var.type == self.kind(words)), None)
            if part is not None:
                found.append((words, part))
            elif not self.is_bare:  # "draw a card" names no card
                return None
        return found

    def is_the_slot(self, pick: t.Pick) -> bool:
        """Whether it goes by the word that the deed has for a number, such as "column". True if it has none."""
        if "slot" not in self.deed.parts:
            return True
        enums = self.words.rules.enums
        names = [pick.var.name, *(name for name, enum in enums.items() if enum.values == pick.source)]
        return self.deed["slot"].value in map(str.lower, names)

    def picks(self, words: Node | None) -> list[t.Pick]:
        decisions, deed = self.decisions, self.deed
        if deed.means in _ANY_CHOICE and "v" not in deed.parts and "target" not in deed:
            return decisions.picks
        if deed.means == "any_move":
            return [choice.pick for choice in decisions.choices]
        if deed.parts.keys() & {"to", "z", "from"}:
            return []
        picks = [choice.pick for choice in decisions.choices if choice.verb in (self._verb, deed.means)]
        name = next((name for name, each in noun_phrases(deed) if each is words), "what")
        for way in (way for way in self.ways if way.event.kind == "event"):
            part = part_for(way, name, item_of_words(words) if words else CARD)
            picks += decisions.picks_for(part) if part else decisions.picks_within(way.event)
        if deed.means == "discard" and (discards := self.words.area("discards")):
            picks += decisions.picks_sent_to(discards.zones)
        return picks
