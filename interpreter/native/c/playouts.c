// All that Python calls: loading a table, whole random games, samples and rollouts. `library.py` has the same names.
#include "runtime.h"

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

// The row that is written for each game of a series. The scores follow, and then the measures.
enum { HOW_IT_STOPPED, WINNERS, LAST_RULE, WAS_CAPPED, PLAYERS_LEFT, DECISIONS, CHOICES, SCORES };

// Some of the numbered games that one seed gives.
typedef struct {
    uint64_t seed;
    word first, stride, count, most_decisions;
    word is_training;
    word *rows;
    word played;
} Series;

// A table from which play starts again and again, and the end of all that it holds.
typedef struct {
    word snapshot, end;
} Start;

static Start real, start; // they differ once a sample has been imagined
static word steps; // for each decision
static word policies; // by seat: a policy, the shape of a taught bot's routine, or NONE to play at random
static word fired, named; // in a traced game: a flag for each rule, and for each face the seats whose moves named it

// The game that is being played.
static struct {
    bool is_paused, is_training;
    word patience; // steps until it pauses
    word (*choose)(void);
    word option, offered; // what is chosen and not yet done, and from how many
    word decisions, most_decisions, choices;
    uint64_t streams[LIMIT_PLAYERS]; // of the random players
    const double *draws; // of a rollout
} course;

bool note_fired(word row) {
    word rule = item(row, SHAPE);
    require(is_below(rule, length(fired)));
    items(fired)[rule] |= !is_studying;
    return true;
}

static void return_to(Start where) {
    start_heap_at(where.end);
    restore_table(where.snapshot);
    forget_rules_at_work();
    steps_left = steps;
    watch = NONE;
}

static word play_on(const word *unused) {
    (void)unused;
    while (course.decisions < course.most_decisions) {
        if (course.patience <= 0)
            unwind(PAUSED);
        course.decisions++;
        course.choices += course.offered;
        if (game.is_traced && course.option != NONE)
            note_named(course.option, named);
        steps_left = steps;
        carry_on(&course.option);
        spend(0);
        if (collect_garbage())
            forget_rules_at_work();
        if (course.decisions < course.most_decisions || !course.is_training) // or else it would be noted, and not made
            require((course.option = course.choose()) != NONE);
        course.patience -= 1 + steps - steps_left;
    }
    return true;
}

// GAME_OVER, PAUSED, GIVEN_UP, or RETURNED when it has had all its decisions.
static Signal settled(Routine work, const word *given) {
    word unused;
    Signal signal = attempt(work, given, &unused);
    course.is_paused = signal == PAUSED;
    return signal > GIVEN_UP || steps_left < 0 ? GIVEN_UP : signal;
}

EXPORT word *heap_address(void) { return heap; }

static word copy_words(const word *given) {
    start_heap_at(given[0] - 1);
    memcpy(items(allocate(given[2])), (const word *)given[1], given[2] * sizeof(word));
    return true;
}

// Puts words in the heap at `at`, and frees all that lay above.
EXPORT Signal put_words(word at, const word *words, word count) {
    steps_left = 0;
    return settled(copy_words, WORDS(at, (word)words, count));
}

static word take_table(const word *snapshot) {
    restore_table(*snapshot);
    table.is_trial = false;
    fired = filled(game.is_traced ? game.shape_count : 0, false);
    named = filled(game.is_traced ? length(game.texts) : 0, 0);
    real.snapshot = save_table();
    real.end = heap_mark();
    start = real;
    return true;
}

EXPORT Signal load_table(word snapshot, word seat_policies, word steps_for_a_decision) {
    policies = seat_policies;
    steps_left = steps = steps_for_a_decision;
    return settled(take_table, &snapshot);
}

static word show_table(const word *unused) {
    (void)unused;
    return save_table();
}

// A snapshot of the table as it stands, or NONE.
EXPORT word table_now(void) {
    word snapshot = NONE;
    attempt(show_table, NULL, &snapshot);
    return snapshot;
}

EXPORT word result_now(void) { return table.result; }
EXPORT word rules_fired(void) { return fired; }
EXPORT word cards_named(void) { return named; }
EXPORT Notes *notes_taken(word kind) {
    return !kind ? &lessons.decisions : kind == 1 ? &lessons.positions : &lessons.pulls;
}

