"""The layout of records. A record is a tuple: the number of its shape, and then fields of that shape's types.

Frames, pending events, rules at work and a decision's options are all records, so a paused game is plain data. All the
records of one kind begin with the same fields, which are named here for the compiler and numbered for the runtime.
"""

from __future__ import annotations

from typing import Any

from ...dsl.types import BOOLEAN, CARD, EVENT, NUMBER, PLAYER, Type, list_of

Record = tuple[Any, ...]

RULE = Type("record", "rule")  # a rule at work
JOB = Type("record", "job")  # a call that is put off: the routine's shape, and its arguments
FRAME = Type("record", "frame")  # where a routine carries on, and the variables that it still needs
OPTION = Type("record", "option")  # one answer to a decision
PICKING = Type("record", "picking")  # a set that is being chosen
GROUPED = Type("record", "grouped")  # some variables, kept for a later loop
RULES, JOBS, OPTIONS = list_of(RULE), list_of(JOB), list_of(OPTION)

# These live only while a set is searched for. They are no records, and never reach a frame.
FINDER, TEST, MEMO = Type("handle", "finder"), Type("handle", "test"), Type("handle", "memo")

SOURCES = Type("handle", "sources")  # what a value that is being watched has read so far
PART = Type("handle", "part")  # of a line of the log, while that is put together

FIRST_FIELDS = {
    "rule": {"this": CARD, "you": PLAYER, "age": NUMBER},  # then what it captured when it started
    "event": {"serial": NUMBER, "parent": EVENT, "begun": BOOLEAN},  # then its arguments
}

SHAPE = 0
THIS, YOU, AGE, CAPTURES = range(1, 5)
SERIAL, PARENT, BEGUN, ARGUMENTS = range(1, 5)
PART_OF, POOL, PICKED = range(1, 4)  # of a picking: the action's option, all that is on offer, and the picks so far
ITS_RULE = 1  # of the job of a trigger or a state check
