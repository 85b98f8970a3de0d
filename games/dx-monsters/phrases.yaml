title: What cards do

values:
  among(cards, place as list of card): c in place where c in cards
  slide_columns(card): >
    c in card.controller.free_columns
    where card in battle_zone and are_adjacent(card.column_of, c)
    and rules allow card.controller.slide(card, c) despite [one-move-a-turn, timing]

phrases:
  # Players and zones
  you/your: {player: you}
  your opponent/opponent's: {player: you.opponent}
  "{p:player} graveyard": {zone: p.graveyard}
  "{p:player} banish zone": {zone: p.banish_zone}

  # Kinds of card, wherever they are
  monster(s): {cards: c in cards where c.type == Monster}
  Spell(s): {cards: c in cards where c.is_spell}
  "{a:Type} or {b:Type}": {cards: c in cards where c.type == a or c.type == b}
  friendly {kind:cards}: {cards: c in kind where c.controller == you}
  enemy {kind:cards}: {cards: c in kind where c.controller != you}
  other {kind:cards}: {cards: kind - this}
  face-up {kind:cards}: {cards: c in kind where not c.zoned}
  Zoned {kind:cards}: {cards: c in kind where c.zoned}
  unbenched {kind:cards}: {cards: c in kind where c not in bench_zone}
  level {n:number} or lower {kind:cards}: {cards: c in kind where c.level != none and c.level <= n}
  level {n:number} or higher {kind:cards}: {cards: c in kind where c.level != none and c.level >= n}

  # Particular cards. A target that no longer fits when the effect resolves is none.
  this card/monster: {card: this}
  it: {card: it}
  equipped monster: {card: this.equipped_monster}
  all {kind:cards}: {cards: kind.among(field)}
  target {kind:cards}:
    cost: you choose chosen in kind.among(field + (casting - this)) to target
    card: chosen if chosen in kind.among(field + casting) else none
  target {kind:cards} in {z:zone}:
    cost: you choose chosen in kind.among(z) to target
    card: chosen if chosen in z else none
  a/an {kind:cards} from your deck:
    do: |
      reveal you.deck to you
      you choose found in kind.among(you.deck) to take
      shuffle you.deck
    card: found

  # Amounts, conditions and durations
  a/an: {amount: 1}
  "the number of {those:cards} on the field": {amount: count(those.among(field))}
  you control a/an {kind:cards}: {condition: count(kind.among(you.field_of)) > 0}
  "{p:player} has/have {n:amount} or fewer shields": {condition: count(p.shields) <= n}
  "{p:player} has/have no shields": {condition: count(p.shields) == 0}
  "{z:zone} holds {n:amount} or more cards": {condition: count(z) >= n}
  this turn: {duration: after turn}

  # Effects
  draw {n:amount} card(s):
    do: draw(you, n)
  "{p:player} mill(s) {n:amount} card(s)":
    do: mill(p, n)
  "{p:player} mill(s) cards equal to {n:amount}":
    do: mill(p, n)
  Bench {those:cards}:
    do: bench(those)
  Zone {those:cards}:
    do: zone_card(those)
  Unzone {those:cards}:
    do: unzone(those)
  banish {those:cards}:
    do: banish(those)
  reveal {those:cards}:
    do: reveal those
  Special Summon {c:card}:
    cost: require any(m in cards where can special_summon(you, m))
    do: special_summon(you, c)
  slide {c:card}:
    cost: require c != none and count(c.slide_columns) > 0
    do: |
      if c != none:
        you choose column in c.slide_columns to "slide to column"
        if column != none: move c to c.controller.battle_zone[column]
  cancel {c:card}:
    do: cancel_spell(c)
  Zone {p:player}:
    do: zone_player(p)
  break {n:amount} of {p:player} shields:
    do: break_shields(p, n)
  "{p:player} lose(s) the game":
    do: defeat_by_effect(p)
  if {c:condition}, {e:effect}:
    do: |
      if c: e
  "{r:rule} {d:duration}":
    do: start r until d

  # Rules, which hold while their card works or for a duration
  "{those:cards} get(s) +{n:amount} {c:Color}":
    - {value: red, if: c == Red and card in those, add: n}
    - {value: green, if: c == Green and card in those, add: n}
    - {value: blue, if: c == Blue and card in those, add: n}
  "{those:cards} get(s) +{n:amount} to all battle stats":
    value: [red, green, blue]
    if: card in those
    add: n
  "{those:cards} has/have {granted:text}":
    value: text
    if: card in those
    add: granted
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
