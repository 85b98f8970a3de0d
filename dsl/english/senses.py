"""One table for each thing that a construct can mean. The modules of `meanings` fill them and call them."""

from __future__ import annotations

from typing import Literal

from ..cardtext.constructs import Node
from ..tree import Expr
from .discourse import Meanings
from .groups import Bounds, Group, Place
from .terms import Way

Purpose = Literal["trigger", "rule", "count"]  # a trigger hears each card, where a restriction stops the whole event

group_of: Meanings[[], Group] = Meanings()
narrowed: Meanings[[Group], Group] = Meanings()
place_of: Meanings[[], Place] = Meanings()
amount_of: Meanings[[], Expr] = Meanings()
bounds_of: Meanings[[], Bounds] = Meanings()
condition_of: Meanings[[], Expr] = Meanings()
true_of: Meanings[[Expr], Expr] = Meanings()  # a predicate, of one card or player
ways_of: Meanings[[Purpose], list[Way]] = Meanings()
perform: Meanings[[], None] = Meanings()  # a deed, by the discourse's subject
carry_out: Meanings[[], None] = Meanings()  # an effect
make_rules: Meanings[[], None] = Meanings()
give_property: Meanings[[Node], None] = Meanings()  # to the subject that it is given
