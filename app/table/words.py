"""Rewords what the engine says of seats, zones, counters and rules, for someone who has never seen a rule file."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...dsl.english.inflection import listed
from ...dsl.ruleset import Counter, Zone
from ...dsl.wording import spaced
from ...interpreter.api import Game, Reason, Result, engine_of, reason
from ..plain_words import without_notation
from ..rules_words import layer_titles


@dataclass(frozen=True)
class Cited:
    """A rule's sentence, and the title of the game, event or card that it belongs to."""

    says: str
    whose: str
    is_the_games: bool


def player(seat: int) -> str:
    return f"Player {seat + 1}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def title(name: str) -> str:
    """Of a zone, a counter or a phase. A word of two letters alone, such as HP, stands for more."""
    return name.upper() if len(name) <= 2 else capital(spaced(name))


def result_words(result: Result) -> str:
    winners = listed([player(seat) for seat in result.winners])
    verdict = f"{winners} win{'s' * (len(result.winners) == 1)}." if winners else "The game is a draw."
    scores = ", ".join(f"{player(seat)} has {score}" for seat, score in enumerate(result.scores))
    return verdict if set(result.scores) <= {0, 1} else f"{verdict} Scores: {scores}."


class TableWords:
    def __init__(self, game: Game) -> None:
        rules, self._titles = engine_of(game).rules, layer_titles(game)
        self._game = game.name
        self._families: dict[str, Zone | Counter] = {zone.origin.name: zone for zone in rules.zones}
        self._families |= {counter.origin.name: counter for counter in rules.counters}
        self._rules = {rule.origin.name: rule.origin for rule in rules.rules if rule.origin.layer != "card"}
        self._cards = {card.name for card in rules.cards}
        members = (member for enum in rules.enums.values() for member in enum.members)
        self._names = {*self._families, *members, *(event.name for event in rules.events)}
        self._names |= {value.origin.name for value in rules.values}

    def parts(self, key: str) -> tuple[str, str, list[str]]:
        """Of `field[0, main_hand]`: whose it is, "Field", and which of theirs."""
        name, _, inside = key.removesuffix("]").partition("[")
        dimensions, whose, which = self._families[name].per, "", []
        for dimension, index in zip(dimensions, inside.rsplit(", ", len(dimensions) - 1), strict=False):
            word = player(int(index)) if dimension.name == "player" and index.isdigit() else index
            if dimension.name in ("player", "card") and not whose:
                whose = word
            else:
                which.append(f"{spaced(dimension.name)} {word}" if word.isdigit() else spaced(word))
        return whose, title(name), which

    def label(self, key: str) -> str:
        """Without its owner."""
        _, name, which = self.parts(key)
        return f"{name} ({', '.join(which)})" if which else name

    def place(self, key: str) -> str:
        """Such as "Player 1's field (main hand)", or "the deck"."""
        whose, label = self.parts(key)[0], self.label(key)
        label = label if label[:2].isupper() else label[:1].lower() + label[1:]
        label += " cards" * (label.endswith("ed") and isinstance(self._families[key.partition("[")[0]], Zone))
        return f"{whose}'s {label}" if whose else f"the {label}"

    def text(self, text: str) -> str:
        def place(found: re.Match[str]) -> str:
            if found[1] not in self._families:
                return found[0]
            return f"card {found[3]} of {self.place(found[1] + found[2])}" if found[3] else self.place(found[0])

        text = re.sub(r"\b(\w+)(\[[^\[\]]+\])(?: card (\d+))?", place, text)
        text = re.sub(r"\b[Ss]eat (\d+)\b", lambda found: player(int(found[1])), text)
        text = re.sub(r"\w+_\w+", lambda found: spaced(found[0]) if found[0] in self._names else found[0], text)
        return capital(without_notation(re.sub(r" #(\d+)", r" (copy \1)", text)))

    def log_line(self, line: str) -> str:
        line = line.strip()
        if (found := re.fullmatch(r"(.+) \((.+)\)", line)) and found[1] in self._rules:
            cited = self.cited(reason(self._rules[found[1]]))
            return f"By a rule of {cited.whose}: {cited.says}"
        line = self.text(self._change(line) or line)
        return line + "." * (line[-1:].isalnum() or line.endswith((")", "”")))

    def _change(self, line: str) -> str | None:
        """A card that moves, or a counter that is given a value."""
        if found := re.fullmatch(r"(.+): (-?\d+) → (-?\d+)", line):
            way = "up" if int(found[3]) > int(found[2]) else "down"
            return f"{self._key(found[1]).removeprefix('the ')}: {found[3]}, {way} from {found[2]}"
        if found := re.fullmatch(r"(.+?): (\w+(?:\[.*\])?) → (\w+(?:\[.*\])?)", line):
            verb = "goes" if found[1] in self._cards else "go"
            return f"{found[1]} {verb} from {self._key(found[2])} to {self._key(found[3])}"
        if found := re.fullmatch(r"(.+): (created in|moved within) (\w+(?:\[.*\])?)", line):
            return f"{found[1]}: {found[2]} {self._key(found[3])}"
        if found := re.fullmatch(r"(.+) is shuffled", line):
            return f"{self._key(found[1])} is shuffled"
        if (found := re.fullmatch(r"((\w+)(?:\[.*\])?) is now (.+)", line)) and found[2] in self._families:
            if found[3] not in ("true", "false"):
                return f"{self.place(found[1])} is now {found[3]}"
            whose, is_on = self.parts(found[1])[0] or "the game", found[3] == "true"
            return f"{whose} is {'now' if is_on else 'no longer'} marked “{self.label(found[1]).lower()}”"
        return None

    def _key(self, key: str) -> str:
        if key == "outside":
            return "outside the game"
        return self.place(key) if key.partition("[")[0] in self._families else key

    def cited(self, rule: Reason) -> Cited:
        says = self.text(rule.says or f"The rule on {spaced(rule.rule)}")
        whose = rule.rule if rule.layer == "card" else self._titles.get(rule.layer, title(rule.layer))
        return Cited(says + "." * says[-1:].isalnum(), whose, rule.layer == self._game)

    def named(self, name: str) -> Cited | None:
        """The rule that a fault gives by its name."""
        return self.cited(reason(self._rules[name])) if name in self._rules else None
