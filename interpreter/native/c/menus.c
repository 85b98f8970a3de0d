// The options that are moves of their own, in the order in which `api/menus.py` lists their names.
//
// No text is made here. Two options are one move if they would read alike, and have the same pattern of cards.
#include "runtime.h"

#define FEW_OPTIONS 16 // are sooner compared in pairs than put in a map

word as_record(word option) {
    return current_prompt()->is_bare ? MAKE(item(current_prompt()->forms, 0), option) : option;
}

static word type_at(word record, word at) { return item(shape_of(record)->types, at); }
static word role_at(word record, word at) { return item(shape_of(record)->roles, at); }
static bool is_seen(word id) { return sees(seen_by(id)); }

static bool refers_to(word value, word type, word id) {
    if (!is_list(value))
        return type == CARD && value == id;
    spend(1);
    descend(1);
    bool is_found = false;
    for (word at = type == RECORD; at < length(value) && !is_found; at++)
        is_found = refers_to(item(value, at), type == RECORD ? type_at(value, at) : type - LIST_OF, id);
    return ascend(1, is_found);
}

// Whether a counter in plain sight points at a card. `places` are the shared ones, or the first card's.
static bool is_pointed_at(word id, word first, word end, word stride) {
    for (word at = first; at < end; at++) {
        word type = game.counters.places[at].type;
        if (type != CARD && type != LIST_OF + CARD)
            continue;
        for (word index = at; index < counters.count; index += stride)
            if (refers_to(counters.at[index], type, id) && sees(sight(&game.counters, index)))
                return true;
    }
    return false;
}

// Whether something tells a card from all its copies: a counter, a rule, a waiting trigger, or cards on it.
static bool is_singled_out(word id) {
    for (word at = 0; at < game.zones.per_card; at++)
        if (length(pile(game.zones.shared + id * game.zones.per_card + at)))
            return true;
    word shared = game.counters.shared, per_card = game.counters.per_card, rows = LIST_OF + RECORD;
    return refers_to(table.lasting, rows, id) || refers_to(table.used, rows, id) ||
           refers_to(table.waiting, rows, id) || is_pointed_at(id, 0, shared, MOST_SLOTS) ||
           is_pointed_at(id, shared, shared + per_card, per_card);
}

// Whether cards of other names lie between two copies. In a hand the order does not tell them apart.
static bool are_parted(word first, word second) {
    word zone = card(first)->where, one = index_of(pile(zone), first), other = index_of(pile(zone), second);
    for (word at = op_smaller(one, other); at < op_larger(one, other) && !zone_place(zone)->is_private; at++)
        if (card(item(pile(zone), at))->face != card(first)->face)
            return true;
    return false;
}

static bool have_the_same_marks(word first, word second) {
    for (word at = 0; at < game.counters.per_card; at++) {
        word one = game.counters.shared + first * game.counters.per_card + at;
        word other = game.counters.shared + second * game.counters.per_card + at;
        if (!equal(op_counter(one), op_counter(other)) && sees(sight(&game.counters, one)))
            return false;
    }
    return true;
}

static bool have_one_label(word first, word second) {
    if (first == second || first == NONE || second == NONE)
        return first == second;
    const Card *one = card(first), *other = card(second);
    return one->face == other->face && one->where == other->where && one->controller == other->controller &&
           one->owner == other->owner && is_seen(first) && is_seen(second) && !are_parted(first, second) &&
           have_the_same_marks(first, second) && !is_singled_out(first) && !is_singled_out(second);
}

// For what a label works out. Only their text could tell whether two different zones, events or rules read alike.
static bool read_alike(word first, word second, word type) {
    if (equal(first, second) || first == NONE || second == NONE || type == PLAIN)
        return equal(first, second);
    if (type < LIST_OF) {
        require(type == CARD && is_seen(first) && is_seen(second));
        return card(first)->face == card(second)->face;
    }
    bool are_alike = length(first) == length(second);
    for (word at = 0; at < length(first) && are_alike; at++)
        are_alike = read_alike(item(first, at), item(second, at), type - LIST_OF);
    return are_alike;
}

// A bit for each field that is made from what the mover cannot see.
word masks_of(word option) {
    word record = as_record(option), masks = 0, unused;
    EACH (label, shape_of(record)->labels) {
        bool is_visible = true;
        if (label != NONE)
            require(label_at < 63 && watched(label, WORDS(table.seat, record), NONE, &unused, &is_visible) == RETURNED);
        masks |= is_visible ? 0 : (word)1 << label_at;
    }
    return masks;
}

