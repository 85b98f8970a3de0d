title: Statuses

components:
  enums:
    Affliction: [Fire, Poison]
  counters:
    burning: {per: player, says: The turns for which a player is still on fire.}
    poison: {per: player}
    frozen: {per: card, starts: false, kept_in: field}
    used_while_frozen:
      says: The Frozen cards that another card has allowed to attack or block in this turn.
      type: list of card
      resets: turn
      quiet: true

values:
  fire_check_die: 10
  fire_damage_die: 4
  longest_fire:
    says: The most turns of Fire that a player can have to come.
    is: 10
  poison_damage(player):
    says: Poison deals 1 damage for each counter.
    is: player.poison

events:
  fire_check(player, difficulty as number):
    says: A player who does not roll above the difficulty is on fire for as many turns as they rolled.
    log: "{player} must roll above {difficulty} or catch fire"
    do: |
      let rolled = roll(fire_check_die)
      if rolled <= difficulty:
        ignite(player, rolled)
  ignite(player, n):
    says: Turns of Fire add up, as far as the limit.
    log: "{player} catches fire"
    story: "{player} catches fire"
    do: player.burning = min(longest_fire, player.burning + n)
  burn(player):
    says: A player on fire takes a die of damage, which armor does not reduce, and has one turn fewer to burn.
    log: "{player} burns"
    story: "The fire burns {player}"
    do: |
      player.burning = max(0, player.burning - 1)
      damage(player, roll(fire_damage_die))
  envenom(player, n):
    says: Poison counters add up without limit, and stay until they are cured.
    do: player.poison += n
  suffer_poison(player):
    says: A poisoned player takes damage, which armor does not reduce.
    log: "{player} suffers from poison"
    do: damage(player, player.poison_damage)
  cure(player, affliction):
    log: "{player} is cured of {affliction}"
    story:
      - if: affliction == Fire and player.burning == 0 or affliction == Poison and player.poison == 0
        then: ""
      - "{player} is cured of {affliction}"
    do: |
      if affliction == Fire:
        player.burning = 0
      else:
        player.poison = 0
  freeze(card):
    says: A card on the field is Frozen until its controller's turn ends.
    still: card in field
    story: "{card} is Frozen"
    do: card.frozen = true
  thaw(card):
    story: "{card} thaws"
    do: card.frozen = false

rules:
  frozen-text:
    says: A Frozen card's text does nothing, and its effects cannot be used.
    value: active
    if: card.frozen
    set: false
  frozen-in-response:
    says: An effect comes to nothing if its card is Frozen in response.
    before: resolve
    if: card.frozen and not card.active
    do: cancel
  frozen-weapon:
    says: A Frozen Weapon cannot attack.
    forbid: [attack, launch, strike]
    if: weapon.frozen and weapon not in used_while_frozen
    tags: [frozen]
  frozen-shield:
    says: A Frozen Shield cannot block.
    forbid: [block, test_block]
    if: shield.frozen and shield not in used_while_frozen
    tags: [frozen]
  allowed-attack-lands:
    says: A Frozen Weapon that is allowed to attack sees its attack through.
    after: attack
    if: weapon.frozen
    do: used_while_frozen += [weapon]
  allowed-block-holds:
    says: A Frozen Shield that is allowed to block sees its block through.
    after: block
    if: shield.frozen
    do: used_while_frozen += [shield]
  frozen-armor:
    says: Frozen Armor gives no resistance.
    value: protection
    if: armor.frozen
    at_most: 0
  frozen-takes-no-buff:
    says: A Frozen card cannot be buffed.
    forbid: buff
    if: host.frozen
    tags: [frozen]
  frozen-spends-no-buff:
    says: A Frozen card keeps its buffs.
    forbid: spend_buff
    if: card.frozen
    tags: [frozen]
