language: 1
layer: main
name: false-papers
title: False Papers
says: Every spy in town lives under two aliases. Bluff your way to the facts, and unmask the others first.
players: {min: 2, max: 4, default: 3}
sheets: [cards.csv]
include: [responses]

components:
  enums:
    Kind: [Ploy, Retort, Alias]
    Accent: [Northern, Southern, Coastal]
    Trade: [Baker, Doctor, Sailor, Tailor]
  attributes: {type: Kind, accent: Accent, trade: Trade}
  zones:
    archive: {visible: nobody, starts: c in cards where c.type == Alias, holds: card.type == Alias}
    deck: {visible: nobody, starts: c in cards where c.type != Alias, holds: card.type != Alias}
    handbook: {visible: everyone, says: One of each Ploy for all to read.}
    face_down: {visible: nobody, holds: card.type != Alias}
    cover: {per: player, visible: owner, holds: card.type == Alias}
    dossier: {per: player, visible: everyone, says: The Aliases that a player has unmasked.}
  counters:
    favours: {per: player, starts: 2}

cards:
  "{accent} {trade}":
    each: {accent: Accent, trade: Trade}
    type: Alias

values:
  is_response(card):
    says: Retorts are the cards that can be played in response.
    is: card.type == Retort
  hand_size: 3
  forfeit: {says: What the loser of a challenge pays the winner., is: 2}
  fee: {says: What an accusation costs., is: 4}
  catches_to_win: 3

phases:
  setup:
    says: One of each Ploy goes to the handbook. Each player gets two Aliases, and {hand_size} cards.
    story: Each player is given two Aliases and a hand
    do: |
      for c in deck where c.type == Ploy:
        if not any(other in handbook where other.name == c.name): move c to handbook
      shuffle deck
      shuffle archive
      deal 2 from archive to cover
      deal hand_size from deck to hand
  turn:
    each: player
    until: count(deck) == 0
    phases:
      scheming:
        says: Lay any card face down, and claim that it is the Ploy that you want.
        if: count(player.hand) > 0
        actions: [claim]
      accusing:
        says: You may name one of an opponent's Aliases.
        actions: [accuse, wait]
      drawing:
        says: Draw until you hold {hand_size} cards.
        story: "{player} refills their hand"
        do: move top(deck, hand_size - count(player.hand)) to player.hand
  last_train:
    says: When the deck runs out, the player who has unmasked the most Aliases wins, and then the one with most favours.
    do: win by highest count(player.dossier) then highest player.favours

actions:
  claim(ploy in handbook):
    says: Unless an opponent proves that you are lying, the Ploy takes effect.
    story: "{player} claims {ploy}"
    do: |
      player chooses card in player.hand to "lay down"
      move card to face_down
      scheme(player, ploy)
  challenge:
    says: Turn the card up. Whoever is wrong pays the other {forfeit} favour(s), and a false claim has no effect.
    story: "{player} challenges, and turns up {top(face_down)}"
    do: |
      let claimed = current(scheme)
      if top(face_down).name == claimed.ploy.name:
        pay_up(player, claimed.player)
      else:
        pay_up(claimed.player, player)
        cancel claimed
      move top(face_down) to discards
  accuse(suspect in player.opponents, accent, trade):
    says: If you are right, the Alias goes to your dossier, and its player takes a new one from the archive.
    label: accuse {suspect} of being the {accent} {trade}
    cost: pay fee from player.favours
    do: |
      let alias = first(c in suspect.cover where c.accent == accent and c.trade == trade)
      if alias == none: miss(player)
      else: unmask(player, alias)
  wait:
    says: Accuse nobody in this turn.
    story: ""

events:
  scheme(player, ploy as card): resolve(ploy, player)
  pay_up(loser as player, winner as player):
    story: "{winner} was right"
    do: |
      winner.favours += min(forfeit, loser.favours)
      pay forfeit from loser.favours
  miss(player):
    story: "{player} is wrong"
  unmask(player, card):
    story: "{player} is right, and unmasks the {card}"
    do: |
      move top(archive) to card.controller.cover
      move card to player.dossier

rules:
  chance-to-challenge:
    says: Each opponent in turn may challenge a claim, until one does.
    before: scheme
    do: offer challenge to player.opponents until one acts
  spymaster:
    says: The first player to unmask {catches_to_win} Aliases wins.
    after: unmask
    if: count(player.dossier) >= catches_to_win
    do: win player

layout:
  shared:
    - [handbook]
    - [archive, deck, face_down, stack, discards]
  player:
    - [cover, dossier]
    - [hand]
  colours: {Ploy: blue, Retort: red, Alias: grey}
  totals:
    Unmasked: count(player.dossier)
