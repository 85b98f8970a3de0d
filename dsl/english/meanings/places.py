"""Noun phrases about the places where cards lie."""

from __future__ import annotations

from ...cardtext.constructs import Node
from ...tree import Expr
from ...types import ZONE
from ..discourse import Discourse, refusal
from ..groups import Place
from ..senses import group_of, place_of


@place_of.means("place")
def _place(d: Discourse, node: Node) -> Place:
    return Place(node["p"].value, group_of(d, node["whose"]) if "whose" in node else None, "any" in node)


@place_of.means("phrase")
def _own_place(d: Discourse, node: Node) -> Place:
    zone = d.host.phrase_value(d, node)
    assert zone.type == ZONE
    return Place(None, zone=zone)


@place_of.means("there")
def _there(d: Discourse, node: Node) -> Place:
    if d.memory.shown is None:
        raise refusal(node, f"It is not clear what “{node.words}” stands for.", "Name the place.")
    return Place(None, shown=d.memory.shown)


@place_of.means("onto")
def _onto(d: Discourse, node: Node) -> Place:
    return place_of(d, node["z"]) if "z" in node else Place(d.words.area("field" if "play" in node else "deck"))


def section(d: Discourse, name: str) -> Expr:
    """A part of the deck list that a deck rule is trying."""
    return next(var for var in d.words.rules.built_in.deck.variables[2:] if var.name == name)
