title: What cards do

events:
  put_on_field(card):
    says: A card that an effect puts on the field goes to its usual slot, and does not count as played.
    do: |
      if card.stays_on_field: enter(card.owner, card, first(slots_for(card)))

words:
  places:
    field: {entered_by: put_on_field}
    discard pile: destroyed
    hand: {entered_by: take_back}
  adjectives:
    poisoned: player.poison > 0
    on fire: player.burning > 0
    upright: not card.sideways
  numbers:
    damage type: harm
    attack type: reach
    bludgeoning resistance: bludgeoning
    piercing resistance: piercing
    slashing resistance: slashing
    resistance: protection
    block chance: {changes: block_strength}
    damage: {changes: attack_damage, of: Weapon, by: weapon.controller, to: weapon.aimed_at}
  players:
    attacker: active
  cards:
    that card: current(response).card if during response else none
  verbs:
    play: {is: [play, equip, buff, respond], limit: one-of-each-type}
    equip: {when: enter, if: card.is_gear, limit: one-of-each-type}
    attack: {when: attack, after: finish_attack, limit: upright-weapons-only}
    block:
      subject: shield
      object: weapon
      after: finish_block
      limit: [one-block-a-round, upright-shields-only]
    use/activate: use
    gain: [heal, envenom, charge]
    lose: charge
  phases:
    turn:
      start: {after: start_of_turn, wait: true, still: you in players and this.is_at_work}
      end: {before: end_of_turn, wait: true, still: you in players and this.is_at_work}

phrases:
  "{those:cards} has/have no charges": {condition: any(c in those where c.charges == 0)}
  "{who:players} make(s) a fire check at difficulty {n:amount}":
    do: fire_check(who, n)
  cure {who:players} of {what:Affliction}:
    do: cure(who, what)
  cancel it:
    do: |
      if current(response) != none:
        cancel current(response).answered
  "{those:cards} can block ranged attacks":
    allow: block
    if: shield in those
    despite: [no-blocking-ranged]
  "{who:players} can play {n:amount} more {wanted:Type} card(s) each turn":
    value: plays_allowed
    if: player in who and kind == wanted
    add: n
