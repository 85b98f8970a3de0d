# The CHARGE BAR. The Value Charge takes Oinks, so its effect is in the duel layer.
title: The CHARGE BAR

components:
  zones:
    bar: {per: player, visible: everyone}
  counters:
    ignited: {says: An ASHW charge doubles this attack., starts: false, resets: attack_step}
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
    do: move card to player.bar
  store_no_more:
    label: store nothing more
    do: move player.laid to player.grave
  empty_bar:
    says: On your own turn you may give up what your bar holds.
    label: empty the bar
    if: count(player.bar) > 0
    do: discharge(player)

  ignite:
    says: A charge of {elemental_charge_size} ASHW cards multiplies an attack by {ashw_multiplier}. Declare it before the defence.
    label: use ASHW charge
    if: player.has_charge(ASHW)
    cost: discharge(player)
    do: ignited = true
  block:
    says: A charge of {elemental_charge_size} OHIF cards stops one attack, with all that it embeds, or one spell.
    label: use OHIF charge
    if: player.has_charge(OHIF)
    cost: discharge(player)
    do: |
      if during answer: foil(pending_spell)
      else: negate
  heal:
    says: A charge of {elemental_charge_size} ESBNER cards restores up to {esbner_healing} lost LIFE, at any time.
    label: use ESBNER charge
    if: player.has_charge(ESBNER) and player.life < starting_life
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
  discharge(player): move player.bar to player.grave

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
  ashw-doubles:
    says: An ASHW charge multiplies the damage of the attack by {ashw_multiplier}, though not that of its spells.
    value: attack_damage
    if: ignited
    multiply: ashw_multiplier
  one-second-wind:
    says: Use {ukelele_charges_a_turn} UKELELE charge(s) in a turn.
    forbid: second_wind
    if: second_winds >= ukelele_charges_a_turn
