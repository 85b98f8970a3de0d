// The C form of every operation, and all else that the generated source may use.
//
// The source hands an operation only variables and constants, so a macro may repeat its arguments or drop them. What an
// operation is about comes first, if it is of any use here. The writer itself has the lazy operations, and `call`.
#pragma once

#include "table.h"

// Calls. Python fails at a depth of some hundreds, so the native engine must not go on beyond that.
#define MOST_DEPTH 500
extern word depth;
INLINE void descend(word calls) { require((depth += calls) < MOST_DEPTH); }
INLINE word ascend(word calls, word result) { return depth -= calls, result; }
word call_back(Routine routine, const word *given);
void push_frame(word count, const word *values);
word or_none(word routine, const word *given);
word recall(word routine, word count, const word *given);
word recalled(word memory, word key);
word remember(word memory, word key, word value);
#define DEEPER(calls, call) (descend(calls), ascend(calls, call))
#define RECALL(routine, ...) recall(routine, COUNT_OF(__VA_ARGS__), WORDS(__VA_ARGS__))
#define push_job(job) (push(&frames, job), false)
#define PUSH(...) push_frame(COUNT_OF(__VA_ARGS__), WORDS(__VA_ARGS__))
#define RUN_RULE(row, ...) call_back(shape_of(row)->run, WORDS(row, __VA_ARGS__))
#define op_or_none(routine, ...) or_none(routine, WORDS(__VA_ARGS__))
#define op_function(routine) (routine)
#define op_switch() (give_up(), 0) // only Python knows which mutant is on

// Logic
#define SAME(a, b) (a == b) // for what is no list
#define op_equal(a, b) equal(a, b)
#define op_unequal(a, b) (!equal(a, b))
#define op_less(a, b) (a < b)
#define op_at_most(a, b) (a <= b)
#define op_greater(a, b) (a > b)
#define op_at_least(a, b) (a >= b)

// Checks and charges
_Noreturn __attribute__((cold)) void none_used(void);
_Noreturn __attribute__((cold)) void out_of_range(void);
#define op_present(value) (value == NONE ? none_used() : (void)0, value)
#define op_all_present(list) (contains(list, NONE) ? none_used() : (void)0, list)
#define op_within(index, low, high) (index < low || index > high ? out_of_range() : (void)0, index)
#define op_fit(number) (require(number >= INT64_MIN / 2), number) // lower ones could be taken for NONE or a list
#define op_spend(steps) spend(steps)
#define SCAN(list, for_a_step) spend(1 + length(list) / for_a_step)
#define op_charged(list, for_a_step) (steps_left -= length(list) / for_a_step, list)
#define op_limit_moves(moves) 0 // no list gets that long

