// What a learning bot notices of a position and of a move. `runtime/cues.py` finds the same cues, and explains them.
#include "runtime.h"

#define MOST_CHANNELS 2048
#define MOST_TOUCHED 5
#define LARGEST_AMOUNT 4095

enum { SHARED, MINE, THEIRS, PARTNERS };
enum { AMOUNT_OF, LEAD, ALONE, WORTH_OF, PLACE, TOUCH, CONTEST, MARK };
enum { IS_PLAYER = -1, IS_CARD = -2, IS_ZONE = -3, IS_TEXT = -4 };

typedef struct {
    word traits, figures, tiers, sorts, zones, counters, counted, fields, forms, texts, first_counter;
} Survey;

typedef struct {
    word look; // which one the rest is from
    word amount, highest, worth, faces, last_face;
    bool is_counted, has_subjects;
} Channel;

static const Survey *survey;
static word look; // numbers the decisions that have been looked at
static Channel channels[MOST_CHANNELS];
static word channels_met, position;
static struct { int32_t look, amount; } found_at[CUES]; // by a subject plus its scattered channel

static word scatter(word number) { return (number + 1) * 0x9E3779B1 >> 16 & (CUES - 1); }
static word cue(word channel, word says, word number) { return (scatter(8 * channel + says) + number) & (CUES - 1); }

static word bucket_of(word number) {
    word size = op_abs(number), shift = 0;
    for (size = op_smaller(size, LARGEST_AMOUNT); size >= 8; size >>= 1)
        shift++;
    return 2 * (4 * shift + size) + (number < 0);
}

static word subject(word base, word value, word type) {
    word number = type == RECORD ? item(value, SHAPE) : is_list(value) ? length(value) : value;
    return (base + 251 * (is_below(number, 256) ? number : bucket_of(number))) & (CUES - 1);
}

static word amount_in(word base, word value) {
    if (value == NONE || base)
        return value != NONE;
    return is_list(value)            ? length(value)
           : value < -LARGEST_AMOUNT ? -LARGEST_AMOUNT
                                     : op_smaller(value, LARGEST_AMOUNT);
}

static word whose(word player) {
    if (player == NONE || player == table.seat)
        return player == NONE ? SHARED : MINE;
    word apart = player - table.seat;
    return game.players > 2 && 2 * op_abs(apart) == game.players ? PARTNERS : THEIRS;
}

static word channel_of(word zone) {
    word carrier = host(&game.zones, zone);
    return 4 * zone_place(zone)->kind + whose(carrier == NONE ? zone_place(zone)->player : card(carrier)->controller);
}

static Channel *meet(word channel) {
    require(is_below(channel + 1, MOST_CHANNELS));
    if (channels[channel].look != look) {
        channels[channel] = (Channel){.look = look};
        channels_met = append(channels_met, channel);
    }
    return &channels[channel];
}

static void note_subject(word channel, word found, word amount) {
    word key = (found + scatter(channel)) & (CUES - 1);
    amount += found_at[key].look == look ? found_at[key].amount : 0;
    found_at[key].look = look, found_at[key].amount = op_smaller(amount, MOST_TOUCHED);
}

static void count_in(word channel, word amount, word subjects) {
    Channel *its = meet(channel);
    its->amount += amount, its->is_counted = true, its->has_subjects |= length(subjects) > 0;
    EACH (found, subjects)
        note_subject(channel, found, op_abs(amount));
}

static void look_at_cards(word channel, word ids) {
    EACH (id, ids) {
        if (id == NONE || !sees(seen_by(id)))
            continue;
        Channel *its = meet(channel);
        word face = card(id)->face, figure = item(survey->figures, face);
        its->highest = op_larger(its->highest, figure), its->worth += figure;
        its->faces++, its->last_face = face, its->has_subjects = true;
        EACH (trait, item(survey->traits, face))
            note_subject(channel, trait, 1);
    }
}

static void look_at_counter(word index) {
    const Place *its = place(&game.counters, index);
    word value = op_counter(index), base = item(survey->counted, index);
    if (value == NONE || base == NONE || !sees(sight(&game.counters, index)))
        return;
    word channel =
        4 * (survey->first_counter + its->kind) + whose(base == IS_PLAYER && its->player == NONE ? value : its->player);
    if (base > 0) {
        position = append(position, cue(channel, ALONE, subject(base, value, PLAIN)));
        note_subject(channel, subject(base, value, PLAIN), 1);
        meet(channel)->has_subjects = true;
    } else if (amount_in(base, value)) {
        count_in(channel, amount_in(base, value), item(survey->counters, index));
    }
}

