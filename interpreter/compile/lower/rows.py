"""The variables and types by which routines pass rules to each other."""

from ....dsl.tree import Const, Var
from ....dsl.types import NUMBERS, RECORD, list_of

ROW = Var("rule", RECORD, never_none=True)  # a rule at work: its shape, `this`, `you`, its age, then its captures
ROWS = list_of(RECORD)
LIFTED = Var("lifted", NUMBERS)  # the shapes of the restrictions that a call's `despite` lifts
NO_ROWS = Const((), ROWS)
NONE_LIFTED = Const((), NUMBERS)
