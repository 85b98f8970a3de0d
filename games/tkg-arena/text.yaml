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

phrases:
  # Players
  you: {player: you}
  the enemy: {player: you.enemy}
  each player: {players: turn_order(you)}

  # Zones and cards
  your bar: {zone: you.bar}
  the enemy's bar: {zone: you.enemy.bar}
  the enemy's hand: {zone: you.enemy.hand}
  the attack: {zone: attacker.laid}
  (all) cards in {z:zone}: {cards: z}
  (all) {e:Element} cards in {z:zone}: {cards: c in z where c.element == e}
  an enemy spell:
    cost: you choose spell in you.enemy.live_spells to target
    card: spell

  # Amounts, conditions and durations
  the number of {those:cards}: {amount: count(those)}
  "{p:player} has/have {n:amount} LIFE or less": {condition: p.life <= n}
  "{z:zone} holds a/an {e:Element} card": {condition: any(c in z where c.element == e)}
  this turn: {duration: after turn}

  # Effects
  deal {n:amount} damage to {those:players}:
    do: damage(those, n)
  deal {n:amount} damage to any enemy target: {do: "damage(you.enemy, n)"}
  "{p:player} regain(s) {n:amount} LIFE": {do: "regain(p, n)"}
  "{p:player} regain(s) LIFE equal to {n:amount}": {do: "regain(p, n)"}
  "{p:player} draw(s) {n:amount} card(s)": {do: "draw(p, n)"}
  "{p:player} discard(s) {n:amount} card(s)":
    do: |
      p chooses n of p.hand as unwanted to discard
      for c in unwanted:
        discard(p, c)
  "{p:player} discard(s) {n:amount} card(s) at random":
    do: |
      let unlucky = random(p.hand, n)
      for c in unlucky:
        discard(p, c)
  discard {those:cards}:
    do: |
      for c in those:
        discard(c.controller, c)
  cancel {c:card}: {do: foil(c)}
  negate the attack:
    cost: require (during threaten or during defence) and you == defender and not negated
    do: negate
  if {c:condition}, {e:effect}:
    do: |
      if c: e
  "{d:duration}, {r:rule}": {do: start r until d}

  # Rules
  your attacks deal +{n:amount} damage:
    value: base_damage
    if: attacker == you and not this.is_dormant
    add: n
