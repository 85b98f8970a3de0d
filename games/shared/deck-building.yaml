title: Your own deck
says: Each player draws from a deck of their own, and shuffles their discards to make a new one when it runs out.

options:
  starting_copies(card):
    says: How many copies of a card each player's deck starts with. They are not taken from its `copies`.
    type: number
  hand_size:
    says: How many cards a player draws for each turn.
    is: 5

components:
  zones:
    deck: {per: player, visible: nobody, refill: player.discards}
    hand: {per: player, visible: owner}
    play_area: {per: player, visible: everyone}
    discards: {per: player, visible: everyone}
    removed: {visible: everyone, says: The cards that have been trashed.}
  active_in: [play_area]

phases:
  first_decks:
    says: Each player shuffles their starting cards, and draws {hand_size}.
    story: ""
    do: |
      for p in players:
        for c in catalogue:
          for n in 1..c.starting_copies: create c in p.deck
        shuffle p.deck
        draw(p, hand_size)
  clean_up:
    says: Discard your hand and the cards that you played, and draw {hand_size}.
    story: ""
    do: |
      move player.play_area + player.hand to player.discards
      draw(player, hand_size)

actions:
  play(card in player.hand):
    says: Do what the card says. It stays in play until the turn ends.
    do: |
      move card to player.play_area
      resolve(card, player)
  end_turn:
    says: Stop, and draw a new hand.

events:
  draw(player, amount): move top(player.deck, amount) to player.hand
  trash(player, card):
    says: A trashed card leaves your deck for good.
    do: move card to removed

layout:
  player:
    - [deck, play_area, discards]
    - [hand]
  piles: [deck, discards]
