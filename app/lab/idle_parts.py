"""The rules and cards that had no part in any game, and what that says of a variant."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ...dsl.analysis.blocks import bodies, statements
from ...dsl.constants import switched_off
from ...dsl.layers.stack import Layer
from ...dsl.reading.nodes import content
from ...dsl.ruleset import Card, Rule, RuleSet, cards_of
from ...dsl.tree import Command
from ...dsl.wording import spaced
from ...interpreter.api import engine_of, worded
from ..coverage import item_of
from . import words
from .series import Series
from .tally import Tally

# All that a layer may hold, if its cards and rules are to be the whole of what it does.
_ONLY_PARTS = {"language", "layer", "name", "title", "says", "game", "with", "cards", "sheets", "errata", "rules"}


def never_fired(series: Series, tally: Tally) -> list[tuple[str, str]]:
    """Each is "rule" or "card", with its name. A card that a ban keeps out of a shared deck is not dead."""
    rules, banned = engine_of(series.game).rules, set[str]()
    if rules.decks is None:
        banned = {card.name for card in rules.cards if card.copies} - cards_present(series)
    items = filter(None, map(item_of, _in_play(rules)))
    idle = ((kind, name) for kind, name, _ in items if not tally.sums[f"{kind} fired", name] and name not in banned)
    return list(dict.fromkeys(idle))


def dead_parts(series: Series, tally: Tally) -> Iterator[str]:
    """Sentences on what never fired. A card that is in no deck had no chance to."""
    idle, absent = never_fired(series, tally), in_no_deck(series, tally)
    if cards := [name for kind, name in idle if kind == "card" and name not in absent]:
        yield f"Never fired: {words.several(cards)}."
    if rules := [name for kind, name in idle if kind == "rule"]:
        said = rule_words(series)
        yield f"Never fired: the rule{'s' * (len(rules) > 1)} {words.quoted([said[name] for name in rules])}."


def in_no_deck(series: Series, tally: Tally) -> list[str]:
    """Where players bring decks, the cards that none has, and that no effect brought into a game."""
    rules, present = engine_of(series.game).rules, cards_present(series)
    absent = (card.name for card in rules.cards if rules.decks and card.name not in present)
    return [card for card in absent if not _was_used(card, tally)]


def rule_words(series: Series) -> dict[str, str]:
    """By each rule's name: the first sentence of what it says, or else that name in plain words."""
    rules = engine_of(series.game).rules
    origins = {rule.origin.name: rule.origin for rule in rules.rules if rule.origin.layer != "card"}
    said = {name: worded(origin, rules).says if origin.says else spaced(name) for name, origin in origins.items()}
    return {name: re.split(r"(?<=\.) (?=[A-Z])", sentence)[0] for name, sentence in said.items()}


def _in_play(rules: RuleSet) -> Iterable[Rule]:
    off = switched_off(rules)
    return (rule for rule in rules.rules if rule.target is not rules.built_in.deck and rule.origin.name not in off)


def cards_present(series: Series) -> set[str]:
    """As games begin. A sideboard is not in the game."""
    engine = engine_of(series.game)
    if engine.rules.decks is None:
        return engine.cards_in_game(len(series.seats))
    played = {section.name for section in engine.rules.decks.sections if section.zone}
    return {card for _, deck in series.decks for card in cards_of({name: deck[name] for name in played & deck.keys()})}


@dataclass(frozen=True)
class Idleness:
    """What never came into play, of all that a variant adds or changes."""

    reasons: list[str]  # each with what to do about it
    is_whole: bool  # whether the variant does nothing else


def idleness(baseline: Series, series: Series, tally: Tally, plays_alike: bool) -> Idleness:
    rules = engine_of(series.game).rules
    layers = added_layers(engine_of(baseline.game).rules, rules)
    cards = changed_cards(baseline, series)
    own = [rule for rule in _in_play(rules) if item_of(rule) and rule.origin.layer in {each.name for each in layers}]

    can_tell = series.details or plays_alike or not _makes_cards(rules)  # that no effect brought a card into the game
    unused = [card for card in cards if can_tell and not _was_used(card, tally)]
    present = cards_present(series) | cards_present(baseline)
    absent = [card for card in unused if card not in present]
    unplayed = [card for card in unused if card not in absent] if series.details and plays_alike else []
    silent = [rule for rule in own if series.details and not tally.sums["rule fired", rule.origin.name]]

    does_more = any(file.keys() - _ONLY_PARTS for layer in layers for file in layer.files)
    replaces = any(len(rule.origin.history) > 1 for rule in silent)  # and so takes another rule away
    is_whole = len(absent) == len(cards) and len(silent) == len(own) and not does_more and not replaces
    said = rule_words(series)
    silent_words = (said[rule.origin.name] for rule in silent)
    reasons = _reasons(rules, absent, unplayed, [*dict.fromkeys(silent_words)])
    return Idleness(reasons, bool(reasons) and (is_whole or plays_alike))


def added_layers(baseline: RuleSet, variant: RuleSet) -> list[Layer]:
    """Or changed, as the one that a sweep writes is."""
    before = {layer.name: content(layer.top) for layer in baseline.merged.layers}
    return [layer for layer in variant.merged.layers if before.get(layer.name) != content(layer.top)]


def changed_cards(baseline: Series, series: Series) -> list[str]:
    """Or added, by a variant."""
    rules = engine_of(series.game).rules
    layers = added_layers(engine_of(baseline.game).rules, rules)
    return [card.name for card in rules.cards if any(layer in layers for layer in _authors(card))]


def _authors(card: Card) -> list[Layer]:
    return [card.entry.layer, *(patch.layer for patches in card.entry.patches.values() for patch in patches)]


def _makes_cards(rules: RuleSet) -> bool:
    steps = (step for _, block in bodies(rules) for step in statements(block))
    return any(isinstance(step, Command) and step.word == "create" for step in steps)


def _was_used(card: str, tally: Tally) -> bool:
    return any(tally.sums[what, card] for what in ("card fired", "card games"))


def _reasons(rules: RuleSet, absent: list[str], unplayed: list[str], silent: list[str]) -> list[str]:
    def it(names: list[str], one: str, many: str) -> str:
        return one if len(names) == 1 else many

    found = []
    if absent:
        them = it(absent, "it", "them")
        fix = f"Put {them} in a deck list, and play with that" if rules.decks else f"Give {them} some copies"
        found.append(f"{words.several(absent)} {it(absent, 'is', 'are')} in no deck. {fix}.")
    if unplayed:
        fix = f"See that players can get {it(unplayed, 'it', 'them')}, and pay for {it(unplayed, 'it', 'them')}"
        found.append(f"{words.several(unplayed)} {it(unplayed, 'was', 'were')} never played. {fix}.")
    if silent:
        named = f"The {it(silent, 'rule', 'rules')} {words.quoted(silent)}"
        found.append(f"{named} never fired. Check when {it(silent, 'it applies', 'they apply')}, or try better bots.")
    return found
