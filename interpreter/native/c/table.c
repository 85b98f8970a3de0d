// The table, and snapshots of it. A trial is played on the table itself, which is then put back.
#include "runtime.h"

#define WORDS_IN(type) ((word)(sizeof(type) / sizeof(word)))

Table table;
Cards cards;
Slots zones, counters, frames;
static word stamps; // never put back, so that what is found in a trial is not taken to hold after it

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
    restored(item(snapshot, REGISTERS), &table, WORDS_IN(Table));
    cards.count = restored(item(snapshot, CARDS), cards.at, LIMIT_CARDS * WORDS_IN(Card)) / WORDS_IN(Card);
    zones.count = restored(item(snapshot, ZONES), zones.at, MOST_SLOTS);
    counters.count = restored(item(snapshot, COUNTERS), counters.at, MOST_SLOTS);
    frames.count = restored(item(snapshot, FRAMES), frames.at, MOST_SLOTS);
}

void note_placement(void) { table.placement = ++stamps; }

void note_waking(void) { memset(table.idle, false, sizeof table.idle); }

void forget_rules_at_work(void) {
    table.census = table.placement = ++stamps;
    note_waking();
}
