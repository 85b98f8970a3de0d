// Numbers and lists, as in `runtime/lists.py`.
#include "runtime.h"

bool equal_lists(word first, word second) {
    if (!is_list(second) || length(first) != length(second))
        return false;
    spend(length(first) >> 6);
    descend(1);
    word at = 0;
    while (at < length(first) && equal(items(first)[at], items(second)[at]))
        at++;
    return ascend(1, at == length(first));
}

static word index_of_list(word list, word wanted) {
    EACH (value, list)
        if (equal(value, wanted))
            return value_at;
    return -1;
}

word index_of(word list, word wanted) {
    if (length(list) >= 64)
        spend(length(list) >> 6); // which bounds every search that is made in a loop
    if (is_list(wanted))
        return index_of_list(list, wanted);
    EACH (value, list)
        if (value == wanted)
            return value_at;
    return -1;
}

word copied(word list) { return make(length(list), items(list)); }

word inserted(word list, word index, word value) {
    if (index >= length(list))
        return with(list, value);
    return op_join(with(slice(list, 0, index), value), slice(list, index, length(list) - index));
}

word removed(word list, word index) {
    require(is_below(index, length(list)));
    return op_join(slice(list, 0, index), slice(list, index + 1, length(list) - index - 1));
}

word all_but(word list, word number) {
    word kept = reserved(EMPTY, length(list));
    EACH (value, list)
        kept = append_if(kept, value, value != number);
    return kept;
}

word bits_of(word numbers) {
    word bits = 0;
    EACH (number, numbers) {
        require(is_below(number, 63));
        bits |= (word)1 << number;
    }
    return bits;
}

// A merge sort, in place, of a list that nothing else holds. Equal items keep their order.
void sort(word list, Precedes precedes) {
    word count = length(list), half = count / 2, *values = items(list);
    if (count < 2)
        return;
    sort(slice(list, 0, half), precedes);
    sort(slice(list, half, count - half), precedes);
    if (!precedes(values[half], values[half - 1]))
        return;
    word mark = heap_mark(), *left = items(copied(slice(list, 0, half)));
    for (word from_left = 0, from_right = half, at = 0; from_left < half; at++) {
        bool is_right = from_right < count && precedes(values[from_right], left[from_left]);
        values[at] = is_right ? values[from_right++] : left[from_left++];
    }
    release(mark);
}

// This and the next round down, as Python does.
word op_divide(word a, word b) {
    if (!b)
        out_of_range();
    word quotient = a / b - (a % b && (a < 0) != (b < 0));
    return op_fit(quotient);
}

word op_remainder(word a, word b) {
    if (!b)
        out_of_range();
    word remainder = a % b + (a % b && (a < 0) != (b < 0) ? b : 0);
    return op_fit(remainder);
}

word op_sum(word numbers) {
    word total = 0;
    EACH (number, numbers)
        total = op_plus(total, number);
    return op_fit(total);
}

word op_product(word numbers) {
    if (contains(numbers, 0))
        return 0;
    word total = 1;
    EACH (number, numbers)
        total = op_times(total, number);
    return op_fit(total);
}

word op_largest(word numbers) {
    word best = length(numbers) ? item(numbers, 0) : 0;
    EACH (number, numbers)
        best = op_larger(best, number);
    return best;
}

word op_smallest(word numbers) {
    word best = length(numbers) ? item(numbers, 0) : 0;
    EACH (number, numbers)
        best = op_smaller(best, number);
    return best;
}

word op_range(word low, word high) {
    if (high < low)
        return EMPTY;
    require(op_minus(high, low) < MOST_ITEMS);
    word numbers = allocate(high - low + 1);
    for (word at = 0; at < length(numbers); at++)
        items(numbers)[at] = op_fit(low + at);
    return numbers;
}

// The items of a list that are among some others, or those that are not.
static word sifted(word list, word others, bool are_among) {
    word kept = allocate(length(list)), count = 0;
    EACH (value, list)
        if (contains(others, value) == are_among)
            items(kept)[count++] = value;
    return slice(kept, 0, count);
}

word op_without(word list, word unwanted) { return length(unwanted) ? sifted(list, unwanted, false) : list; }
word op_in_order_of(word list, word order) { return sifted(order, list, true); }

static word at_most_all(word list, word count) { return count < 0 ? 0 : op_smaller(count, length(list)); }

word op_first_few(word list, word count) { return slice(list, 0, at_most_all(list, count)); }

word op_last_few(word list, word count) {
    count = at_most_all(list, count);
    return slice(list, length(list) - count, count);
}

word op_distinct(word list) {
    word kept = allocate(length(list)), count = 0;
    uint64_t met = 0; // a bit for each number's hash, which spares most searches
    EACH (value, list) {
        uint64_t bit = is_list(value) ? 1 : (uint64_t)1 << ((uint64_t)value * 0x9E3779B97F4A7C15 >> 58);
        if (!(met & bit) || !contains(slice(kept, 0, count), value))
            items(kept)[count++] = value;
        met |= bit;
    }
    return slice(kept, 0, count);
}

word op_reversed(word list) {
    word turned = allocate(length(list));
    EACH (value, list)
        items(turned)[length(list) - 1 - value_at] = value;
    return turned;
}

word op_rotated(word list) { return length(list) ? with(removed(list, 0), item(list, 0)) : list; }

static bool has_lower_key(word first, word second) { return item(first, 0) < item(second, 0); }

word op_sorted(word list, word keys) {
    word result = allocate(length(list));
    EACH (value, list)
        items(result)[value_at] = MAKE(item(keys, value_at), value);
    sort(result, has_lower_key);
    EACH (pair, result)
        items(result)[pair_at] = item(pair, 1);
    return result;
}

word op_all_highest(word list, word keys) {
    word best = op_largest(keys), kept = EMPTY;
    EACH (value, list)
        if (item(keys, value_at) == best)
            kept = append(kept, value);
    return kept;
}
