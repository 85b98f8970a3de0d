title: Combat

components:
  counters:
    attacks: {type: list of card, resets: turn, quiet: true, says: The Weapons whose attacks are still to land.}
    aimed_at: {per: card, type: player, kept_in: field, quiet: true, says: The player that a Weapon is attacking.}
    blocking: {per: card, type: card, kept_in: field, quiet: true, says: The Weapon that a Shield is blocking.}
    thrown: {per: card, starts: false, kept_in: field}
    blocks_made: {per: player, resets: round, quiet: true}

values:
  blocks_allowed(player):
    says: How many attacks a player may block in a round.
    is: 1
  block_die:
    says: The sides of the die that an attacker rolls against a block.
    is: 10
  block_strength(shield as card):
    says: A Shield's block chance, with its buffs and bonuses.
    is: shield.block_chance
  damage_dice(weapon as card):
    says: The dice that a Weapon rolls, by their sides.
    is: "[weapon.die]"
  attack_damage(weapon as card, rolled as number):
    says: What an attack is worth before armor, with its bonuses.
    is: rolled
  printed_resistance(card, kind as Harm):
    cases: {Bludgeoning: card.bludgeoning, Piercing: card.piercing, Slashing: card.slashing}
  protection(armor as card, kind as Harm):
    says: What one suit of Armor takes off a hit of one damage type, with its buffs.
    is: printed_resistance(armor, kind)
  resistance(player, kind as Harm):
    says: All that a player takes off a hit of one damage type.
    is: sum(armor in player.field[body] by protection(armor, kind))
  hit_damage(weapon as card, defender as player, rolled as number):
    says: The HP that a hit takes, after bonuses and resistance.
    is: max(0, attack_damage(weapon, rolled) - resistance(defender, weapon.harm))

actions:
  attack(weapon in player.field where weapon.type == Weapon, defender in player.opponents):
    says: Turn a Weapon sideways to attack an opponent.
    label: attack {defender} with {weapon}
    do: |
      weapon.sideways = true
      weapon.aimed_at = defender
      attacks += [weapon]
      if during name_attacks and not can attack: end name_attacks
  throw(weapon in player.field where weapon.reach == Melee, defender in player.opponents):
    says: Throw a Melee Weapon that could attack.
    label: throw {weapon} at {defender}
    if: can attack(weapon, defender)
    do: |
      weapon.thrown = true
      attack(weapon, defender)
  hold:
    label: end attacks
  block(weapon in attacks where weapon.aimed_at == player, shield in player.field where shield.type == Shield):
    says: Turn a Shield sideways to block an attack on you.
    label: block {weapon} with {shield}
    do: |
      shield.sideways = true
      shield.blocking = weapon
      player.blocks_made += 1

events:
  launch(attacker as player, weapon as card, defender as player):
    says: An attack is made. One that is cancelled goes no further, and still costs what an attack costs.
    still: weapon in field
    otherwise: finish_attack(attacker, weapon)
  ask_for_blocks(player):
    says: Block an attack with your Shield, or pass.
    do: |
      let made = -1
      while player.blocks_made > made and can player.block:
        made = player.blocks_made
        offer block to player
  strike(attacker as player, weapon as card, defender as player):
    says: An attack that nothing stops rolls its damage dice and hits.
    still: weapon in field and defender in players
    do: |
      let rolled = 0
      for sides in weapon.damage_dice:
        rolled += roll(sides)
      hit(attacker, weapon, defender, rolled)
  test_block(shield as card, blow as event):
    says: The attacker must roll above the block chance, or the attack deals nothing.
    log: "{shield} blocks unless the roll beats {shield.block_strength}"
    do: |
      if roll(block_die) <= shield.block_strength:
        cancel blow
  hit(attacker as player, weapon as card, defender as player, rolled as number):
    log: "{weapon} hits {defender} for {max(0, attack_damage(weapon, rolled))}, resisted by {defender.resistance(weapon.harm)}"
    do: |
      let lost = hit_damage(weapon, defender, rolled)
      if lost > 0: damage(defender, lost)
  finish_attack(attacker as player, weapon as card):
    says: An attack is over, however it went.
    do: |
      attacks -= [weapon]
      weapon.aimed_at = none
      for shield in field where shield.blocking == weapon:
        finish_block(shield.controller, shield)
  finish_block(defender as player, shield as card):
    says: A block is over, however it went.
    do: shield.blocking = none

rules:
  no-first-turn-attack:
    says: The player who goes first cannot attack in the first turn, which has no Battle phase.
    forbid: [battle, attack]
    if: round_number == 1 and player == starter
  upright-weapons-only:
    says: A sideways Weapon cannot attack.
    forbid: attack
    if: weapon.sideways
  no-throwing:
    says: Only a [Throwable] Weapon can be thrown.
    forbid: throw
  thrown-is-ranged:
    says: A thrown Weapon attacks as a Ranged one.
    value: reach
    if: card.thrown
    set: Ranged
  thrown-is-dropped:
    says: A thrown Weapon goes to the ground pile after its attack.
    after: finish_attack
    if: weapon.thrown
    do: drop(weapon)
  upright-shields-only:
    says: A sideways Shield cannot block, so each blocks one attack.
    forbid: block
    if: shield.sideways
  one-block-a-round:
    says: Block one attack in a round.
    forbid: block
    if: player.blocks_made >= player.blocks_allowed
  no-blocking-ranged:
    says: A Shield cannot block a Ranged attack.
    forbid: block
    if: weapon.reach == Ranged
  roll-against-block:
    says: A blocked attack must get past the Shield before it can hit.
    before: strike
    if: defender in players
    do: |
      for shield in defender.field where shield.blocking == weapon:
        test_block(shield, event)
