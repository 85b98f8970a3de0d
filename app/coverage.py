"""Which rules and cards the scenarios made fire, and which clauses they cover."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from ..dsl.constants import switched_off
from ..dsl.reading.file_set import layer_files
from ..dsl.ruleset import Rule
from ..interpreter.api import Game, engine_of
from .clauses import Clause, clauses_of

Item = tuple[str, str, str]  # "rule" or "card", its name, and its layer or one sentence of its text


def item_of(rule: Rule) -> Item | None:
    origin = rule.origin
    if origin.layer == "card":
        return "card", origin.name, origin.says
    is_named_rule = bool(origin.history) and rule.kind != "judge" and not rule.is_expiry
    return ("rule", origin.name, origin.layer) if is_named_rule else None


class Coverage:
    """Records, for each game by name, which rules, cards and layers the scenarios have exercised."""

    def __init__(self) -> None:
        self.covered: dict[str, set[str]] = defaultdict(set)  # the ids of clauses
        self._games: dict[str, set[Game]] = defaultdict(set)
        self._items: dict[str, dict[Item, bool]] = defaultdict(dict)
        self._layers: dict[str, dict[Path, bool]] = defaultdict(dict)

    def expect(self, game: Game) -> None:
        self._games[game.name].add(game)
        rules = engine_of(game).rules
        idle = switched_off(rules)
        for item in filter(None, (item_of(rule) for rule in rules.rules if rule.origin.name not in idle)):
            self._items[game.name].setdefault(item, False)
        main, *others = (Path(layer.root).resolve() for layer in rules.merged.layers)
        for file in layer_files(main.parent):
            self._layers[game.name][file] = self._layers[game.name].get(file, False) or file in others

    def count(self, game: Game, fired: Iterable[Rule]) -> None:
        for item in filter(None, map(item_of, fired)):
            self._items[game.name][item] = True

    def as_json(self) -> dict[str, dict[str, object]]:
        return {name: self._of_game(name) | self._of_clauses(name) for name in self.covered}

    def _of_clauses(self, name: str) -> dict[str, object]:
        games, covered = sorted(self._games[name], key=repr), self.covered[name]
        clauses: dict[str, Clause] = {key: clause for game in games for key, clause in clauses_of(game).items()}
        if not any(clauses[key].is_bundled for key in covered & clauses.keys()):  # these test a layer, and not the game
            clauses = {key: clause for key, clause in clauses.items() if not clause.is_bundled}
        testable = {key: clause.says for key, clause in clauses.items() if key in covered or not clause.untested}
        all_rules = [engine_of(game).rules for game in games]
        defined = {word for each in all_rules for word in (*each.merged.named, *(r.origin.name for r in each.rules))}
        named = ((key, rule) for key, clause in clauses.items() if key in covered for rule in clause.rules)
        return {
            "covers": sorted(covered),
            "clauses": [len(covered & testable.keys()), len(testable)],
            "not_covered": {key: says for key, says in testable.items() if key not in covered},
            "untested": {key: clause.untested for key, clause in clauses.items() if key not in testable},
            "unknown_clauses": sorted(covered - clauses.keys()) if clauses else [],
            "unknown_rules": [f"{rule} ({key})" for key, rule in named if rule not in defined],
        }

    def _of_game(self, name: str) -> dict[str, object]:
        items = self._items[name]
        cards: dict[str, bool] = {}
        for (kind, card, _), fired in items.items():
            if kind == "card":
                cards[card] = cards.get(card, True) and fired
        rules = [fired for (kind, _, _), fired in items.items() if kind == "rule"]
        return {
            "rules": [sum(rules), len(rules)],
            "cards": [sum(cards.values()), len(cards)],
            "never_fired": [f"{kind} {what} ({part})" for (kind, what, part), fired in items.items() if not fired],
            "layers_not_tried": [file.stem for file, tried in self._layers[name].items() if not tried],
        }
