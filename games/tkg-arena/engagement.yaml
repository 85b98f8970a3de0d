# One attack, from the laying of the ATTACK HAND to the defender's refill.
title: Engagements

components:
  counters:
    negated: {says: The attack has been stopped by something other than a DEFENCE HAND., starts: false, resets: attack_step}
    defence_made: {says: The defender has defended or passed., starts: false, resets: attack_step, quiet: true}

values:
  base_damage:
    says: The damage of the attack on the table, before any doubling. Cards that no longer make a hand deal none.
    is: 0 if attacker.laid_shape == none else attacker.laid_shape.shape_damage
  attack_damage: base_damage
  most_defence_cards: attacker.laid_size
  defence_holds:
    says: A DEFENCE HAND of the same shape and an equal or higher rank stops the attack.
    is: >-
      defender.laid_shape != none and defender.laid_shape == attacker.laid_shape
      and defender.laid_rank >= attacker.laid_rank
  layable_cards(player):
    says: The cards from which a player lays an ATTACK HAND or a DEFENCE HAND.
    type: list of card
    is: player.hand
  has_a_target(player): can player.strike
  may_declare(player):
    says: Whether the attacker has anything to add to the hand that they have laid.
    is: can player.embed or player.may_interrupt or not can player.strike

# These happen only when `engage` calls them. Layers add moves to them with `during`.
phases:
  declaration:
    says: Add to your ATTACK HAND, then strike.
    only_when_called: true
    actions: [embed, cast, ignite, heal, second_wind, empty_bar]
    ends_with: [strike, strike_nothing]
  defence:
    says: Lay a DEFENCE HAND, respond with spells or a charge, or pass and take the hit.
    only_when_called: true
    actions: [cast, heal, second_wind, empty_bar]
    ends_with: [defend, block, pass]

actions:
  attack(any of player.layable_cards as cards):
    says: Lay cards from your hand as an ATTACK HAND. It deals its damage unless the enemy matches it.
    do: |
      lay(player, cards)
      engage
  strike:
    says: Aim the attack at the enemy player.
    label: strike the player
    story: ""
  strike_nothing:
    says: An attack that cards have left with no target fails.
    if: not player.has_a_target
    story: "{player}'s attack has no target"
    do: negate
  defend(some of player.layable_cards as cards):
    says: Lay a DEFENCE HAND. It stops the attack only if it has the same shape, and an equal or higher rank.
    do: lay(player, cards)

events:
  lay(player, cards):
    do: |
      for c in cards:
        if c in hand: deploy(player, c, player.laid)
        else: move c to player.laid
  engage:
    do: |
      if attacker.may_declare: declaration(attacker)
      threaten
      if not negated: defence(defender)
      defence_made = true
      if can defender.embed: countering(defender)
      interrupt(attacker)
      interrupt(defender)
      if negated or defence_holds: fend_off
      else: hit
      clear_table
      refill(defender)
  threaten:
    says: The attack is fully declared.
    log: "{attacker} attacks with {attacker.laid_shape} {attacker.laid_rank} for {attack_damage} damage"
    story:
      - "The attack is {attacker.laid_shape} of rank {attacker.laid_rank}, for {attack_damage} damage"
      - "{attacker}'s cards no longer make a hand"
  negate:
    log: the attack is negated
    do: |
      negated = true
      end defence
  hit:
    says: An attack that is not stopped deals its full damage.
    story:
      - if: count(defender.laid) == 0
        then: ""
      - if: defender.laid_shape == none
        then: "The defence fails, as its cards make no hand"
      - if: defender.laid_shape != attacker.laid_shape
        then: "The defence fails: {defender.laid_shape} does not match {attacker.laid_shape}"
      - "The defence fails: its rank of {defender.laid_rank} is lower than {attacker.laid_rank}"
    do: land(attack_damage)
  land(amount): damage(defender, amount)
  fend_off:
    says: An attack that is stopped deals nothing, and nothing is dealt back.
    log: the attack fails
    story:
      - if: not negated
        then: "The defence holds: {defender.laid_shape} of rank {defender.laid_rank} stops {attacker.laid_shape} of rank {attacker.laid_rank}"
      - "The attack deals nothing"
  clear_table:
    do: |
      for p in turn_order(attacker):
        put_away(p)
  put_away(player):
    story: ""
    do: move player.laid to player.grave

rules:
  attack-shapes:
    says: An ATTACK HAND is a SOLO, TWINS, TRIPLETS, a RUN, a FLUSH, a POWER HAND or a SUPER HAND.
    forbid: attack
    if: player.shape_of(cards) == none
  one-real-card:
    says: An ATTACK HAND has at least one real card in it.
    forbid: attack
    if: count(cards) == 0
  no-hand-no-damage:
    says: An attack whose cards no longer make a hand deals nothing, whoever makes it and whatever adds to it.
    value: attack_damage
    if: attacker.laid_shape == none
    set: 0
  defence-size:
    says: A defence may be a losing one, but it has no more cards than the attack.
    forbid: defend
    if: count(cards) > most_defence_cards
  nothing-more-to-declare:
    says: The attack goes ahead once there is nothing to add to it.
    after: [embed, cast, ignite, heal, second_wind, empty_bar]
    if: during declaration and not player.may_declare
    do: end declaration
