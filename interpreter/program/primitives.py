"""The operations that only the compiler introduces. `dsl/operations.py` says what a declaration means."""

from __future__ import annotations

import operator

from ...dsl import limits
from ...dsl.operations import ANY, ITEM, LIST, Maybe, Operation
from ...dsl.types import BOOLEAN, CARD, CARDS, EVENT, NUMBER, NUMBERS, PLAYER, PLAYERS, TEXT, ZONE, Type
from .shapes import BEGUN, FINDER, GROUPED, JOB, JOBS, MEMO, OPTION, PART, PICKING, RULE, RULES, SOURCES, TEST

LONG_LIST = 64  # items. A shorter one costs no steps
ITEMS_FOR_A_STEP = 16
REGISTERS: list[Operation] = []


def _register(name: str, kind: Type | Maybe) -> Operation:
    """One of the table's own variables."""
    setter = Operation(f"set_{name}", [ANY], python=f"s.{name} = {{0}}")
    REGISTERS.append(Operation(name, [], kind, python=f"s.{name}", cost="free", setter=setter))
    return REGISTERS[-1]


CLOCK = _register("clock", NUMBER)
PENDING = _register("event", Maybe(EVENT))
CANCELLED = _register("cancelled", NUMBERS)
ENDING = _register("ending", NUMBERS)
LASTING = _register("lasting", RULES)
USED = _register("used", RULES)
REPLACING = _register("replacing", RULES)
WAITING = _register("waiting", JOBS)
FOUND = _register("found", JOBS)
HANDOFF = _register("handoff", Maybe(JOB))
CHOOSING = _register("picking", Maybe(PICKING))
ASKER = _register("asker", Maybe(CARD))
LEAVING = _register("leaving", CARDS)
JUDGING = _register("judging", BOOLEAN)
STRICT = _register("strict", BOOLEAN)
THWARTED = _register("thwarted", BOOLEAN)

# Routines and records
CALL = Operation("call", [], Maybe(ANY), python="{about}(s, {args})", cost="costly")
OR_NONE = Operation("or_none", [], Maybe(ANY))
FUNCTION = Operation("function", [], TEST, python="{about}")
RECORD = Operation("record", [], GROUPED, python="({args},)", cost="free")
MAKE_JOB = Operation("job", [], JOB, python="({args},)")
FIELD = Operation("field", [ANY], Maybe(ANY), python="{0}[{about}]", cost="free")
NEW_MEMO = Operation("new_memo", [], MEMO, python="{{}}")
_RECALLS = "({0}[{1}] if {1} in {0} else {0}.setdefault({1}, {2}))"  # a memo, a key, and how to work it out once
REMEMBERED = Operation("remembered", [ANY, NUMBER, ANY], ANY, python=_RECALLS, lazy=True)

# Checks and charges
ALL_PRESENT = Operation("all_present", [LIST], LIST, python="(op_none(s) if None in (t := {0}) else t)")
_FITS = f"(t if {-limits.LARGEST_NUMBER - 1} <= (t := {{0}}) <= {limits.LARGEST_NUMBER} else op_fit(s, t))"
FIT = Operation("fit", [NUMBER], NUMBER, python=_FITS, fold=int)
_INSIDE = "(t if {1} <= (t := {0}) <= {2} else op_outside(s, {about}, t, {1}, {2}))"
WITHIN = Operation("within", [NUMBER], NUMBER, python=_INSIDE, bits=24)
_SPENDS = "s.steps_left -= {0}\nif s.steps_left < 0: op_out_of_steps(s, {about})"
SPEND = Operation("spend", [NUMBER], python=_SPENDS, effect="spends steps")
_CHARGES = f"(t if len(t := {{0}}) < {LONG_LIST} else op_charge(s, t, {{1}}))"
CHARGED = Operation("charged", [LIST, NUMBER], LIST, python=_CHARGES)
_FEW_MOVES = f"if len({{0}}) > {limits.LIST_ITEMS}: op_too_many_moves(s)"
LIMIT_MOVES = Operation("limit_moves", [LIST], python=_FEW_MOVES, effect="spends steps")

# Arithmetic that is known not to overflow, or that `fit` guards
PLUS = Operation("plus", [NUMBER, NUMBER], NUMBER, python="({0} + {1})", fold=operator.add)
MINUS = Operation("minus", [NUMBER, NUMBER], NUMBER, python="({0} - {1})", fold=operator.sub)
TIMES = Operation("times", [NUMBER, NUMBER], NUMBER, python="({0} * {1})", fold=operator.mul)

