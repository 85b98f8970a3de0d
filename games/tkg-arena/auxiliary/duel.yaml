layer: auxiliary
name: duel
game: tkg-arena
says: Tournament play, a DEATHMATCH in which Oinks pay for each new DECK.

components:
  counters:
    oinks: {per: [player, Element], starts: starting_oinks}
    pool: {says: The Oinks that have been spent., per: Element}

values:
  starting_oinks:
    says: The Oinks of each element that a player starts with.
    is: 5
  deck_out_cost:
    says: The Oinks of each element that a new DECK costs.
    is: 1
  value_charge_toll:
    says: The Oinks that a Value Charge takes for each card.
    is: 1
  spendable_oinks(player, element): player.oinks[element]

events:
  pay_oinks(player, element, amount):
    story: ""
    do: |
      let held = player.oinks[element]
      pay amount from player.oinks[element]
      pool[element] += held - player.oinks[element]
  rebuild_deck(player):
    log: "{player} pays the deck-out cost and shuffles their GRAVE into a new DECK"
    do: |
      for e in Element:
        pay_oinks(player, e, deck_out_cost)
      move (c in player.grave where c.is_playing_card) to player.deck
      shuffle player.deck
  take_oink(player, element):
    log: "{player} takes an Oink of {element}"
    story: "{player} takes an Oink of {element} from {player.enemy}"
    do: |
      player.enemy.oinks[element] -= 1
      player.oinks[element] += 1

rules:
  deathmatch:
    says: Running out of cards does not end the game. The player pays for a new DECK, or loses if they cannot.
    instead: deck_out
    do: |
      if all(e in Element where player.spendable_oinks(e) >= deck_out_cost): rebuild_deck(player)
      else: lose player
  winner-takes-the-pool:
    says: The winner takes every Oink in the pool.
    after: game
    if: count(winners) == 1
    story: "{first(winners)} takes every Oink in the pool"
    do: |
      for e in Element:
        first(winners).oinks[e] += pool[e]
        pool[e] = 0
  value-charge:
    says: For each card of its value that the enemy deploys, a Value Charge takes an Oink of its owner's choice.
    after: deploy
    if: player.enemy.has_value_charge and card.value == top(player.enemy.bar).value
    do: |
      for each_oink in 1..min(value_charge_toll, sum(e in Element by player.oinks[e])):
        player.enemy may choose e in Element where player.oinks[e] > 0 to "take an Oink of"
        take_oink(player.enemy, e)
