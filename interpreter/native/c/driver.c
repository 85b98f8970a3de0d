// Runs frames until a player must decide, unwinds them, and tries payments. See `runtime/driver.py`.
#include <setjmp.h>

#include "runtime.h"

#ifdef _WIN32
#define SET_JUMP setjmp
#define LONG_JUMP longjmp
#else // these do not save the signal mask, which would cost a system call
#define SET_JUMP _setjmp
#define LONG_JUMP _longjmp
#endif

#define CALLS_IN_A_CALLBACK 10 // about the most that Python makes on its way through the runtime and back

word steps_left, depth;
const Reading *reading;
static jmp_buf *innermost;
static Signal raised;

void unwind(Signal signal) {
    raised = signal;
    LONG_JUMP(*innermost, 1);
}

void give_up(void) { unwind(GIVEN_UP); }
void none_used(void) { unwind(NONE_USED); }
void out_of_range(void) { unwind(OUT_OF_RANGE); }

word call_back(Routine routine, const word *given) {
    require(routine);
    descend(CALLS_IN_A_CALLBACK);
    return ascend(CALLS_IN_A_CALLBACK, routine(given));
}

// Runs a routine, and catches whatever unwinds it. `result` is left alone then.
Signal attempt(Routine routine, const word *given, word *result) {
    jmp_buf here, *const outer = innermost;
    const Reading *const was_reading = reading;
    const word was_depth = depth;
    innermost = &here;
    if (!SET_JUMP(here)) {
        *result = call_back(routine, given);
        raised = RETURNED;
    }
    innermost = outer, reading = was_reading, depth = was_depth;
    return raised;
}

word or_none(word routine, const word *given) {
    word result = NONE;
    Signal signal = attempt(shape(routine)->run, given, &result);
    if (signal != RETURNED && signal != NONE_USED)
        unwind(signal);
    return result;
}

void push_frame(word count, const word *values) { push(&frames, make(count, values)); }

static word pop_frame(void) {
    require(frames.count > 0);
    return frames.at[--frames.count];
}

// Carries on from the top frame. Returns whether a player must now decide.
bool resume(void) {
    word frame = pop_frame();
    Routine run = shape_of(frame)->run;
    require(run);
    return run(items(frame) + 1);
}

const Prompt *current_prompt(void) {
    require(is_below(table.prompt, game.prompt_count));
    return &game.prompts[table.prompt];
}

// Takes an option, and plays on to the next decision. With NONE, it starts from the top frame.
word carry_on(const word *option) {
    bool must_decide = *option != NONE && current_prompt()->answer(items(pop_frame()) + 1, *option);
    while (!must_decide)
        must_decide = resume();
    return true;
}

void op_no_move(word player) {
    op_fall_short();
    require(player == NONE);
}

void op_open_secret(void) { table.secret = MAKE(make(frames.count, frames.at), EMPTY); }

void op_note_secret(word option) {
    word answers = with(item(table.secret, 1), MAKE(table.seat, index_of(table.options, option)));
    table.secret = MAKE(item(table.secret, 0), answers);
}

void op_end_cost(void) {
    if (!--table.paying && table.is_trial)
        unwind(PAID);
}

// Goes through the choices that follow an option, depth first, until some way ends otherwise than UNPAID.
static Signal try_paying(word option, word *tries) {
    require(++*tries < LIMIT_SEARCH_STEPS);
    spend(1);
    word unused;
    Signal signal = attempt(carry_on, &option, &unused);
    if (signal != RETURNED)
        return signal == GAME_OVER ? PAID : signal;
    descend(CALLS_IN_A_CALLBACK);
    Checkpoint fork;
    set_checkpoint(&fork);
    EACH (next, table.options) {
        if ((signal = try_paying(next, tries)) != UNPAID)
            break;
        go_back_to(&fork);
    }
    return ascend(CALLS_IN_A_CALLBACK, signal);
}

static bool leads_to_payment(const Checkpoint *real, word option) {
    word tries = 0;
    table.is_trial = true;
    Signal signal = try_paying(option, &tries);
    go_back_to(real);
    if (signal != PAID && signal != UNPAID)
        unwind(signal);
    return signal == PAID;
}

bool op_can_pay(word job) {
    Checkpoint real;
    set_checkpoint(&real);
    frames.count = table.paying = table.strict = 0;
    table.secret = NONE;
    push(&frames, job);
    return leads_to_payment(&real, NONE);
}

// In the middle of a cost, only the choices that can finish it are offered.
void op_keep_payable(void) {
    if (!table.paying || table.is_trial || (current_prompt()->ends_cost && table.paying == 1))
        return;
    word payable = reserved(EMPTY, length(table.options));
    Checkpoint real;
    set_checkpoint(&real);
    EACH (option, table.options)
        payable = append_if(payable, option, leads_to_payment(&real, option));
    if (length(payable))
        table.options = payable;
}