static word with_touches(word cues, word subjects, word tier) {
    EACH (channel, channels_met) {
        EACH (each, channels[channel].has_subjects ? subjects : EMPTY) {
            word key = (each + scatter(channel)) & (CUES - 1), number = 32 * each_at + found_at[key].amount;
            if (found_at[key].look == look)
                cues = append(append(cues, cue(channel, TOUCH, number)), cue(channel, TOUCH, number + 6 * (tier + 1)));
        }
    }
    return cues;
}

static void sum_up(word channel) {
    const Channel *its = &channels[channel], *theirs = its + 1;
    if (its->is_counted)
        position = append(position, cue(channel, AMOUNT_OF, bucket_of(its->amount)));
    if (its->is_counted && channel % 4 == MINE)
        position =
            append(position, cue(channel, LEAD, bucket_of(its->amount - (theirs->look == look ? theirs->amount : 0))));
    if (its->faces)
        position = append(position, cue(channel, WORTH_OF, bucket_of(its->worth)));
    if (its->faces != 1)
        return;
    word traits = item(survey->traits, its->last_face);
    EACH (alone, channel % 4 == MINE ? with_touches(extended(EMPTY, traits), traits, 0) : traits)
        position = append(position, cue(channel, ALONE, alone));
}

// Returns the position's cues. Those of moves can be asked for until the table changes.
word look_at_position(word known) {
    survey = (const Survey *)items(known);
    if (++look == INT32_MAX) {
        memset(found_at, 0, sizeof found_at), memset(channels, 0, sizeof channels);
        look = 1;
    }
    channels_met = EMPTY, position = append(EMPTY, scatter(-3));
    word asked = item(survey->forms, item(current_prompt()->forms, 0)) + length(current_prompt()->forms);
    position = append(position, (asked + whose(table.active) * 251) & (CUES - 1));
    for (word zone = 0; zone < zones.count; zone++) {
        if (length(pile(zone)) && zone != game.catalogue) {
            count_in(channel_of(zone), length(pile(zone)),
                     zone < game.zones.shared ? item(survey->zones, zone) : EMPTY);
            look_at_cards(channel_of(zone), pile(zone));
        }
    }
    if (table.picking != NONE && item(shape_of(table.picking)->types, PICKED) == LIST_OF + CARD)
        look_at_cards(4 * survey->first_counter - 4, item(table.picking, PICKED));
    for (word index = 0; index < game.counters.shared; index++)
        look_at_counter(index);
    EACH (channel, channels_met)
        sum_up(channel);
    return position;
}

static word cues_of_card(word id) {
    word cues = append(EMPTY, cue(channel_of(card(id)->where), PLACE, 0));
    if (!sees(seen_by(id)))
        return cues;
    for (word at = 0; at < game.counters.per_card; at++) {
        word index = game.counters.shared + id * game.counters.per_card + at;
        word amount = amount_in(item(survey->counted, game.counters.shared + at), op_counter(index));
        if (amount && sees(sight(&game.counters, index)))
            cues = append(cues, cue(at, MARK, bucket_of(amount)));
    }
    word face = card(id)->face, figure = item(survey->figures, face), traits = item(survey->traits, face);
    EACH (channel, channels_met) {
        word top = channels[channel].highest;
        if (top)
            cues = append(cues, cue(channel, CONTEST, (figure > top) + (figure >= top)));
    }
    return with_touches(extended(cues, traits), traits, item(survey->tiers, face));
}

word cue_of_form(word option) { return item(survey->forms, item(option, SHAPE)); }

// `crossed` is set to what of the field is to be weighed together with the position, or NONE.
word cues_of_field(word option, word at, word *crossed) {
    word base = item(item(survey->fields, item(option, SHAPE)), at - 1), value = item(option, at);
    *crossed = NONE;
    if (base == NONE || value == NONE)
        return EMPTY;
    if (base == IS_CARD) {
        *crossed = sees(seen_by(value)) ? item(survey->sorts, card(value)->face) : NONE;
        return cues_of_card(value);
    }
    if (base < 0) {
        *crossed = base == IS_PLAYER ? whose(value) : base == IS_ZONE ? channel_of(value) : item(survey->texts, value);
        return MAKE(cue(*crossed, PLACE, 0));
    }
    *crossed = subject(base, value, item(shape_of(option)->types, at));
    return with_touches(append(EMPTY, *crossed), MAKE(*crossed), 0);
}
