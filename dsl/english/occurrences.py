"""The game events that a trigger's words stand for, such as "a player buys a Treasure", for a measure to count."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from .. import operations as ops
from .. import tree as t
from ..cardtext.constructs import Node
from ..ruleset import Event
from ..tree import YOU, Expr
from ..types import PLAYER
from .discourse import Discourse, Memory, refusal
from .matching import fitting_ways, item_of_words, matches, subject_part
from .meanings.triggers import occurrences
from .senses import condition_of

if TYPE_CHECKING:
    from ..check.english_host import Host
    from ..check.scope import Scope


class Occurrence(NamedTuple):
    event: Event
    test: Expr
    player: Expr | None  # whom it counts for: the subject of the words, or else whoever does it


def occurrences_of(host: Host, words: Node, scope: Scope) -> list[Occurrence]:
    if words.mentions("win", "oust"):
        raise refusal(words, f"“{words.words}” cannot be counted.", "Write `is: player in winners`, or the like.")
    (subject, deeds), found = occurrences(words), []
    for deed in deeds:
        for way in fitting_ways(Discourse(host, scope, Memory([words]), words.span), subject, deed, "trigger"):
            is_players = subject is not None and item_of_words(subject) == PLAYER
            player = subject_part(way, deed, PLAYER) if is_players else way.actor or way.whom
            player = player or (ops.CONTROLLER(way.card) if way.card and not way.card.type.item else None)
            you = player or ops.ACTIVE()
            d = Discourse(host, scope.inner(you=you), Memory([words], you=you), words.span)
            test = matches(d, way, subject, deed)
            test = ops.all_of(test, condition_of(d, words["t"]) if "t" in words else t.TRUE)
            if subject is not None and is_players and any("opponents" in each for each in subject.walk()):
                raise refusal(subject, "A measure counts what a player does for that player.", "Say “a player”.")
            found.append(Occurrence(way.event, t.substitute(test, {YOU: you}), player))
    return found
