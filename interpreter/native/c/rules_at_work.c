// Finds the rules that are at work, and puts them in order. See `runtime/rules_at_work.py`.
#include "runtime.h"

#define FEW_LASTING 200
#define MOST_GROUPS 10000

// A list that is kept for as long as the table has the same census, or the same placement.
typedef struct {
    word stamp, list;
} Kept;

static struct { Kept holders, holders_in_reach, in_reach, adjustments; } known_of[MOST_GROUPS];

static word keep(Kept *kept, word stamp, word list) {
    *kept = (Kept){stamp, list};
    pin();
    return list;
}

static const Group *group_at(word group) {
    require(is_below(group, game.group_count) && group < MOST_GROUPS);
    return &game.groups[group];
}

static bool is_being_read(word group) {
    const Reading *each = reading;
    while (each && each->group != group)
        each = each->outer;
    return each;
}

static word kind_around(word id) { return zone_place(card(id)->where)->kind; }
static word printed_texts(word id) { return item(game.texts, card(id)->face); }

static word shapes_in(const Group *its, word text) {
    return is_below(text, length(its->by_text)) ? items(its->by_text)[text] : EMPTY;
}

static word lying_in(word kinds, word ids) {
    if (kinds == NONE)
        return ids;
    word found = EMPTY;
    EACH (id, ids)
        if (is_flagged(kinds, kind_around(id)))
            found = append(found, id);
    return found;
}

// The cards that print a rule of this group.
static word holders(word group) {
    Kept *kept = &known_of[group].holders;
    if (kept->stamp == table.census)
        return kept->list;
    word found = EMPTY;
    EACH (id, table.cards)
        if (length(shapes_in(group_at(group), op_first(printed_texts(id)))))
            found = append(found, id);
    return keep(kept, table.census, found);
}

static word holders_in_reach(word group) {
    Kept *kept = &known_of[group].holders_in_reach;
    if (kept->stamp == table.placement)
        return kept->list;
    return keep(kept, table.placement, lying_in(group_at(group)->zones, holders(group)));
}

// Every card that lies where the group's rules can work.
static word in_reach(word group) {
    const Group *its = group_at(group);
    Kept *kept = &known_of[group].in_reach;
    if (kept->stamp == table.placement)
        return kept->list;
    word found = its->slots == NONE ? lying_in(its->zones, table.cards) : EMPTY;
    EACH (zone, its->slots)
        found = op_join(found, pile(zone));
    return keep(kept, table.placement, found);
}

// Whether any card's text might differ from what it prints.
static bool is_text_changed(void) {
    word changers = game.text_changers;
    return changers == NONE ? game.changes_text : !op_is_idle(changers) && length(op_at_work(changers, EMPTY));
}

static bool is_active(word id, bool is_placed) {
    return game.is_active ? is_true(call_back(game.is_active, WORDS(id, is_placed))) : is_placed;
}

static bool is_in_place(word rule, word id) {
    word kinds = shape(rule)->zones;
    return kinds == NONE ? op_in_its_zone(id) : is_flagged(kinds, kind_around(id));
}

static bool is_awake(word rule, word id) { return is_active(id, is_in_place(rule, id)); }

static word row_on(word rule, word id) { return MAKE(rule, id, card(id)->controller, card(id)->since); }

static word with_rows_of(word rows, word group, word ids, bool asleep_too) {
    const Group *its = group_at(group);
    const Reading this_one = {group, reading};
    if (its->judges_itself)
        reading = &this_one;
    EACH (id, ids)
        EACH (text, game.text ? call_back(game.text, &id) : printed_texts(id))
            EACH (rule, shapes_in(its, text))
                if (asleep_too || is_awake(rule, id))
                    rows = append(rows, row_on(rule, id));
    reading = this_one.outer;
    return rows;
}

// For asking whether a card's text works, when that depends on whether its text works.
static word with_printed_rows(word rows, word group) {
    EACH (id, holders_in_reach(group))
        EACH (rule, shapes_in(group_at(group), item(printed_texts(id), 0)))
            if (is_in_place(rule, id))
                rows = append(rows, row_on(rule, id));
    return rows;
}

static word rows_not_on_cards(const Group *its) {
    word rows = extended(EMPTY, its->always);
    if (length(its->for_players))
        EACH (player, table.players)
            EACH (rule, its->for_players)
                rows = append(rows, MAKE(rule, NONE, player, 0));
    if (length(its->lasting)) {
        EACH (row, table.lasting)
            if (is_flagged(its->lasting, item(row, SHAPE)))
                rows = append(rows, row);
        if (length(table.lasting) > FEW_LASTING)
            spend(length(rows) + (length(table.lasting) >> 4));
    }
    return rows;
}

// `also` has rows as they were before an event. Each stands in for the one that its card has now.
static word with_witnesses(word rows, const Group *its, word also) {
    word kept = EMPTY;
    EACH (row, rows) {
        bool is_witness = false;
        EACH (other, also)
            is_witness |= item(row, SHAPE) == item(other, SHAPE) && item(row, THIS) == item(other, THIS);
        if (!is_witness)
            kept = append(kept, row);
    }
    EACH (row, also)
        if (is_flagged(its->shapes, item(row, SHAPE)))
            kept = append(kept, row);
    return kept;
}

