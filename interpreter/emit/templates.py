"""The operations that are written out in Python. Any other is a call to the runtime function of its name.

`s` is the table, `{0}` an argument, and `{about}` a constant that the operation concerns.
"""

EXPRESSIONS = {
    "plus": "({0} + {1})",
    "minus": "({0} - {1})",
    "times": "({0} * {1})",
    "divide": "({0} // {1})",
    "remainder": "({0} % {1})",
    "larger": "max({0}, {1})",
    "smaller": "min({0}, {1})",
    "abs": "abs({0})",
    "equal": "({0} == {1})",
    "unequal": "({0} != {1})",
    "less": "({0} < {1})",
    "at_most": "({0} <= {1})",
    "greater": "({0} > {1})",
    "at_least": "({0} >= {1})",
    "in": "({0} in {1})",
    "count": "len({0})",
    "not_empty": "bool({0})",
    "copy": "{0}[:]",
    "reversed": "{0}[::-1]",
    "new_list": "[]",
    "field": "{0}[{1}]",
    "remembered": "({0}[{1}] if {1} in {0} else {0}.setdefault({1}, {2}))",
    "look_up": "{about}[{0}]",
    "face": "s.face[{0}]",
    "seat_number": "(+{0})",
    "zone_at": "{0}",
    "contents": "s.zones[{0}]",
    "counter": "s.counters[{0}]",
    "zone_of": "s.where[{0}]",
    "controller": "s.controller[{0}]",
    "owner": "s.owner[{0}]",
    "active": "s.active",
    "winners": "s.winners",
    "cards": "s.cards",
    "players": "s.players",
    "is_out": "({0} not in s.players)",
    "cancelled": "({0}[1] in s.cancelled)",
    "seeking": "(s.sought is not None)",
}

# These evaluate an argument twice, so they are used only where that is cheap.
OF_SIMPLE_ARGUMENTS = {
    "first": "({0}[0] if {0} else None)",
    "last": "({0}[-1] if {0} else None)",
    "fit": "({0} if -0x8000000000000000 <= {0} <= 0x7FFFFFFFFFFFFFFF else op_fit(s, {0}))",
}

EFFECTS = {
    "append": "{0}.append({1})",
    "store": "s.counters[{0}] = {1}",
    "set_controller": "s.controller[{0}] = {1}",
    "move_openly": (
        "s.zones[s.where[{0}]].remove({0})\ns.zones[{1}].append({0})\ns.where[{0}] = {1}\ns.known[{0}] = {2}"
    ),
    "tick": "s.steps_left -= 1\nif s.steps_left < 0: op_out_of_steps(s, {about})",
}
