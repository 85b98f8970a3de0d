language: 1
layer: main
name: tkg-arena
title: TKG ARENA
says: Attack with poker-like hands of elemental cards, match the enemy's hands to defend, and keep the most LIFE.
players: 2
include: [tkg-cards, turns.yaml, hands.yaml, engagement.yaml, charge-bar.yaml, spells.yaml, text.yaml, decks.yaml]
sheets: [cards.csv]

components:
  zones:
    deck: {per: player, visible: nobody, holds: card.is_playing_card}
    hand: {per: player, visible: owner, holds: card.is_playing_card}
    laid:
      says: The ATTACK HAND or DEFENCE HAND on the table.
      per: player
      visible: everyone
    grave: {per: player, visible: everyone}
  counters:
    life: {per: player, starts: starting_life}

values:
  starting_life:
    says: The LIFE that each player starts with.
    is: 20
  hand_size:
    says: The number of cards that a hand is refilled to.
    is: 5
  life_ceiling(player):
    says: No healing takes a player above this.
    is: starting_life
  enemy(player): next(player)
  is_playing_card(card): card.value != none

events:
  draw(player, n):
    do: |
      for each_card in 1..n:
        if count(player.deck) == 0: deck_out(player)
        move top(player.deck) to player.hand
  refill(player): draw(player, hand_size - count(player.hand))
  deploy(player, card, zone):
    says: A card leaves the hand as an attack, a defence, a spell or a ward.
    do: move card to zone
  discard(player, card):
    says: A discarded card goes straight to the GRAVE.
    do: move card to player.grave
  damage(player, amount):
    log: "{player} takes {amount} damage"
    do: player.life = max(0, player.life - amount)
  regain(player, amount):
    says: LIFE never rises above its ceiling.
    log: "{player} regains up to {amount} LIFE"
    story:
      - if: player.life >= player.life_ceiling
        then: "{player} has no LIFE to regain"
      - "{player} regains {min(amount, player.life_ceiling - player.life)} LIFE"
    do: player.life += max(0, min(amount, player.life_ceiling - player.life))
  deck_out(player):
    says: A player who must draw from an empty DECK ends the game, and the higher LIFE wins.
    log: "{player} has run out of cards"
    do: win by highest player.life then draw

rules:
  out-of-life:
    says: A player with no LIFE loses. If both have none, the game is drawn.
    each: player
    whenever: player.life <= 0
    do: lose player
  check-after-each-effect:
    says: A loss counts as soon as the blow or the effect that caused it is over.
    after: [land, resolve]
    do: settle

layout:
  player:
    - [bar, laid, casting]
    - [grave, hand, deck]
  piles: [deck, grave]
