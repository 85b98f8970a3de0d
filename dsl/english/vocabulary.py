"""A game's words, taken from what it declares. Its `words` add those that no name shows."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import product

from .. import operations as ops
from ..cardtext.lexicon import NUMBER_WORDS, Lexicon
from ..reading.nodes import Fields
from ..ruleset import Card, Counter, Event, RuleSet, Value, Zone
from ..tree import Const, Expr, Read, substitute
from ..types import BOOLEAN, CARD, NUMBER, PLAYER, TEXT, Type
from ..wording import spaced
from .inflection import plural, singular, verb_forms, verb_of
from .library import library_file
from .terms import Area, Blow, Kind, Period, Stat, Verb, way_of

_MOST_NOUNS = 2000  # from one attribute of text. With more, its words are names or prose


class Vocabulary:
    """Every word that stands for something in one game, in all its forms."""

    def __init__(self, rules: RuleSet, sound: Iterable[object]) -> None:
        """`sound` are the definitions that have been checked without a fault."""
        self.rules, self.lexicon, self._usual = rules, Lexicon(), library_file("usual")
        things = [*sound, *(zone for zone in rules.zones if zone.origin.history)]
        self._things = [each for each in things if isinstance(each, Value | Counter | Event | Zone)]
        self.areas: dict[str, Area] = {}
        self.kinds: dict[tuple[str, str], list[Kind]] = {}  # by category and name
        self.stats: dict[tuple[str, Type | None], Stat] = {}
        self.verbs: dict[str, Verb] = {}
        self.irregular: dict[str, list[str]] = {}
        self.traits: dict[str, Value] = {"name": rules.built_in.name}
        self.settings: dict[str, Value] = {}
        self.roles: dict[tuple[str, Type], Expr | None] = {}  # None is a parameter of that name
        self.relations: dict[str, tuple[Type, Stat]] = {}  # such as a card's backer, with its type
        self.periods: dict[str, Period] = {}
        self.moments: dict[tuple[str, Event | None], Fields] = {}  # the keys of a trigger, by `start` or `end`
        self.blow: Blow | None = None
        self.trigger_keys: Fields | None = None  # for all the cards' triggers
        for thing in self._things:
            match thing:
                case Zone():
                    self._zone(thing)
                case Event():
                    self._event(thing)
                case _:
                    self._quantity(thing)

    def _zone(self, zone: Zone) -> None:
        name = spaced(zone.origin.name)
        area = self.areas[name] = Area(name, (zone,))
        is_personal = [each.name for each in zone.per] == ["player"]
        if singular(name) != name and is_personal and name not in self._usual["places"]["discards"]:  # "no shields"
            self.kinds.setdefault(("noun", name), []).append(Kind(name, CARD, partial(lies_in, area), home=area))

    def _event(self, event: Event) -> None:
        name = spaced(event.name)
        if event.kind == "phase" and not event.disabled:
            self.periods[name.removesuffix(" phase").removesuffix(" step")] = Period(name, event)
        elif not event.disabled and not event.by_judge:
            self.verbs[name] = Verb(name, [way_of(event)])
        for var in event.variables:
            if var.type in (CARD, PLAYER) and var.name not in ("card", "player", "target"):
                self.roles.setdefault((spaced(var.name), var.type), None)

    def _quantity(self, thing: Value | Counter) -> None:
        name, kind = spaced(thing.origin.name), thing.type
        given = [each.type for each in thing.per] if isinstance(thing, Counter) else _needs(thing)
        owner = given[0] if given and given[0] in (CARD, PLAYER) else None
        read = partial(_read, thing) if given == [owner] or not given else None
        if isinstance(thing, Value) and thing.is_attribute:
            self.traits[name] = thing
            for word in self._printed_words(thing):
                self.kinds.setdefault(("noun", word.name), []).append(word)
        if kind.kind == "number" and (owner or not given):
            self.stats[name, owner] = Stat(
                name, owner, read, thing, changes=thing if isinstance(thing, Value) else None
            )
            if isinstance(thing, Value) and (given in ([], [PLAYER]) or (read is None and " " in name)):
                self.settings[name] = thing
        elif kind == BOOLEAN and owner and read and (name.startswith("is ") or " " not in name):
            category = "state" if owner == PLAYER else "noun" if name.startswith("is ") else "adjective"
            flag = Kind(name.removeprefix("is "), owner, read, thing, is_flag=True)
            self.kinds.setdefault((category, flag.name), []).append(flag)
        elif kind in (CARD, PLAYER) and not given:
            self.roles[name, kind] = Read(thing, (), kind)
        elif kind in (CARD, PLAYER) and owner and read and name not in ("opponent", "enemy"):
            self.relations[name] = kind, Stat(name, owner, read, thing)

    def _printed_words(self, attribute: Value) -> Iterator[Kind]:
        kind, name = attribute.type.item or attribute.type, attribute.origin.name
        words: dict[str, int | str] = {}
        if kind.kind == "enum":
            words = {word: index for index, word in enumerate(self.rules.enums[kind.name].members)}
        elif kind == TEXT and len(printed := self.rules.printed_words(attribute)) <= _MOST_NOUNS:
            words = {word: word for word in sorted(printed) if len(word.split()) <= 3}
        for word, value in words.items():
            test = partial(_has_word, attribute, Const(value, kind))
            spelt = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", word) if kind.kind == "enum" else word
            yield Kind(spelt, CARD, test, attribute, is_printed_on=partial(_prints, name, value))

    # What the library asks for by its part in the game, whatever the game calls it.

    def area(self, role: str) -> Area | None:
        named = next((self.areas[name] for name in self._usual["places"][role] if name in self.areas), None)
        return named or (self._where_text_works if role == "field" else None)

    @cached_property
    def _where_text_works(self) -> Area | None:
        zones = tuple(dict.fromkeys(zone for card in self.rules.cards for zone in card.active_in))
        return Area("play", zones) if 0 < len(zones) < len(self.rules.zones) - 2 else None

    def verb(self, role: str) -> Verb | None:
        return next(iter(self.verbs_for(role)), None)

    def verbs_for(self, role: str) -> list[Verb]:
        found = (self.verbs[name] for name in self._usual["verbs"].get(role, [role]) if name in self.verbs)
        return [verb for verb in found if verb.ways]

    def stat(self, role: str, owner: Type) -> Stat | None:
        names = self._usual["numbers"][role]
        return next((self.stats[name, owner] for name in names if (name, owner) in self.stats), None)

    def setting(self, role: str) -> Value | None:
        return next((self.settings[name] for name in self._usual["settings"][role] if name in self.settings), None)

    @cached_property
    def not_on_every_card(self) -> set[str]:
        names = [each.origin.name for each in self.traits.values()]
        return {name for name in names if any(card.attributes.get(name) is None for card in self.rules.cards)}

    def is_usual(self, role: str, stat: Stat) -> bool:
        return stat.name in self._usual["numbers"][role]

    @cached_property
    def turn(self) -> Period | None:
        def outermost(phase: Event) -> Iterator[Event]:
            for inner in phase.phases:
                yield from [inner] if inner.schedule.each else outermost(inner)

        first = next((each for each in outermost(self.rules.built_in.game) if _offers_actions(each)), None)
        return self.periods.get("turn") or (Period("turn", first) if first else None)

    @cached_property
    def setup(self) -> list[Event]:
        """The phases that come before the first turn, and have no turn in them."""
        found, phases = [], self.rules.built_in.game.phases
        while (
            self.turn and (at := next((i for i, each in enumerate(phases) if self._has_turns(each)), None)) is not None
        ):
            found += [each for each in phases[:at] if not each.schedule.only_when_called]
            phases = [] if phases[at] is self.turn.phase else phases[at].phases
        return found

    def _has_turns(self, phase: Event) -> bool:
        return any(self.turn and each is self.turn.phase for each in within(phase))

    @property
    def features(self) -> set[str]:
        """What the library's `+` flags ask for."""
        has = {role for role in self._usual["places"] if self.area(role)}
        does = {role for role in self._usual["verbs"] if self.verb(role)}
        return {
            *has,
            *does,
            *(role for role, places in self._usual["places_needed"].items() if has.issuperset(places)),
            *["damage"] * bool(self.stat("life", PLAYER)),
            *["cost"] * bool(self.stat("cost", CARD)),
            *(role for role in ("rank", "worth", "power") if self.stat(role, CARD)),
            *["pair"] * bool(self.stat("power", CARD) and self.stat("toughness", CARD)),
        }

    def places_lacking(self, word: str) -> list[str]:
        """The places that the game would need for this to be one of the library's verbs."""
        for role, places in self._usual["places_needed"].items():
            forms = {form for name in self._usual["verbs"][role] for form in verb_forms(name)}
            if word in forms and not self.verb(role):
                return [place for place in places if not self.area(place)]
        return []

    # Spelling

    def spell(self, keywords: Iterable[str], rule_names: Iterable[str], drawn: Iterable[str]) -> Lexicon:
        """Called once, when the game's own words have been added."""
        add = self.lexicon.add
        self._add_verbs_for_flags()
        for (category, name), kinds in self.kinds.items():
            for kind in kinds:
                self._add_noun(category, name, kind, is_inflected=category in ("noun", "combination"))
                if category in ("adjective", "state") and name.endswith(("ed", "en")):
                    add(category, f"un{name}", _opposite(kind), is_offered=False)
                elif kind.thing and kind.thing is self.traits.get("type"):
                    add("adjective", f"non{name}", _opposite(kind), is_offered=False)
        for spell in (
            self._spell_namesakes,
            self._spell_places,
            self._spell_numbers,
            self._spell_verbs,
            self._spell_periods,
        ):
            spell()
        for name, attribute in self.traits.items():
            self._add_noun("trait", name, attribute)
        for name, item in (role for role in self.roles if role != ("that card", CARD)):
            add(f"{item.kind}_role", name, name, cost=1)
        for name, (item, relation) in self.relations.items():
            add(f"{item.kind}_relation", name, relation, cost=1)
        for name in self._slots:
            add("slot", spaced(name).lower(), name.lower())
        for section in self.rules.decks.sections if self.rules.decks else ():
            self._add_noun("section", spaced(section.name), section.name)
        for category, names in (("keyword", keywords), ("rule_name", rule_names), ("drawn_rule", drawn)):
            for name in names:
                add(category, name if category == "keyword" else spaced(name), name)
        return self.lexicon

    @property
    def _slots(self) -> Iterator[str]:
        """What the numbers and words that moves choose may be called, as "column" is in "summon it in column 3"."""
        actions = (each for each in self.rules.events if each.kind == "action")
        chosen = [var for action in actions for var in action.variables if var.type.kind in ("number", "enum")]
        yield from (var.name for var in chosen)
        yield from (name for name, enum in self.rules.enums.items() if any(var.type == enum.type for var in chosen))

    def _add_verbs_for_flags(self) -> None:
        for kind in (kind for kinds in self.kinds.values() for kind in kinds if isinstance(kind.thing, Counter)):
            if (verb := verb_of(kind.name)) and verb not in self.verbs:
                self.verbs[verb] = Verb(verb, [], marks=kind)
                self.verbs.setdefault(f"un{verb}", Verb(f"un{verb}", [], marks=_opposite(kind)))

    def _add_noun(self, category: str, name: str, value: object, cost: int = 0, is_inflected: bool = True) -> None:
        is_a_number = name.isdigit() or name in NUMBER_WORDS  # "two cards" is not "cards that are twos"
        self.lexicon.add(category, name, value, cost + 3 * is_a_number)
        for form in (singular(name), plural(name), *self.irregular.get(name, ())) if is_inflected else ():
            self.lexicon.add(category, form, value, cost, is_offered=category == "noun")
        if is_inflected and plural(name) == singular(name):  # "two Armors"
            self.lexicon.add(category, f"{name}s", value, cost, is_offered=False)

    def _spell_namesakes(self) -> None:
        """Where one word stands for several kinds, each also has a longer name of its own."""
        namesakes = defaultdict[tuple[str, str], list[Kind]](list)
        for (category, name), kinds in self.kinds.items():
            namesakes[category, singular(name).lower()] += kinds
        for (category, name), kinds in namesakes.items():
            for kind, form in product(kinds, (name, plural(name))) if len(set(kinds)) > 1 else ():
                self.lexicon.add(category, f"{form} by {kind.source}", kind, is_offered=False)

    def _spell_places(self) -> None:
        for name, area in self.areas.items():
            self._add_noun("place", name, area)
            for spelling in (f"{singular(name)} pile", f"{name} pile", f"{name} zone", name.removesuffix(" zone")):
                self.lexicon.add("place", spelling, area, cost=1, is_offered=False)
        for role, names in self._usual["places"].items():
            for name in names if (usual := self.area(role)) else ():
                for form in (name, plural(name)) if name not in self.areas else ():
                    self.lexicon.add("place", form, usual, cost=1, is_offered=False)

    def _spell_numbers(self) -> None:
        for (name, owner), stat in self.stats.items():
            self._add_noun("stat" if owner else "figure", name, stat)
            for token in ("counter", "token", "point")[0 if stat.counter else 2 :] if owner else ():
                for form in (f"{singular(name)} {token}", f"{singular(name)} {token}s"):
                    self.lexicon.add("stat", form, stat, is_offered=False)
            for word in ("unspent", "unused", "spare", "remaining") if owner == PLAYER and stat.counter else ():
                self.lexicon.add("stat", f"{word} {name}", stat, is_offered=False)
        for role, owner in (("life", PLAYER), ("score", PLAYER), ("cost", CARD)):
            for name in self._usual["numbers"][role] if (usual := self.stat(role, owner)) else ():
                for form in (name, singular(name)) if (name, owner) not in self.stats else ():
                    self.lexicon.add("stat", form, usual, cost=1, is_offered=False)
        for name, value in self.settings.items():
            self._add_noun("setting", name, value)
            if name.endswith(" per turn"):  # as in "players get two moves each turn"
                self._add_noun("allowance", name.removesuffix(" per turn"), value)
            thing, _, unit = name.rpartition(" ")
            if unit in self._usual["units"] and thing and not value.parameters:  # as in "a flush deals 5 damage"
                self._add_noun("thing", thing, thing)
                for word in self._usual["units"][unit]:
                    self.lexicon.add("unit", word, unit)

    def _spell_verbs(self) -> None:
        of_the_library = (*self._usual["verbs_of_the_library"], "gain", "lose")
        totals = {f"{verb} {name}" for verb in ("gain", "lose") for name, _ in self.stats}
        own = {name: verb for name, verb in self.verbs.items() if name not in of_the_library and name not in totals}
        for name, verb in own.items():
            is_a_move = any(way.event.kind == "action" for way in verb.ways)
            for form in (name, singular(name), plural(name), *self.irregular.get(name, ())):
                self.lexicon.add("happening", form, verb, is_offered=is_a_move and " " not in name)
            for at, (base, third, past, participle, gerund) in enumerate(self._forms(name)):
                verb.thirds.add(third)
                cost = 0 if name.count(" ") == 1 else -1  # it wins over the library's, and "play" over "play land"
                for category, form in (("verb", base), ("verb", third), ("verbed", participle), ("verbing", gerund)):
                    self.lexicon.add(category, form, verb, cost, is_offered=at == 0)
                self.lexicon.add("verbed", past, verb, cost, is_offered=False)
        for name in (*own, *self._usual["verbs_of_the_library"], *self._usual["ways_to_handle_cards"]):
            for at, forms in enumerate(self._forms(name)):
                self.lexicon.add("participle", forms[3], name, is_offered=at == 0 and " " not in name)

    def _forms(self, name: str) -> Iterator[tuple[str, ...]]:
        """Either end of a longer name may be its verb: "picks up", "special summons". The likeliest comes first."""
        first, *rest = name.split()
        if len(given := self.irregular.get(name, ())) == 4:
            yield name, *given
        is_modified = bool(rest) and rest[-1] not in self._usual["particles"]
        ends_in_a_verb = is_modified and rest[-1] in self.verbs and first not in self.verbs
        by_first = [tuple(" ".join([form, *rest]) for form in verb_forms(first))]
        by_last = [tuple(" ".join([first, *rest[:-1], form]) for form in verb_forms(rest[-1]))] if is_modified else []
        yield from (*by_last, *by_first) if ends_in_a_verb else (*by_first, *by_last)
        for article in ("a", "an", "the") if is_modified and len(rest) == 1 else ():  # "wins a battle"
            yield tuple(f"{form} {article} {singular(rest[0])}" for form in verb_forms(first))

    def _spell_periods(self) -> None:
        rounds = {"round": Period("round", None), "turn": self.turn} if self.turn else {}
        for name, period in (rounds | self.periods).items():
            self._add_noun("phase", name, period)
            for spelling in (f"{name} phase", f"{name} step", f"{name} phases"):
                self.lexicon.add("phase", spelling, period, is_offered=False)


