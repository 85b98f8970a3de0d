# The words of card text about monsters.
title: What monsters do

keywords:
  Attack Ability: {ability: ability}
  Defence Ability: {ability: ability}
  Independent Ability: {ability: ability}
  Embedded:
    says: The ability is part of its player's next hand, so the monster may still make that attack.
    cost: this.primed = true
  Hostile:
    says: The ability is aimed at the enemy, so an OHIF charge can stop it.
  "{n:number} Oink(s)":
    says: Oinks of the monster's element, or as much LIFE in a standalone game.
    if: you.funds(this.element) >= n
    cost: spend(you, this.element, n)
  Sacrifice {victim:card}:
    cost: remove(victim)

words:
  places:
    field: cell
  nouns:
    monster: not card.is_playing_card
  verbs:
    damage: [damage, wound]

phrases:
  # Monsters
  your monsters: {cards: you.cell}
  each enemy monster in the {r:Row} row: {cards: m in you.enemy.cell where m.zone.row == r}
  an enemy in the {r:Row} row: {cards: m in you.enemy.cell where m.zone.row == r}
  a monster:
    cost: you choose chosen in cell to target
    card: chosen
  an enemy monster:
    cost: you choose chosen in you.enemy.cell to target
    card: chosen
  one of your monsters:
    cost: you choose chosen in you.cell to target
    card: chosen
  another of your monsters:
    cost: you choose chosen in you.cell - this to target
    card: chosen

  # Effects
  deal {n:amount} damage to any enemy target:
    replaces: true
    cost: |
      let victim as card = none
      if count(you.enemy.cell) > 0 and can damage(you.enemy, 1):      # a card has lifted the shield
        you may choose chosen in you.enemy.cell to target
        victim = chosen
      elif count(you.enemy.cell) > 0:
        you choose chosen in you.enemy.cell to target
        victim = chosen
    do: |
      if victim == none: damage(you.enemy, n)
      else: wound(victim, n)
  send {m:card} to the GRAVE: {do: "remove(m, true)"}
  assume a value: {do: assume(you)}
  park cards toward a hand:
    cost: require count(you.hand) > 0 and can park(you, this)
    do: park(you, this)
  cease attack to tap {wanted:name}:
    cost: |
      let spell = first(c in this.tapping + you.hand where c.name == wanted)
      require not this.tapped and (spell != none or judging_by_the_table and count(you.hand) > 0)
    do: tap(you, this, spell)
  summon {wanted:name} from your MONSTER DECK:
    cost: require can search_and_summon(you, wanted)
    do: search_and_summon(you, wanted)

  # Rules
  "{those:cards} attack(s) directly":
    value: attacks_directly
    if: monster in those and not this.is_dormant
    set: true
  "{those:cards} get(s) +{n:amount} POWER":
    value: power
    if: card in those and not this.is_dormant
    add: n
  when {those:cards} hit(s), {e:effect}:
    after: hit
    if: champion in those and champion in cell and not this.is_dormant
    do: e
