"""What one layer changes, in words. Entries whose stage or round is left open are listed with their scope."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ...dsl.check.decks import names_in_file
from ...dsl.layers.merge import Definition, settings_of
from ...dsl.layers.scope import scope_words
from ...dsl.layers.stack import Layer
from ...dsl.reading.nodes import Fields, Node, Text, long_form
from ...interpreter.game import Game
from .entries import Entry, inline, plain_words, spaced, valued, words_of

_LISTS = {"ban": "Banned", "only": "Legal cards", "unban": "Allowed again"}
_KINDS_OF_DEFINITION = ("rules", "values", "events", "actions", "phases")


class Differences:
    HEADINGS = ("Settings", "Decks", "Card changes", "Rules", "When time is called", "For judges")

    def __init__(self, game: Game, layer: Layer) -> None:
        self.layer = layer
        self._game = game
        self._checker = game._checker
        self._rules = game._rules
        self._selection = game._checker.selection

    def all(self) -> Iterator[tuple[str, Entry]]:
        rules = [*self._definitions(), *self.undecided_definitions()]
        parts = (self.settings(), self._decks(), self._errata(), rules, self._time(), self._for_judges())
        for heading, entries in zip(self.HEADINGS, parts, strict=True):
            yield from ((heading, entry) for entry in entries)

    def _entries(self, section: str) -> Iterator[tuple[Text, Node]]:
        found = (entry for fields in self.layer.section(section) for entry in fields.entries())
        return ((key, node) for key, node in found if not self._selection.rules_out(node))

    def _entry(self, name: str, text: str, node: Node, was: str = "") -> Entry:
        body = node if isinstance(node, Fields) else Fields(node.span)
        whole_file = self.layer.top.fields("applies") if self._selection.is_undecided(self.layer.top) else {}
        scope = {key: value for key, value in {**whole_file, **body.fields("applies")}.items() if key != "with"}
        return Entry(name, text, self.layer.name, scope_words(scope), was, body.flag("locked"))

    def _settings_of(self, layers: list[Layer], wanted: str) -> list[str]:
        """What these layers set a value to, whatever the stage."""
        bodies = (body for layer in layers for name, bodies in settings_of(layer) if name == wanted for body in bodies)
        unscoped = (body for body in bodies if body.fields("applies").keys() <= {"with"})
        return [body.prose("is") for body in unscoped if not self._selection.rules_out(body)]

    def settings(self) -> Iterator[Entry]:
        layers = self._selection.possible_layers
        beneath, above = layers[1 : layers.index(self.layer)], layers[layers.index(self.layer) + 1 :]
        for name, body in ((name, body) for name, bodies in settings_of(self.layer) for body in bodies):
            value, overridden = self._rules.merged.named.get(name), self._settings_of(above, name)
            if not self._selection.rules_out(body) and (body.flag("locked") or not overridden):
                says = body.prose("says") or (value.body.prose("says") if value else "")
                was = [value.body.prose("is") if value else "", *self._settings_of(beneath, name)][-1]
                now = body.prose("is") if body.fields("applies") else self._game._known_value(name) or body.prose("is")
                yield self._entry(spaced(name), valued(now, says), body, was if len(was) < 30 else "")
        for file in (file for file in self.layer.files if "players" in file):
            yield self._entry("players", inline(file["players"]).replace("..", " to "), file["players"])

    @staticmethod
    def of(definition: Definition, settings: Mapping[str, Entry]) -> Entry:
        """A definition as it stands. Its sentence may name a number that one of `settings` has since changed."""
        last, earlier = definition.history[-1], [each for each in definition.history if isinstance(each, Definition)]
        if definition.disabled:
            return Entry(spaced(definition.name), "Does not apply.", last.layer.name, was=plain_words(definition))
        read = dict.fromkeys(
            spaced(word) for word in re.findall(r"\w+", inline(definition.body)) if "_" in word or word.islower()
        )
        notes = [
            f" (Here, {name} is {settings[name].text.split('. ')[0].rstrip('.')}.)"
            for name in read
            if name in settings and not settings[name].scope
        ]
        scope = {key: value for key, value in definition.body.fields("applies").items() if key != "with"}
        was = plain_words(earlier[-2]) if len(earlier) > 1 else ""
        text = plain_words(definition) + "".join(notes)
        return Entry(
            spaced(definition.name), text, last.layer.name, scope_words(scope), was, definition.body.flag("locked")
        )

    def _definitions(self) -> Iterator[Entry]:
        for definition in self._rules.merged.named.values():
            is_news = (
                definition.kind in ("rule", "action", "phase")
                or len(definition.history) > 1
                or "says" in definition.body
            )
            is_told = definition.kind not in ("zone", "counter", "enum", "attribute") and (
                "judge" not in definition.body or definition.disabled
            )
            if definition.history[-1].layer is self.layer and is_news and is_told:
                entry = self.of(definition, {})
                known = self._game._known_value(definition.name) if definition.kind == "value" else None
                yield replace(entry, text=valued(known, definition.body.prose("says"))) if known else entry

    def undecided_definitions(self) -> Iterator[Entry]:
        whole = self._selection.is_undecided(self.layer.top)
        for section in _KINDS_OF_DEFINITION:
            for key, node in self._entries(section):
                body, name = long_form(node, "is"), key.partition("(")[0]
                if (whole or self._selection.is_undecided(node)) and "judge" not in body:
                    beneath = self._rules.merged.named.get(name)
                    yield self._entry(spaced(name), words_of(body), body, plain_words(beneath) if beneath else "")
        for name in (name for file in self.layer.files for name in file.texts("disable") if whole):
            yield self._entry(spaced(name), "Does not apply.", name)

    def _for_judges(self) -> Iterator[Entry]:
        for name, body in self._entries("rules"):
            prevailing = self._rules.merged.named.get(name)
            overridden = (
                prevailing
                and prevailing.history[-1].layer.rank >= self.layer.rank
                and prevailing.history[-1].layer is not self.layer
            )
            if isinstance(body, Fields) and "judge" in body and not overridden:
                yield self._entry(spaced(name), words_of(body), body)

    def _decks(self) -> Iterator[Entry]:
        names = self._checker.card_names
        for file in self.layer.files:
            for key, label in _LISTS.items():
                by_scope: dict[str, tuple[Node, list[str]]] = {}
                for node in names.rejoin(file.nodes(key)):
                    if not self._selection.rules_out(node):
                        scope = self._entry("", "", node).scope
                        by_scope.setdefault(scope, (node, []))[1].extend(self._cards_named(long_form(node, "name")))
                yield from (self._entry(label, "; ".join(cards) + ".", node) for node, cards in by_scope.values())
            if (points := file.fields("points")) and not self._selection.rules_out(points):
                prices = "; ".join(f"{names.find(name)} {price}" for name, price in points.fields("cards").entries())
                each = "each title once" if points.text("per") == "title" else "each copy"
                yield self._entry("Points", f"At most {points['budget']} in a deck, counting {each}: {prices}.", points)
        for name, node in self._entries("limit"):
            yield self._entry(
                "Limited", f"{names.find(name)}: at most {long_form(node, 'is').prose('is')} in a deck.", node
            )

    def _cards_named(self, entry: Fields) -> list[str]:
        if "where" in entry:
            return [f"every card where {entry.prose('where')}"]
        listed = (
            names_in_file(entry.required("list"), self.layer, self._checker.shelf)
            if "list" in entry
            else entry.texts("name")
        )
        return [self._checker.card_names.find(name) for name in listed]

    def _errata(self) -> Iterator[Entry]:
        cards = {card.name: card.entry for card in self._rules.cards}
        for card in cards.values():
            if card.layer is self.layer:
                yield self._entry(str(card.name), f"New card. {inline(card.printed)}", card.name)
            changes = {
                key: patches[-1].value for key, patches in card.patches.items() if patches[-1].layer is self.layer
            }
            written = (
                long_form(node, "")
                for name, node in self._entries("errata")
                if self._checker.card_names.find(name) == card.name
            )
            body = next(written, Fields(card.name.span))
            if self._selection.is_undecided(body) or self._selection.is_undecided(self.layer.top):
                changes = {key: node for key, node in body.items() if key != "applies"}
            if changes := {key: node for key, node in changes.items() if node != card.printed.get(key)}:
                was = {key: card.printed[key] for key in changes if key in card.printed}
                yield self._entry(str(card.name), _card_words(changes), body, _card_words(was))

    def _time(self) -> Iterator[Entry]:
        for body in (file.fields("time") for file in self.layer.files if "time" in file):
            if not self._selection.rules_out(body):
                extra, steps = (
                    body.prose("extra_turns") or "0",
                    [spaced(step) for step in body.texts("then")] or ["draw"],
                )
                turns = "Finish the turn" + (f", and play {extra} more" if extra != "0" else "") + "."
                decided = [f"the {step} wins" for step in steps if step != "draw"]
                decided.append("the game is a draw" if steps[-1] == "draw" else "the win is shared")
                yield self._entry("Time", f"{turns} Then {'; if that ties, '.join(decided)}.", body)


def _card_words(fields: Mapping[str, Node]) -> str:
    def one(key: str, node: Node) -> str:
        if key == "rules" and isinstance(node, Fields):
            return " ".join(words_of(rule) for rule in node.values() if isinstance(rule, Fields))
        return (inline(node) or "No text.") if key == "text" else f"{spaced(key).capitalize()}: {inline(node)}."

    return " ".join(one(key, node) for key, node in fields.items())