# Lists. Only a zone's own list ever changes once it is built, so only that is copied before it is kept.
NEW_LIST = Operation("new_list", [], ANY, python="[]")
APPEND = Operation("append", [LIST, ANY], python="{0}.append({1})", effect="builds a list")
EXTEND = Operation("extend", [ANY, LIST], effect="builds a list", walks=True)
COPY = Operation("copy", [LIST], LIST, python="{0}[:]", walks=True)
ITEM_AT = Operation("item_at", [LIST, NUMBER], ITEM, python="{0}[{1}]", cost="free")
NOT_EMPTY = Operation("not_empty", [LIST], BOOLEAN, python="bool({0})", fold=bool)
VARIETY = Operation("variety", [LIST], NUMBER, python="len(set({0}))", walks=True, bits=24)
SORTED = Operation("sorted", [LIST, LIST], LIST)
ALL_HIGHEST = Operation("all_highest", [LIST, LIST], LIST)
ROTATED = Operation("rotated", [LIST], LIST)
IN_ORDER_OF = Operation("in_order_of", [LIST, LIST], LIST)

# Cards, zones and counters
ATTRIBUTE = Operation("attribute", [NUMBER], Maybe(ANY), python="{about}[{0}]")  # of a face, from a column
ZONE_AT = Operation("zone_at", [NUMBER], ZONE, python="{0}")
ZONE_KIND = Operation("zone_kind", [ZONE], NUMBER, python="KINDS[{0}]")
ZONE_IS = Operation("zone_is", [Maybe(ZONE), NUMBER], BOOLEAN)
ALL_CARDS = Operation("all_cards", [], CARDS)
SET_CARDS = Operation("set_cards", [CARDS], python="s.cards = {0}")
CARDS_IN = Operation("cards_in", [ZONE, NUMBER], CARDS)
CARDS_ON_CARDS = Operation("cards_on_cards", [], CARDS, cost="costly")
COUNTER = Operation("counter", [NUMBER], Maybe(ANY), python="s.counters[{0}]", effect="reads counters")
STORE = Operation("store", [ANY, NUMBER], python="s.counters[{1}] = {0}")
CREATE = Operation("create", [Maybe(CARD), ZONE], Maybe(CARD), effect="changes the table")
CREATE_NAMED = Operation("create_named", [Maybe(TEXT), ZONE], Maybe(CARD), effect="changes the table")
START_IN = Operation("start_in", [CARDS, ZONE])
MOVE_CARD = Operation("move_card", [CARD, ZONE, BOOLEAN])
MOVE_ALL = Operation("move_all", [CARDS, ZONE, BOOLEAN])
MOVE_LINGERING = Operation("move_lingering", [CARD, ZONE, BOOLEAN])
EXCHANGE = Operation("exchange", [CARDS, LIST, BOOLEAN])
FINISH_LEAVING = Operation("finish_leaving", [LIST], python="if s.leaving: op_finish_leaving(s, {0})")
SHUFFLE = Operation("shuffle", [ZONE])
REVEAL = Operation("reveal", [CARDS, PLAYERS])

# Moves in a game that needs to know only where a card is and who has seen it
MOVE_ZONE = Operation("move_zone", [ZONE, ZONE])
DEAL = Operation("deal", [ZONE, NUMBER, ZONE])
TRANSFER = Operation("transfer", [CARD, ZONE], python="s.zones[s.where[{0}]].remove({0})\ns.zones[{1}].append({0})")
TRANSFER_ALL = Operation("transfer_all", [ZONE, ZONE], python="t = s.zones[{0}]\ns.zones[{0}] = []\ns.zones[{1}] += t")
PUT_WHERE = Operation("put_where", [ZONE, CARD], python="s.where[{1}] = {0}")
PUT_KNOWN = Operation("put_known", [NUMBER, CARD], python="s.known[{1}] = {0}")
PUT_CONTROLLER = Operation("put_controller", [PLAYER, CARD], python="s.controller[{1}] = {0}")

# Rules at work
IS_IDLE = Operation("is_idle", [], BOOLEAN, python="({about} in s.idle)")
AT_WORK = Operation("at_work", [LIST], RULES, effect="reads counters")
ADJUSTING = Operation("adjusting", [ANY], RULES, effect="reads counters")
HELD_BY = Operation("held_by", [CARDS], RULES, effect="reads counters")
ABILITIES = Operation("abilities", [BOOLEAN, CARD, PLAYER, Maybe(TEXT), LIST], RULES, effect="reads counters")
ASK_RULE = Operation("ask_rule", [ANY], Maybe(ANY), python="TESTS[{0}[0]](s, {args})", effect="reads counters")
IS_AMONG = Operation("is_among", [ANY, LIST], BOOLEAN)
REFRESH = Operation("refresh", [NUMBERS])
START = Operation("start", [RULE])
STOP = Operation("stop", [ANY])
CHECKS_ARE_DUE = Operation("checks_are_due", [NUMBERS], BOOLEAN, effect="changes the table")
FORGET_CHECKS = Operation("forget_checks", [], python="s.checked = None")
TAKE_WAITING = Operation("take_waiting", [], JOB, effect="changes the table")

