language: 1
layer: main
name: last-ferry
title: Last Ferry
says: Build a ferry business, and carry your passengers over the river before it freezes.
players: 2..4
sheets: [cards.csv]
include:
  - deck-building: {hand_size: 5}
  - market:
      supply_cards: c in cards where c.regular
      row_cards: c in cards where not c.regular
      row_size: 5
      purchases(player): player.discards

components:
  enums:
    Kind: [Toll, Boat, Crew, Passenger]
  attributes:
    type: Kind
    price: {type: number, default: 0}
    fare: {type: number, says: What a Passenger scores once they are across.}
    regular: {type: boolean, says: Whether the card is always on sale.}
  zones:
    far_bank: {per: player, visible: everyone}
  counters:
    tips: {per: player}

values:
  starting_copies(card):
    by: card.name
    cases: {Foot Toll: 6, Raft: 2, Farmhand: 2}
    is: 0
  days: {says: The river freezes after this many turns each., is: 12}
  stranded(player): c in player.deck + player.hand + player.play_area + player.discards where c.type == Passenger
  score(player):
    says: The fares of the Passengers on your far bank, plus your tips, less 1 for each Passenger you have not carried.
    is: sum(c in player.far_bank by c.fare) + player.tips - count(player.stranded)

phases:
  opening_the_market:
  first_decks:
    says: Each player shuffles six Foot Tolls, two Rafts and two Farmhands, and draws {hand_size}.
  turn:
    each: player
    times: days
    phases:
      business:
        says: Play cards and buy cards, as many as you like and in any order.
        actions: [play, buy]
        ends_with: end_turn
      clean_up:
  freeze:
    says: The river freezes, and the highest score wins. In a tie, the player who has carried more Passengers wins.
    do: win by highest player.score then highest count(player.far_bank)

events:
  ferry(player, card):
    says: A Passenger leaves your deck for good, and goes to your far bank.
    do: move card to player.far_bank

rules:
  passengers-wait: Players can't play Passengers.
  spend-it-or-lose-it: At the end of your turn, lose all your coins.

measures:
  carried(player): {says: Passengers carried, is: count(player.far_bank)}
  boats(player): {says: Boats bought, count: you buy a Boat}

bots:
  ferryman:
    says: Plays its whole hand, carries whom it can, and builds up its business before it takes on Passengers.
    prefers:
      - Ferry the Passenger with the highest fare.
      - Play any card.
      - Buy the dearest Toll during your first 3 turns.
      - Buy the dearest Boat if you own fewer than 4 Boats.
      - Buy the Passenger with the highest fare before your tenth turn.
      - End your turn.

layout:
  player:
    - [deck, play_area, discards, far_bank]
    - [hand]
  colours: {Toll: yellow, Boat: blue, Crew: red, Passenger: green}
  totals:
    Fares: sum(c in player.far_bank by c.fare)
