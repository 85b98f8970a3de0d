// Finds which picks can still be completed into a set that will do. See `runtime/set_finder.py`.
#include "runtime.h"

// It lies in the heap, where nothing outlives the decision that it serves.
typedef struct {
    word pool, low, high;
    word valid, fits, possible; // the shapes of the three tests, or NONE
    word given; // what a test is called with: room for two lists, the finder itself, and the variables that it reads
    word memory; // what the tests remember between calls: a key, its value, and so on
    word verdicts; // a map, by the bits of a set
    word steps;
} Finder;

static Finder *finder_at(word finder) { return (Finder *)items(finder); }

word new_finder(word pool, word low, word high, word count, const word *tests) {
    word finder = allocate(sizeof(Finder) / sizeof(word));
    Finder *its = finder_at(finder);
    *its = (Finder){op_distinct(pool), low, high, NONE, NONE, NONE, EMPTY, EMPTY, EMPTY, 0};
    if (count) {
        its->valid = tests[0], its->fits = tests[1], its->possible = tests[2];
        its->given = make(count, tests);
        items(its->given)[2] = finder;
    }
    return finder;
}

word recalled(word finder, word key) {
    word memory = finder_at(finder)->memory;
    for (word at = 0; at < length(memory); at += 2)
        if (items(memory)[at] == key)
            return items(memory)[at + 1];
    return UNKNOWN;
}

word remember(word finder, word key, word value) {
    finder_at(finder)->memory = append(append(finder_at(finder)->memory, key), value);
    pin();
    return value;
}

static bool is_valid(Finder *finder, word picked) {
    word mark = heap_mark(), *given = items(finder->given);
    given[1] = length(picked) > 1 ? op_in_order_of(picked, finder->pool) : picked;
    bool verdict = is_true(call_back(shape(finder->valid)->run, given + 1));
    release(mark);
    return verdict;
}

static bool is_whole(Finder *finder, word picked) {
    if (length(picked) < finder->low || length(picked) > finder->high)
        return false;
    if (finder->valid == NONE)
        return true;
    if (length(finder->pool) > 62)
        return is_valid(finder, picked);
    word bits = 0;
    EACH (value, picked) {
        word index = index_of(finder->pool, value);
        require(index >= 0);
        bits |= (word)1 << index;
    }
    word *verdict = map_cell(&finder->verdicts, bits);
    if (*verdict == UNKNOWN)
        *verdict = is_valid(finder, picked);
    return *verdict;
}

static void count_steps(Finder *finder, word tests, word rest) {
    finder->steps += tests * (1 + (length(rest) >> 6));
    require(finder->steps <= LIMIT_SEARCH_STEPS);
    spend(1);
}

// A bound may read what no real set would, and then nothing is known.
static bool allows(Finder *finder, word bound, word least, word most) {
    if (bound == NONE)
        return true;
    word mark = heap_mark(), *given = items(finder->given), verdict = true;
    given[0] = least, given[1] = most;
    Signal signal = attempt(shape(bound)->run, given, &verdict);
    if (signal != RETURNED && signal != NONE_USED && signal != OUT_OF_RANGE)
        unwind(signal);
    release(mark);
    return is_true(verdict);
}

static bool is_hopeful(Finder *finder, word picked, word rest) {
    return length(picked) + length(rest) >= finder->low &&
           allows(finder, finder->possible, picked, op_join(picked, rest));
}

// The items of `rest` that a bound allows to be added to `picked`.
static word allowed(Finder *finder, word bound, word picked, word rest, word most) {
    word kept = EMPTY;
    EACH (value, rest)
        if (allows(finder, bound, with(picked, value), most))
            kept = append(kept, value);
    return kept;
}

// Each item that is ruled out may rule out more.
static word compatible(Finder *finder, word picked, word rest) {
    while (finder->possible != NONE) {
        count_steps(finder, length(rest), rest);
        word kept = allowed(finder, finder->possible, picked, rest, op_join(picked, rest));
        if (length(kept) == length(rest))
            break;
        rest = is_hopeful(finder, picked, kept) ? kept : EMPTY;
    }
    return rest;
}

// Some set that will do, made of `picked` and any of `rest`, or NONE.
static word complete(Finder *finder, word picked, word rest) {
    count_steps(finder, 1 + (length(rest) >> 4), rest);
    if (finder->valid == NONE)
        picked = op_join(picked, op_first_few(rest, op_minus(finder->low, length(picked))));
    if (is_whole(finder, picked))
        return picked;
    if (finder->valid == NONE || length(picked) >= finder->high || length(picked) + length(rest) < finder->low)
        return NONE;
    word fitting = EMPTY, found = NONE;
    EACH (value, rest) { // often one more will do
        word longer = with(picked, value);
        if (allows(finder, finder->fits, longer, rest)) {
            if (is_whole(finder, longer))
                return longer;
            fitting = append(fitting, value);
        }
    }
    if (length(picked) + 1 == finder->high || length(fitting) < 2 || !is_hopeful(finder, picked, fitting))
        return NONE;
    descend(1);
    for (rest = compatible(finder, picked, fitting); length(rest) && found == NONE; rest = removed(rest, 0))
        found = complete(finder, with(picked, item(rest, 0)), removed(rest, 0));
    return ascend(1, found);
}

word op_next_picks(word handle, word picked) {
    Finder *finder = finder_at(handle);
    word rest = op_without(finder->pool, picked), good = EMPTY;
    if (finder->valid == NONE)
        return length(picked) < finder->high && length(finder->pool) >= finder->low ? rest : EMPTY;
    if (length(picked) + 1 < finder->high) {
        if (finder->fits != NONE) {
            count_steps(finder, length(rest), EMPTY);
            rest = allowed(finder, finder->fits, picked, rest, rest);
        }
        rest = compatible(finder, picked, rest);
    }
    EACH (value, rest) {
        if (contains(good, value))
            continue;
        word others = removed(rest, index_of(rest, value)), found = complete(finder, with(picked, value), others);
        if (found == NONE)
            rest = others;
        else
            good = extended(good, found);
    }
    return rest;
}

bool op_any_set(word finder) { return complete(finder_at(finder), EMPTY, finder_at(finder)->pool) != NONE; }

bool op_is_whole(word finder, word picked) { return is_whole(finder_at(finder), picked); }
