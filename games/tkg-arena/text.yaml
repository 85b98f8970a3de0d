# The words of card text. The battle layer adds those for monsters.
title: What cards do

values:
  is_dormant(card):
    says: Whether the standing text of a card in play is at rest.
    is: false
  needs_nothing(card):
    says: A spell's needs are judged as it is cast or embedded. An independent spell can always be put up in response.
    is: card.live or card.has("Independent") and (during defence or during answer)

keywords:
  Independent:
    says: This spell may also be cast in answer to another spell.
    allow: cast
    if: card == this
    despite: [answers-are-independent]
    works_in: hand
  At once:
    says: Cast against an attack, this spell does not wait for it to be resolved.
    allow: take_effect
    if: card == this
    despite: [responses-wait]
  Unwardable:
    says: This spell cannot be warded.
    forbid: ward
    if: pending_spell == this
  Only if {c:condition}:
    if: c
  Needs {those:cards}:
    says: Without them, there is nothing to work on.
    if: count(those) > 0 or this.needs_nothing
  Needs lost LIFE:
    says: There must be LIFE to regain, or an attack to wait for that may take some.
    if: you.life < you.life_ceiling or this.needs_nothing or this in hand and you == defender and during defence
  At the start of your turn:
    before: attack_phase
    if: player == you and not this.is_dormant

words:
  places:
    charge bar: bar
  nouns:
    spell: card.is_special
    solo: active.shape_of(these) == SOLO
    twins: active.shape_of(these) == TWINS
    triplets: active.shape_of(these) == TRIPLETS
    run: active.shape_of(these) == RUN
    flush: active.shape_of(these) == FLUSH
    power hand: active.shape_of(these) == POWER_HAND
    super hand: active.shape_of(these) == SUPER_HAND
  numbers:
    damage: {changes: base_damage, by: attacker, to: defender}
  verbs:
    play: [cast, embed]
    gain: regain
    stop attack: {is: fend_off, subject: defender}
    cancel/counter: foil

phrases:
  the attack: {zone: attacker.laid}
  an enemy spell:
    cost: you choose spell in you.enemy.live_spells to target
    card: spell
  deal {n:amount} damage to each player:    # its caster first
    do: damage(turn_order(active if this == none else this.controller), n)
  deal {n:amount} damage to any enemy target: {do: "damage(you.enemy, n)"}
  negate the attack:
    cost: require (during threaten or during defence) and you == defender and not negated
    do: negate
  your attacks deal +{n:amount} damage:
    value: base_damage
    if: attacker == you and not this.is_dormant
    add: n
