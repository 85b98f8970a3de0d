title: Combat

components:
  counters:
    attacks: {type: list of card, resets: turn, quiet: true, says: The Weapons whose attacks are still to land.}
    aimed_at: {per: card, type: player, kept_in: field, quiet: true, says: The player that a Weapon is attacking.}
    later_targets:
      says: The players that a Weapon attacks next, where a card lets it attack more than once.
      per: card
      type: list of player
      resets: turn
      quiet: true
    blocking: {per: card, type: card, kept_in: field, quiet: true, says: The last Weapon that a Shield is blocking.}
    blocked_weapons: {per: card, type: list of card, kept_in: field, quiet: true, says: All that it is blocking.}
    thrown: {per: card, starts: false, kept_in: field, resets: [second, turn]}
    blocks_made: {per: player, resets: round, quiet: true}

values:
  other_players(player): player.opponents + player.teammates
  has_battle_move(player):
    says: Whether a player is asked to name attacks. Their hand does not count, so that asking gives nothing away.
    is: can player.attack or can player.throw or can player.use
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
  attack(weapon in player.field where weapon.die != none, defender in player.other_players):
    says: Turn a Weapon sideways to attack an opponent.
    label: attack {defender} with {weapon}
    do: |
      weapon.sideways = true
      if weapon in attacks:
        weapon.later_targets += [defender]
      else:
        weapon.aimed_at = defender
        attacks += [weapon]
      if during name_attacks and not player.has_battle_move: end name_attacks
  throw(weapon in player.field where weapon.reach == Melee, defender in player.other_players):
    says: Throw a Melee Weapon that could attack as a Ranged one.
    label: throw {weapon} at {defender}
    cost: |
      weapon.thrown = true
      require can attack(weapon, defender)
    do: attack(weapon, defender)
  hold:
    says: Name no more attacks. Those that you have named go ahead.
    label: end attacks
  block(weapon in attacks, shield in player.field where shield.block_chance != none):
    says: Turn a Shield sideways to block an attack on you.
    label: block {weapon} with {shield}
    if: weapon not in shield.blocked_weapons
    do: |
      shield.sideways = true
      shield.blocking = weapon
      shield.blocked_weapons += [weapon]
      player.blocks_made += 1

events:
  launch(attacker as player, weapon as card, defender as player):
    says: An attack is made. One that is cancelled goes no further, and still costs what an attack costs.
    still: weapon in field and can launch(attacker, weapon, defender)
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
    story: "{attacker} rolls for the damage of {weapon}"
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
    story:
      - if: hit_damage(weapon, defender, rolled) == 0 and attack_damage(weapon, rolled) > 0
        then: "{weapon} hits {defender} for {attack_damage(weapon, rolled)}, and resistance stops all of it"
      - if: defender.resistance(weapon.harm) > 0
        then: "{weapon} hits {defender} for {max(0, attack_damage(weapon, rolled))}, less {defender.resistance(weapon.harm)} for resistance"
      - "{weapon} hits {defender} for {max(0, attack_damage(weapon, rolled))}"
    do: |
      let lost = hit_damage(weapon, defender, rolled)
      if lost > 0: damage(defender, lost)
  finish_attack(attacker as player, weapon as card):
    says: An attack is over, however it went.
    do: |
      attacks -= [weapon]
      weapon.aimed_at = none
      for shield in field where weapon in shield.blocked_weapons:
        shield.blocked_weapons -= [weapon]
        finish_block(shield.controller, shield)
  finish_block(defender as player, shield as card):
    says: A block is over, however it went.
    do: shield.blocking = last(shield.blocked_weapons)

rules:
  no-first-turn-attack:
    says: The player who goes first cannot attack in the first turn.
    forbid: attack
    if: round_number == 1 and player == starter
  attack-with-weapons:
    says: Only a Weapon can attack.
    forbid: attack
    if: weapon.type != Weapon
  attack-opponents-only:
    says: Only an opponent can be attacked.
    forbid: attack
    if: defender.team == player.team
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
  further-attacks:
    says: A Weapon that attacks more than once makes each further attack after the damage of the one before.
    after: damage_step
    if: any(weapon in player.field where count(weapon.later_targets) > 0)
    do: |
      for weapon in player.field where count(weapon.later_targets) > 0:
        weapon.aimed_at = first(weapon.later_targets)
        weapon.later_targets = last(weapon.later_targets, count(weapon.later_targets) - 1)
        attacks += [weapon]
      launch_attacks(player)
      declare_blocks(player)
      damage_step(player)
  attacks-end-with-battle:
    says: An attack that has not landed when the Battle phase ends is over.
    after: battle
    if: count(attacks) > 0
    do: |
      for weapon in attacks:
        finish_attack(player, weapon)

  block-with-shields:
    says: Only a Shield can block.
    forbid: block
    if: shield.type != Shield
  block-own-attacks:
    says: Only the player who is attacked can block.
    forbid: block
    if: weapon.aimed_at != player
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
      for shield in field where weapon in shield.blocked_weapons:
        test_block(shield, event)
