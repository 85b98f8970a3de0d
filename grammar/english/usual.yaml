# The names that games usually give to things. A game that uses one needs no `words` for it. The first that a game has is
# taken, and the others then serve as synonyms.

places:
  deck: [deck, library, draw pile, stock]
  hand: [hand]
  field: [field, battlefield, board, in play, play area, tableau]
  discards: [discards, discard pile, graveyard, grave, discard, trash]
  winnings: [taken, won, captured, tricks]
  exile: [exile, banished, banish zone, removed]

numbers:
  life: [life, hp, health, hit points, life points]
  score: [score, points, victory points, vp]
  cost: [cost, price, mana cost]
  rank: [rank, value, power, strength, level]
  worth: [points, score, victory points, vp]
  power: [power, attack, strength]
  toughness: [toughness, health, defence, defense]

settings:
  target: [target score, winning score, points to win, score limit]

verbs:
  draw: [draw cards, draw, draw card]
  discard: [discard, discard card, discard cards]
  damage: [damage, deal damage, take damage]
  destroy: [destroy, kill]
  banish: [banish, exile]
  mill: [mill]
  play: [play, play card, cast]

# These have constructs of their own in `verbs.yaml`, which go through the game's event if it has one.
verbs_of_the_library: [draw, draw cards, draw card, discard, damage, deal damage, take damage, destroy, banish, exile, mill]
# With no such event, the library moves the cards itself, if the game has these places.
places_needed:
  draw: [deck, hand]
  discard: [hand, discards]
  mill: [deck, discards]
  destroy: [field, discards]
  banish: [exile]
ways_to_handle_cards: [reveal, choose, return, put, send, shuffle, sacrifice, create, take, give]
particles: [up, down, back, in, out, to, off, "on", away, for, with, as]

# A setting called `flush_damage` can be set by "Flushes deal 7 damage."
units:
  damage: [damage]
  points: [points, point]
  value: [points, point, gold, coins]

# What each place is for, where a writer is told that the game lacks it.
places_described:
  deck: the deck
  hand: the players' hands
  field: the cards in play
  discards: the discards
  exile: cards that are out of the game

# What each kind of hole is called, where the words that may come next are shown to a writer.
holes:
  players: a player
  game player: a player
  game players: a player
  people: a player
  whose: an owner
  cards: some cards
  some_cards: some cards
  nominal: a kind of card
  core: a kind of card
  noun: a kind of card
  name: a card's name
  filter: a description
  zone: a place
  owned_zone: a place
  place: a place
  destination: a place
  amount: a number
  number: a number
  quantity: a number
  comparison: a number
  stat: a total
  setting: a setting
  condition: a condition
  predicate: a condition
  deed: a verb
  game effect: a verb
  property: a verb
  properties: a verb
  duration: a duration
  time: a time
  moment: a time
  span: a time
  phase: a time
  per: a number of times
  times: a number of times
  trigger: a time
  deck_rule: a deck rule
  game keyword: a keyword
  keyword: a keyword
  rule_name: a rule
nouns_of_the_library: [card, player, opponent, teammate, time, turn, deck, hand, effect, point, owner, name, trigger]
groups_of_nouns: [some cards, a kind of card, a description, a deck rule, a condition]
