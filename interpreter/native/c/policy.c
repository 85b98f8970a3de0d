// Weighs moves by their cues, picks one, and notes the choice for training. See `runtime/policy.py`.
#include "runtime.h"

#define ROWS (1 << 18)
#define DOUBLING 256
#define LOUDER 4
#define CERTAIN 1024
#define LARGEST_SCORE 1000000

Lessons lessons;

static word row_for(word form, word at, word crossed) {
    return (uint64_t)((form * 64 + at) * CUES + crossed + 1) * 0x9E3779B97F4A7C15 >> 46;
}

// The rows of a move, each followed by the cues that are looked up in it.
static word terms_of(word option, word position) {
    word form = cue_of_form(option), terms = append(append(EMPTY, row_for(form, 0, 0)), position), crossed;
    for (word at = 1; at < length(option); at++) {
        word cues = cues_of_field(option, at, &crossed);
        terms = append(append(terms, row_for(form, at, -1)), cues);
        if (crossed != NONE)
            terms = append(append(terms, row_for(form, at, crossed)), position);
    }
    return terms;
}

static word score_of(word terms, word position, const int16_t *weights) {
    word score = 0;
    for (word at = 0; at < length(terms); at += 2) {
        const int16_t *row = weights + item(terms, at);
        word sum = 0;
        EACH (cue, item(terms, at + 1))
            sum += row[cue & (CUES - 1)];
        score += item(terms, at + 1) == position ? sum : sum * LOUDER;
    }
    return score;
}

static word odds_for(word behind) {
    word doublings = behind / DOUBLING;
    return ((2 * DOUBLING - behind % DOUBLING) << 11 >> op_smaller(doublings, 31));
}

Choice weigh(word options, word policy) {
    Choice choice = {look_at_position(item(policy, SURVEY)), allocate(length(options)), allocate(length(options)), 0};
    EACH (option, options) {
        word terms = items(choice.terms)[option_at] = terms_of(as_record(option), choice.position);
        items(choice.odds)[option_at] = score_of(terms, choice.position, (const int16_t *)item(policy, WEIGHTS));
    }
    word best = op_largest(choice.odds);
    EACH (score, choice.odds)
        choice.total += items(choice.odds)[score_at] =
            odds_for((best - score) * item(policy, SHARPNESS) / (4 * LOUDER)) + item(policy, WHIM);
    spend(length(options) >> 4);
    return choice;
}

// The option that a number below the sum of the odds picks.
word picked_by(const Choice *choice, word point) {
    word index = 0;
    while ((point -= item(choice->odds, index)) >= 0)
        index++;
    return index;
}

static void add_to(Notes *notes, word number) {
    require(notes->count < MOST_NOTES);
    notes->at[notes->count++] = number;
}

static void add_pulls(word row, word cues, word pull) {
    EACH (cue, pull ? cues : EMPTY)
        add_to(&lessons.pulls, row + cue), add_to(&lessons.pulls, pull);
}

// How far the mover's score is above the others'. Only the critic reads it, so it may be made from secrets.
static word lead(void) {
    word total = 0;
    for (word seat = 0; seat < game.players; seat++) {
        word score = 0;
        Signal signal = attempt(game.score, &seat, &score);
        require(signal == RETURNED || signal == NONE_USED);
        score = score < -LARGEST_SCORE ? -LARGEST_SCORE : op_smaller(score, LARGEST_SCORE);
        total += seat == table.seat ? score * op_larger(game.players - 1, 1) : -score;
    }
    return total;
}

// The pulls on one row of the position's cues are added up first, since they mostly cancel.
void note_choice(const Choice *choice, word chosen) {
    word before = lessons.pulls.count, by_row = EMPTY, rows = EMPTY;
    EACH (terms, choice->terms) {
        word pull = CERTAIN * (terms_at == chosen) - CERTAIN * item(choice->odds, terms_at) / choice->total;
        for (word at = 0; at < length(terms) && pull; at += 2) {
            if (item(terms, at + 1) != choice->position) {
                add_pulls(item(terms, at), item(terms, at + 1), pull);
                continue;
            }
            word *sum = map_cell(&by_row, item(terms, at));
            rows = *sum == UNKNOWN ? append(rows, item(terms, at)) : rows;
            *sum = pull + (*sum == UNKNOWN ? 0 : *sum);
        }
    }
    EACH (row, rows)
        add_pulls(row, choice->position, *map_cell(&by_row, row));
    EACH (cue, choice->position)
        add_to(&lessons.positions, cue);
    EACH (number, MAKE(table.seat, lead(), length(choice->position), (lessons.pulls.count - before) / 2))
        add_to(&lessons.decisions, number);
}
