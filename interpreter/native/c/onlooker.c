// Watches the games of a series for who leads, and for which cards are taken. See `runtime/onlooker.py`.
#include "runtime.h"

#define MOST_TRACKS 64
#define MOST_SHIFTS (1 << 20) // in one game, which may go on until it is capped

enum { OF_A_ROUTINE, OF_A_COUNTER, OF_A_ZONE }; // the kinds of gauge
enum { LEAD_CHANGES, HALFWAY_LEADERS, LAST_LEADERS, LEAD_FIELDS }; // what is written of each track, for each game

typedef struct {
    word gauge_count;
    const word *gauges; // the kind of each, and then its routine or its first slot
    word *leads; // where the next game's are written
    word *offers; // for each face, how often it has been on offer, and then how often taken
} Onlooker;

static Onlooker *onlooker;

// Of the game that is being played.
static struct {
    word looks, leaders[MOST_TRACKS], offers[2 * LIMIT_CARDS], shift_count;
    struct {
        word look, track, leaders;
    } shifts[MOST_SHIFTS];
} noticed;

// With NULL, nobody watches.
EXPORT void look_on(Onlooker *who) { onlooker = who; }

void begin_looking(void) {
    if (!onlooker)
        return;
    require(2 * onlooker->gauge_count <= MOST_TRACKS && length(game.texts) <= LIMIT_CARDS);
    noticed.looks = noticed.shift_count = 0;
    memset(noticed.leaders, 0, sizeof noticed.leaders);
    memset(noticed.offers, 0, 2 * length(game.texts) * sizeof(word));
}

static word gauged(const word *gauge, word seat) {
    if (gauge[0] != OF_A_ROUTINE)
        return gauge[0] == OF_A_ZONE ? length(pile(gauge[1] + seat)) : *slot(&counters, gauge[1] + seat);
    word figure = NONE;
    uint64_t chance = table.chance;
    is_studying = true;
    Signal signal = attempt(shape(gauge[1])->run, &seat, &figure);
    is_studying = false;
    table.chance = chance;
    require(signal == RETURNED || signal == NONE_USED || signal == OUT_OF_RANGE);
    return figure;
}

static void note_leaders(word track, word leaders) {
    if (2 * __builtin_popcountll(leaders) > game.players)
        leaders = 0;
    if (leaders == noticed.leaders[track])
        return;
    require(noticed.shift_count < MOST_SHIFTS);
    word at = noticed.shift_count++;
    noticed.shifts[at].look = noticed.looks, noticed.shifts[at].track = track;
    noticed.shifts[at].leaders = noticed.leaders[track] = leaders;
}

static void look_at_leaders(void) {
    for (word at = 0; at < onlooker->gauge_count; at++) {
        word figures[LIMIT_PLAYERS], most = NONE, least = INT64_MAX, highest = 0, lowest = 0;
        for (word seat = 0; seat < game.players; seat++) {
            figures[seat] = gauged(onlooker->gauges + 2 * at, seat);
            most = op_larger(most, figures[seat]), least = op_smaller(least, figures[seat]);
        }
        for (word seat = 0; seat < game.players && least != NONE; seat++)
            highest |= (word)(figures[seat] == most) << seat, lowest |= (word)(figures[seat] == least) << seat;
        note_leaders(2 * at, highest);
        note_leaders(2 * at + 1, lowest);
    }
    noticed.looks++;
}

// Each once. A card that lies with another player is a target, and not on offer.
static word faces_offered(word option) {
    word faces = EMPTY;
    EACH (id, cards_named_by(option)) {
        word holder = holder_of(card(id)->where);
        if ((holder == NONE || holder == table.seat) && !contains(faces, card(id)->face))
            faces = append(faces, card(id)->face);
    }
    return faces;
}

static void look_at_offers(word chosen) {
    static word namings[LIMIT_CARDS]; // by face
    word faces = EMPTY, taken = faces_offered(chosen);
    memset(namings, 0, length(game.texts) * sizeof(word));
    EACH (option, table.options)
        EACH (face, faces_offered(option))
            if (!namings[face]++)
                faces = append(faces, face);
    EACH (face, faces)
        if (namings[face] < length(table.options))
            noticed.offers[2 * face]++, noticed.offers[2 * face + 1] += contains(taken, face);
}

// Before an option is taken.
void look_at_decision(word option) {
    if (!onlooker)
        return;
    look_at_leaders();
    look_at_offers(option);
}

static word write_leads(const word *unused) {
    (void)unused;
    look_at_leaders();
    for (word at = 0; at < noticed.shift_count; at++) {
        word *lead = onlooker->leads + noticed.shifts[at].track * LEAD_FIELDS, leaders = noticed.shifts[at].leaders;
        if (noticed.shifts[at].look <= (noticed.looks - 1) / 2)
            lead[HALFWAY_LEADERS] = leaders;
        if (leaders) {
            lead[LEAD_CHANGES] += lead[LAST_LEADERS] && !(lead[LAST_LEADERS] & leaders);
            lead[LAST_LEADERS] = leaders;
        }
    }
    for (word at = 0; at < 2 * length(game.texts); at++)
        onlooker->offers[at] += noticed.offers[at];
    return true;
}

// Takes how the game stopped, and returns the same, unless the last look is given up.
Signal end_looking(Signal signal) {
    if (!onlooker)
        return signal;
    word unused;
    if (signal != GIVEN_UP && attempt(write_leads, NULL, &unused) != RETURNED)
        signal = GIVEN_UP;
    onlooker->leads += 2 * onlooker->gauge_count * LEAD_FIELDS;
    return signal;
}
