// Imagines a table that the player to decide cannot tell from the real one. See `api/samples.py`.
//
// This is Python's first attempt, and no more. Unless the deal plainly looks the same, Python takes over.
#include "runtime.h"

typedef struct {
    word placed; // by place, the card that it gets. A place goes by the number of the card that really lies there
    word allowed; // by card, the places that it may go to
} Deal;

static bool fits(word id, word place) {
    Routine holds = zone_place(card(place)->where)->holds;
    return !holds || is_true(call_back(holds, &id));
}

// Finds a chain of cards of which each can take the next one's place, and the last a free one.
static void make_room(Deal deal, word id) {
    word wanted_from = filled(cards.count, UNKNOWN), queue = append(EMPTY, NONE);
    for (word at = 0;; at++) {
        word from = item(queue, at), moving = from == NONE ? id : item(deal.placed, from);
        EACH (place, item(deal.allowed, moving)) {
            if (item(wanted_from, place) != UNKNOWN || !fits(moving, place))
                continue;
            items(wanted_from)[place] = from;
            queue = append(queue, place);
            if (item(deal.placed, place) != NONE)
                continue;
            for (; place != NONE; place = from) {
                from = item(wanted_from, place);
                items(deal.placed)[place] = from == NONE ? id : item(deal.placed, from);
            }
            return;
        }
    }
}

// For each card, the one that takes its place. A pool is some places, and some cards that could be in any of them.
static word dealt(word pools, uint64_t *chance) {
    Deal deal = {filled(cards.count, NONE), filled(cards.count, EMPTY)};
    EACH (pool, pools) {
        word free = EMPTY;
        EACH (place, item(pool, 0))
            if (item(deal.placed, place) == NONE)
                free = append(free, place);
        free = shuffled(chance, free);
        EACH (id, shuffled(chance, item(pool, 1))) {
            require(is_below(id, cards.count));
            items(deal.allowed)[id] = item(pool, 0);
            word at = length(free) - 1;
            while (at >= 0 && !(item(deal.placed, item(free, at)) == NONE && fits(id, item(free, at))))
                at--;
            if (at < 0)
                make_room(deal, id);
            else
                items(deal.placed)[item(free, at)] = id;
            if (at >= 0 && at == length(free) - 1)
                free = slice(free, 0, at);
        }
    }
    EACH (id, deal.placed)
        if (id == NONE)
            items(deal.placed)[id_at] = id_at;
    return deal.placed;
}

static word moved_slot(const Layout *layout, word index, word new_ids) {
    word carrier = host(layout, index);
    return carrier == NONE ? index : index + (item(new_ids, carrier) - carrier) * layout->per_card;
}

static word renumbered(word value, word type, word new_ids) {
    if (value == NONE || type % LIST_OF == PLAIN)
        return value;
    if (type == CARD || type == ZONE)
        return type == CARD ? item(new_ids, value) : moved_slot(&game.zones, value, new_ids);
    spend(1);
    descend(1);
    word copy = copied(value);
    for (word at = type == RECORD; at < length(value); at++)
        items(copy)[at] =
            renumbered(item(value, at), type == RECORD ? item(shape_of(value)->types, at) : type - LIST_OF, new_ids);
    return ascend(1, copy);
}

// Puts card `new_ids[c]` wherever card `c` is on the real table, in every respect but what is printed on it.
static void renumber_places(word real, word new_ids) {
    EACH (id, new_ids) {
        const Card *old = (const Card *)items(item(real, CARDS)) + id_at;
        Card *new = card(id);
        new->where = moved_slot(&game.zones, old->where, new_ids);
        new->known = old->known, new->controller = old->controller, new->since = old->since;
        new->owner = game.has_decks ? new->owner : old->owner;
    }
    EACH (ids, item(real, ZONES))
        *slot(&zones, moved_slot(&game.zones, ids_at, new_ids)) = renumbered(ids, LIST_OF + CARD, new_ids);
    EACH (value, item(real, COUNTERS)) {
        const Place *its = place(&game.counters, value_at);
        word index = its->is_printed ? value_at : moved_slot(&game.counters, value_at, new_ids);
        *slot(&counters, index) = renumbered(value, its->type, new_ids);
    }
}

static void renumber_records(word new_ids) {
    word *records[] = {&table.event, &table.handoff, &table.picking};
    word *lists[] = {&table.lasting, &table.used, &table.replacing, &table.waiting, &table.found};
    for (size_t at = 0; at < sizeof records / sizeof *records; at++)
        *records[at] = renumbered(*records[at], RECORD, new_ids);
    for (size_t at = 0; at < sizeof lists / sizeof *lists; at++)
        *lists[at] = renumbered(*lists[at], LIST_OF + RECORD, new_ids);
    for (word at = 0; at < frames.count; at++)
        frames.at[at] = renumbered(frames.at[at], RECORD, new_ids);
    table.asker = renumbered(table.asker, CARD, new_ids);
    table.leaving = renumbered(table.leaving, LIST_OF + CARD, new_ids);
    const Prompt *prompt = current_prompt();
    word option = prompt->is_bare ? item(shape(item(prompt->forms, 0))->types, 1) : RECORD;
    table.options = renumbered(table.options, LIST_OF + option, new_ids);
}

// An attribute as a view shows it: as it is printed, if the viewer cannot see all that changes it.
static word shown(word id, word attribute) {
    word routine = item(attribute, 0), printed = item(item(attribute, 1), card(id)->face), value = printed;
    if (printed == NONE)
        return NONE;
    bool is_visible = true;
    Signal signal =
        item(attribute, 2) ? watched(routine, &id, id, &value, &is_visible) : attempt(shape(routine)->run, &id, &value);
    require(signal == RETURNED || signal == NONE_USED);
    return is_visible ? value : printed;
}

// All that the mover sees, and that a redeal could change without moving a card that they see.
static word outlook(void) {
    word seen = EMPTY;
    for (word seat = 0; seat < game.players; seat++)
        seen = append(seen, team_of(seat));
    for (word id = 0; id < cards.count; id++) {
        if (card(id)->where != game.catalogue && sees(seen_by(id))) {
            seen = append(seen, id);
            EACH (attribute, game.adjusted)
                seen = append(seen, shown(id, attribute));
        }
    }
    EACH (option, table.options)
        seen = append(seen, masks_of(option));
    return seen;
}

// The table is the real one when this begins, and the imagined one when it returns.
void redeal(word real, word pools, uint64_t seed) {
    require(table.secret == NONE);
    uint64_t chance = derive(seed, SAMPLE_STREAM);
    word new_ids = dealt(pools, &chance), before = outlook(), prompt = table.prompt, seat = table.seat;
    EACH (id, new_ids)
        require(id == id_at || !sees(seen_by(id)));
    word checked = table.checked;
    bool is_resting = checked != NONE && equal(item(item(checked, 0), 0), how_things_stand());
    table.chance = next_word(&chance);
    table.rolls = EMPTY;
    renumber_places(real, new_ids);
    renumber_records(new_ids);
    forget_rules_at_work();
    table.checked =
        is_resting ? resting(op_join(MAKE(how_things_stand()), removed(item(checked, 0), 0)), item(checked, 2)) : NONE;
    word options = table.options;
    require(resume() && table.prompt == prompt && table.seat == seat && equal(table.options, options));
    require(equal(outlook(), before) && steps_left >= 0);
}
