// Cards: where they are, and their moving. See `runtime/zones.py` and `runtime/exchanges.py`.
#include "runtime.h"

_Static_assert(2 * MOST_SLOTS <= LIMIT_PLACES_ON_CARDS, "a table that Python refuses must be given up here");

static bool has_twins(void) { return game.has_copies && table.format > 1; }

// The player who controls what is put in a zone.
word holder_of(word zone) {
    word carrier = host(&game.zones, zone);
    return carrier == NONE ? zone_place(zone)->player : card(carrier)->controller;
}

static void lift(word id) {
    word zone = card(id)->where, from = pile(zone);
    bool is_at_an_end = op_last(from) == id || op_first(from) == id;
    set_slot(&zones, zone, is_at_an_end ? slice(from, op_last(from) != id, length(from) - 1) : all_but(from, id));
}

static void lay(word id, word zone, word height) { set_slot(&zones, zone, inserted(pile(zone), height, id)); }

static void arrive(word id, word zone, word seen, word holder) {
    Card *its = edited(id);
    its->where = zone;
    its->known |= seen;
    if (holder != NONE)
        its->controller = holder;
}

bool op_in_its_zone(word id) {
    return is_flagged(item(game.active_in, card(id)->face), zone_place(card(id)->where)->kind);
}

// A card's rules are as old as its last move from where they did not work.
static void renew(word id) {
    if (length(game.active_in) && !op_in_its_zone(id))
        edited(id)->since = ++table.clock;
}

static void put(word moved, word zone, bool to_bottom) {
    const Place *goal = zone_place(zone);
    word holder = holder_of(zone), seen = sight(&game.zones, zone), sources = EMPTY;
    word seen_on_top = goal->shows_top && length(moved) == 1 ? game.everyone : seen;
    note_placement();
    if (has_twins())
        forget_twins(moved, seen_on_top);
    spend(length(moved) * cards.count >> 10);
    EACH (id, moved) {
        word source = card(id)->where;
        require(source != game.catalogue && zone != game.catalogue);
        if (!contains(sources, source))
            sources = append(sources, source);
        lift(id);
        lay(id, zone, to_bottom ? 0 : MOST_ITEMS);
        renew(id);
        if (length(game.wakes_in) && is_flagged(item(game.wakes_in, card(id)->face), goal->kind))
            note_waking();
        arrive(id, zone, seen, holder);
    }
    if (length(moved) == 1 && op_last(pile(zone)) == item(moved, 0))
        seen = seen_on_top;
    EACH (source, sources) {
        if (zone_place(source)->shows_top)
            show_top(source);
        else
            lose_track(source, moved, seen);
    }
    show_top(zone);
}

void op_move_all(word moved, word zone, word to_bottom) {
    put(moved, zone, is_true(to_bottom));
    if (game.keeps_counters)
        EACH (id, moved)
            call_back(game.leave, &id);
}

void op_move_lingering(word id, word zone, word to_bottom) {
    word moved = MAKE(id);
    op_finish_leaving(moved);
    put(moved, zone, is_true(to_bottom));
    if (game.keeps_counters)
        table.leaving = with(table.leaving, id);
}

void op_finish_leaving(word moved) {
    EACH (id, moved) {
        if (contains(table.leaving, id)) {
            table.leaving = op_without(table.leaving, MAKE(id));
            call_back(game.leave, &id);
        }
    }
}

void op_start_in(word moved, word zone) {
    op_move_all(moved, zone, false);
    EACH (id, moved) {
        edited(id)->known = sight(&game.zones, zone);
        edited(id)->home = zone_place(zone)->kind;
    }
    show_top(zone);
}

// Takes the cards up in packets, each of which goes from one zone to one other.
static void lift_packets(word moved, word sources, word goals) {
    for (word waiting = op_range(0, length(moved) - 1); length(waiting);) {
        word source = item(sources, item(waiting, 0)), goal = item(goals, item(waiting, 0));
        word packet = EMPTY, later = EMPTY, seen = sight(&game.zones, goal);
        EACH (at, waiting) {
            if (item(sources, at) == source && item(goals, at) == goal)
                packet = append(packet, item(moved, at));
            else
                later = append(later, at);
        }
        if (game.has_copies)
            forget_twins(packet, seen);
        EACH (id, packet) {
            lift(id);
            edited(id)->known |= seen;
        }
        lose_track(source, packet, seen);
        waiting = later;
    }
}