// The first field that holds the same card as this one.
static word first_holding(word record, word at) {
    word first = 1;
    while (type_at(record, first) != CARD || item(record, first) != item(record, at))
        first++;
    return first;
}

static bool are_one_move(word first_option, word second_option) {
    word first = as_record(first_option), second = as_record(second_option), masks = masks_of(first_option);
    if (item(first, SHAPE) != item(second, SHAPE) || masks != masks_of(second_option))
        return false;
    for (word at = 1; at < length(first); at++) {
        word one = item(first, at), other = item(second, at), role = role_at(first, at), type = type_at(first, at);
        // Where a field is masked, the choices that the label does not name stand in for it.
        bool is_named = role & IS_CHOSEN ? role & IS_NAMED || masks : !(at < 63 && masks >> at & 1);
        if (type == CARD
                ? first_holding(first, at) != first_holding(second, at) || (is_named && !have_one_label(one, other))
            : role & IS_CHOSEN ? !equal(one, other)
                               : is_named && !read_alike(one, other, type))
            return false;
    }
    return true;
}

// Equal for options that may be one move. It also notes whether the mover sees all of the option's cards.
static word signature(word record, bool *sees_all) {
    const Shape *form = shape_of(record);
    uint64_t hash = item(record, SHAPE);
    for (word at = 1; at < length(record); at++) {
        word value = item(record, at), role = item(form->roles, at);
        if (item(form->types, at) == CARD && value != NONE) {
            bool is_visible = is_seen(value);
            *sees_all &= is_visible;
            value = role != (IS_CHOSEN | IS_NAMED) ? 0
                    : is_visible                   ? card(value)->where << 20 | card(value)->face
                                                   : ~value;
        }
        hash = (hash + (role & IS_CHOSEN && !is_list(value) ? value : 0)) * 0x9E3779B97F4A7C15;
    }
    return hash >> 2;
}

// A card goes by its zone and then its height.
static word position_key(word record, word at) {
    word value = item(record, at);
    if (value == NONE || is_list(value))
        return 0;
    return type_at(record, at) == CARD ? card(value)->where * MOST_ITEMS + index_of(pile(card(value)->where), value)
                                       : value;
}

static bool lies_before(word first_option, word second_option) {
    word first = as_record(first_option), second = as_record(second_option), forms = current_prompt()->forms;
    if (item(first, SHAPE) != item(second, SHAPE))
        return index_of(forms, item(first, SHAPE)) < index_of(forms, item(second, SHAPE));
    for (word at = 1; at < length(first); at++)
        if (position_key(first, at) != position_key(second, at))
            return position_key(first, at) < position_key(second, at);
    return false;
}

static word without_twins(word options, bool *sees_all) {
    word signatures = allocate(length(options)), moves = EMPTY, by_signature = EMPTY;
    EACH (option, options)
        items(signatures)[option_at] = signature(as_record(option), sees_all);
    if (length(options) <= FEW_OPTIONS && op_variety(signatures) == length(options))
        return options;
    EACH (option, options) {
        word *similar = map_cell(&by_signature, item(signatures, option_at));
        bool is_new = true;
        EACH (other, *similar) {
            spend(1);
            is_new = is_new && !are_one_move(other, option);
        }
        if (is_new) {
            *similar = with(*similar, option);
            moves = append(moves, option);
        }
    }
    return moves;
}

word menu(void) {
    if (current_prompt()->is_plain || length(table.options) < 2)
        return table.options;
    bool sees_all = true;
    word moves = without_twins(table.options, &sees_all);
    if (sees_all)
        return moves;
    moves = copied(table.options); // their own order could give away what they are
    sort(moves, lies_before);
    return without_twins(moves, &sees_all);
}

word cards_named_by(word option) {
    word record = as_record(option), named = EMPTY;
    for (word at = 1; at < length(record); at++) {
        word type = role_at(record, at) & IS_NAMED ? type_at(record, at) : PLAIN, value = item(record, at);
        EACH (id, type == CARD ? MAKE(value) : type == LIST_OF + CARD ? value : EMPTY)
            if (id != NONE)
                named = append(named, id);
    }
    return named;
}

// `named` has, for each face, a bit for each seat whose moves have named it.
void note_named(word option, word named) {
    EACH (id, cards_named_by(option))
        items(named)[card(id)->face] |= bits_of(MAKE(table.seat));
}
