// Keeps a card from one seat, or follows one to the seat that is dealt it. See `runtime/meddling.py`.
#include "runtime.h"

typedef struct {
    word seat, face, when_held; // who may not choose which card. The seat is NONE if all may
    word followed; // a card, or NONE
    word *receivers; // where the next game's is written
} Meddler;

static Meddler *meddler;
static bool is_following;

// With NULL, games are left alone.
EXPORT void meddle_as(Meddler *who) { meddler = who; }

void begin_meddling(void) { is_following = meddler && meddler->followed != NONE; }

static void follow(void) {
    if (!is_following)
        return;
    const Card *followed = card(meddler->followed);
    *meddler->receivers = followed->controller;
    is_following = followed->controller == NONE && !followed->known;
}

static bool is_barred(word option) {
    EACH (id, cards_named_by(option))
        if (card(id)->face == meddler->face && holder_of(card(id)->where) == (meddler->when_held ? table.seat : NONE))
            return true;
    return false;
}

// Before a bot is asked for its move.
void meddle(void) {
    if (!meddler)
        return;
    follow();
    if (table.seat != meddler->seat)
        return;
    word allowed = EMPTY;
    EACH (option, table.options)
        if (!is_barred(option))
            allowed = append(allowed, option);
    if (length(allowed))
        table.options = allowed;
}

void end_meddling(Signal signal) {
    if (!meddler)
        return;
    if (signal != GIVEN_UP)
        follow();
    meddler->receivers++;
}
