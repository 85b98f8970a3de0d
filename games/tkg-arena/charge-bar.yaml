# The CHARGE BAR. The Value Charge takes Oinks, so its effect is in the duel layer.
title: The CHARGE BAR

components:
  zones:
    bar: {per: player, visible: everyone}
  counters:
    ignited: {says: An ASHW charge doubles this attack., starts: false, resets: attack_step}
    kindled: {says: An ASHW charge waits for this player's next attack., per: player, starts: false}
    second_winds: {says: The UKELELE charges used in this turn., resets: turn, quiet: true}

values:
  elemental_charge_size: 5
  value_charge_size: 4
  ashw_multiplier: 2
  esbner_healing: 5
  ukelele_draw: 5
  ukelele_charges_a_turn: 1
  is_elemental_stack(cards): same(c in cards by c.element) and count(cards) <= elemental_charge_size
  is_value_stack(cards): >-
    same(c in cards by c.value) and count(distinct(c in cards by c.element)) == count(cards)
    and count(cards) <= value_charge_size
  has_charge(player, element):
    is: count(player.bar) == elemental_charge_size and all(c in player.bar where c.element == element)
  has_value_charge(player): count(player.bar) == value_charge_size and is_value_stack(player.bar)

actions:
  store(card in player.laid):
    says: Put a card that you laid in your CHARGE BAR, or send the rest to the GRAVE.
    story: "{player} stores {card} in their CHARGE BAR"
    do: move card to player.bar
  store_no_more:
    says: Send the rest of the cards that you laid to your GRAVE.
    label: store nothing more
    story: ""
    do: move player.laid to player.grave
  empty_bar:
    says: Give up what your bar holds.
    label: empty the bar
    if: count(player.bar) > 0
    story: "{player} empties their CHARGE BAR"
    do: discharge(player)

  ignite:
    says: A charge of {elemental_charge_size} ASHW cards multiplies this attack, or your next, by {ashw_multiplier}.
    label: use ASHW charge
    if: player.has_charge(ASHW)
    cost: discharge(player)
    do: |
      if during engage and player == attacker: ignited = true
      else: player.kindled = true
  block:
    says: A charge of {elemental_charge_size} OHIF cards stops one attack, with all that it embeds, or one spell.
    label: use OHIF charge
    if: player.has_charge(OHIF) and (during resolve or during engage and player == defender and not negated)
    cost: discharge(player)
    do: |
      if during resolve: foil(pending_spell)
      else: negate
  heal:
    says: A charge of {elemental_charge_size} ESBNER cards restores up to {esbner_healing} lost LIFE, at any time.
    label: use ESBNER charge
    if: player.has_charge(ESBNER) and player.life < player.life_ceiling
    cost: discharge(player)
    do: regain(player, esbner_healing)
  second_wind(n in 1..ukelele_draw):
    says: A charge of {elemental_charge_size} UKELELE cards exchanges the hand for {ukelele_draw} new card(s) to attack with.
    label: use UKELELE charge to draw {n}
    if: player.has_charge(UKELELE)
    cost: discharge(player)
    do: |
      second_winds += 1
      for c in player.hand:
        discard(player, c)
      draw(player, n)

events:
  discharge(player):
    story: ""
    do: move player.bar to player.grave

rules:
  charge-the-bar:
    says: Cards laid in attack or defence may go to their owner's bar in place of the GRAVE.
    before: put_away
    do: |
      while can player.store:
        player takes store, store_no_more
  one-stack:
    says: The bar holds one stack, of up to {elemental_charge_size} cards of one element, or up to {value_charge_size} of one value in different elements.
    forbid: store
    if: not (is_elemental_stack(player.bar + card) or is_value_stack(player.bar + card))
  ashw-before-the-defence:
    says: An ASHW charge is declared by the attacker, before the defence is made.
    forbid: ignite
    if: player != attacker or defence_made
  ashw-waits:
    says: An ASHW charge that is declared ahead of an attack goes to its player's next one.
    before: engage
    if: attacker.kindled
    do: |
      attacker.kindled = false
      ignited = true
  ashw-doubles:
    says: An ASHW charge multiplies the damage of the attack by {ashw_multiplier}, though not that of its spells.
    value: attack_damage
    if: ignited
    multiply: ashw_multiplier
  ohif-in-place-of-a-defence:
    says: An OHIF charge stops an attack in place of a defence, and not after one.
    forbid: block
    if: during interrupt and not during resolve
  ukelele-between-attacks:
    says: A UKELELE charge is used between its player's own attacks.
    forbid: second_wind
    if: player != attacker or not between_attacks
  empty-between-attacks:
    says: A player empties their bar between their own attacks.
    forbid: empty_bar
    if: player != attacker or not between_attacks
  one-second-wind:
    says: Use {ukelele_charges_a_turn} UKELELE charge(s) in a turn.
    forbid: second_wind
    if: second_winds >= ukelele_charges_a_turn
