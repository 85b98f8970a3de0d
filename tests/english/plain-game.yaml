# A small game of creatures and spells. It has only ordinary names, and no words, phrases or keywords of its own.
layer: main
name: plain-game
players: 2..4

decks:
  sections:
    main_deck: {zone: deck}
  default: [plain-deck.txt]

components:
  enums:
    Type: [Creature, Spell, Relic]
    Tribe: [Beast, Goblin, Elf, Dragon]
  attributes:
    type: Type
    tribe: Tribe
    cost: {type: number, default: 0}
    power: {type: number, default: 0}
    toughness: {type: number, default: 1}
  zones:
    deck: {per: player, visible: nobody}
    hand: {per: player, visible: owner}
    field: {per: player, visible: everyone}
    discards: {per: player, visible: everyone}
    exile: {per: player, visible: everyone}
  counters:
    life: {per: player, starts: starting_life}
    mana: {per: player}
    tapped: {per: card, starts: false, kept_in: field}
    charge: {per: card, kept_in: field}
    wounds: {per: card, kept_in: field, resets: turn}
    turns_taken: {quiet: true}
  active_in: [field]

values:
  starting_life: 20
  mana_per_turn: 5
  turn_limit: 40

cards:
  Wolf: {type: Creature, tribe: Beast, cost: 1, power: 2, toughness: 1}
  Bear: {type: Creature, tribe: Beast, cost: 3, power: 3, toughness: 3}
  Raider: {type: Creature, tribe: Goblin, cost: 1, power: 1, toughness: 1}
  Archer: {type: Creature, tribe: Elf, cost: 2, power: 1, toughness: 2}
  Wyrm: {type: Creature, tribe: Dragon, cost: 5, power: 5, toughness: 5}
  Idol: {type: Relic, cost: 2}
  Spark: {type: Spell, cost: 1, text: Deal 1 damage to each opponent.}
  Salve: {type: Spell, cost: 2, text: Gain 3 life.}

phases:
  setup:
    do: |
      for p in players:
        shuffle p.deck
        draw(p, 4)
  turn:
    each: player
    until: turns_taken >= turn_limit
    phases:
      upkeep:
        do: |
          turns_taken += 1
          player.mana = mana_per_turn
          for c in player.field:
            c.tapped = false
          draw(player, 1)
      main:
        actions: [play, attack]
        ends_with: pass
  finish:
    do: win by highest player.life

events:
  draw(player, n): move top(player.deck, n) to player.hand
  damage(target as player, amount): target.life -= amount
  damage_creature(card, amount): card.wounds += amount
  destroy(card): move card to card.owner.discards

actions:
  play(card in player.hand):
    cost: pay card.cost from player.mana
    do: |
      move card to player.discards if card.type == Spell else player.field
      resolve(card, player)
  attack(attacker in player.field where attacker.type == Creature, defender in player.opponents):
    label: attack {defender} with {attacker}
    do: |
      attacker.tapped = true
      damage(defender, attacker.power)
  pass:

rules:
  exhaustion:
    says: A tapped creature cannot attack.
    forbid: attack
    if: attacker.tapped
  lethal-wounds:
    says: A creature with as many wounds as its toughness is destroyed.
    each: c in field
    whenever: c.type == Creature and c.wounds >= c.toughness
    do: destroy(c)
  defeat:
    says: A player with no life left loses.
    each: player
    whenever: player.life <= 0
    do: lose player
