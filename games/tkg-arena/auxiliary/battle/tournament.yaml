# What changes when a BATTLE is also a DUEL.
title: In a DUEL

settings:
  monster_copies: {is: 3, applies: {with: duel}}
  starting_oinks: {is: oinks_brought / count(Element), applies: {with: duel}}

values:
  oinks_brought:
    says: A player brings twice as many Oinks as they have LIFE.
    applies: {with: duel}
    is: 2 * starting_life
  blast_size:
    says: The spirits, all of different elements, that make a SPIRIT BLAST.
    applies: {with: duel}
    is: 4
  blast_toll:
    says: The Oinks that a SPIRIT BLAST makes the enemy discard.
    applies: {with: duel}
    is: 1

phases:
  bring_oinks:
    says: Choose your mix of Oinks in secret, with OHIF making up the rest, or decline and take an even mix.
    applies: {with: duel}
    before: first_monsters
    story: ""
    do: |
      together for p in players:
        p may choose fire in 0..oinks_brought to "bring ASHW"
        p chooses water in 0..oinks_brought where fire != none and fire + water <= oinks_brought to "bring ESBNER"
        p chooses air in 0..oinks_brought where fire != none and fire + water + air <= oinks_brought to "bring UKELELE"
        if fire != none:
          p.oinks[ASHW] = fire
          p.oinks[ESBNER] = water
          p.oinks[UKELELE] = air
          p.oinks[OHIF] = oinks_brought - fire - water - air

actions:
  blast(element in Element where player.enemy.oinks[element] > 0, blast_size of player.spirit_blast as spirits):
    says: Four level 2 spirits, one of each element, make the enemy discard an Oink of your choice.
    applies: {with: duel}
    label: blast an Oink of {element}
    during: [attack_step, declaration, defence, countering, answer, interruption, rearrange]
    do: |
      move spirits to player.grave
      let lost = min(blast_toll, player.enemy.oinks[element])
      player.enemy.oinks[element] -= lost
      pool[element] += lost

rules:
  monsters-cost-oinks:
    says: In a tournament, monsters and their abilities cost Oinks of the monster's element.
    applies: {with: duel}
    instead: spend
    do: pay_oinks(player, element, amount)
  oinks-are-the-funds:
    says: In a tournament, LIFE pays for nothing.
    applies: {with: duel}
    value: funds
    set: player.spendable_oinks(element)
  blast-needs-every-element:
    says: The spirits of a SPIRIT BLAST are all of different elements.
    applies: {with: duel}
    forbid: blast
    if: count(distinct(s in spirits by s.element)) < blast_size
  spirits-count-as-oinks:
    says: Each level 3 spirit is worth an Oink of its element.
    applies: {with: duel}
    value: spendable_oinks
    add: count(s in player.spirit_cycle where s.element == element)
  spirit-cycle:
    says: A level 3 spirit may be spent in place of an Oink, and returns to the SPIRIT STORE.
    applies: {with: duel}
    instead: pay_oinks
    if: any(s in player.spirit_cycle where s.element == element)
    do: |
      let fewest = max(0, amount - player.oinks[element])
      player chooses fewest..amount of (s in player.spirit_cycle where s.element == element) as spirits to spend
      move spirits to player.spirit_store
      pay_oinks(player, element, amount - count(spirits))
