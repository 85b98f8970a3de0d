// Who knows which card. Random players need this, since it decides which moves read alike.
#include "runtime.h"

word watch = NONE;

// The seats that see a zone or a counter, a bit for each.
word sight(const Layout *layout, word index) {
    const Place *its = place(layout, index);
    if (its->seen != NONE)
        return its->seen;
    if (host(layout, index) != NONE) {
        word controller = card(host(layout, index))->controller;
        return controller == NONE ? 0 : bits_of(MAKE(controller));
    }
    word seats = 0;
    for (word seat = 0; seat < game.players; seat++)
        seats |= (word)(team_of(seat) == its->team) << seat;
    return seats;
}

// The seats that may look at a card now.
word seen_by(word id) {
    word zone = card(id)->where;
    if (zone_place(zone)->shows_top)
        return op_last(pile(zone)) == id ? game.everyone : 0;
    return card(id)->known | sight(&game.zones, zone);
}

// Whether the player who is to decide is among these.
bool sees(word seats) {
    require(is_below(table.seat, game.players));
    return seats >> table.seat & 1;
}

word glance(word id) {
    require(!table.is_trial); // what counts is who follows the card on the real table
    if (id != NONE && id != item(watch, 1)) {
        word zone = card(id)->where, seats = zone_place(zone)->is_private ? sight(&game.zones, zone) : seen_by(id);
        items(watch)[0] &= seats;
    }
    return id;
}

word peek(word at) {
    word seats = sight(&game.counters, at);
    items(watch)[0] &= seats;
    return at;
}

// Runs a routine, and says whether the player who is to decide can see all that it read, but for one card.
Signal watched(word routine, const word *given, word spared, word *result, bool *is_seen) {
    word sources = watch = MAKE(game.everyone, spared);
    Signal signal = attempt(shape(routine)->run, given, result);
    watch = NONE;
    *is_seen = sees(item(sources, 0));
    return signal;
}

// When some cards leave a hand unseen, onlookers no longer know which stayed and which went.
void lose_track(word source, word moved, word seen) {
    if (!zone_place(source)->is_private || !length(pile(source)) || seen == game.everyone)
        return;
    seen |= sight(&game.zones, source);
    EACH (id, pile(source))
        edited(id)->known &= seen;
    EACH (id, moved)
        edited(id)->known &= seen;
}

// A seat that knows of a card in a hand, and sees such a card leave it, cannot tell whether it was that one.
void forget_twins(word leaving, word seen) {
    EACH (id, leaving) {
        word surprised = seen & ~card(id)->known, zone = card(id)->where;
        if (!surprised || !zone_place(zone)->is_private)
            continue;
        EACH (twin, pile(zone)) {
            word unsure = surprised & card(twin)->known;
            if (unsure && card(twin)->face == card(id)->face && !contains(leaving, twin)) {
                edited(twin)->known &= ~unsure;
                surprised &= ~unsure;
            }
        }
    }
}

void show_top(word zone) {
    if (zone_place(zone)->shows_top && length(pile(zone)))
        edited(op_last(pile(zone)))->known = game.everyone;
}

void op_reveal(word shown, word players) {
    word audience = bits_of(players);
    EACH (id, shown)
        edited(id)->known |= audience;
}
