# Each entry has a sentence, as an event's `rule` or as the text of a `creature` or a `spell` called Twin, and the rules
# that say the same in `code`. `with` is whatever else the code's layer needs.

a restriction by attribute:
  rule: Creatures with 2 or more power can't attack players with 15 or less life.
  code: [{forbid: attack, if: attacker.power >= 2 and defender.life <= 15}]

a quiet first round:
  rule: Players can't attack during the first round.
  code: [{forbid: attack, if: turns_taken <= count(players)}]

a limit in each turn:
  rule: A player may play at most one creature each turn.
  with: {components: {counters: {summoned: {resets: turn}}}}
  code:
    - {after: play, if: card.type == Creature, do: summoned += 1}
    - {forbid: play, if: card.type == Creature and summoned >= 1}

a limit in each game:
  rule: Each player may attack at most twice per game.
  with: {components: {counters: {attacks: {per: player}}}}
  code:
    - {after: attack, do: player.attacks += 1}
    - {forbid: attack, if: player.attacks >= 2}

a limit on the field:
  rule: A player can't control more than two creatures.
  code: [{forbid: play, if: card.type == Creature and count(c in player.field where c.type == Creature) >= 2}]

a limit on the cards that are controlled:
  rule: A player can't control more than two cards.
  code: [{forbid: play, if: card.type != Spell and count(player.field) >= 2}]

an obligation:
  rule: Goblins must attack each turn if able.
  code: [{forbid: pass, if: any(c in player.field where c.tribe == Goblin and not c.tapped)}]

a discount:
  rule: Beasts cost 2 less.
  code:
    - {value: cost, if: card.tribe == Beast, add: -2}
    - {value: cost, at_least: 0}

a boost that counts:
  rule: Each Goblin in play gets +1 power for each other Goblin its controller controls.
  code:
    - value: power
      if: card.tribe == Goblin and card in field
      add: count(c in card.controller.field where c.tribe == Goblin and c != card)

double damage:
  rule: All damage is doubled.
  code: [{instead: damage, do: "damage(target, amount * 2)"}]

a cap on damage:
  rule: If a player would take 3 or more damage, they take 2 damage instead.
  code: [{instead: damage, if: amount >= 3, do: "damage(target, 2)"}]

a trigger on a play:
  rule: Whenever a player plays a spell, they draw a card and each of their opponents gains 1 life.
  code:
    - after: play
      if: card.type == Spell
      do: |
        draw(player, 1)
        for p in player.opponents: p.life += 1

a trigger on damage:
  rule: Whenever a player takes damage, they put that many cards from the top of their deck into their discards.
  code: [{after: damage, do: "move top(target.deck, amount) to target.discards"}]

the first in each turn:
  rule: The first time a player attacks each turn, they gain 2 mana.
  code: [{after: attack, once_per: turn, do: player.mana += 2}]

catching up:
  rule: At the end of each turn, each player with less life than the active player gains 1 life.
  code:
    - after: turn
      do: |
        for p in (q in players where q.life < player.life): p.life += 1

a toll:
  rule: Attacking costs 2 mana.
  code:
    - {forbid: attack, if: player.mana < 2}
    - {before: attack, do: player.mana -= 2}

a new move:
  rule: Once each turn, a player may pay 2 life to draw a card.
  with:
    components: {counters: {has_paid: {starts: false, resets: turn}}}
    actions:
      bleed:
        label: pay 2 life to draw a card
        during: main
        if: not has_paid
        cost: pay 2 from player.life
        do: |
          has_paid = true
          draw(player, 1)

another way to win:
  rule: A player who controls three or more creatures wins the game.
  code: [{each: player, whenever: count(c in player.field where c.type == Creature) >= 3, do: win player}]

a start:
  rule: Each player starts with 7 life.
  with: {settings: {starting_life: 7}}

a lord:
  creature: Other Beasts you control get +1/+1.
  code:
    - {value: power, if: card in you.field and card != this and card.tribe == Beast, add: 1}
    - {value: toughness, if: card in you.field and card != this and card.tribe == Beast, add: 1}

a boost with a condition:
  creature: While you have more life than each opponent, this creature gets +2 power.
  code: [{value: power, if: card == this and count(players) > 1 and all(p in you.opponents where p.life < you.life), add: 2}]

a card that forbids:
  creature: Your opponents can't play cards with cost 3 or more.
  code: [{forbid: play, if: player != you and card.cost >= 3}]

a card that hears others:
  creature: Whenever an opponent plays a creature, that player loses 1 life and you gain 1 life.
  code:
    - after: play
      if: player != you and card.type == Creature
      do: |
        player.life -= 1
        you.life += 1

a card that charges:
  creature: At the end of your turn, put a charge counter on this creature, then gain 1 life for each charge counter on it.
  code:
    - after: turn
      if: player == you
      do: |
        this.charge += 1
        you.life += this.charge

a sweep with a count:
  spell: Destroy all creatures with power 2 or less. Draw a card for each creature destroyed this way.
  code:
    - ability: effect
      do: |
        let doomed = (c in field where c.type == Creature and c.power <= 2)
        destroy(doomed)
        draw(you, count(doomed))

two outcomes:
  spell: If you control a Beast, each opponent takes 2 damage. Otherwise, gain 1 life and draw a card.
  code:
    - ability: effect
      do: |
        if any(c in you.field where c.tribe == Beast):
          damage(you.opponents, 2)
        else:
          you.life += 1
          draw(you, 1)

a target:
  spell: Target opponent loses life equal to the number of creatures they control.
  code:
    - ability: effect
      cost: you choose victim in you.opponents to target
      do: victim.life -= count(c in victim.field where c.type == Creature)

a lasting restriction:
  spell: Until your next turn, creatures can't attack you.
  with: {rules: {shielded(who as player): {lasting: true, forbid: attack, if: defender == who}}}
  code: [{ability: effect, do: start shielded(you) until before turn if player == you}]
