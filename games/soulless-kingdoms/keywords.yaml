title: Effects

values:
  speaks_for(gear as card, holder as card = none):
    says: Text on a Weapon is about that Weapon, and on a Shield that Shield. Elsewhere it is about all of yours.
    is: holder == none or holder == gear or holder.type != gear.type
  is_at_work(holder as card = none):
    says: A card's text still works. The text of a rule, which is on no card, always does.
    is: holder == none or holder.active

keywords:
  # These wait, so that HP is checked after each effect. A card that is gone by then has none.
  Start of Turn:
    says: At the start of your turn, after Fire damage.
    after: start_of_turn
    if: player == you
    wait: true
    still: you in players and this.is_at_work
  Declare Combat:
    says: As your Battle phase begins.
    after: declare_combat
    if: player == you
    wait: true
    still: you in players and this.is_at_work
  End of Turn:
    says: At the end of your turn, before Poison damage.
    before: end_of_turn
    if: player == you
    wait: true
    still: you in players and this.is_at_work
  End of Every Turn:
    says: At the end of anyone's turn.
    before: end_of_turn
    wait: true
    still: this.is_at_work

  On Attack:
    says: When you attack, unless the attack is cancelled.
    after: launch
    if: attacker == you and speaks_for(weapon, this)
  On Block:
    says: When you declare a block.
    after: block
    if: player == you and speaks_for(shield, this)
  On Hit:
    says: After your attack hits, even for no damage.
    after: hit
    if: attacker == you and speaks_for(weapon, this)

  Light Weapon:
    says: This One-handed Weapon may go in your off hand.
    allow: equip
    if: player == you and this in [card, none]
    despite: [main-hand-only]
    works_in: hand
  Throwable:
    says: This Melee Weapon may attack as a Ranged one, and is then dropped.
    allow: throw
    if: player == you and speaks_for(weapon, this)
    despite: [no-throwing]

  Use:
    says: An effect that you may use in your Main or Second phase.
    ability: activated
  "{n:number}":
    says: An effect that costs this many of the card's charge counters.
    ability: activated
    cost: pay n from this.charges
  x:
    says: An effect that costs as many of the card's charge counters as you choose, at least one.
    ability: activated
    cost: |
      you choose x in 1..this.charges to spend
      pay x from this.charges

  In response to a/an {wanted:Deed}:
    says: What a Counter can answer. One without this answers anything.
    if: current(response) != none and current(response).deed == wanted
  When {who:players} is/are hit:
    after: hit
    if: defender in who
  After {those:cards} attack(s):
    after: finish_attack
    if: weapon in those
  After {those:cards} block(s):
    after: finish_block
    if: shield in those
  Instead of replacing {those:cards}:
    instead: replace
    if: card in those
  As soon as {c:condition}:
    whenever: c
