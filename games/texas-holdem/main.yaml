language: 1
layer: main
name: texas-holdem
title: Texas Hold'em
says: No-limit poker. Make the best five cards from your own two and five that everyone shares.
players: {min: 2, max: 9, default: 4}
include:
  - standard-52
  - betting:
      starting_chips: 50
      big_blind: 2
      hand_strength(player): Hand.strength(player.best_five)

combinations:
  Hand:
    ranked_by: rank
    High_card: {size: 5}
    Pair: {size: 5, parts: [{size: 2, same: rank}]}
    Two_pair: {size: 5, parts: [{size: 2, same: rank}, {size: 2, same: rank}]}
    Three_of_a_kind: {size: 5, parts: [{size: 3, same: rank}]}
    Straight: {size: 5, run: rank, aces: [1, 14]}
    Flush: {size: 5, same: suit}
    Full_house: {parts: [{size: 3, same: rank}, {size: 2, same: rank}]}
    Four_of_a_kind: {size: 5, parts: [{size: 4, same: rank}]}
    Straight_flush: {size: 5, run: rank, aces: [1, 14], same: suit}

components:
  zones:
    deck: {visible: nobody, starts: cards}
    board: {visible: everyone}
    burnt: {visible: nobody}

values:
  deals: {says: The game is over after this many deals., is: 10}
  best_five(player):
    says: A player's hand is the best five cards among their own two and the board.
    is: Hand.best(player.hand + board)
  more_to_come: count(contenders) > 1 and count(board) < 5
  score(player): player.chips

phases:
  round:
    times: deals
    phases:
      forced_bets:
      deal:
        says: Each player is dealt two cards, face down.
        story: Each player is dealt two cards
        do: |
          move hand + board + burnt to deck
          shuffle deck
          deal 2 from deck to hand
      street:
        says: There is betting before the flop, and after each of the flop, the turn and the river.
        story: ""
        times: 4
        if: count(contenders) > 1
        phases:
          betting:
          burn:
            says: The top card of the deck is put aside unseen.
            story: ""
            if: more_to_come
            do: move top(deck) to burnt
          turn_up:
            says: Three cards are turned up for the flop, then one for the turn and one for the river.
            story:
              - {if: count(board) == 0, then: "The flop is {top(deck, 3)}"}
              - {if: count(board) == 3, then: "The turn is {top(deck)}"}
              - "The river is {top(deck)}"
            if: more_to_come
            do: move top(deck, 3 if count(board) == 0 else 1) to board
      showdown:
  finish:
    says: The player with the most chips wins.
    do: win by highest player.chips

events:
  show_hand:
    replaces: true
    story: "{player} shows {player.hand} ({Hand.kind(player.best_five)})"
    do: reveal player.hand

rules:
  busted:
    says: A player who has no chips left after a deal is out of the game.
    after: showdown
    if: any(p in players where p.chips == 0)
    do: lose (p in players where p.chips == 0)

layout:
  shared:
    - [deck, board]
  player:
    - [hand]
