// The game's description, which the generated source defines, and the one table that it is played on.
#pragma once

#include "values.h"

#define MOST_SLOTS 250000 // zones, counters or frames
#define MOST_IDLE 256 // later groups are always looked up

// The fields with which records begin, as in `program/shapes.py`.
enum { SHAPE };
enum { THIS = 1, YOU, AGE };
enum { SERIAL = 1, PARENT, BEGUN };
enum { ITS_RULE = 1, PICKED = 3 };

// A type is one of these, with LIST_OF added for each list around it.
enum { PLAIN, CARD, ZONE, RECORD, LIST_OF };

// What a field is to the name of a move.
enum { IS_CHOSEN = 1, IS_NAMED = 2 };

// Gives a value, or else whether a player must now decide.
typedef word (*Routine)(const word *given);

// A zone or a counter.
typedef struct {
    word kind, player, team, indices;
    word seen; // a bit for each seat, or NONE if that can change in play
    bool is_private, shows_top;
    Routine holds; // of a zone, whether a card may lie in it
    word type; // of a counter
    bool is_printed; // a counter whose first value comes from its card
} Place;

// The shared places come first, and then a row of them for each card.
typedef struct {
    word shared, per_card;
    const Place *places;
} Layout;

// What is known of all the records of one shape.
typedef struct {
    word types;
    Routine run; // carries on from a frame, starts a job, or carries out a rule
    Routine test; // from here on, of a rule
    word zones, rank, step, position, ability, subject_at;
    word roles; // from here on, of an option
    word labels; // for each field that may be masked, the shape of the routine that works it out
} Shape;

typedef struct {
    word (*answer)(const word *frame, word option);
    word forms;
    bool is_bare, ends_cost;
    bool is_plain; // each option is a move of its own
} Prompt;

// As in `program/__init__.py`.
typedef struct {
    word shapes, always, for_players, by_text, lasting, zones, slots;
    bool by_age, is_granted, judges_itself, sets_aside;
} Group;

typedef struct {
    word players, everyone, outside, catalogue;
    Layout zones, counters;
    word shape_count, prompt_count, group_count;
    const Shape *shapes;
    const Prompt *prompts;
    const Group *groups;
    word text_changers; // a group, or NONE
    word texts, active_in, wakes_in; // by face
    word keywords, abilities; // by text
    word adjusted; // for each attribute that rules change: its routine's shape, its column, and whether it is watched
    word measures; // for each figure: the shape of its routine, and then its seat if it has one
    word win, lose, draw, finale;
    bool has_copies, keeps_counters, changes_text, has_decks, is_traced;
    Routine team, score, is_active, text, new_card, leave;
} Game;

typedef struct {
    word where, known, controller, since, face, owner, home;
} Card;

// As in `runtime/table.py`. `tables.py` writes those up to `chance`, in this order.
typedef struct {
    word active, asker, cancelled, cards, checked, clock, ending, event, format, found, handoff, judging, lasting;
    word leaving, options, order, paying, picking, players, prompt, replacing, result, rolls, seat, secret, strict;
    word thwarted, used, verdicts, waiting, winners;
    uint64_t chance; // from here on they are no values, and the collector leaves them alone
    word is_trial;
    word census; // a new number whenever a card is made
    word placement; // and whenever a card, a rule or a player comes or goes
    bool idle[MOST_IDLE]; // the groups with no rule at work, until one may have come into play
} Table;

typedef struct {
    word count, at[MOST_SLOTS];
} Slots;

typedef struct {
    word count;
    Card at[LIMIT_CARDS];
} Cards;

extern const Game game;
extern Table table;
extern Cards cards;
extern Slots zones, counters, frames;

INLINE Card *card(word id) {
    require(is_below(id, cards.count));
    return &cards.at[id];
}

INLINE word *slot(Slots *slots, word index) {
    require(is_below(index, slots->count));
    return &slots->at[index];
}

// In a trial, every change to a card, a zone or a counter is noted first, so that it can be undone.
void note_change(word *cells, word count);

INLINE Card *edited(word id) {
    if (table.is_trial)
        note_change((word *)card(id), sizeof(Card) / sizeof(word));
    return card(id);
}

INLINE void set_slot(Slots *slots, word index, word value) {
    if (table.is_trial)
        note_change(slot(slots, index), 1);
    *slot(slots, index) = value;
}

INLINE void push(Slots *slots, word value) {
    require(slots->count < MOST_SLOTS);
    slots->at[slots->count++] = value;
}

INLINE const Shape *shape(word number) {
    require(is_below(number, game.shape_count));
    return &game.shapes[number];
}

INLINE const Shape *shape_of(word record) { return shape(item(record, SHAPE)); }

INLINE const Place *place(const Layout *layout, word index) {
    if (is_below(index, layout->shared))
        return &layout->places[index];
    require(index >= 0 && layout->per_card);
    return &layout->places[layout->shared + (index - layout->shared) % layout->per_card];
}

// The card that a zone or a counter is on.
INLINE word host(const Layout *layout, word index) {
    return index < layout->shared ? NONE : (index - layout->shared) / layout->per_card;
}

INLINE const Place *zone_place(word zone) { return place(&game.zones, zone); }
INLINE word pile(word zone) { return *slot(&zones, zone); }
