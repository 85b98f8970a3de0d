title: What cards do

phrases:
  # Players
  you/yourself: {player: you}
  them: {player: them}
  the attacker: {player: active}
  the defender: {player: defender}
  the controller of {those:cards}:
    players: distinct(c in those by c.controller)
  player(s): {players: turn_order}
  opponent(s): {players: you.opponents}
  teammate(s): {players: you.teammates}
  each {who:players}: {players: who}
  target {who:players}:
    cost: you choose chosen in who to target
    player: chosen

  # Cards. A noun means cards on the field, and the words before it narrow them.
  this: {card: this}
  it: {card: it}
  that card/weapon:
    do: let answered = current(response).card
    card: answered
  card(s): {cards: field}
  weapon(s): {cards: c in field where c.type == Weapon}
  equipment: {cards: c in field where c.is_equipment}
  "{wanted:Type} card(s)": {cards: c in field where c.type == wanted}
  "{wanted:Reach} {those:cards}": {cards: c in those where c.reach == wanted}
  "{wanted:Harm} {those:cards}": {cards: c in those where c.harm == wanted}
  your/friendly {those:cards}: {cards: c in those where c.controller == you}
  enemy {those:cards}: {cards: c in those where c.controller in you.opponents}
  card(s) in {z:zone}: {cards: z}
  target {those:cards}:
    cost: you choose chosen in those to target
    card: chosen if chosen in those else none    # a target that has gone by then is left alone
  your hand: {zone: you.hand}
  your destroyed pile: {zone: you.destroyed}

  # Amounts, beside numbers and dice
  x: {amount: x}
  your HP: {amount: you.hp}
  the number of {those:cards}: {amount: count(those)}
  the charges on {those:cards}: {amount: sum(c in those by c.charges)}

  # Conditions
  "{a:amount} is/are {b:amount} or less/fewer": {condition: a <= b}
  "{a:amount} is/are {b:amount} or more": {condition: a >= b}
  "{those:cards} has/have no charges": {condition: any(c in those where c.charges == 0)}

  # Durations
  this turn: {duration: after turn}
  until your next turn: {duration: before turn if player == you}

  # Effects
  deal {n:amount} damage to {who:players}:
    do: damage(who, n)
  take {n:amount} damage:
    do: damage(you, n)
  "{who:players} heal(s) {n:amount} HP":
    do: heal(who, n)
  draw {n:amount} card(s):
    do: draw(you, n)
  "{who:players} discard(s) {n:amount} card(s)":
    do: discard(who, n)
  drop {those:cards}:
    do: drop(those)
  destroy {those:cards}:
    do: destroy(those)
  return {those:cards} to hand:
    do: take_back(those)
  put {n:amount} charge(s) on {those:cards}:
    do: charge(those, n)
  remove {n:amount} charge(s) from {those:cards}:
    do: charge(those, -n)
  freeze {those:cards}:
    do: freeze(those)
  "{who:players} make(s) a fire check at difficulty {n:amount}":
    do: fire_check(who, n)
  "{who:players} get(s) {n:amount} poison counter(s)":
    do: envenom(who, n)
  cure {who:players} of {what:Affliction}:
    do: cure(who, what)
  cancel it:
    do: |
      if current(response) != none:
        cancel current(response).answered

  # Effects made of other parts
  if {c:condition}, {e:effect}:
    do: |
      if c: e
  you may {e:effect}:
    do: |
      you may "accept": e
  "{r:rule} {d:duration}":
    do: start r until d

  # Standing rules
  "{those:cards} deal(s) {n:amount} more damage":
    value: attack_damage
    if: weapon in those
    add: n
  "{those:cards} deal(s) {n:amount} less damage":
    value: attack_damage
    if: weapon in those
    add: -n
  "{who:players} has/have {n:amount} more resistance":
    value: resistance
    if: player in who
    add: n
  "{those:cards} has/have {n:amount} more block chance":
    value: block_strength
    if: shield in those
    add: n
  "{those:cards} can block ranged attacks":
    allow: block
    if: shield in those
    despite: [no-blocking-ranged]
  "{who:players} can play {n:amount} more {wanted:Type} card(s) each turn":
    value: plays_allowed
    if: player in who and kind == wanted
    add: n
