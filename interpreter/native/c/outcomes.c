// Players: their order, their losing and their winning. See `runtime/outcomes.py`.
#include "runtime.h"

enum { SAID, WHO, IS_CAPPED, ENDING }; // the fields of a verdict

word team_of(word player) { return call_back(game.team, &player); }

static word teams_of(word players) {
    word teams = allocate(length(players));
    EACH (player, players)
        items(teams)[player_at] = team_of(player);
    return teams;
}

static word index_or_first(word list, word value) {
    word index = index_of(list, value);
    return op_larger(index, 0);
}

word op_order_from(word first) {
    word start = index_or_first(table.order, first), count = length(table.order);
    word order = op_join(slice(table.order, start, count - start), slice(table.order, 0, start));
    return length(table.players) == game.players ? order : op_in_order_of(table.players, order);
}

word op_next(word player) {
    word order = op_order_from(player);
    return !length(order) ? player : item(order, item(order, 0) == player && length(order) > 1);
}

// How many places after `first` a player sits, or 0 if they have no seat.
static word places_after(word seats, word first, word player) {
    word index = index_of(seats, player);
    return index < 0 ? 0 : op_remainder(index - index_or_first(seats, first), length(seats));
}

// `players`, with each loser where their turn would come in a round that begins at `first`.
word op_with_losers(word players, word first) {
    word seats = table.order, losers = op_without(op_range(0, game.players - 1), table.players);
    EACH (loser, op_without(losers, seats)) { // a new turn order has left them out
        word follower = loser;
        while (!contains(seats, follower))
            follower = (follower + 1) % game.players;
        seats = inserted(seats, index_of(seats, follower), loser);
    }
    EACH (loser, op_without(losers, players)) {
        word at = 0, wait = places_after(seats, first, loser);
        while (at < length(players) && places_after(seats, first, item(players, at)) <= wait)
            at++;
        players = inserted(players, at, loser);
    }
    return players;
}

// How many places after the active player someone sits. Nobody at all comes before everyone.
word turn_position(word player) {
    if (player == NONE)
        return -1;
    return contains(table.order, player) ? places_after(table.order, table.active, player)
                                         : length(table.order) + player;
}

void op_set_turn_order(word order) {
    require(length(order) && op_variety(order) == length(order) && !contains(order, NONE));
    table.order = order;
}

word op_in_seat_order(word players) {
    players = op_distinct(players);
    return op_sorted(players, players);
}

word op_best_sides(word players, word keys, word highest) {
    require(length(players));
    word teams = teams_of(players), totals = filled(length(players), 0);
    EACH (team, teams)
        EACH (other, teams)
            if (other == team)
                items(totals)[team_at] = op_plus(items(totals)[team_at], item(keys, other_at));
    word best = is_true(highest) ? op_largest(totals) : op_smallest(totals), found = EMPTY;
    EACH (player, players)
        if (item(totals, player_at) == best)
            found = append(found, player);
    return found;
}

bool op_several_sides(word players) { return op_variety(teams_of(players)) > 1; }

// Runs the `after: game` triggers. They may move and count, but neither ask nor decide anything.
static void finale(void) {
    frames.count = table.strict = 0;
    table.judging = true;
    PUSH(game.finale, table.active);
    while (frames.count)
        require(!resume());
}

static _Noreturn void finish(word winners, word verdict) {
    word teams = teams_of(op_range(0, game.players - 1)), won = EMPTY, scores = EMPTY;
    EACH (player, winners)
        won = append(won, item(teams, player));
    table.winners = EMPTY;
    EACH (team, teams)
        if (contains(won, team))
            table.winners = append(table.winners, team_at);
    if (game.finale != NONE)
        finale();
    for (word seat = 0; seat < game.players; seat++)
        scores = append(scores, call_back(game.score, &seat));
    table.result = MAKE(table.winners, scores, item(verdict, ENDING), item(verdict, IS_CAPPED));
    table.prompt = table.seat = table.secret = table.picking = NONE;
    table.options = EMPTY;
    frames.count = 0;
    unwind(GAME_OVER);
}

static word saying(word verdicts, word said) {
    word found = EMPTY;
    EACH (verdict, verdicts)
        if (item(verdict, SAID) == said)
            found = append(found, verdict);
    return found;
}

// Those whom a verdict names, and who have not lost already.
static word still_in(word verdict) { return op_in_order_of(table.players, item(verdict, WHO)); }

// Weighs together all that has been declared. Someone who both wins and loses has lost.
void op_judge(void) {
    word verdicts = table.verdicts, before = table.players, winners = EMPTY, first_win = NONE;
    word losses = saying(verdicts, game.lose), draws = saying(verdicts, game.draw);
    table.verdicts = EMPTY;
    EACH (loss, losses) {
        table.players = op_without(table.players, item(loss, WHO));
        note_placement();
    }
    EACH (win, saying(verdicts, game.win)) {
        if (!length(winners))
            first_win = win;
        winners = op_join(winners, still_in(win));
    }
    if (length(winners))
        finish(winners, first_win);
    if (length(table.players) < length(before) && !op_several_sides(table.players))
        finish(table.players, item(losses, 0));
    if (length(draws))
        finish(EMPTY, item(draws, 0));
}

void op_declare(word verdict, word players, word capped, word ending) {
    table.verdicts = with(table.verdicts, MAKE(verdict, players, capped, ending));
    if (!is_true(table.judging))
        op_judge();
}