# Events and costs
SERIAL = Operation("serial", [Maybe(EVENT)], Maybe(NUMBER))
BEGIN_EVENT = Operation("begin_event", [], python=f"t = s.event\ns.event = (*t[:{BEGUN}], True, *t[{BEGUN + 1}:])")
CANCEL = Operation("cancel", [Maybe(EVENT)])
LAPSE = Operation("lapse", [Maybe(EVENT)])
ANSWERED = Operation("answered", [], BOOLEAN)
END_PHASE = Operation("end_phase", [Maybe(EVENT)])
STOP_ENDING = Operation("stop_ending", [], python="if s.ending: op_stop_ending(s)")
BEGIN_COST = Operation("begin_cost", [], python="s.paying += 1")
END_COST = Operation("end_cost", [])
FALL_SHORT = Operation("fall_short", [], python="if s.strict: op_fall_short(s)")
CAN_PAY = Operation("can_pay", [JOB], BOOLEAN, effect="reads counters")
KEEP_PAYABLE = Operation("keep_payable", [], python="if s.paying: op_keep_payable(s)")

# Decisions, and the search for sets
NO_MOVE = Operation("no_move", [Maybe(PLAYER)])
OPEN_SECRET = Operation("open_secret", [])
NOTE_SECRET = Operation("note_secret", [Maybe(OPTION)])
CLOSE_SECRET = Operation("close_secret", [], python="s.secret = None")
MAKE_FINDER = Operation("finder", [LIST, NUMBER, NUMBER], FINDER)
ANY_SET = Operation("any_set", [FINDER], BOOLEAN)
NEXT_PICKS = Operation("next_picks", [FINDER, LIST], Maybe(ANY))
IS_WHOLE = Operation("is_whole", [FINDER, LIST], BOOLEAN)

# Players and outcomes
IS_OUT = Operation("is_out", [Maybe(PLAYER)], BOOLEAN, python="({0} not in s.players)")
WITH_LOSERS = Operation("with_losers", [LIST, Maybe(PLAYER)], LIST)
HAS_LOST_TURNS = Operation("has_lost_turns", [], BOOLEAN, python="(s.format > 1)")
IN_SEAT_ORDER = Operation("in_seat_order", [LIST], LIST, python="sorted(set({0}))")
BEST_SIDES = Operation("best_sides", [PLAYERS, NUMBERS, BOOLEAN], PLAYERS)
SEVERAL_SIDES = Operation("several_sides", [PLAYERS], BOOLEAN)
DECLARE = Operation("declare", [TEXT, LIST, BOOLEAN, TEXT])
JUDGE = Operation("judge", [])

# Secrets. `glance` and `peek` give back their card or counter, and note it if a value is being watched
GLANCE = Operation("glance", [CARD], CARD, python="(t if (t := {0}) is None or not s.watch else op_glance(s, t))")
PEEK = Operation("peek", [NUMBER], NUMBER, python="(t if (t := {0}) is None or not s.watch else op_peek(s, t))")
SET_WATCH = Operation("set_watch", [ANY], python="s.watch = {0}")
WATCH = Operation("watch", [], Maybe(SOURCES), python="s.watch", setter=SET_WATCH)
BEGIN_WATCH = Operation("begin_watch", [])
KEEP_SOURCES = Operation("keep_sources", [])
KEEP_CHOOSER = Operation("keep_chooser", [PLAYER])
RECALL_SOURCES = Operation("recall_sources", [])
WATCHED_PART = Operation("watched_part", [ANY], PART, effect="changes the table")
BEGIN_COVERT = Operation("begin_covert", [])
END_COVERT = Operation("end_covert", [])

# Only in a traced program: the log, and the way to where a position starts
FIRED = Operation("fired", [ANY], BOOLEAN)
NO_TARGET = Operation("no_target", [Maybe(CARD)], BOOLEAN)
TRACE_OFFERS = Operation("trace_offers", [BOOLEAN])
HEARS_CAUSES = Operation("hears_causes", [], BOOLEAN)
CAUSES_SO_FAR = Operation("causes_so_far", [], NUMBER)
FORGET_CAUSES = Operation("forget_causes", [NUMBER])
TRACE_RULE = Operation("trace_rule", [ANY])
TRACE_EVENT = Operation("trace_event", [])
TRACE_LOOP = Operation("trace_loop", [])
TRACE_ACTION = Operation("trace_action", [])
TRACE_END = Operation("trace_end", [])
TRACE_STORY = Operation("trace_story", [])
TRACE_ATTEMPT = Operation("trace_attempt", [])
TRACE_STOPPED = Operation("trace_stopped", [])
TRACE_VALUE = Operation("trace_value", [ANY])
TRACE_ADJUSTED = Operation("trace_adjusted", [ANY, ANY])
STORE_TRACED = Operation("store_traced", [ANY, NUMBER])
PAY_TRACED = Operation("pay_traced", [ANY, NUMBER])
SEEKING = Operation("seeking", [], BOOLEAN, python="(s.sought is not None)")
MAY_ENTER = Operation("may_enter", [], BOOLEAN)
FROM_SOUGHT = Operation("from_sought", [LIST], LIST)
ARRIVE = Operation("arrive", [])
