title: What cards do

values:
  among(cards, place as list of card): c in place where c in cards
  slide_columns(card): >
    c in card.controller.free_columns
    where card in battle_zone and are_adjacent(card.column_of, c)
    and rules allow card.controller.slide(card, c) despite [one-move-a-turn, timing]

events:
  put_into_play(card):
    says: A monster that an effect puts into play is Special Summoned, and a Land takes the place of the last.
    do: |
      if card.type == Monster:
        special_summon(card.owner, card)
      elif card.type == Land:
        if count(card.owner.land_zone) >= max_lands: send_to_graveyard(bottom(card.owner.land_zone))
        move card to card.owner.land_zone
      elif card.type == Equip:
        card.owner chooses monster in card.owner.guards where monster in battle_zone to equip
        if monster != none: move card to monster.equips

words:
  places:
    field: {is: [battle_zone, bench_zone, land_zone, equips], cards: field, entered_by: put_into_play}
    targets: {is: [battle_zone, bench_zone, land_zone, equips, casting], cards: field + (casting - this)}
    graveyard: {entered_by: send_to_graveyard}
  adjectives:
    face-up: not card.zoned
    face-down: card.zoned
    benched: card in bench_zone
  numbers:
    all battle stats/all stats/all colors/each stat/each battle stat: [red, green, blue]
  cards:
    equipped monster: this.equipped_monster
  triggers: {wait: true, do: triggered(you)}
  verbs:
    play: [summon, bench_summon, cast, play_land, equip]
    summon:
      is: [summon, bench_summon, special_summon]
      when: summoned
      trigger: {works_in: [battle_zone, bench_zone], wait: true, do: triggered(you)}
    attack directly: {is: direct_attack, subject: player.battle_zone}
    attack: [attack, attack directly]
    move: [slide, swap, bring_back, uncover]
    zone:
      is: [zone_card, zone_player]
      trigger: {works_in: [battle_zone, bench_zone, land_zone, equips], wait: true, do: triggered(you)}
    lose a battle: {is: win_battle, subject: loser, forms: [loses a battle, lost a battle, lost a battle, losing a battle]}
    draw for turn: {trigger: {wait: true, do: triggered_by_draw(you)}}
    break: break_shields
    cancel/negate/counter: cancel_spell

phrases:
  Special Summon {c:card}:
    cost: require any(m in cards where can special_summon(you, m))
    do: special_summon(you, c)
  slide {c:card}:
    cost: require c != none and count(c.slide_columns) > 0
    do: |
      if c != none:
        you choose column in c.slide_columns to "slide to column"
        if column != none: move c to c.controller.battle_zone[column]
  "{p:player} lose(s) the game":
    do: defeat_by_effect(p)

  "{those:cards} may attack in any column":
    allow: attack
    if: attacker in those
    despite: [same-column]
  "{those:cards} may attack with any battle stat":
    value: battle_color
    if: card in those and count(printed(card.battle_color)) > 0
    set: Color
  "{those:cards} may attack {n:amount} times each turn":
    value: attacks_per_turn
    if: card in those
    at_least: n
  "{p:player} has/have {n:amount} extra move(s) each turn":
    value: moves_per_turn
    if: player == p
    add: n
