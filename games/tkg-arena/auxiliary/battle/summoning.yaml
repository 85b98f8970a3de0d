# The MONSTER DECK, and what it costs to summon from it.
title: Summoning

components:
  zones:
    monster_deck: {per: player, visible: nobody, holds: card.is_monster}
    next_monster:
      says: The face-up monster, ready to be summoned.
      per: player
      visible: everyone

values:
  copy_multiplier:
    says: Each copy that its player has in play multiplies a monster's cost by this.
    is: 2
  copy_factor(n):
    type: number
    is: 1 if n == 0 else copy_multiplier * copy_factor(n - 1)
  summoning_cost(player, monster as card):
    is: printed(monster.monster_life) * copy_factor(count(m in player.cell where m.name == monster.name))
  life_to_keep:
    says: A cost in LIFE must leave this much.
    is: 1
  funds(player, element):
    says: The most that a player can spend on monsters of this element.
    is: player.life - life_to_keep
  summonable(player):
    says: The face-up monster, or in a search, any monster that might be found.
    is: player.monster_deck + catalogue if during search_and_summon else player.next_monster
  grid_is_full(player): count(player.cell) >= count(Row) * count(Column)
  has_room(player, monster as card, row): any(c in Column where can player.summon(monster, row, c))

phases:
  first_monsters:
    says: Each player may pick one monster in secret, and put it in play for nothing.
    before: shuffle_decks
    story: ""
    do: |
      for p in players:
        reveal p.monster_deck to p
      together for p in players:
        p may choose monster in p.monster_deck to "start with"
        p chooses row in Row where monster != none to "place it in row"
        p chooses column in Column where monster != none to "place it in column"
        enter(p, monster, row, column)
        shuffle_monsters(p)

actions:
  summon(monster in player.summonable, row as Row, column as Column):
    says: Put your face-up monster in an empty cell, pay its cost, and turn up the next.
    label: summon {monster} to {row} {column}
    during: [attack_step, declaration, defence, countering, answer, interruption, rearrange]
    story:
      - if: row == FRONT
        then: "{player} summons {monster} to the front of column {column}"
      - if: row == BACK
        then: "{player} summons {monster} to the back of column {column}"
      - "{player} summons {monster} to the STORE of column {column}"
    do: |
      if not during search_and_summon: spend(player, monster.element, player.summoning_cost(monster))
      enter(player, monster, row, column)
      if not during search_and_summon: turn_up(player)
  dismiss(monster in player.next_monster):
    says: Give up your face-up monster without summoning it, and turn up the next.
    during: [attack_step, declaration, defence, countering, answer, interruption, rearrange]
    do: |
      lay_to_rest(player, monster)
      turn_up(player)

events:
  enter(player, monster as card, row, column):
    story:
      - if: during first_monsters and monster != none
        then: "{player} starts with {monster} in the {row} row of column {column}"
      - ""
    do: move monster to player.cell[row, column]
  turn_up(player):
    story:
      - if: count(player.monster_deck) == 0
        then: ""
      - "{player}'s next monster is {top(player.monster_deck)}"
    do: move top(player.monster_deck) to player.next_monster
  shuffle_monsters(player):
    story: ""
    do: |
      shuffle player.monster_deck
      turn_up(player)
  spend(player, element, amount):
    says: In a standalone game, monsters and their abilities cost LIFE. That is not damage.
    log: "{player} pays {amount} LIFE"
    do: pay amount from player.life
  search_and_summon(player, wanted as text):
    says: The face-up monster is searched with the rest, and all are shuffled afterwards.
    cost: |
      move player.next_monster to player.monster_deck
      require count(player.monster_deck) > 0
      let sought = first(m in catalogue where m.name == wanted)
      require player.grid_is_full or any(r in Row where player.has_room(sought, r))     # a card may forbid summoning
    log: "{player} searches for {wanted}"
    do: |
      reveal player.monster_deck to player
      let monster = first(m in player.monster_deck where m.name == wanted)
      player chooses row in Row where player.has_room(monster, row) to "place it in row"
      player chooses column in Column where can player.summon(monster, row, column) to "place it in column"
      player.summon(monster, row, column)
      shuffle_monsters(player)

rules:
  summoning-cost:
    says: A monster costs its LIFE value, doubled for each copy that its player has in play.
    forbid: summon
    if: player.summoning_cost(monster) > player.funds(monster.element)
  summon-in-attack-phase:
    says: Monsters are summoned only in their player's attack phase.
    forbid: [summon, search_and_summon]
    if: not player.is_attacking
  searching-summons:
    says: A monster that is searched for is summoned, but it is the search that is paid for and timed.
    allow: summon
    if: during search_and_summon
    despite: [summoning-cost, summon-in-attack-phase]
  dismiss-on-your-turn:
    says: A player discards unsummoned monsters only in their own turn.
    forbid: dismiss
    if: player != attacker
  monsters-out-of-turn:
    says: A player whom a card lets summon, discard or move a monster out of turn may interrupt to do so.
    value: may_interrupt
    if: can player.shift or player == defender and (can player.summon or can player.dismiss)
    set: true
  search-needs-room:
    says: A monster cannot be searched for while the grid is full.
    forbid: search_and_summon
    if: player.grid_is_full
