title: The turn

components:
  counters:
    tried_to_imprison: {starts: false, resets: turn, quiet: true}

values:
  hand_size:
    says: The deal is 18, 15, 14, 11, 9 or 8 cards each, for 2 to 7 players.
    is: "[18, 15, 14, 11, 9, 8][count(seats) - 1]"
  with_titles:
    says: Whether the Title cards are dealt even at a table that can do without them.
    is: false
  titles_in_play:
    says: The Title cards join in when there are more players than other player cards.
    is: with_titles or count(seats) > count(c in cards where c.type == PlayerCard and c.goal != FindAnother)
  first_player:
    says: Who starts. With none, chance decides.
    type: player
    is: none
  turn_limit:
    says: The game is drawn at the end of the round in which this many turns have been taken in all.
    is: 100
  round_limit: (turn_limit + count(seats) - 1) / count(seats)
  cards_drawn(player): 1
  empty_hand_draw: 4
  cards_discarded(player): 1
  penalty_discard: 2
  must_imprison(player):
    says: Step 2 is compulsory whenever clan cards alone allow it.
    is: not tried_to_imprison and (count(laid) > 0 or can player.imprison or can player.overpower)

phases:
  setup:
    says: Everyone is dealt a secret player card and a hand.
    do: |
      shuffle set_aside
      shuffle deck
      for p in players:
        move top(set_aside) to p.secret
        move top(deck, hand_size) to p.hand
      turn_order = turn_order(random(players) if first_player == none else first_player)
  # Every step lists every move. The rules tagged `timing` say which of them must wait, so that a card can lift those.
  turn:
    each: player
    times: round_limit
    log: "{player}'s turn"
    phases:
      drawing:
        says: Step 1. Take a card from the deck or from the table.
        if: can active.draw or can active.take_free
        actions: [imprison, overpower, capture, play, lay_down, play_as, use,
                  release, free_with_king, let_go, seize, pick_up, show_player_card]
        ends_with: [draw, take_free]
      imprisoning:
        says: Step 2. Imprison a clan card.
        until: not must_imprison(active)
        actions: [imprison, overpower, capture, play, lay_down, play_as, use,
                  release, free_with_king, let_go, seize, pick_up, show_player_card, skip_imprisoning]
      moves:
        says: Step 3. Make as many moves as you like.
        actions: [imprison_more, release_some, pick_up_some, capture, play, lay_down, play_as, use, show_player_card]
        ends_with: end_turn
      discarding:
        says: Step 4. Discard face down.
        do: |
          player chooses cards_discarded(player) of player.hand as unwanted to discard
          move unwanted to discards
  out_of_time:
    log: Nobody has met their goal in {round_limit} rounds
    do: end in a draw, capped

actions:
  draw:
    says: Take the top card of the deck.
    do: draw_cards(player, cards_drawn(player))
  take_free(card in free):
    says: Take a free card from the table in place of drawing.
    label: take {card}
    do: move card to player.hand
  pick_up(card in free):
    says: Pick up a free card of your clan.
    label: pick up {card}
    do: move card to player.hand
    otherwise: start foiled-pick-up(card) until after turn
  skip_imprisoning:
    says: Go on to step 3 without imprisoning. Only a card can allow it.
    do: tried_to_imprison = true
  # A full table allows dozens of moves, so step 3 asks first for the kind of move.
  imprison_more:
    says: Imprison a card, if any holders will do.
    label: imprison
    if: can player.imprison or can player.overpower
    do: player takes imprison, overpower
  release_some:
    says: Release a captive, if any prison can be opened.
    label: release
    if: can player.let_go or can player.seize or can player.free_with_king or can player.release
    do: player takes release, free_with_king, let_go, seize
  pick_up_some:
    says: Pick up a free card of your clan, once your player card is revealed.
    label: pick up
    if: can player.pick_up
    do: player takes pick_up
  end_turn:
    says: Make no more moves, and go on to your discard.
    label: end turn

rules:
  empty-hand-draws-four:
    says: A player with an empty hand draws {empty_hand_draw} card(s).
    value: cards_drawn
    if: count(player.hand) == 0
    set: empty_hand_draw
  empty-hand-takes-nothing:
    says: A player with an empty hand may not take a card from the table in step 1.
    forbid: take_free
    if: count(player.hand) == 0
  draw-first:
    says: A turn begins by taking a card, and other moves wait for that.
    forbid: [imprison, overpower, capture, play, lay_down, release, free_with_king, let_go, seize, pick_up,
             show_player_card]
    if: during drawing and not during reaction_window
    tags: [timing]
  imprison-if-able:
    says: A player who can imprison in step 2 must.
    forbid: skip_imprisoning
  imprison-first:
    says: Step 2 is for imprisoning, and other specials wait for step 3.
    forbid: play
    if: during imprisoning and not during reaction_window and not card.has("Imprisonment")
    tags: [timing]
  release-later:
    says: Releases wait for step 3.
    forbid: [release, free_with_king, let_go, seize]
    if: during imprisoning and not during reaction_window
    tags: [timing]
  pick-up-later:
    says: Revealing your player card and picking up its clan wait for step 3.
    forbid: [pick_up, show_player_card]
    if: during imprisoning and not during reaction_window
    tags: [timing]
  own-turn-only:
    says: Only the current player imprisons, releases, picks up or reveals, and not as a reaction.
    forbid: [imprison, overpower, capture, release, free_with_king, let_go, seize, pick_up, show_player_card]
    if: during reaction_window and not (during lay_down and current(lay_down).player == player)
    tags: [timing]
  reveal-first:
    says: Only a player who has revealed their player card may call on its clan.
    forbid: [pick_up, seize]
    if: count(player.revealed) == 0
    tags: [means]
  pick-up-own-clan:
    says: In step 3, pick up only cards of your own clan.
    forbid: pick_up
    if: card.clan != player.own_clan
    tags: [means]
  no-imprisonment-penalty:
    says: A player who has imprisoned nothing in their turn discards {penalty_discard} card(s).
    value: cards_discarded
    if: count(imprisoned_this_turn) == 0
    set: penalty_discard
