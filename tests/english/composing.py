"""Makes up sentences by walking a game's grammar at random."""

from functools import cache

from goldenrule.dsl.cardtext.chart import Choice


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
    words = [
        " ".join(chance.choice(piece.runs))
        if isinstance(piece, Choice)
        else composed(reader, piece, chance, depth - 1, is_wanted)
        for piece in chance.choice(short or ways).pieces
    ]
    return " ".join(filter(None, words)).replace(" '", "'").replace(" ,", ",")
