// The events that are under way, and state checks. See `runtime/pending_events.py` and `runtime/state_checks.py`.
#include "runtime.h"

#define MOST_ROLLS 500 // of checks that change nothing but the dice

word op_current(word wanted) {
    word event = table.event;
    while (event != NONE && item(event, SHAPE) != wanted)
        event = item(event, PARENT);
    return event;
}

// `positions` says, for each shape of event, where the argument is.
word op_argument(word positions, word event, word lacking) {
    word position = item(positions, item(event, SHAPE));
    return position == NONE ? lacking : item(event, position);
}

void op_begin_event(void) {
    require(length(table.event) > BEGUN);
    table.event = copied(table.event);
    items(table.event)[BEGUN] = true;
}

// Stops an event whose body has not begun.
void op_lapse(word stopped) {
    if (stopped == NONE || contains(table.cancelled, item(stopped, SERIAL)))
        return;
    for (word event = table.event; event != NONE; event = item(event, PARENT))
        if (item(event, SERIAL) == item(stopped, SERIAL) && !is_true(item(event, BEGUN)))
            table.cancelled = with(table.cancelled, item(event, SERIAL));
}

// Whether the event that a window is open for has been cancelled.
bool op_answered(void) {
    word event = table.event;
    while (event != NONE && is_true(item(event, BEGUN)))
        event = item(event, PARENT);
    return event != NONE && contains(table.cancelled, item(event, SERIAL));
}

void op_end_phase(word event) {
    if (event != NONE && !contains(table.ending, item(event, SERIAL)))
        table.ending = with(table.ending, item(event, SERIAL));
}

void op_stop_ending(void) {
    if (length(table.ending))
        table.ending = op_without(table.ending, MAKE(item(table.event, SERIAL)));
}

// All that a state check could change.
word how_things_stand(void) {
    word controllers = allocate(cards.count), owners = allocate(cards.count);
    for (word id = 0; id < cards.count; id++) {
        items(controllers)[id] = cards.at[id].controller;
        items(owners)[id] = cards.at[id].owner;
    }
    word piles = make(zones.count, zones.at), counts = make(counters.count, counters.at);
    return MAKE(piles, controllers, owners, counts, table.players, table.order, table.active, table.lasting,
                table.used);
}

// The state of chance is kept in halves, since as one word it could be taken for a list.
static word dice_now(void) { return MAKE(table.chance >> 32, (uint32_t)table.chance, length(table.rolls)); }

word resting(word now, word tries) { return MAKE(now, dice_now(), tries); }

// Some checks hold. They rest if they last began on this very table, since then they changed nothing.
bool op_checks_are_due(word noticed) {
    word moment = EMPTY, due = EMPTY, tries = 0;
    for (word event = table.event; event != NONE; event = item(event, PARENT))
        if (contains(noticed, item(event, SHAPE)))
            moment = append(moment, item(event, SERIAL));
    EACH (job, table.found)
        due = append(due, item(job, SHAPE));
    word now = MAKE(how_things_stand(), moment, due);
    if (table.checked != NONE && table.format > 1 && equal(item(table.checked, 0), now)) {
        tries = item(table.checked, 2);
        if (equal(item(table.checked, 1), dice_now()) || is_true(table.thwarted) || tries >= MOST_ROLLS) {
            table.found = EMPTY;
            return false;
        }
    }
    table.checked = resting(now, tries + 1);
    table.thwarted = false;
    return true;
}