static bool comes_before(word first, word second, word first_turn, word second_turn) {
    const Shape *one = shape_of(first), *other = shape_of(second);
    if (one->rank != other->rank)
        return one->rank < other->rank;
    if (first_turn != second_turn)
        return first_turn < second_turn;
    return item(first, AGE) != item(second, AGE) ? item(first, AGE) < item(second, AGE)
                                                 : one->position < other->position;
}

static bool is_earlier_in_fold(word first, word second) {
    return comes_before(first, second, shape_of(first)->step, shape_of(second)->step);
}

static bool is_earlier_round_the_table(word first, word second) {
    word one = item(first, YOU), other = item(second, YOU);
    return one == other ? comes_before(first, second, 0, 0)
                        : comes_before(first, second, turn_position(one), turn_position(other));
}

// Whether a group that has no rule at work can gain one only when a card arrives or a rule starts.
static bool stays_idle(word group) {
    word changers = game.text_changers;
    return !is_being_read(group) && (!group_at(group)->is_granted || (changers != NONE && op_is_idle(changers)));
}

static word at_work(word group, word also, bool asleep_too) {
    const Group *its = group_at(group);
    word rows = rows_not_on_cards(its), ids = EMPTY;
    if (length(its->by_text) && !is_being_read(group))
        ids = its->is_granted && is_text_changed() ? in_reach(group) : holders_in_reach(group);
    if (length(ids))
        rows = with_rows_of(rows, group, ids, asleep_too);
    else if (its->sets_aside && is_being_read(group))
        rows = with_printed_rows(rows, group);
    else if (!length(rows) && group < MOST_IDLE && stays_idle(group))
        table.idle[group] = true;
    if (length(also))
        rows = with_witnesses(rows, its, also);
    sort(rows, its->by_age ? is_earlier_in_fold : is_earlier_round_the_table);
    return rows;
}

word op_at_work(word group, word also) { return at_work(group, also, false); }

// The adjustments at work that may bear on a value of `subject`.
word op_adjusting(word group, word subject) {
    const Group *its = group_at(group);
    if (its->judges_itself || is_text_changed())
        return at_work(group, EMPTY, false);
    Kept *kept = &known_of[group].adjustments;
    if (kept->stamp != table.placement)
        keep(kept, table.placement, at_work(group, EMPTY, true));
    word rows = EMPTY;
    EACH (row, kept->list) {
        word rule = item(row, SHAPE), id = item(row, THIS), at = shape(rule)->subject_at;
        if ((!at || item(row, at) == subject) && (id == NONE || is_flagged(its->lasting, rule) || is_awake(rule, id)))
            rows = append(rows, row);
    }
    return rows;
}

word op_held_by(word group, word ids) {
    return with_rows_of(EMPTY, group, lying_in(group_at(group)->zones, ids), false);
}

// A card's abilities of one kind whose conditions hold.
word op_abilities(word any_cost, word id, word player, word kind, word texts) {
    word rows = EMPTY;
    EACH (text, texts) {
        EACH (rule, text == NONE ? EMPTY : item(game.abilities, text)) {
            const Shape *its = shape(rule);
            if (its->ability != kind || !is_active(id, its->zones == NONE || is_flagged(its->zones, kind_around(id))))
                continue;
            word row = MAKE(rule, id, player, card(id)->since);
            if (is_true(call_back(its->test, WORDS(row, any_cost))))
                rows = append(rows, row);
        }
    }
    return rows;
}

// A card's rule is the same one whoever controls the card.
bool op_is_among(word row, word rows) {
    word holder = item(row, THIS) == NONE ? YOU : THIS;
    EACH (other, rows)
        if (item(other, SHAPE) == item(row, SHAPE) && item(other, AGE) == item(row, AGE) &&
            item(other, THIS) == item(row, THIS) && item(other, holder) == item(row, holder))
            return true;
    return false;
}

void op_refresh(word shapes) {
    word kept = EMPTY;
    EACH (row, table.used)
        if (!contains(shapes, item(row, SHAPE)))
            kept = append(kept, row);
    table.used = kept;
}

void op_start(word row) {
    table.lasting = with(table.lasting, row);
    note_waking();
    note_placement();
}

// All the rules of one `start` have one age.
void op_stop(word age) {
    word kept = EMPTY;
    EACH (row, table.lasting)
        if (item(row, AGE) != age)
            kept = append(kept, row);
    table.lasting = kept;
    note_placement();
}

word op_take_waiting(void) {
    word first = item(table.waiting, 0), index = 0;
    EACH (job, table.waiting)
        if (is_earlier_round_the_table(item(job, ITS_RULE), item(first, ITS_RULE)))
            first = job, index = job_at;
    table.waiting = removed(table.waiting, index);
    return first;
}
