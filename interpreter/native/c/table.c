// The table, and snapshots of it. A trial is played on the table itself, and then undone.
#include "runtime.h"

#define WORDS_IN(type) ((word)(sizeof(type) / sizeof(word)))
#define MOST_CHANGES 100000

Table table;
Cards cards;
Slots zones, counters, frames;
static word stamps; // never put back, so that what is found in a trial is not taken to hold after it

typedef struct {
    word *cell, before;
} Change;

static Change journal[MOST_CHANGES]; // of the trials that are under way
static word changes;

static word saved(const void *start, word count) {
    word part = allocate(count);
    memcpy(items(part), start, count * sizeof(word));
    return part;
}

static word restored(word part, void *start, word most) {
    require(length(part) <= most);
    memcpy(start, items(part), length(part) * sizeof(word));
    return length(part);
}

word save_table(void) {
    word registers = saved(&table, WORDS_IN(Table)), all_cards = saved(cards.at, cards.count * WORDS_IN(Card));
    word all_zones = saved(zones.at, zones.count), all_counters = saved(counters.at, counters.count);
    return MAKE(registers, all_cards, all_zones, all_counters, saved(frames.at, frames.count));
}

void restore_table(word snapshot) {
    changes = 0;
    restored(item(snapshot, REGISTERS), &table, WORDS_IN(Table));
    cards.count = restored(item(snapshot, CARDS), cards.at, LIMIT_CARDS * WORDS_IN(Card)) / WORDS_IN(Card);
    zones.count = restored(item(snapshot, ZONES), zones.at, MOST_SLOTS);
    counters.count = restored(item(snapshot, COUNTERS), counters.at, MOST_SLOTS);
    frames.count = restored(item(snapshot, FRAMES), frames.at, MOST_SLOTS);
}

void note_change(word *cells, word count) {
    require(changes + count <= MOST_CHANGES);
    for (word at = 0; at < count; at++)
        journal[changes++] = (Change){cells + at, cells[at]};
}

void set_checkpoint(Checkpoint *point) {
    *point = (Checkpoint){table, cards.count, zones.count, counters.count, saved(frames.at, frames.count), changes, 0};
    point->mark = heap_mark();
}

void go_back_to(const Checkpoint *point) {
    for (; changes > point->changes; changes--)
        *journal[changes - 1].cell = journal[changes - 1].before;
    table = point->table;
    cards.count = point->cards, zones.count = point->zones, counters.count = point->counters;
    frames.count = restored(point->frames, frames.at, MOST_SLOTS);
    release(point->mark);
}

void note_placement(void) { table.placement = ++stamps; }

void note_waking(void) { memset(table.idle, false, sizeof table.idle); }

void forget_rules_at_work(void) {
    table.census = table.placement = ++stamps;
    note_waking();
}
