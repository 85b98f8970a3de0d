// Chance, bit for bit as in `runtime/chance.py`.
#include "runtime.h"

#define GAMMA 0x9E3779B97F4A7C15
#define LARGEST_BATCH ((word)1 << 58)

static uint64_t mix(uint64_t z) {
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

uint64_t derive(uint64_t state, uint64_t stream) { return mix(state + (stream + 1) * GAMMA); }

uint64_t next_word(uint64_t *chance) { return mix(*chance += GAMMA); }

word below(uint64_t *chance, word bound) {
    require(bound > 0);
    uint64_t size = bound, drawn = next_word(chance);
    while (drawn > UINT64_MAX - size && drawn > UINT64_MAX - -size % size) // the first test spares a division
        drawn = next_word(chance);
    return drawn % size;
}

// One draw serves several swaps: it is a number whose digits, in mixed bases, are their positions.
word shuffled(uint64_t *chance, word list) {
    word result = copied(list), *values = items(result);
    for (word size = length(list); size > 1;) {
        word bound = 1, smallest = size, larger;
        for (; smallest > 1 && !__builtin_mul_overflow(bound, smallest, &larger) && larger <= LARGEST_BATCH; smallest--)
            bound = larger;
        for (word digits = below(chance, bound); size > smallest; digits /= size--) {
            word other = digits % size, kept = values[other];
            values[other] = values[size - 1];
            values[size - 1] = kept;
        }
    }
    return result;
}

word op_random(word list) { return length(list) ? item(list, below(&table.chance, length(list))) : NONE; }

word op_random_few(word list, word count) {
    word taken = EMPTY;
    while (length(taken) < count && length(list)) {
        word index = below(&table.chance, length(list));
        taken = append(taken, item(list, index));
        list = removed(list, index);
    }
    return taken;
}

word op_dice(word sides, word count) {
    if (sides < 1)
        out_of_range();
    require(count <= MOST_ITEMS);
    op_times(sides, count); // the total must fit
    word total = 0;
    for (word rolled = 0; rolled < count; rolled++) {
        word fixed = op_first(table.rolls), roll = fixed == NONE ? 1 + below(&table.chance, sides) : fixed;
        require(roll >= 1 && roll <= sides);
        table.rolls = op_last_few(table.rolls, length(table.rolls) - 1);
        total += roll;
        spend(1);
    }
    return total;
}
