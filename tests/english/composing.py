"""Makes up sentences by walking a game's grammar at random."""

import random
from collections import deque
from functools import cache

from goldenrule.dsl.cardtext.chart import Choice
from goldenrule.dsl.cardtext.sentences import SENTENCE


def reader_of(game):
    return game._engine._checker.sentences


@cache
def heights(grammar):
    """How deep the shortest way to finish each category is."""
    found = dict.fromkeys(grammar.lexical, 0)
    while new := {
        name: max(found.values(), default=0) + 1
        for name, ways in grammar.productions.items()
        if name not in found and any(all(hole in found for hole in holes(way)) for way in ways)
    }:
        found |= new
    return found


def holes(production):
    return [piece for piece in production.pieces if not isinstance(piece, Choice)]


def composed(reader, category, chance, depth, is_wanted=lambda production: True):
    """Once `depth` is used up, only the shortest ways are taken."""
    grammar = reader.grammar
    if category in grammar.lexical:
        return chance.choice(sorted(reader.lexicon.spellings[category]))
    height = heights(grammar)
    ways = list(filter(is_wanted, grammar.productions[category]))
    short = [way for way in ways if all(height[hole] < max(depth, height[category]) for hole in holes(way))]
    words = [written(reader, piece, chance, depth - 1, is_wanted) for piece in chance.choice(short or ways).pieces]
    return " ".join(filter(None, words)).replace(" '", "'").replace(" ,", ",")


def written(reader, piece, chance, *how):
    return " ".join(chance.choice(piece.runs)) if isinstance(piece, Choice) else composed(reader, piece, chance, *how)


def ending(reader, typed):
    """Some words with which the grammar takes a sentence to its end."""
    _, chart = reader.chart(typed, SENTENCE)
    chance, at = random.Random(0), len(chart.words)

    def rest_of(state):
        places = [
            *((each, word) for word, positions in state.words.items() for each in positions),
            *(
                (each, composed(reader, hole, chance, 0))
                for hole, positions in state.holes.items()
                for each in positions
            ),
        ]
        (production, piece, owed), first = places[0] if not state.finished else ((None, 0, ()), "")
        later = production.pieces[piece:] if production else ()
        return [first, *owed, *(written(reader, each, chance, 0) for each in later)]

    ways = deque((item, []) for item in chart.items[at])
    while ways:
        (state, origin, category), words = ways.popleft()
        words = [*words, *rest_of(state)]
        if origin == 0 and category in SENTENCE:
            return " ".join(words)
        waiting = chart.waiting[origin].pop(category, ())
        ways += [((outer.after(category, False), *place), words) for outer, *place in waiting]
    return ""
