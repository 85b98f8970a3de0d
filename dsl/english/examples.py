"""Sentences to start from, in one game's words."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from ..ruleset import Value
from ..tree import Move
from ..types import CARD, DIE, PLAYER
from .inflection import plural, singular, verb_forms, with_article
from .library import library_file
from .matching import reached, things_read
from .vocabulary import Vocabulary, within


def examples(words: Vocabulary, kind: str, *, only_mild: bool = False) -> Iterator[str]:
    """For a `card`, a `rule` or a `deck`. They have yet to be tried."""
    slots = dict(_slots(words))
    for entry in library_file("examples")[kind] if kind != "deck" or words.rules.decks or not words.turn else ():
        is_mild = isinstance(entry, dict)
        if only_mild and not is_mild:
            continue
        template = entry["mild"] if is_mild else entry
        with suppress(KeyError):  # the game has no such word
            sentence = template.format_map(slots)
            yield sentence[0].upper() + sentence[1:]


def _is_drawn_from(words: Vocabulary) -> bool:
    deck, phases = words.area("deck"), within(words.turn.phase) if words.turn and words.turn.phase else ()
    moves = (step for phase in phases for step in reached(phase) if isinstance(step, Move))
    return deck is not None and any(deck.zones[0] in things_read(move.cards) for move in moves)


def _slots(words: Vocabulary) -> Iterator[tuple[str, str]]:
    cards = words.rules.cards
    totals = [stat for stat in words.stats.values() if stat.owner == PLAYER and stat.counter and not stat.counter.quiet]
    if words.verb("draw") or _is_drawn_from(words):
        yield from {"draw": "draw", "draws": "draws"}.items()
    if total := words.stat("life", PLAYER) or next((each for each in totals if " " not in each.name), None):
        yield "total", total.name.upper() if len(total.name) == 2 else total.name
    printed = [each for each in words.stats.values() if isinstance(each.thing, Value) and each.thing.is_attribute]
    number = words.stat("power", CARD) or next(
        (each for each in printed if each.thing and each.thing.type != DIE), None
    )
    having = cards
    if number and number.thing:
        having = [card for card in cards if card.attributes.get(number.thing.origin.name) is not None]
        yield "number", number.name
    kinds = [kind for each in words.kinds.values() for kind in each if kind.is_printed_on]
    if kind := next((kind for kind in kinds if kind.is_printed_on and any(map(kind.is_printed_on, having))), None):
        noun = kind.name if kind.thing and kind.thing.origin.name in ("type", "suit") else f"{kind.name} card"
        yield from {"kind": singular(noun), "kinds": plural(noun), "a_kind": with_article(singular(noun))}.items()
    moves = [verb for verb in words.verbs.values() if any(w.event.kind == "action" and w.card for w in verb.ways[:1])]
    if verb := words.verb("play") or next((each for each in moves if " " not in each.name), None):
        yield from {"verb": verb.name, "verbs": verb_forms(verb.name).third}.items()
    if cards:
        yield "name", cards[0].name