// All leave before any arrives. A card that is named twice goes to the later of its zones.
void op_exchange(word named, word named_zones, word in_place) {
    word moved = op_distinct(named), count = length(moved);
    word sources = allocate(count), goals = allocate(count), heights = allocate(count), turns = allocate(count);
    require(length(named) == length(named_zones) && !contains(named_zones, game.catalogue));
    EACH (id, named)
        items(goals)[index_of(moved, id)] = item(named_zones, id_at);
    EACH (id, moved) {
        word source = items(sources)[id_at] = card(id)->where;
        require(source != game.catalogue);
        items(heights)[count - 1 - id_at] = is_true(in_place) ? index_of(pile(source), id) : MOST_ITEMS;
    }
    EACH (id, moved)
        items(turns)[id_at] = is_true(in_place) ? item(heights, id_at) * cards.count + id : 0;
    spend(count * cards.count >> 10);
    op_finish_leaving(named);
    lift_packets(moved, sources, goals);
    EACH (at, op_sorted(op_range(0, count - 1), turns)) {
        word id = item(moved, at), zone = item(goals, at);
        lay(id, zone, item(heights, at));
        renew(id);
        edited(id)->where = zone;
        arrive(id, zone, 0, holder_of(zone));
    }
    EACH (zone, op_join(sources, named_zones))
        show_top(zone);
    note_waking();
    note_placement();
    if (game.keeps_counters)
        table.leaving = op_join(table.leaving, moved);
}

// The next four are for games in which a move changes only where a card is and who has seen it.
static word add_all(word moved, word zone) {
    note_placement();
    word seen = sight(&game.zones, zone), holder = zone_place(zone)->player;
    set_slot(&zones, zone, op_join(pile(zone), moved));
    EACH (id, moved)
        arrive(id, zone, seen, holder);
    return seen;
}

void op_move_zone(word source, word zone) {
    word moved = pile(source);
    set_slot(&zones, source, EMPTY);
    if (length(moved))
        add_all(moved, zone);
}

void op_deal(word source, word count, word zone) {
    if (count > length(pile(source)))
        op_fall_short();
    if (count <= 0)
        return;
    word moved = op_top_few(pile(source), count);
    if (has_twins())
        forget_twins(moved, sight(&game.zones, zone));
    set_slot(&zones, source, op_first_few(pile(source), length(pile(source)) - length(moved)));
    lose_track(source, moved, add_all(moved, zone));
}

void op_transfer(word id, word zone) {
    note_placement();
    lift(id);
    set_slot(&zones, zone, with(pile(zone), id));
}

void op_transfer_all(word source, word zone) {
    note_placement();
    word moved = pile(source);
    set_slot(&zones, source, EMPTY);
    set_slot(&zones, zone, op_join(pile(zone), moved));
}

void op_shuffle(word zone) {
    word seen = sight(&game.zones, zone);
    note_placement();
    set_slot(&zones, zone, shuffled(&table.chance, pile(zone)));
    EACH (id, pile(zone))
        edited(id)->known = seen;
    show_top(zone);
}

// The number of a card's name is its face.
word op_create_named(word name, word zone) {
    if (!is_below(name, length(game.texts)))
        return op_fall_short(), NONE;
    require(cards.count < LIMIT_CARDS);
    spend(cards.count >> 5);
    word owner = holder_of(zone), id = cards.count++;
    *card(id) = (Card){zone, 0, owner, ++table.clock, name, owner, zone_place(zone)->kind};
    if (zone != game.catalogue)
        table.cards = with(table.cards, id);
    forget_rules_at_work();
    for (word made = 0; made < game.zones.per_card; made++)
        push(&zones, EMPTY);
    for (word made = 0; made < game.counters.per_card; made++)
        push(&counters, NONE);
    lay(id, zone, MOST_ITEMS);
    edited(id)->known = zone == game.outside ? game.everyone : sight(&game.zones, zone);
    call_back(game.new_card, &id);
    show_top(zone);
    return id;
}

void op_store(word value, word at) { set_slot(&counters, at, value); }

void op_set_controller(word id, word player) {
    edited(id)->controller = player;
    note_placement();
}

word op_card_named(word name) {
    EACH (id, table.cards)
        if (card(id)->face == name)
            return id;
    return NONE;
}

word op_cards_in(word first_zone, word count) {
    word found = EMPTY;
    for (word zone = first_zone; zone < first_zone + count; zone++)
        found = op_join(found, pile(zone));
    return found;
}

word op_cards_on_cards(word kind) {
    word found = EMPTY;
    for (word zone = game.zones.shared; zone < zones.count; zone++)
        if (length(pile(zone)) && zone_place(zone)->kind == kind)
            found = op_join(found, pile(zone));
    return found;
}

// The first index of a zone on a card is that card.
static word index_at(word zone, word position) {
    word carrier = host(&game.zones, zone), indices = zone_place(zone)->indices;
    return carrier == NONE ? item(indices, position) : position ? item(indices, position - 1) : carrier;
}

bool zone_is(word zone, word kind, word count, const word *indices) {
    if (zone == NONE || zone_place(zone)->kind != kind)
        return false;
    for (word position = 0; position < count; position++)
        if (index_at(zone, position) != indices[position])
            return false;
    return true;
}

// `positions` says, for each kind of zone, which of its indices is meant.
word op_zone_index(word positions, word zone) {
    word position = item(positions, zone_place(zone)->kind);
    return position == NONE ? NONE : index_at(zone, position);
}

bool op_has(word texts, word keyword) {
    EACH (text, texts)
        if (text != NONE && contains(item(game.keywords, text), keyword))
            return true;
    return false;
}
