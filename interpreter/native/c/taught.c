// Asks a taught bot which moves it likes best. See `api/teachings.py`.
#include "runtime.h"

bool is_studying;

// The places of those moves. `routine` is the shape of the bot's.
word favourites(word moves, word routine) {
    word records = reserved(EMPTY, length(moves)), hidden = EMPTY, found = NONE;
    EACH (option, moves)
        records = append(records, as_record(option));
    EACH (record, records)
        for (word at = 1; at < length(record); at++)
            if (item(shape_of(record)->types, at) == CARD && item(record, at) != NONE &&
                !sees(seen_by(item(record, at))))
                hidden = append(hidden, item(record, at));
    is_studying = true;
    Signal signal = attempt(shape(routine)->run, WORDS(table.seat, records, hidden), &found);
    is_studying = false;
    require(signal == RETURNED);
    return found;
}