// Numbers
#define CHECKED(how, a, b)                                    \
    __extension__({                                           \
        word result_;                                         \
        require(!__builtin_##how##_overflow(a, b, &result_)); \
        result_;                                              \
    })
#define op_plus(a, b) CHECKED(add, a, b)
#define op_minus(a, b) CHECKED(sub, a, b)
#define op_times(a, b) CHECKED(mul, a, b)
#define op_abs(a) (a < 0 ? -a : a)
#define op_larger(a, b) (a < b ? b : a)
#define op_smaller(a, b) (a < b ? a : b)
#define op_look_up(list, index) item(list, index)
word op_sum(word numbers);
word op_product(word numbers);
word op_largest(word numbers);
word op_smallest(word numbers);
word op_divide(word a, word b);
word op_remainder(word a, word b);

// Lists and records
#define op_make_list(...) MAKE(__VA_ARGS__)
#define op_record(...) MAKE(__VA_ARGS__)
#define op_job(...) MAKE(__VA_ARGS__)
#define op_field(at, record) item(record, at)
#define op_item_at(list, index) item(list, index)
#define op_new_list() EMPTY
#define op_append(building, value) (building = append(building, value))
#define op_extend(building, more) (building = extended(building, more))
#define op_copy(list) (list)
#define op_count(list) length(list)
#define op_not_empty(list) (length(list) > 0)
#define op_one(value) (value == NONE ? EMPTY : MAKE(value))
#define op_in(value, list) contains(list, value)
#define op_position(list, value) (index_of(list, value) + 1)
#define op_nth(list, position) (position > 0 && position <= length(list) ? items(list)[position - 1] : NONE)
#define op_first(list) (length(list) ? items(list)[0] : NONE)
#define op_last(list) (length(list) ? items(list)[length(list) - 1] : NONE)
#define op_only(list) (length(list) == 1 ? items(list)[0] : NONE)
#define op_top_few(list, count) op_reversed(op_last_few(list, count))
#define op_variety(list) length(op_distinct(list))
#define op_subset(list, bits) (bits == NONE ? EMPTY : op_members(list, bits))
word extended(word building, word more);
word op_range(word low, word high);
word op_join(word first, word second);
word op_without(word list, word unwanted);
word op_first_few(word list, word count);
word op_last_few(word list, word count);
word op_distinct(word list);
word op_reversed(word list);
word op_rotated(word list);
word op_sorted(word list, word keys);
word op_all_highest(word list, word keys);
word op_in_order_of(word list, word order);

// Combinations
#define op_covers(group, part) (!(part & ~group))
word op_subsets(word count, word low, word high);
word op_members(word list, word group);
word op_groups(word rows, word pattern, word required, word taken, word most);
word op_best_split(word priced);
word op_digits(word figures);

// Chance. Only in an imagined past, which Python makes, does a secret roll differ from another.
#define op_roll(sides) op_dice(sides, 1)
#define op_begin_covert() 0
#define op_end_covert() (watch == NONE ? 0 : (items(watch)[0] = 0))
word op_random(word list);
word op_random_few(word list, word count);
word op_dice(word sides, word count);

// Registers
#define op_active() table.active
#define op_set_active(value) (table.active = value)
#define op_asker() table.asker
#define op_set_asker(value) (table.asker = value)
#define op_cancelled() table.cancelled
#define op_set_cancelled(value) (table.cancelled = value)
#define op_cards() table.cards
#define op_set_cards(value) (table.cards = value)
#define op_clock() table.clock
#define op_set_clock(value) (table.clock = value)
#define op_ending() table.ending
#define op_set_ending(value) (table.ending = value)
#define op_event() table.event
#define op_set_event(value) (table.event = value)
#define op_found() table.found
#define op_set_found(value) (table.found = value)
#define op_handoff() table.handoff
#define op_set_handoff(value) (table.handoff = value)
#define op_judging() table.judging
#define op_set_judging(value) (table.judging = value)
#define op_lasting() table.lasting
#define op_set_lasting(value) (table.lasting = value)
#define op_leaving() table.leaving
#define op_set_leaving(value) (table.leaving = value)
#define op_picking() table.picking
#define op_set_picking(value) (table.picking = value)
#define op_replacing() table.replacing
#define op_set_replacing(value) (table.replacing = value)
#define op_strict() table.strict
#define op_set_strict(value) (table.strict = value)
#define op_thwarted() table.thwarted
#define op_set_thwarted(value) (table.thwarted = value)
#define op_used() table.used
#define op_set_used(value) (table.used = value)
#define op_waiting() table.waiting
#define op_set_waiting(value) (table.waiting = value)

// Players and outcomes
#define op_players() table.players
#define op_winners() table.winners
#define op_seat_number(player) (player)
#define op_is_out(player) (!contains(table.players, player))
#define op_has_lost_turns() (table.format > 1)
#define op_turn_order() op_order_from(item(table.order, 0))
word op_order_from(word first);
word op_next(word player);
word op_with_losers(word players, word first);
word op_in_seat_order(word players);
word op_best_sides(word players, word keys, word highest);
bool op_several_sides(word players);
void op_set_turn_order(word order);
void op_declare(word verdict, word players, word capped, word ending);
void op_judge(void);

// Cards, zones and counters
#define op_face(id) card(id)->face
#define op_owner(id) card(id)->owner
#define op_set_owner(id, player) (edited(id)->owner = player)
#define op_controller(id) card(id)->controller
#define op_zone_of(id) card(id)->where
#define op_attribute(column, face) item(column, face)
#define op_all_cards() op_range(0, cards.count - 1)
#define op_contents(zone) pile(zone)
#define op_zone_at(number) (number)
#define op_zone_kind(zone) zone_place(zone)->kind
#define op_zone_is(zone, kind, ...) zone_is(zone, kind, COUNT_OF(__VA_ARGS__), WORDS(__VA_ARGS__))
#define op_counter(at) (*slot(&counters, at))
void op_store(word value, word at);
bool zone_is(word zone, word kind, word count, const word *indices);
word op_zone_index(word positions, word zone);
word op_card_named(word name);
word op_cards_in(word first_zone, word count);
word op_cards_on_cards(word kind);
bool op_in_its_zone(word id);
bool op_has(word texts, word keyword);
void op_set_controller(word id, word player);

// Moves
#define op_create(model, zone) op_create_named(model == NONE ? NONE : card(model)->face, zone)
#define op_move_card(id, zone, to_bottom) op_move_all(MAKE(id), zone, to_bottom)
#define op_put_where(zone, id) (edited(id)->where = zone)
#define op_put_known(seats, id) (edited(id)->known = seats)
#define op_put_controller(player, id) (edited(id)->controller = player)
word op_create_named(word name, word zone);
void op_start_in(word moved, word zone);
void op_move_all(word moved, word zone, word to_bottom);
void op_move_lingering(word id, word zone, word to_bottom);
void op_finish_leaving(word moved);
void op_exchange(word moved, word goals, word in_place);
void op_move_zone(word source, word zone);
void op_deal(word source, word count, word zone);
void op_transfer(word id, word zone);
void op_transfer_all(word source, word zone);
void op_shuffle(word zone);
void op_reveal(word shown, word players);

// Rules at work
#define op_is_idle(group) (group < MOST_IDLE && table.idle[group % MOST_IDLE])
#define op_ask_rule(row, ...) call_back(shape_of(row)->test, WORDS(row, __VA_ARGS__))
#define op_forget_checks() (table.checked = NONE)
word op_at_work(word group, word also);
word op_adjusting(word group, word subject);
word op_held_by(word group, word holders);
word op_abilities(word any_cost, word id, word player, word kind, word texts);
word op_take_waiting(void);
bool op_is_among(word row, word rows);
bool op_checks_are_due(word noticed);
void op_refresh(word shapes);
void op_start(word row);
void op_stop(word age);

// Events and costs
#define op_is(shape, event) (event != NONE && item(event, SHAPE) == shape)
#define op_serial(event) (event == NONE ? NONE : item(event, SERIAL))
#define op_cancel(event) op_lapse(event)
#define op_begin_cost() (table.paying++)
#define op_fall_short() (is_true(table.strict) ? unwind(UNPAID) : (void)0)
PURE word op_current(word wanted);
word op_argument(word positions, word event, word lacking);
bool op_answered(void);
bool op_can_pay(word job);
void op_begin_event(void);
void op_lapse(word event);
void op_end_phase(word event);
void op_stop_ending(void);
void op_end_cost(void);
void op_keep_payable(void);

// Decisions, and the search for sets
#define op_close_secret() (table.secret = NONE)
#define op_finder(pool, low, high, ...) new_finder(pool, low, high, COUNT_OF(__VA_ARGS__), WORDS(__VA_ARGS__))
word new_finder(word pool, word low, word high, word count, const word *tests);
word op_next_picks(word finder, word picked);
bool op_any_set(word finder);
bool op_is_whole(word finder, word picked);
void op_no_move(word player);
void op_open_secret(void);
void op_note_secret(word option);

// Secrets. A watch is a list of the seats that can see all that has been read, and a card that does not count.
extern word watch;
word glance(word id);
word peek(word at);
#define op_watch() watch
#define op_set_watch(value) (watch = value)
#define op_glance(id) (watch == NONE ? id : glance(id))
#define op_peek(at) (watch == NONE ? at : peek(at))

// Of what a traced program writes down, only which rules fired is kept. Positions are laid out by Python.
bool note_fired(word row);
#define op_fired(row, ...) note_fired(row)
#define op_trace_rule(row) (!table.is_trial && note_fired(row))
#define op_trace_adjusted(row, result) op_trace_rule(row)
#define op_store_traced(value, at) op_store(value, at)
#define op_pay_traced(value, at) op_store(value, at)
#define op_from_sought(order) (order)
#define op_may_enter(...) true
#define op_seeking() false
#define op_arrive(...) 0
#define op_begin_watch() 0
#define op_causes_so_far() 0
#define op_forget_causes(...) 0
#define op_hears_causes() false
#define op_keep_chooser(...) 0
#define op_keep_sources() 0
#define op_no_target(...) false
#define op_recall_sources() 0
#define op_trace_action(...) 0
#define op_trace_attempt() 0
#define op_trace_end() 0
#define op_trace_event(...) 0
#define op_trace_loop(...) 0
#define op_trace_offers(...) 0
#define op_trace_stopped(...) 0
#define op_trace_story(...) 0
#define op_trace_value(...) 0
#define op_watched_part(...) 0
