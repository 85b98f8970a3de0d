"""An Earley parser over words.

The productions of one category share a single automaton, whose states are made when a sentence first reaches them.
So a large grammar costs little to set up, and the many productions that begin alike are followed as one.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

_MOST_READINGS = 12  # that are kept of any stretch of words


class Choice(NamedTuple):
    """A fixed part of a production: any one of these runs of words. An empty run makes it optional."""

    runs: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, eq=False)
class Production:
    """One way to make a category, from fixed words and from other categories."""

    category: str
    pieces: tuple[Choice | str, ...]
    meaning: object = None
    cost: int = 0
    word_cost: int = 0


class Leaf(NamedTuple):
    """Some words that the vocabulary knows as a whole, such as a number or a card's name."""

    category: str
    end: int
    value: object
    cost: int


class Derivation(NamedTuple):
    """One reading of some words. Of several, the one with the lowest cost is preferred."""

    cost: int
    made_by: Production | Leaf
    start: int
    end: int
    children: tuple[Derivation, ...] = ()


class Position(NamedTuple):
    """A place inside a production: the words that must come first, and the piece that follows them."""

    production: Production
    piece: int
    owed: tuple[str, ...] = ()


class State:
    """All the places that the words so far may have led to, within the productions of one category."""

    def __init__(self, positions: Iterable[Position]) -> None:
        self.words: dict[str, list[Position]] = defaultdict(list)
        self.holes: dict[str, list[Position]] = defaultdict(list)
        self.finished: list[Production] = []
        self._next: dict[tuple[str, bool], State] = {}
        for position in dict.fromkeys(positions):
            self._add(*position)

    def _add(self, production: Production, piece: int, owed: tuple[str, ...]) -> None:
        if owed:
            self.words[owed[0]].append(Position(production, piece, owed[1:]))
        elif piece == len(production.pieces):
            self.finished += [] if production in self.finished else [production]
        elif isinstance(wanted := production.pieces[piece], str):
            self.holes[wanted].append(Position(production, piece + 1))
        else:
            for run in wanted.runs:
                self._add(production, piece + 1, run)

    def after(self, symbol: str, is_word: bool) -> State:
        if (symbol, is_word) not in self._next:
            self._next[symbol, is_word] = State((self.words if is_word else self.holes)[symbol])
        return self._next[symbol, is_word]


class Grammar:
    """Productions, without those that no words could complete."""

    def __init__(self, productions: Sequence[Production], lexical: Iterable[str]) -> None:
        self.lexical = frozenset(lexical)
        self.productions: dict[str, list[Production]] = defaultdict(list)
        known, waiting = set(self.lexical), list(productions)
        while ready := {each.category for each in waiting if _is_made_of(each, known)}:
            known |= ready
            waiting = [each for each in waiting if each.category not in known]
        for production in productions:
            if _is_made_of(production, known):
                self.productions[production.category].append(production)
        self.starts = {name: State(Position(each, 0) for each in ways) for name, ways in self.productions.items()}
        self._opened: dict[tuple[str, frozenset[str]], frozenset[str]] = {}

    def opened_by(self, word: str, leaves: frozenset[str]) -> frozenset[str]:
        """The categories that can begin with this word, or with a leaf of these categories."""
        if (word, leaves) not in self._opened:
            found = [*leaves, *(name for name, state in self.starts.items() if word in state.words)]
            for category in found:
                found += [outer for outer in self._begun_by.get(category, ()) if outer not in found]
            self._opened[word, leaves] = frozenset(found)
        return self._opened[word, leaves]

    @cached_property
    def _begun_by(self) -> Mapping[str, list[str]]:
        outer = defaultdict(list)
        for name, state in self.starts.items():
            for category in state.holes:
                outer[category].append(name)
        return outer


def _is_made_of(production: Production, known: set[str]) -> bool:
    return all(piece in known for piece in production.pieces if type(piece) is str)


Item = tuple[State, int, str]  # where it has got to, the word at which it began, and its category
_Link = tuple[Item, int, str | None]  # the item before, where that ended, and the category between, or a word
_Path = tuple[int, int, tuple[Derivation, ...]]  # its cost, its fixed words, and its holes


