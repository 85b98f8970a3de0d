"""Which cards are to be printed, how many of each, and what would spoil them."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from ...dsl import limits
from ...dsl.diagnostics import Diagnostic, fault
from ...dsl.reading.assets import Asset
from ...dsl.reading.tables import COUNT_COLUMNS
from ...dsl.ruleset import Card, RuleSet
from ...dsl.source import span_of
from ...dsl.wording import some
from ...interpreter.api import Engine
from ..publish.card_design import POKER, CardSize, Design, back_design, design_of
from ..publish.card_faces import CardFace, CardFaces
from ..publish.deck_entries import barred_cards


@dataclass(frozen=True)
class Proof:
    """One card as it will be printed."""

    card: Card
    face: CardFace
    design: Design
    copies: int

    @property
    def fingerprint(self) -> str:
        """Of what it tells a player. A new title for the game, or a new font, is no reason to cut it out again."""
        face, picture = self.face, self.design.picture
        figures = [(figure.label, figure.value) for figure in face.figures]
        words = [face.name, face.kinds, figures, face.text, face.flavour, face.bar, face.note]
        looks = [face.colour, face.symbol, picture and picture.digest, self.design.missing_characters]
        return hashlib.sha256(json.dumps([words, looks]).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class PrintRun:
    rules: RuleSet
    size: CardSize
    proofs: tuple[Proof, ...]
    back: Design

    @property
    def title(self) -> str:
        return self.rules.merged.layers[0].title

    @property
    def total(self) -> int:
        return sum(proof.copies for proof in self.proofs)

    def only(self, copies: Mapping[str, int]) -> PrintRun:
        kept = (replace(each, copies=copies[each.card.name]) for each in self.proofs if copies.get(each.card.name))
        return replace(self, proofs=tuple(kept))

    def faults(self, with_back: bool) -> list[Diagnostic]:
        """A font or a picture that many cards share is reported once."""
        found = [each for proof in self.proofs for each in proof.design.faults(proof.card)]
        if with_back:
            found += [*self.back.unread, *self.back.font_faults("the back", span_of(self.rules.merged.layers[0].root))]
        return list(dict.fromkeys(found))


def pool_counts(rules: RuleSet) -> dict[str, int]:
    return {card.name: card.copies for card in (*rules.cards, *rules.drafts)}


def pool_remarks(rules: RuleSet) -> Iterator[str]:
    """Where the pool's counts may not be what its author expects."""
    if unprinted := [name for name, count in pool_counts(rules).items() if not count]:
        yield f"Left out, as having no copies: {some(unprinted)}."
    uncounted = (card.entry for card in rules.cards if "copies" not in card.entry.fields)
    given = {column for entry in uncounted for column in (*entry.extras, *entry.fields)}
    if columns := [column for column in COUNT_COLUMNS if column in given]:
        yield f"The column {some(columns)} is not counted. To print that many, make it the sheet's “copies”."


def print_run(
    engine: Engine, counts: Mapping[str, int], size: CardSize = POKER, fonts: tuple[Asset, ...] = ()
) -> PrintRun:
    """The cards keep the pool's order. `fonts` come before the layout's."""
    rules, total = engine.rules, sum(counts.values())
    if total == 0:
        help = "Give the game some cards, or choose others."
        raise fault("bad-value", "There are no cards to print.", span_of(rules.name), help)
    if total > limits.PRINTED_CARDS:
        message = f"That is {total:,} cards, and at most {limits.PRINTED_CARDS:,} are printed at a time."
        raise fault("limit", message, span_of(rules.name), "Print the cards of a deck list.")
    faces, barred, fonts = CardFaces(rules), barred_cards(engine), (*fonts, *rules.hints.fonts)
    proofs = []
    for card in (card for card in (*rules.cards, *rules.drafts) if counts.get(card.name)):
        face = replace(faces.printed(card, barred.get(card.name, "")), fonts=fonts)
        proofs.append(Proof(card, face, design_of(face, size), counts[card.name]))
    return PrintRun(rules, size, tuple(proofs), back_design(rules, fonts, size))
