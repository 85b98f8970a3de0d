title: Battles

components:
  counters:
    attacks_made: {per: card, resets: turn, kept_in: [battle_zone, bench_zone]}

values:
  attacks_per_turn(card): 1
  lowest_stat: 0
  battle_stat(card, color): max(lowest_stat, card.red if color == Red else card.green if color == Green else card.blue)
  has_attack_left(card): card.attacks_made < card.attacks_per_turn
  is_out_of_reach(card):
    says: A benched monster is out of reach while a face-up monster stands in front of it or lies above it.
    is: >
      card in bench_zone
      and (any(c in card.cards_above where not c.zoned) or not card.controller.is_free(card.column_of))
  stand_ins(card):
    says: >
      A Direct Attack has no defender, so one monster of each side stands in for it. A rule that protects only some
      monsters then leaves a Direct Attack alone.
    is: >
      [card] + first(c in cards where c.type == Monster and c.controller != card.controller and c not in field, 1)
  is_able_to_attack(card):
    says: No rule or card keeps this monster from attacking.
    is: >
      any(d in card.stand_ins where
      any(c in Color where rules allow card.controller.attack(card, d, c) despite [same-column, timing]))
  fills_battle_zones(player): count(player.free_columns) == 0
  guards(player):
    says: The monsters that stop a Direct Attack.
    is: m in player.monsters where not m.zoned

actions:
  attack(attacker in player.monsters, defender in player.opponent.monsters, color as Color):
    says: Both monsters compare their stat of this color. The lower is Benched, and a tie changes nothing.
    label: attack {defender} in column {defender.column_of} with {attacker} using {color}
    story: "{player} attacks {defender} with {attacker}, in column {defender.column_of}"
    do: |
      attacker.attacks_made += 1
      battle(player, attacker, defender, color)
  direct_attack:
    says: All your monsters attack together, and Zone the opponent.
    label: direct attack
    story: "{player} makes a Direct Attack with {player.battle_zone}"
    do: |
      for m in player.battle_zone:
        m.attacks_made += 1
      direct_hit(player, player.battle_zone)

events:
  battle(player, attacker as card, defender as card, color):
    says: Both monsters compare their stat of the attacking color. The higher wins, and a tie changes nothing.
    still: >
      not defender.is_out_of_reach
      or rules allow player.attack(attacker, defender, color) despite [one-attack-a-turn, timing]
    log: "{color} battle: {attacker} {attacker.battle_stat(color)}, {defender} {defender.battle_stat(color)}"
    story:
      - if: attacker.battle_stat(color) > defender.battle_stat(color)
        then: "{attacker} wins the {color} battle, by {attacker.battle_stat(color)} to {defender.battle_stat(color)}"
      - if: attacker.battle_stat(color) < defender.battle_stat(color)
        then: "{defender} wins the {color} battle, by {defender.battle_stat(color)} to {attacker.battle_stat(color)}"
      - "The {color} battle is a tie, at {attacker.battle_stat(color)} each, so nothing changes"
    do: |
      let lead = attacker.battle_stat(color) - defender.battle_stat(color)
      if lead > 0: win_battle(attacker, defender)
      elif lead < 0: win_battle(defender, attacker)
  win_battle(winner as card, loser as card):
    says: The loser of a battle is Benched, and so Zoned if it was on the bench.
    do: bench(loser)
  direct_hit(player, attackers as list of card):
    says: A Direct Attack lands if the attackers still stand and the way is still open.
    still: >
      all(m in attackers where m in battle_zone)
      and (count(player.opponent.guards) == 0
      or rules allow player.direct_attack despite [direct-attack-needs-every-attack, timing])
    do: zone_player(player.opponent)

rules:
  one-attack-a-turn:
    says: Each monster may attack once in a turn.
    forbid: attack
    if: not attacker.has_attack_left
  attack-from-battle-zone:
    says: A monster in a Bench Zone cannot attack.
    forbid: attack
    if: attacker not in battle_zone
  same-column:
    says: Monsters battle in the same column.
    forbid: attack
    if: attacker.column_of != defender.column_of
  attack-with-battle-color:
    says: A monster attacks with its Battle Color. One that has none cannot attack.
    forbid: attack
    if: color not in attacker.battle_color
  attack-the-front-monster:
    says: A benched monster can be attacked only when no face-up monster is in front of it or above it.
    forbid: attack
    if: defender.is_out_of_reach
  zoned-monsters-do-not-battle:
    says: A Zoned monster cannot be attacked.
    forbid: attack
    if: defender.zoned
  zoned-monsters-do-not-attack:
    says: A Zoned monster cannot attack, even where a card lets benched monsters do so.
    forbid: attack
    if: attacker.zoned
  interrupted-attack:
    says: If either monster is moved or Zoned before stats are compared, the attack is spent and nothing comes of it.
    after: [move, zone_card]
    if: during battle and card in [current(battle).attacker, current(battle).defender]
    do: cancel current(battle)
  direct-attack-needs-full-row:
    says: A Direct Attack needs a monster in each of your Battle Zones.
    forbid: direct_attack
    if: not player.fills_battle_zones
  direct-attack-needs-open-field:
    says: A Direct Attack needs an opponent with no face-up monster on the field.
    forbid: direct_attack
    if: count(player.opponent.guards) > 0
  direct-attack-needs-every-attack:
    says: Every monster in a Direct Attack must be able to attack.
    forbid: direct_attack
    if: any(m in player.battle_zone where not m.is_able_to_attack)