class Chart:
    """Every way in which some words begin, or make up, the categories that are `wanted`."""

    def __init__(
        self, grammar: Grammar, words: Sequence[str], leaves: Sequence[Sequence[Leaf]], wanted: Sequence[str]
    ) -> None:
        self.grammar, self.words, self._leaves = grammar, words, leaves
        self.items: list[dict[Item, list[_Link]]] = [{} for _ in range(len(words) + 1)]
        self.waiting: list[dict[str, list[Item]]] = [{} for _ in self.items]
        self._finished: list[dict[tuple[str, int], list[Item]]] = [{} for _ in self.items]
        self._derivations: dict[tuple[str, int, int], list[Derivation]] = {}
        self._paths: dict[tuple[Item, int], list[_Path]] = {}
        self.items[0] = {(grammar.starts[name], 0, name): [] for name in wanted if name in grammar.starts}
        for at in range(len(self.items)):
            self._fill(at)

    @property
    def reached(self) -> int:
        """How many words could be the start of a sentence."""
        return max((at for at, items in enumerate(self.items) if items), default=0)

    def _fill(self, at: int) -> None:
        items, waiting, finished, starts = self.items[at], self.waiting[at], self._finished[at], self.grammar.starts
        word, leaves = (self.words[at], self._leaves[at]) if at < len(self.words) else ("", ())
        possible = self.grammar.opened_by(word, frozenset(leaf.category for leaf in leaves)) if items else frozenset()
        agenda = list(items)
        for item in agenda:
            state, origin, category = item
            if word in state.words:
                self.items[at + 1].setdefault((state.after(word, True), origin, category), []).append((item, at, None))
            for hole in state.holes:
                if hole in possible:
                    if hole not in waiting and hole in starts and (predicted := (starts[hole], at, hole)) not in items:
                        items[predicted] = []
                        agenda.append(predicted)
                    waiting.setdefault(hole, []).append(item)
            if state.finished:
                if (category, origin) not in finished:
                    agenda += self._advance(category, origin, at)
                finished.setdefault((category, origin), []).append(item)
        for category, end in dict.fromkeys(leaf[:2] for leaf in leaves):
            self._advance(category, at, end)

    def _advance(self, category: str, start: int, end: int) -> list[Item]:
        """Move on the items that waited for this category. Returns those that are new."""
        items, new = self.items[end], []
        for item in self.waiting[start].get(category, ()):
            moved = item[0].after(category, False), item[1], item[2]
            if moved not in items:
                items[moved] = []
                new.append(moved)
            items[moved].append((item, start, category))
        return new

    def readings(self, category: str) -> list[Derivation]:
        """Of all the words, the cheapest first."""
        return self._derive(category, 0, len(self.words)) if self.words else []

    def _derive(self, category: str, start: int, end: int) -> list[Derivation]:
        key = category, start, end
        if key not in self._derivations:
            self._derivations[key] = []  # a circle of productions adds nothing
            self._derivations[key] = _cheapest(list(self._each_derivation(*key)))
        return self._derivations[key]

    def _each_derivation(self, category: str, start: int, end: int) -> Iterator[Derivation]:
        if category in self.grammar.lexical:
            leaves = (leaf for leaf in self._leaves[start] if leaf.end == end and leaf.category == category)
            yield from (Derivation(leaf.cost, leaf, start, end) for leaf in leaves)
        for item in self._finished[end].get((category, start), ()):
            for cost, words, children in self._paths_to(item, end):
                for made_by in item[0].finished:
                    yield Derivation(cost + made_by.cost + words * made_by.word_cost, made_by, start, end, children)

    def _paths_to(self, item: Item, end: int) -> list[_Path]:
        links = self.items[end][item]
        if not links:
            return [(0, 0, ())]
        if (item, end) not in self._paths:
            paths: list[_Path] = []
            for before, middle, category in links:
                earlier = self._paths_to(before, middle)
                if category is None:
                    paths += [(cost, words + 1, children) for cost, words, children in earlier]
                    continue
                for last in self._derive(category, middle, end):
                    paths += [(cost + last.cost, words, (*children, last)) for cost, words, children in earlier]
            self._paths[item, end] = sorted(paths, key=itemgetter(0))[:_MOST_READINGS] if paths[1:] else paths
        return self._paths[item, end]


def _cheapest(found: list[Derivation]) -> list[Derivation]:
    return sorted(found, key=itemgetter(0))[:_MOST_READINGS] if found[1:] else found
