"""Reads a game's `words`: the synonyms, irregular forms and meanings that its names cannot show."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from .. import operations as ops
from ..diagnostics import fault, unknown
from ..reading.nodes import Fields, Text, long_form
from ..ruleset import Value
from ..tree import THIS, YOU, Expr, Var, substitute
from ..types import BOOLEAN, CARD, CARDS, NUMBER, PLAYER, Type
from ..wording import spaced
from .terms import Area, Blow, Kind, Period, Stat, Verb, Way, way_of
from .vocabulary import Vocabulary

if TYPE_CHECKING:
    from ..check.english_host import Host

_SPOKEN_OF = {"card": CARD, "player": PLAYER, "these": CARDS}


class OwnWords:
    """Adds each layer's `words` to a vocabulary. A higher layer's meaning takes the place of a lower one's."""

    def __init__(self, vocabulary: Vocabulary, host: Host) -> None:
        self._words, self._host = vocabulary, host
        self._own_ways: dict[str, list[Way]] = {}  # a later verb may take in one of several words

    def add(self) -> None:
        readers: dict[str, Callable[[list[str], Fields], None]] = {
            "places": self._place,
            "nouns": partial(self._kind, is_noun=True),
            "adjectives": partial(self._kind, is_noun=False),
            "numbers": self._number,
            "players": partial(self._role, PLAYER),
            "cards": partial(self._role, CARD),
            "verbs": self._verb,
            "phases": self._phase,
        }
        for heading, read in readers.items():
            for key, node in (entry for section in self._sections(heading) for entry in section.entries()):
                names, body = [spaced(name).strip() for name in key.split("/")], long_form(node, "is")
                self._words.irregular[names[0]] = list(map(str, body.texts("forms")))
                with self._host.catching():
                    read(names, body)
        for keys in self._sections("triggers"):
            self._words.trigger_keys = keys or self._words.trigger_keys

    def _sections(self, heading: str) -> Iterator[Fields]:
        return (each for layer in self._words.rules.merged.layers for each in layer.section("words", heading))

    def _place(self, names: list[str], body: Fields) -> None:
        named = body.texts("is") or [Text(names[0].replace(" ", "_"), body.span)]
        known = self._words.areas.get(spaced(named[0])) if len(named) == 1 else None
        area = known or Area(names[0], self._host.zones(named))
        if cards := body.text("cards"):
            area.cards = self._host.expression(cards, (THIS, YOU), CARDS)
        if event := body.text("entered_by"):
            area.entered_by = self._host.event(event)
            if [each.var.type for each in area.entered_by.parameters if each.default is None] != [CARD]:
                raise fault("type", f"`{event}` is not given just one card.", event.span, "Name an event that is.")
        self._words.areas |= dict.fromkeys(names, area)

    def _kind(self, names: list[str], body: Fields, is_noun: bool) -> None:
        item, test = self._about(body.required("is"), BOOLEAN)
        if item == CARDS:
            self._words.kinds |= {("combination", name): [Kind(names[0], item, test)] for name in names}
            return
        if item is None or (is_noun and item == PLAYER):
            help = "Write a condition on `card`, or for an adjective on `player`, as in `card.rank == 12`."
            raise fault("type", "This is not true or false of a card.", body.required("is").span, help)
        kind = Kind(names[0], item, test)
        category = "noun" if is_noun else "adjective" if item == CARD else "state"
        self._words.kinds |= {(category, name): [kind] for name in names}

    def _about(self, code: Text, wanted: Type) -> tuple[Type | None, Callable[..., Expr]]:
        """Code about a `card`, a `player`, `these` cards together, or none of them, as a function of that."""
        found = re.search(r"(?<![.\w])(card|player)\b(?!\()", code) or re.search(r"\b(these)\b", code)
        given = (Var(found[1], _SPOKEN_OF[found[1]], never_none=found[1] != "these"),) if found else ()
        body = self._host.expression(code, (THIS, YOU, *given) if wanted in (CARD, PLAYER) else (THIS, *given), wanted)
        return given[0].type if given else None, lambda *each: substitute(body, dict(zip(given, each, strict=True)))

    def _number(self, names: list[str], body: Fields) -> None:
        words, written = self._words, body.text("is")
        changes = self._host.adjustable(body.required("changes")) if "changes" in body else None
        if names == ["damage"] and changes:
            words.blow = self._blow(changes, body)
            return
        if len(several := body.texts("is")) > 1:
            words.stats |= dict.fromkeys(((name, CARD) for name in names), self._several(names[0], several))
            return
        other = spaced(written) if written else names[0]
        stats = [stat for (name, _), stat in words.stats.items() if name == other]
        if not stats and other not in words.traits:
            stats = [Stat(names[0], *self._about(body.required("is"), NUMBER))]
        if changes:
            is_of_a_card = [each.var.type for each in changes.parameters] == [CARD]
            stats = [replace(stat, changes=changes, in_play=changes if is_of_a_card else None) for stat in stats]
        for name in names:
            words.stats |= {(name, stat.owner): stat for stat in stats}
            words.traits |= {name: words.traits[other]} if other in words.traits else {}
            words.settings |= {name: words.settings[other]} if other in words.settings else {}

    def _several(self, name: str, members: list[Text]) -> Stat:
        for member in (each for each in members if (spaced(each), CARD) not in self._words.stats):
            raise unknown("number of a card", member, member.span, [each for each, _ in self._words.stats])
        return Stat(name, CARD, None, members=tuple(self._words.stats[spaced(each), CARD] for each in members))

    def _blow(self, value: Value, body: Fields) -> Blow:
        given = tuple(each.var for each in value.parameters)
        by, to = (
            self._host.expression(body.required(key), given, PLAYER) if key in body else None for key in ("by", "to")
        )
        noun = body.text("of")
        if noun and ("noun", spaced(noun)) not in self._words.kinds:
            raise unknown("noun", noun, noun.span, [name for _, name in self._words.kinds])
        kind = self._words.kinds["noun", spaced(noun)][0] if noun else None
        return Blow(value, next((var for var in given if var.type == CARD), None), by, to, kind)

    def _role(self, kind: Type, names: list[str], body: Fields) -> None:
        owner, read = self._about(body.required("is"), kind)
        if owner:
            self._words.relations |= {name: (kind, Stat(name, owner, read)) for name in names}
        else:
            self._words.roles |= {(name, kind): read() for name in names}

    def _verb(self, names: list[str], body: Fields) -> None:
        named = body.texts("is") or [Text(names[0].replace(" ", "_"), body.span)]
        limits, despite = (self._host.restrictions(body.texts(key)) for key in ("limit", "despite"))
        ways = [way for name in named for way in self._own_ways.get(name) or [self._way(name, body)]]
        heard = [self._way(name, body) for name in body.texts("when")]
        self._own_ways |= {name: ways for name in names if " " in name}
        verb = Verb(names[0], ways, heard, limits, despite, trigger_keys=body.fields("trigger") or None)
        verb.finished = [way_of(self._host.event(name), body.prose("subject")) for name in body.texts("after")]
        self._words.verbs |= dict.fromkeys(names, verb)

    def _way(self, name: Text, body: Fields) -> Way:
        event = self._host.event(name)
        way = way_of(event, body.prose("subject"), body.prose("object"))
        for key, of_a_card, of_a_player in (("subject", "doer", "actor"), ("object", "card", "whom")):
            if code := body.text(key):
                part = self._host.expression(code, event.variables)
                if part.type not in (CARD, CARDS, PLAYER):
                    help = "Name a parameter that is a player or a card."
                    raise fault("type", f"A verb's {key} cannot be {part.type}.", code.span, help)
                setattr(way, of_a_player if part.type == PLAYER else of_a_card, part)
        if host := body.text("onto"):
            way.host = self._host.expression(host, event.variables, CARD)
        if condition := body.text("if"):
            way.test = self._host.expression(condition, event.variables, BOOLEAN)
        if way.actor is None and way.card is not None and way.card.type == CARD and name in body.texts("when"):
            way.actor = ops.CONTROLLER(way.card)
        return way

    def _phase(self, names: list[str], body: Fields) -> None:
        phase = self._host.event(body.text("is") or Text(names[0].replace(" ", "_"), body.span), "phase")
        self._words.periods |= dict.fromkeys(names, Period(names[0], phase))
        for moment in ("start", "end"):
            if keys := body.fields(moment):
                if len(keys.texts("before") + keys.texts("after")) != 1:
                    help = "Give it one `before` or one `after`."
                    raise fault("bad-value", f"This does not say when the {moment} is.", keys.span, help)
                self._host.event((keys.texts("before") + keys.texts("after"))[0], "phase")
                self._words.moments[moment, phase] = keys