static word choose_as_a_bot(void) {
    word moves = menu(), policy = item(policies, table.seat);
    uint64_t *stream = &course.streams[table.seat];
    course.offered = length(moves);
    if (length(moves) < 2 || policy == NONE)
        return item(moves, length(moves) > 1 ? below(stream, length(moves)) : 0);
    if (!is_list(policy)) {
        word places = favourites(moves, policy);
        return item(moves, item(places, length(places) > 1 ? below(stream, length(places)) : 0));
    }
    Choice choice = weigh(moves, policy);
    word chosen = picked_by(&choice, below(stream, choice.total));
    if (course.is_training)
        note_choice(&choice, chosen);
    return item(moves, chosen);
}

static word play_game(const word *seed) {
    return_to(start);
    table.chance = derive(*seed, GAME_STREAM);
    for (word seat = 0; seat < game.players; seat++)
        course.streams[seat] = derive(derive(*seed, BOT_STREAM), seat);
    memset(items(fired), 0, length(fired) * sizeof(word));
    memset(items(named), 0, length(named) * sizeof(word));
    lessons.decisions.count = lessons.positions.count = lessons.pulls.count = 0;
    course.choose = choose_as_a_bot;
    course.option = NONE;
    course.decisions = -1; // beginning is no decision
    course.offered = course.choices = 0;
    return play_on(NULL);
}

static word row_width(void) { return SCORES + game.players + length(game.measures); }

static word write_measures(const word *figures) {
    EACH (measure, game.measures) {
        steps_left = steps;
        ((word *)*figures)[measure_at] = or_none(item(measure, 0), items(measure) + 1);
        spend(0);
    }
    return true;
}

static void write_row(word *row, Signal signal) {
    if (signal != GIVEN_UP && length(game.measures)) {
        word left = steps_left;
        is_studying = true;
        signal = settled(write_measures, WORDS((word)(row + SCORES + game.players))) == RETURNED ? signal : GIVEN_UP;
        is_studying = false, steps_left = left;
    }
    memset(row, 0, (SCORES + game.players) * sizeof(word));
    row[HOW_IT_STOPPED] = signal, row[DECISIONS] = course.decisions, row[CHOICES] = course.choices;
    if (signal != GAME_OVER)
        return;
    const word *result = items(table.result);
    row[WINNERS] = bits_of(result[0]), row[LAST_RULE] = result[2], row[WAS_CAPPED] = result[3];
    row[PLAYERS_LEFT] = length(table.players);
    memcpy(row + SCORES, items(result[1]), game.players * sizeof(word));
}

// Plays on until all the games are played, or for so many steps. The next call then carries on.
EXPORT void play_series(Series *series, word patience) {
    for (course.patience = patience; series->played < series->count; series->played++) {
        word seed = derive(derive(series->seed, SERIES_STREAM), series->first + series->played * series->stride);
        course.most_decisions = series->most_decisions, course.is_training = series->is_training;
        Signal signal = settled(course.is_paused ? play_on : play_game, &seed);
        if (signal == PAUSED)
            return;
        write_row(series->rows + series->played * row_width(), signal);
        course.patience -= steps - steps_left;
    }
}

static word imagine_table(const word *given) {
    return_to(real);
    redeal(real.snapshot, given[0], given[1]);
    start.snapshot = save_table();
    start.end = heap_mark();
    return true;
}

// Rollouts then start from the imagined table.
EXPORT Signal imagine(word pools, uint64_t seed) { return settled(imagine_table, WORDS(pools, seed)); }

static word choose_by_a_draw(void) {
    word policy = item(policies, table.seat);
    double draw = *course.draws++;
    if (policy == NONE || length(table.options) < 2)
        return item(table.options, draw * length(table.options));
    Choice choice = weigh(table.options, policy);
    return item(table.options, picked_by(&choice, draw * choice.total));
}

static word start_rollout(const word *option) {
    return_to(start);
    table.chance = *course.draws++ * 0x1p53;
    course.choose = choose_by_a_draw, course.is_training = false;
    course.option = item(table.options, *option);
    course.decisions = course.offered = 0;
    return play_on(NULL);
}

// Takes the option with this index, and plays on at random. There must be one more draw than the horizon.
// After a pause, the next call carries on. `drawn` is set to how many draws have been used.
EXPORT Signal roll_out(word option, word horizon, const double *draws, word *drawn, word patience) {
    course.draws = draws + *drawn;
    course.most_decisions = horizon;
    course.patience = patience;
    Signal signal = settled(*drawn ? play_on : start_rollout, &option);
    *drawn = course.draws - draws;
    return signal;
}