def within(phase: Event) -> Iterator[Event]:
    """A phase, and all those inside it."""
    yield phase
    for inner in phase.phases:
        yield from within(inner)


def lies_in(area: Area, card: Expr) -> Expr:
    return ops.any_of(*(ops.ZONE_IN(ops.ZONE_OF(card), about=zone) for zone in area.zones))


def _offers_actions(phase: Event) -> bool:
    return any(each.actions or each.ends_with for each in within(phase))


def _needs(value: Value) -> list[Type]:
    return [each.var.type for each in value.parameters if each.default is None]


def _read(thing: Value | Counter, *owner: Expr) -> Expr:
    arguments = list(owner)
    for parameter in thing.parameters[len(owner) :] if isinstance(thing, Value) else ():
        assert isinstance(thing, Value) and parameter.default
        arguments.append(
            substitute(parameter.default, dict(zip((p.var for p in thing.parameters), arguments, strict=False)))
        )
    return Read(thing, tuple(arguments), NUMBER if thing.type.kind == "number" else thing.type)


def _has_word(attribute: Value, word: Const, card: Expr) -> Expr:
    printed = Read(attribute, (card,), attribute.type)
    return ops.IN(word, printed) if attribute.type.item else ops.EQUAL(printed, word)


def _prints(attribute: str, word: int | str, card: Card) -> bool:
    printed = card.attributes.get(attribute)
    return word in printed if isinstance(printed, tuple) else printed == word


def _opposite(kind: Kind) -> Kind:
    return Kind(
        f"un{kind.name}", kind.item, lambda each: ops.negated(kind.test(each)), kind.thing if kind.is_flag else None
    )
