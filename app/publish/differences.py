"""What the layers change, in words, for one stage, round and day. Whatever a higher layer supersedes is left out."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ...dsl.checked_rules import SUDDEN_DEATH
from ...dsl.layers.circumstances import count_words, scope_words
from ...dsl.layers.merge import Definition
from ...dsl.layers.stack import Layer
from ...dsl.reading.nodes import Fields, Node
from ...dsl.ruleset import Rule, Setting
from ...dsl.tree import TRUE
from ...dsl.wording import spaced
from ...interpreter.api import Engine
from .deck_entries import deck_entries
from .entries import RuleEntry, label, valued

_LAST_RESORTS = {"draw": "the game is a draw", SUDDEN_DEATH: "play goes on until someone is ahead"}


class Differences:
    """Lists what a game's layers change in its main rules, as entries for a rulebook."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._rules = engine.rules
        self._says = engine.says

    def by_heading(self) -> dict[str, list[RuleEntry]]:
        """Under each heading, the highest layer comes first."""
        parts = {
            "Settings": [*self.settings(), *self._players()],
            "Decks": list(deck_entries(self._engine)),
            "Card changes": list(self.errata()),
            "Rules": list(self._definitions()),
            "When time is called": list(self._time()),
            "For judges": list(self._for_judges()),
        }
        order = [label(layer) for layer in reversed(self._rules.merged.layers)]
        return {
            heading: sorted(entries, key=lambda each: order.index(each.layer)) for heading, entries in parts.items()
        }

    def settings(self) -> Iterator[RuleEntry]:
        for setting in self._rules.settings:
            if not self._is_overridden(setting.rule):
                name, body = setting.rule.origin.name, setting.body
                value = self._rules.merged.named.get(name)
                says = self._says.worded(body.prose("says") or (value.body.prose("says") if value else ""))
                now = self._says.set_by(setting)
                first = value and value.body.text("is")
                was = self._beneath(setting) or (self._says.writer.value(name, first) if first else "")
                was = was if was != now else ""
                yield RuleEntry(
                    spaced(name), valued(now, says), label(setting.layer), _seats(body), was, body.flag("locked")
                )

    def _beneath(self, setting: Setting) -> str:
        rivals = (each for each in self._rules.settings if each.rule.target is setting.rule.target)
        lower = [each for each in rivals if each.layer is not setting.layer and each.rule.order < setting.rule.order]
        return next((self._says.set_by(each) for each in reversed(lower) if not _seats(each.body)), "")

    def _is_overridden(self, rule: Rule) -> bool:
        """A `set` that always holds discards every adjustment beneath it."""
        return rule.kind == "value" and any(
            other.target is rule.target
            and (other.adjustment, other.holder, other.condition) == ("set", "game", TRUE)
            and (other.rank, 0, other.order) > (rule.rank, rule.step_of_fold, rule.order)
            for other in self._rules.rules
        )

    def is_superseded(self, definition: Definition) -> bool:
        if "value" not in definition.body:
            return False
        rules = [rule for rule in self._rules.rules if rule.origin.history == definition.history]
        return bool(rules) and all(map(self._is_overridden, rules))

    def _players(self) -> Iterator[RuleEntry]:
        setting = [layer for layer in self._rules.merged.layers[1:] if any("players" in file for file in layer.files)]
        yield from (RuleEntry("players", count_words(self._rules.players), label(layer)) for layer in setting[-1:])

    def of(self, definition: Definition) -> RuleEntry:
        """A definition as it stands."""
        name, layer, body = spaced(definition.name), label(definition.history[-1].layer), definition.body
        name = "rule" if definition.is_unnamed else name
        name = "{2} ({0})".format(*name.partition(".")) if definition.kind == "combination" else name
        earlier = [each for each in definition.history if isinstance(each, Definition)]
        if definition.disabled:
            return RuleEntry(name, "Does not apply.", layer, was=self._says.told(definition))
        was = self._says.told(earlier[-2], is_replaced=True) if len(earlier) > 1 else ""
        if definition.kind == "value" and (known := self._says.usual(definition.name)):
            return RuleEntry(name, valued(known, self._says.worded(body.prose("says"))), layer, was=was)
        return RuleEntry(name, self._says.told(definition), layer, _seats(body), was, body.flag("locked"))

    def _changed(self) -> Iterator[Definition]:
        return (each for each in self._rules.merged.named.values() if each.history[-1].layer.rank)

    def _definitions(self) -> Iterator[RuleEntry]:
        settings = {each.rule.origin.name for each in self._rules.settings if not _seats(each.body)}
        for each in self._changed():
            is_news = (
                each.kind in ("rule", "action", "phase", "combination") or len(each.history) > 1 or "says" in each.body
            )
            is_told = each.kind not in ("zone", "counter", "enum", "attribute") and each.name not in settings
            if (family := self._rules.families.get(each.name)) and (remarks := self._says.writer.remarks(family)):
                yield RuleEntry(spaced(each.name), remarks, label(each.history[-1].layer))
            if is_news and is_told and ("judge" not in each.body or each.disabled) and not self.is_superseded(each):
                yield self.of(each)

    def _for_judges(self) -> Iterator[RuleEntry]:
        return (self.of(each) for each in self._changed() if "judge" in each.body and not each.disabled)

    def errata(self) -> Iterator[RuleEntry]:
        for card in (card.entry for card in self._rules.cards):
            if card.layer.rank:
                yield RuleEntry(str(card.name), f"New card. {self._card_words(card.fields)}".strip(), label(card.layer))
                continue
            by_layer: dict[Layer, dict[str, Node]] = {}
            for key, (*_, last) in card.patches.items():
                if last.layer.rank and last.value != card.printed.get(key):
                    by_layer.setdefault(last.layer, {})[key] = last.value
            for layer, changes in by_layer.items():
                was = {key: card.printed[key] for key in changes if key in card.printed}
                yield RuleEntry(str(card.name), self._card_words(changes), label(layer), was=self._card_words(was))

    def _card_words(self, fields: Mapping[str, Node]) -> str:
        def one(key: str, node: Node) -> str:
            if key == "rules":
                return self._says.of_card_rules(fields)
            given = " ".join(", ".join(map(str, node if isinstance(node, list) else [node])).split())
            return (given or "No text.") if key == "text" else f"{spaced(key).capitalize()}: {given or 'none'}."

        return " ".join(one(key, node) for key, node in fields.items() if key not in ("applies", "replaces", "each"))

    def _time(self) -> Iterator[RuleEntry]:
        if self._rules.time:
            layer, body = self._rules.time
            extra, steps = body.prose("extra_turns") or "0", body.texts("then")
            more = f", and play {extra} more" + " for each player who is still in" * ("per" in body)
            turns = f"Finish the turn{more * (extra != '0')}."
            decided = [self._says.writer.tie_break(step) for step in steps if step not in _LAST_RESORTS]
            decided.append(_LAST_RESORTS.get(steps[-1] if steps else "draw", "the win is shared"))
            yield RuleEntry("Time", f"{turns} Then {'; if that ties, '.join(decided)}.", label(layer))


def _seats(body: Fields) -> str:
    return scope_words({key: value for key, value in body.fields("applies").items() if key == "seat"})
