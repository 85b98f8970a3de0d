// Searches a hand for combinations. A group of its cards is a number, with a bit for each card.
// See `runtime/combinations.py`.
#include "runtime.h"

#define DIGITS_OF_A_STRENGTH 9

enum { NATURAL = 1, WILD };
enum { ROLE, FIGURE, AMOUNT, TRAITS }; // of a card's row

static word bit(word index) { return (word)1 << index; }

static word with_subsets(word found, word chosen, word from, word count, word more) {
    if (!more)
        return append(found, chosen);
    for (word index = from; index + more <= count; index++)
        found = with_subsets(found, chosen | bit(index), index + 1, count, more - 1);
    return found;
}

word op_subsets(word count, word low, word high) {
    require(count <= LIMIT_SUBSET_ITEMS);
    word found = EMPTY;
    for (word size = op_larger(low, 0); size <= high && size <= count; size++)
        found = with_subsets(found, 0, 0, count, size);
    return found;
}

word op_members(word list, word group) {
    word found = allocate(length(list)), count = 0;
    EACH (value, list) {
        items(found)[count] = value;
        count += group >> op_smaller(value_at, 63) & 1;
    }
    return slice(found, 0, count);
}

typedef struct {
    word figure; // its place in a run. A wild card has NONE
    word bit, amount;
} Candidate;

typedef struct {
    word is_run, fewest, largest, least_total, most_total, ceiling, needed, wilds, most;
    word own; // a group must have one of these cards, or else it was found among other naturals
    word found;
    word count;
    Candidate candidates[LIMIT_COMBINED_CARDS];
} Search;

static void grow(Search *search, word from, word group, word size, word total, word last, word gaps) {
    spend(1);
    bool has_total = total >= search->least_total && total <= search->most_total;
    if (size >= search->fewest && gaps <= 0 && has_total && !(search->needed & ~group) &&
        (!search->own || group & search->own))
        search->found = append(search->found, group);
    word end = size >= search->largest ? 0 : search->count - (search->fewest > size ? search->fewest - size - 1 : 0);
    for (word at = from; at < end && length(search->found) < search->most; at++) {
        const Candidate *next = &search->candidates[at];
        bool is_wild = next->figure == NONE;
        word skipped = is_wild ? -1 : search->is_run && last != NONE ? op_minus(next->figure, last + 1) : 0;
        word sum = op_plus(total, next->amount);
        if ((is_wild || (skipped >= 0 && skipped <= search->wilds - gaps)) && sum <= search->ceiling)
            grow(search, at + 1, group | next->bit, size + 1, sum, next->figure, gaps + skipped);
        if (next->bit & search->needed)
            return;
    }
}

// Adds some cards to the search. In a run, naturals are kept in the order of their figures.
static void add_candidates(Search *search, word rows, word width, word group, bool are_wild) {
    for (; group; group &= group - 1) {
        const word *row = items(rows) + __builtin_ctzll(group) * width;
        word at = search->count++;
        for (; at && search->is_run && !are_wild && search->candidates[at - 1].figure > row[FIGURE]; at--)
            search->candidates[at] = search->candidates[at - 1];
        search->candidates[at] = (Candidate){are_wild ? NONE : row[FIGURE], group & -group, row[AMOUNT]};
    }
}

// Those of some cards that share every trait with the first of them.
static word like_the_first(word rows, word width, word group) {
    word alike = 0;
    for (word rest = group; rest; rest &= rest - 1) {
        const word *first = items(rows) + __builtin_ctzll(group) * width,
                   *row = items(rows) + __builtin_ctzll(rest) * width;
        word at = TRAITS;
        while (at < width && equal(first[at], row[at]))
            at++;
        alike |= at == width ? rest & -rest : 0;
    }
    return alike;
}

// Up to `most` groups that have the pattern, and none of `taken`. With that, each has the first `required` cards.
word op_groups(word rows, word pattern, word required, word taken, word most) {
    word width = item(pattern, 0), naturals = 0, wilds = 0;
    require(width >= TRAITS && length(rows) % width == 0 && length(rows) / width <= LIMIT_COMBINED_CARDS);
    require(is_below(required, 63) && most >= 0);
    Search search;
    search.is_run = item(pattern, 1), search.fewest = item(pattern, 2), search.largest = item(pattern, 3);
    search.least_total = item(pattern, 4), search.ceiling = search.most_total = item(pattern, 5);
    search.needed = (bit(required) - 1) & ~taken, search.most = most, search.found = EMPTY, search.own = 0;
    for (word index = 0; index < length(rows) / width; index++) {
        const word *row = items(rows) + index * width;
        naturals |= row[ROLE] == NATURAL ? bit(index) & ~taken : 0;
        wilds |= row[ROLE] == WILD ? bit(index) & ~taken : 0;
        if (row[AMOUNT] < 0 && __builtin_sub_overflow(search.ceiling, row[AMOUNT], &search.ceiling))
            search.ceiling = INT64_MAX;
    }
    search.wilds = __builtin_popcountll(wilds);
    for (bool is_first = true; (naturals || is_first) && length(search.found) < most; is_first = false) {
        word alike = like_the_first(rows, width, naturals);
        naturals &= ~alike;
        if (__builtin_popcountll(alike | wilds) < search.fewest || search.needed & ~(alike | wilds))
            continue;
        search.count = 0, search.own = is_first ? 0 : alike;
        add_candidates(&search, rows, width, alike, false);
        add_candidates(&search, rows, width, wilds, true);
        grow(&search, 0, 0, 0, 0, NONE, 0);
    }
    return search.found;
}

enum { WORTH, SIZE, GROUPS }; // of a split

static word best_of(word priced, word free, word *best_by_cards) {
    if (!free)
        return MAKE(0, 0, EMPTY);
    word best = *map_cell(best_by_cards, free), first = free & -free;
    if (best != UNKNOWN)
        return best;
    best = best_of(priced, free - first, best_by_cards);
    spend(length(priced) >> 6);
    for (word at = 0; at < length(priced); at += 2) {
        word group = item(priced, at);
        if ((group & -group) != first)
            continue;
        spend(1);
        if (group & ~free)
            continue;
        word rest = best_of(priced, free - group, best_by_cards);
        word worth = op_plus(item(priced, at + 1), item(rest, WORTH)),
             size = __builtin_popcountll(group) + item(rest, SIZE);
        if (worth > item(best, WORTH) || (worth == item(best, WORTH) && size > item(best, SIZE)))
            best = MAKE(worth, size, op_join(MAKE(group), item(rest, GROUPS)));
    }
    return *map_cell(best_by_cards, free) = best;
}

// The groups that share no card and are worth the most together. In `priced`, each is followed by its worth.
word op_best_split(word priced) {
    word every_card = 0, best_by_cards = EMPTY;
    for (word at = 0; at < length(priced); at += 2)
        every_card |= item(priced, at);
    require(every_card >= 0);
    return every_card ? item(best_of(priced, every_card, &best_by_cards), GROUPS) : EMPTY;
}

// One number that compares as the first few figures do.
word op_digits(word figures) {
    word number = 0;
    for (word at = 0; at < DIGITS_OF_A_STRENGTH; at++) {
        word figure = at < length(figures) ? item(figures, at) : 0;
        require(is_below(figure, 100));
        number = number * 100 + figure;
    }
    return number;
}
