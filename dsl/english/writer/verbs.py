"""The English verbs that games name things by. A name that starts with none of them is quoted, and not inflected.

Who does what to whom cannot be told from a signature: `draw(player, n)` and `damage(player, n)` have the same one.
"""

from __future__ import annotations

from ..inflection import verb_forms


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# A player does these to a card.
HANDLING = _set(
    """activate announce banish bench bring build bury buy cast choose claim collect craft deploy destroy discard draft
    draw drop embed equip exhaust exile expose flip free freeze gather hide imprison keep kill lay lead meld mill pick
    place play put ready recruit recycle release remove replace reserve return reveal sacrifice scrap seize sell send
    show slide spend steal store summon take tap thaw throw trash uncover unlock untap upgrade use withdraw"""
)
# A player does these, to so many of something.
GETTING = _set("bet bid discard draw earn gain lose mill pay regain score spend")
OF_CARDS = _set("discard draw mill")
# These are done to a player or a card.
AFFLICTING = _set("cure damage eliminate heal hurt poison stun wound")
VERBS = (
    HANDLING
    | GETTING
    | AFFLICTING
    | _set(
        """accept aim answer ask attack beat beg belong block bribe call capture challenge charge check concede contain
        control count counter cover deal declare decline defend dominate double empty end exchange explore fight fill
        finish fit flee fold follow gamble give go guard hit hold ignite jump knock leave let make match move mulligan
        name need offer open overpower own pass peek raise reach resign respond rest retreat roll search share shoot
        shuffle skip speak stand stay stop strike surrender swap top trade wait win work"""
    )
)
PARTICLES = _set("aside at away back by down for from in into off on out over to up with")
_PARTICIPLES = frozenset(verb_forms(verb).participle for verb in (*VERBS, "break", "fall")) - VERBS - {"left"}


def is_participle(word: str) -> bool:
    return word in _PARTICIPLES or (len(word) > 3 and word.endswith("ed") and not word.endswith("eed"))
