"""The operations that are written out in Python. Any other is a call to the runtime function of its name.

`s` is the table, `{0}` an argument, `{about}` a constant that the operation concerns, and `t` a scratch variable.
"""

from ...dsl import limits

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
    "reused": "({0} if {0} is not None else ({0} := {1}))",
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
    "zone_kind": "KINDS[{0}]",
    "zone_index": "PLACES[+{0}].indices.get({about})",
    "is_idle": "({about} in s.idle)",
    "join": "(t if len(t := {0} + {1}) < 64 else op_long(s, t))",
    "distinct": "[*dict.fromkeys({0})]",
    "variety": "len(set({0}))",
    "first": "(t[0] if (t := {0}) else None)",
    "last": "(t[-1] if (t := {0}) else None)",
    "one": "([] if (t := {0}) is None else [t])",
    "fit": "(t if -0x8000000000000000 <= (t := {0}) <= 0x7FFFFFFFFFFFFFFF else op_fit(s, t))",
    "within": "(t if {1} <= (t := {0}) <= {2} else op_within(s, {about}, t, {1}, {2}))",
}

EFFECTS = {
    "append": "{0}.append({1})",
    "store": "s.counters[{0}] = {1}",
    "set_controller": "s.controller[{0}] = {1}",
    "set_where": "s.where[{0}] = {1}",
    "set_known": "s.known[{0}] = {1}",
    "transfer": "s.zones[s.where[{0}]].remove({0})\ns.zones[{1}].append({0})",
    "transfer_all": "t = s.zones[{0}]\ns.zones[{0}] = []\ns.zones[{1}] += t",
    "limit_moves": f"if len({{0}}) > {limits.LIST_ITEMS}: op_too_many_moves(s)",
    "fall_short": "if s.strict: op_fall_short(s)",
    "finish_leaving": "if s.leaving: op_finish_leaving(s, {0})",
    "stop_ending": "if s.ending: op_stop_ending(s)",
    "begin_cost": "s.paying += 1",
    "begin_event": "t = s.event\ns.event = (*t[:3], True, *t[4:])",
    "scan": "s.steps_left -= 1 + (len({0}) >> 4)\nif s.steps_left < 0: op_out_of_steps(s, {about})",
    "spend": "s.steps_left -= {0}\nif s.steps_left < 0: op_out_of_steps(s, {about})",
    "tick": "s.steps_left -= 1\nif s.steps_left < 0: op_out_of_steps(s, {about})",
}

# These go through their lists, and so are given them in this wrapping.
THROUGH_LISTS = {
    "in", "copy", "reversed", "distinct", "variety", "equal", "unequal", "without", "position", "first_few", "last_few",
    "top_few", "sum", "largest", "smallest", "random_few",
}  # fmt: skip
CHARGED = "(t if len(t := {0}) < 64 else op_charged(s, t))"
