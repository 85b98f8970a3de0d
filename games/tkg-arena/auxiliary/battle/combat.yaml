# Monsters as the source and the target of an attack.
title: Monsters in combat

components:
  counters:
    acted:
      says: This monster has attacked or used its ability in this turn.
      per: card
      starts: false
      kept_in: cell
      resets: turn
    champion: {says: The monster that makes this attack., type: card, resets: attack_step}
    quarry: {says: The monster that this attack is aimed at., type: card, resets: attack_step}
    past_the_monsters:
      says: This attack was allowed at a player who has monsters.
      starts: false
      resets: attack_step
      quiet: true

values:
  attacks_directly(monster as card): false
  is_direct: champion != none and champion.attacks_directly

actions:
  lead(monster in player.cell):
    says: The monster makes this attack, which then deals its POWER in place of the hand's damage.
    label: attack with {monster}
    during: declaration
    story: "{monster} leads {player}'s attack"
    do: champion = monster
  strike_monster(monster in player.enemy.cell):
    says: Aim the attack at this monster. Damage of its LIFE or more removes it.
    label: strike {monster}
    during: declaration
    story: "{player} aims the attack at {monster}"
    do: |
      quarry = monster
      end declaration

events:
  wound(monster as card, amount):
    says: Damage of a monster's LIFE or more removes it. Less does nothing, and is not remembered.
    still: monster in cell
    log: "{monster}, with LIFE {monster.monster_life}, takes {amount} damage"
    story:
      - if: amount >= monster.monster_life
        then: "{monster} takes {amount} damage, and has only {monster.monster_life} LIFE"
      - "{monster} survives {amount} damage, as it has {monster.monster_life} LIFE"
    do: |
      if amount >= monster.monster_life: remove(monster)

rules:
  name-source-and-target:
    says: With monsters in play, the attacker says who attacks and who is attacked.
    value: may_declare
    if: count(cell) > 0
    set: true
  monsters-are-targets:
    says: An attack has a target while an enemy monster can be struck.
    value: has_a_target
    if: can player.strike_monster
    set: true
  one-champion:
    says: Only one monster shares an ATTACK HAND.
    forbid: lead
    if: champion != none
  champion-withdrawn:
    says: If the attacking monster leaves play before a target is named, the ATTACK HAND is its player's again.
    whenever: during declaration and champion != none and champion not in cell
    do: champion = none
  champion-fallen:
    says: If the attacking monster leaves play after a target is named, its attack deals nothing.
    value: attack_damage
    if: champion != none and champion not in cell
    set: 0
  monster-power:
    says: A monster's attack deals its POWER, in place of the hand's damage.
    value: base_damage
    if: champion != none
    set: champion.power
  monster-takes-the-blow:
    says: An attack on a monster damages that monster alone.
    instead: land
    if: quarry != none
    do: wound(quarry, amount)
  attack-spends-the-action:
    says: Attacking is a monster's action for the turn.
    after: lead
    do: monster.acted = true
  one-action:
    says: A monster attacks or uses its ability once in a turn.
    forbid: [lead, use]
    if: monster.acted

  store-is-idle:
    says: A monster in the STORE row does not attack, use its ability or play the hand that is parked under it.
    forbid: [lead, use, play_parked]
    if: monster.zone.row == STORE
  store-is-dormant:
    says: The standing text of a monster in the STORE row does nothing, unless a card has let that monster act.
    value: is_dormant
    if: card != none and card.zone.row == STORE and not card.acted
    set: true
  covered-cannot-attack:
    says: A monster cannot attack while another stands ahead of it.
    forbid: lead
    if: not monster.is_exposed
  covered-cannot-be-attacked:
    says: A monster cannot be attacked while another stands ahead of it.
    forbid: strike_monster
    tags: [obstacle]
    if: not monster.is_exposed
  monsters-first:
    says: A player cannot be attacked while they have a monster in play.
    forbid: strike
    tags: [obstacle]
    if: count(defender.cell) > 0
  monsters-shield:
    says: A player takes no damage while they have a monster in play.
    forbid: damage
    if: count(player.cell) > 0
  direct-attack:
    says: A direct attack may be aimed at the player or at any monster.
    allow: [strike, strike_monster]
    if: is_direct
    despite: [obstacle]
  struck-past-the-monsters:
    says: Whatever lets an attack be aimed past a player's monsters also lets it do its damage.
    after: strike
    if: count(defender.cell) > 0
    do: past_the_monsters = true
  direct-damage:
    says: A direct attack damages a player whatever monsters they have. Its spells do not.
    allow: damage
    if: during land and player == defender and (is_direct or past_the_monsters)
    despite: [monsters-shield]
