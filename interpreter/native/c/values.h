// Values, and the heap that lists live in.
//
// Every value is one word: a number, NONE, or a reference to a list. A record is a list that starts with its shape.
// A reference has a tag in its top byte, then the list's length, and then its offset in the heap. So a slice costs
// nothing, and the collector needs no types. A list never changes once it is built, not even a zone's.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int64_t word;

#define INLINE static inline __attribute__((always_inline))
#define PURE __attribute__((pure)) // so that the compiler may reuse its result

#define NONE INT64_MIN
#define TAG (NONE + ((word)1 << 56))
#define LIST(offset, length) (TAG + ((word)(length) << 32) + (offset))
#define EMPTY LIST(0, 0)
#define UNKNOWN LIST(1, 0) // in a memo, what has not been worked out yet

#define HEAP_WORDS (1 << 22)
#define MOST_ITEMS (1 << 16) // in one of a game's lists

// Makes a list, or an array, of the values that are written out. There may be none.
#define WORDS(...) ((const word[]){0, __VA_ARGS__} + 1)
#define COUNT_OF(...) ((word)(sizeof((const word[]){0, __VA_ARGS__}) / sizeof(word)) - 1)
#define MAKE(...) make(COUNT_OF(__VA_ARGS__), WORDS(__VA_ARGS__))

#define EACH(item, list)                                 \
    for (word item##_list = (list), item##_at = 0, item; \
         item##_at < length(item##_list) && (item = items(item##_list)[item##_at], true); item##_at++)

// Why the code that is running stops. Each but the first unwinds to the innermost `attempt`.
typedef enum {
    RETURNED,
    GAME_OVER,
    PAUSED, // so that Python can answer Ctrl-C
    GIVEN_UP, // on a fault or a limit. Python plays the game again, and words the message if there is one
    PAID, // a trial has got to the end of its cost
    UNPAID,
    NONE_USED,
    OUT_OF_RANGE, // an author's index or divisor
} Signal;

_Noreturn __attribute__((cold)) void give_up(void);
_Noreturn void unwind(Signal signal);

extern word heap[HEAP_WORDS];
extern word steps_left; // until the next decision. Every loop spends at least as many as it does in Python

INLINE void require(bool condition) {
    if (!condition)
        give_up();
}

INLINE void spend(word steps) { require((steps_left -= steps) >= 0); }

INLINE bool is_true(word value) { return value & 1; } // NONE is false
INLINE bool is_list(word value) { return value >> 56 == TAG >> 56; }
INLINE bool is_below(word index, word count) { return (uint64_t)index < (uint64_t)count; }

INLINE word length(word list) { return list >> 32 & 0xFFFFFF; }
INLINE word offset(word list) { return (uint32_t)list; }
INLINE word *items(word list) { return heap + offset(list); }
INLINE word slice(word list, word start, word count) { return LIST(offset(list) + start, count); }

INLINE word item(word list, word index) {
    require(is_below(index, length(list)));
    return items(list)[index];
}

// A set of small numbers is a list with a flag for each.
INLINE bool is_flagged(word flags, word index) { return is_below(index, length(flags)) && items(flags)[index]; }

word allocate(word count);
word make(word count, const word *values);
word filled(word count, word value);

// These three are only for a list that began as EMPTY, and that has room up to the next power of two.
word reserved(word building, word more);

// Without a branch, which a processor would often guess wrong. There must be room, even if `is_wanted` is false.
INLINE word append_if(word building, word value, bool is_wanted) {
    items(building)[length(building)] = value;
    return building + ((word)is_wanted << 32);
}

INLINE word append(word building, word value) {
    bool is_full = !(length(building) & ((length(building) - 1) | 7)); // at 0, 8, 16, 32 and so on
    return append_if(is_full ? reserved(building, 1) : building, value, true);
}

bool equal_lists(word first, word second);
INLINE bool equal(word first, word second) { return first == second || (is_list(first) && equal_lists(first, second)); }

word index_of(word list, word value); // or -1
INLINE bool contains(word list, word value) { return index_of(list, value) >= 0; }
