"""Small games of unlike kinds for the lab to study. In each, the card called Relic is ordinary until a layer plants it."""

from support import layer, write

# A fair race: each player rolls once, and the higher roll wins.
RACE = """
values: {head_start: 0, unused: 1}
actions: {pass: player.life += 1d20 + (head_start if player.seat == 0 else 0)}
phases:
  turn: {until: "all(p in players where p.life > 20)"}
  finish: {do: win by highest player.life then draw}
rules:
  always: {after: pass, do: note(1)}
  never: {after: damage, do: note(2)}
"""

DUEL = """
players: 2
components:
  attributes: {damage: number}
  zones:
    deck: {per: player, visible: nobody}
    hand: {per: player, visible: owner}
    spent: {per: player, visible: everyone}
  counters:
    life: {per: player, starts: 20}
decks: {sections: {main: {zone: deck}}, default: [red.txt, blue.txt]}
cards:
  Spark: {damage: 2}
  Dart: {damage: 2}
  Bolt: {damage: 3}
  Lash: {damage: 3}
  Jab: {damage: 3}
  Spear: {damage: 4}
  Axe: {damage: 4}
  Relic: {damage: 3}
actions:
  cast(card in player.hand): |
    move card to player.spent
    for p in players:
      if p != player:
        p.life -= card.damage
phases:
  deal:
    do: |
      for p in players:
        shuffle p.deck
        move top(p.deck, 6) to p.hand
  turn: {each: player, times: 5, actions: [cast]}
  finish: {do: win by highest player.life then draw}
"""

# Nobody chooses a card here: those that are dealt simply count.
DEAL = """
players: 3
components:
  attributes: {worth: number, size: text}
  counters: {luck: {per: player}}
  zones:
    deck: {visible: nobody, starts: cards}
    hand: {per: player, visible: owner}
values:
  score(player): sum(c in player.hand by c.worth) + player.luck
cards:
  Relic: {worth: 3}
  "Stone {size}{worth}": {each: {size: [A, B, C, D], worth: 2..4}}
actions:
  pass: player.luck = 1d6
phases:
  deal:
    do: |
      shuffle deck
      for p in players:
        move top(deck, 3) to p.hand
  turn: {each: player, times: 1, actions: [pass]}
  finish: {do: win by highest player.score}
"""

# Each pair of a kind scores, and a card alone scores nothing.
DRAFT = """
players: 3
include:
  - drafting: {pack_size: 8, leftovers: 0}
components:
  attributes: {worth: number}
values:
  score(player): sum(c in player.tableau where count(d in player.tableau where d.name == c.name) > 1 by c.worth)
cards:
  Fern: {worth: 3, copies: 5}
  Moss: {worth: 4, copies: 5}
  Reed: {worth: 5, copies: 5}
  Relic: {worth: 5, copies: 5}
  Rose: {worth: 5, copies: 5}
  Sage: {worth: 6, copies: 5}
  Yew: {worth: 7, copies: 5}
phases:
  drafting:
  finish: {do: win by highest player.score}
"""

MARKET = """
players: 2
include:
  - deck-building: {hand_size: 4}
  - market:
      supply_cards: c in cards where c.price > 0
      purchases(player): player.discards
components:
  attributes: {price: {type: number, default: 0}, worth: {type: number, default: 0}}
values:
  starting_copies(card): 6 if card.name == "Penny" else 0
  score(player): sum(c in player.deck + player.hand + player.play_area + player.discards by c.worth)
cards:
  Penny: {copies: 12, text: Gain 1 coin.}
  Purse: {price: 2, worth: 1, copies: 6, text: Gain 2 coins.}
  Hut: {price: 2, worth: 2, copies: 6}
  Barn: {price: 2, worth: 2, copies: 6}
  Relic: {price: 3, worth: 3, copies: 6}
  Mill: {price: 3, worth: 3, copies: 6}
  Hall: {price: 4, worth: 4, copies: 6}
phases:
  opening_the_market:
  first_decks:
  turn:
    each: player
    times: 5
    phases:
      business: {actions: [play, buy], ends_with: end_turn}
      clean_up:
  finish: {do: win by highest player.score}
"""

# Four players want the same few cards, so a set is seldom completed.
SETS = """
players: 4
include:
  - drafting: {pack_size: 6, leftovers: 0}
components:
  attributes: {worth: number, size: number}
values:
  score(player): sum(k in catalogue by count(c in player.tableau where c.name == k.name) / k.size * k.worth)
cards:
  Relic: {size: 3, worth: 7, copies: 8}
  Fern: {size: 3, worth: 8, copies: 8}
  Moss: {size: 2, worth: 5, copies: 8}
  Reed: {size: 2, worth: 4, copies: 8}
  Rose: {size: 1, worth: 2, copies: 6}
  Sage: {size: 1, worth: 1, copies: 6}
phases:
  drafting:
  finish: {do: win by highest player.score}
"""

# No card ever belongs to a player: each scores for whoever turns it up.
DIG = """
players: 3
components:
  attributes: {worth: number, size: text}
  counters: {points: {per: player}}
  zones:
    deck: {visible: nobody, starts: cards}
    found: {visible: everyone}
cards:
  Relic: {worth: 3}
  "Stone {size}{worth}": {each: {size: [A, B, C, D], worth: 2..4}}
actions:
  dig: |
    player.points += top(deck).worth + 1d4
    move top(deck) to found
phases:
  mix: {do: shuffle deck}
  turn: {each: player, times: 3, actions: [dig]}
  finish: {do: win by highest player.points}
"""

# Each card is shown, and goes to the highest of the secret bids.
AUCTION = """
players: 3
components:
  attributes: {worth: number, size: text}
  counters:
    coins: {per: player, starts: 8}
    offer: {per: player, visible: owner}
  zones:
    deck: {visible: nobody, starts: cards}
    lot: {visible: everyone}
    bought: {per: player, visible: everyone}
values:
  score(player): sum(c in player.bought by c.worth) + player.coins
cards:
  Relic: {worth: 3}
  "Stone {size}{worth}": {each: {size: [A, B, C], worth: 2..4}}
actions:
  bid(amount in 0..4 where amount <= player.coins): player.offer = amount
phases:
  mix: {do: shuffle deck}
  sale:
    times: 7
    phases:
      show: {do: move top(deck) to lot}
      bidding: {each: player, times: 1, actions: [bid]}
      hammer:
        do: |
          let buyer = random(p in players where p.offer == max(q in players by q.offer))
          buyer.coins -= buyer.offer
          move lot to buyer.bought
  finish: {do: win by highest player.score}
"""


def duel():
    write("duel/red.txt", "2 Spark\n2 Bolt\n2 Lash\n2 Spear\n2 Relic\n")
    write("duel/blue.txt", "2 Dart\n2 Bolt\n2 Jab\n2 Axe\n2 Relic\n")
    return write("duel/main.yaml", DUEL)


def deal():
    return write("deal.yaml", DEAL)


def draft():
    return write("draft.yaml", DRAFT)


def market():
    return write("market.yaml", MARKET)


def sets():
    return write("sets.yaml", SETS)


def dig():
    return write("dig.yaml", DIG)


def auction():
    return write("auction.yaml", AUCTION)


def planted(change):
    return layer("planted", "auxiliary", f"errata: {{Relic: {{{change}}}}}")
