"""Checks `lineup` and `sealed`: the decks that a player brings, or the boosters that they open."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Literal

from ... import limits
from ...diagnostics import fault, unknown
from ...layers.stack import Layer
from ...reading.nodes import Fields, Text
from ...tournament import Kind, Lineup, Sealed, Trait
from ...wording import spaced
from ..decks import deck_scope
from .values import choice, count, plain

if TYPE_CHECKING:
    from ..checker import Checker

_RETIRING: dict[str, Literal["winner", "loser"]] = {"winner": "winner", "loser": "loser"}


def _need_decks(body: Fields, checker: Checker) -> None:
    if checker.has_phases and checker.rules.decks is None:
        help = "Play a mode in which they do, or give the game `decks`. `goldenrule games` lists the modes."
        raise fault("misplaced", "Players bring no decks to this game.", body.span, help)


def read_lineup(body: Fields, checker: Checker) -> Lineup:
    _need_decks(body, checker)
    decks, retires = count(body, "decks", 2, limits.DECKS_IN_A_LINEUP) or 2, body.text("retires")
    lineup = Lineup(
        decks,
        same=tuple(_trait(each, checker) for each in body.texts("same")),
        different=tuple(_trait(each, checker) for each in body.texts("different")),
        ignoring=tuple(_printed_word(each, checker) for each in body.texts("ignoring")),
        shared_with_first=count(body, "shared_with_first", 1, limits.CARDS) or 0,
        copies=count(body, "copies", 1, limits.CARDS),
        bans=count(body, "bans", 0, decks - 1) or 0,
        retires=None if retires is None else choice(retires, "a deck that can retire", _RETIRING),
    )
    for stage in checker.rules.tournament.stages:
        if stage.decks or (stage.table_size > 2 and (lineup.bans or lineup.retires)):
            message = f"The stage `{stage.name}` {'swaps decks' if stage.decks else 'has pods'}, which this cannot do."
            raise fault("conflict", message, body.span, "Change the stage, or the line-up.")
        if retires and decks - lineup.bans < stage.wins_needed:
            message = f"A best of {stage.best_of} needs {stage.wins_needed} decks that are not banned."
            raise fault("conflict", message, retires.span, f"Write `decks: {stage.wins_needed + lineup.bans}`.")
    return lineup


def _trait(text: Text, checker: Checker) -> Trait:
    rules = checker.rules
    sections = [each.name for each in rules.decks.sections] if rules.decks else []
    attributes = [each.origin.name for each in rules.attributes]
    traits = [Trait(section, attribute) for section in ("", *sections) for attribute in (*attributes, "")]
    return choice(text, "something that decks can be compared by", {str(each): each for each in traits if str(each)})


def _printed_word(text: Text, checker: Checker) -> str:
    rules = checker.rules
    words = [*(member for enum in rules.enums.values() for member in enum.members), *(c.name for c in rules.cards)]
    words += (word for each in rules.attributes for word in rules.printed_words(each))
    for word in (word for word in words if plain(word) == plain(text)):
        return word
    raise unknown("card or kind of card", text, text.span, map(spaced, words))


def read_sealed(body: Fields, layer: Layer, checker: Checker) -> Sealed:
    _need_decks(body, checker)
    slots = tuple(_slot(each, layer, checker) for each in body.texts("booster"))
    if not slots:
        help = "Add a line such as `booster: [1 Rare, 9 cards]`."
        raise fault("missing-key", "Nothing says what is in a booster.", body.span, help)
    return Sealed(
        count(body, "boosters", 1, limits.BOOSTERS) or 1,
        slots,
        tuple(_kind(each, 0, layer, checker) for each in body.texts("free")),
        count(body, "seed", 0, limits.LARGEST_NUMBER),
        body.span,
    )


def _slot(text: Text, layer: Layer, checker: Checker) -> Kind:
    found = re.fullmatch(r"(\d{1,3})(?: *[x×])?(?: +(.+))?", text)
    if not found or not int(found[1]):
        help = "Write how many and of what, as in `3 Uncommon cards`."
        raise fault("bad-value", f"`{text}` does not start with a number from 1 to 999.", text.span, help)
    return _kind(text.part(*found.span(2)) if found[2] else Text("cards", text.span), int(found[1]), layer, checker)


def _kind(words: Text, many: int, layer: Layer, checker: Checker) -> Kind:
    scope = deck_scope(checker, layer, "sealed", words.span)
    help = "Name a kind of card, as in “Rare cards”."
    return Kind(
        words, checker.texts.read_as("nominal", words, lambda n: checker.english.card_test(n, scope), help), many
    )
