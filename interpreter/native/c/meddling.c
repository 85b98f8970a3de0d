// Keeps a card from some seats, or follows one to the seat that gets it. See `runtime/meddling.py`.
#include "runtime.h"

enum { UNSEEN, TURNED_UP, DEALT, WON };

typedef struct {
    word route, seat;
} Arrival;

typedef struct {
    word seats, face, when_held; // who may not choose which card
    word followed; // a card, or NONE
    Arrival *arrival; // this game's
} Meddler;

static Meddler *meddler;
static word mover;

// With NULL, games are left alone.
EXPORT void meddle_as(Meddler *who) { meddler = who; }

void begin_meddling(void) { mover = NONE; }

static void follow(void) {
    if (meddler->followed == NONE || meddler->arrival->route >= DEALT)
        return;
    const Card *followed = card(meddler->followed);
    bool is_unseen = meddler->arrival->route == UNSEEN;
    if (followed->controller != NONE)
        *meddler->arrival = (Arrival){is_unseen ? DEALT : WON, followed->controller};
    else if (is_unseen && followed->known)
        *meddler->arrival = (Arrival){TURNED_UP, mover};
    mover = table.seat;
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
    if (!(meddler->seats >> table.seat & 1))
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
    meddler->arrival++;
}
