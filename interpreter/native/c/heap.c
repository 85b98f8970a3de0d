// The heap: allocation by moving a mark, a copying collector for between decisions, and a small hash table.
#include "runtime.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size)
#define ASAN_UNPOISON_MEMORY_REGION(start, size)
#endif

#define MOST_CALLS 512 // that are remembered
#define FEWEST_COLLECTED (1 << 16) // words

_Static_assert(MOST_ITEMS <= LIMIT_LIST_ITEMS, "a list that Python refuses must be given up here");

word heap[HEAP_WORDS];
static word top;
static word floor_; // what lies below stays for many games, and refers to nothing above
static word pinned; // what lies below may be held by a cache
static word due; // the collector runs once the top has passed this

typedef struct {
    word routine, placement, era, given, result, steps;
} Call;

static Call calls[MOST_CALLS];
static word recalled_top, era; // a new era begins when anything that those hold may have been freed

word allocate(word count) {
    require(is_below(count, HEAP_WORDS - top));
    ASAN_UNPOISON_MEMORY_REGION(heap + top, count * sizeof(word));
    top += count;
    return LIST(top - count, count);
}

word make(word count, const word *values) {
    word list = allocate(count), *to = items(list);
    if (count > 4)
        return memcpy(to, values, count * sizeof(word)), list;
    for (word at = 0; at < 4; at++) // unrolled, since most records are this small
        if (at < count)
            to[at] = values[at];
    return list;
}

word filled(word count, word value) {
    word list = allocate(count);
    for (word at = 0; at < count; at++)
        items(list)[at] = value;
    return list;
}

// The same items, with room for more after them. The newest list can grow where it lies.
static word lengthened(word list, word more) {
    word count = length(list);
    require(count + more <= MOST_ITEMS);
    if (offset(list) + count == top)
        return allocate(more), list;
    word longer = allocate(count + more);
    for (word at = 0; at < count; at++)
        items(longer)[at] = items(list)[at];
    return slice(longer, 0, count);
}

// How many items a list that is being built has room for.
static word room_for(word count) { return count <= 8 ? 8 * !!count : (word)2 << (63 - __builtin_clzll(count - 1)); }

word reserved(word building, word more) {
    word count = length(building), room = room_for(count + more);
    require(room <= MOST_ITEMS);
    return count + more <= room_for(count) ? building
           : count                         ? lengthened(building, room - count)
                                           : slice(allocate(room), 0, 0);
}

word extended(word building, word more) {
    building = reserved(building, length(more));
    memcpy(items(building) + length(building), items(more), length(more) * sizeof(word));
    return slice(building, 0, length(building) + length(more));
}

word with(word list, word value) {
    list = lengthened(list, 1);
    items(list)[length(list)] = value;
    return slice(list, 0, length(list) + 1);
}

word op_join(word first, word second) {
    if (!length(first) || !length(second))
        return length(first) ? first : second;
    first = lengthened(first, length(second));
    EACH (value, second)
        items(first)[length(first) + value_at] = value;
    return slice(first, 0, length(first) + length(second));
}

// Calls a routine that reads only its arguments and where cards are, unless its last call had the same of both.
word recall(word routine, word count, const word *given) {
    Call *last = &calls[routine & (MOST_CALLS - 1)];
    bool is_known = last->routine == routine && last->placement == table.placement && last->era == era && watch == NONE;
    for (word at = 0; at < count && is_known; at++)
        is_known = equal(items(last->given)[at], given[at]);
    if (is_known)
        return spend(last->steps), last->result;
    word steps = steps_left, result = shape(routine)->run(given);
    *last = (Call){routine, table.placement, era, make(count, given), result, steps - steps_left};
    recalled_top = top;
    return result;
}

word heap_mark(void) { return top; }

static void lower_top(word mark) {
    if (mark < top) {
        ASAN_POISON_MEMORY_REGION(heap + mark, (top - mark) * sizeof(word));
    }
    if (mark < recalled_top)
        era++, recalled_top = 0;
    top = mark;
}

// Frees what has been made since a mark, but for what is pinned.
void release(word mark) { lower_top(op_larger(mark, pinned)); }

void pin(void) { pinned = top; }

void start_heap_at(word mark) {
    lower_top(mark);
    allocate(1); // so that no list below the floor can grow across it
    floor_ = pinned = top;
    due = top + FEWEST_COLLECTED;
}

// Lists are copied to above the top, and the copies then slide down to the floor by `drop`.
static word evacuated(word value, word copies, word drop) {
    if (!is_list(value) || offset(value) < floor_)
        return value;
    if (!length(value))
        return EMPTY;
    word *copy = &items(copies)[offset(value) - floor_];
    if (length(*copy) < length(value))
        *copy = make(length(value), items(value)) - drop;
    return slice(*copy, 0, length(value));
}

static void evacuate_all(word *values, word count, word copies, word drop) {
    for (word at = 0; at < count; at++)
        values[at] = evacuated(values[at], copies, drop);
}

// Returns whether it ran, and so moved every list that the table holds.
bool collect_garbage(void) {
    if (top < due)
        return false;
    word copies = filled(top - floor_, 0), start = top, drop = start - floor_;
    evacuate_all((word *)&table, offsetof(Table, chance) / sizeof(word), copies, drop);
    evacuate_all(zones.at, zones.count, copies, drop);
    evacuate_all(counters.at, counters.count, copies, drop);
    evacuate_all(frames.at, frames.count, copies, drop);
    for (word at = start; at < top; at++)
        heap[at] = evacuated(heap[at], copies, drop);
    word live = top - start;
    memmove(heap + floor_, heap + start, live * sizeof(word));
    lower_top(pinned = floor_ + live);
    due = top + live + FEWEST_COLLECTED;
    return true;
}

// A map starts as EMPTY. It has the number of its keys, and then a key and a value for each bucket.
static word *bucket(word map, word key) {
    word last = length(map) / 2 - 1, at = (word)((uint64_t)key * 0x9E3779B97F4A7C15 >> 40) & last;
    while (items(map)[1 + 2 * at] != key && items(map)[1 + 2 * at] != UNKNOWN)
        at = (at + 1) & last;
    return &items(map)[1 + 2 * at];
}

// Where the value for a number is kept, until the map is next used. A new one is UNKNOWN.
word *map_cell(word *map, word key) {
    word count = length(*map) ? items(*map)[0] : 0;
    if (4 * count + 1 >= length(*map)) {
        word larger = filled(count ? 8 * count + 1 : 33, UNKNOWN);
        for (word at = 1; at < length(*map); at += 2)
            if (items(*map)[at] != UNKNOWN)
                memcpy(bucket(larger, items(*map)[at]), &items(*map)[at], 2 * sizeof(word));
        *map = larger;
    }
    word *found = bucket(*map, key);
    items(*map)[0] = count + (*found == UNKNOWN);
    *found = key;
    return found + 1;
}
