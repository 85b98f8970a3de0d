# The 3 x 3 grid, and how monsters move in it and leave it.
title: The grid

components:
  enums:
    Row: [FRONT, BACK, STORE]
    Column: 1..grid_columns
  zones:
    cell: {per: [player, Row, Column], visible: everyone}
  counters:
    shifted:
      says: This monster has been put in its new place.
      per: card
      starts: false
      kept_in: cell
      resets: [turn, rearrange]
      quiet: true

values:
  grid_columns: 3
  row_behind(row): first(r in Row where r > row)
  is_free(player, row, column): count(player.cell[row, column]) == 0
  is_exposed(monster as card):
    says: No monster stands anywhere ahead of it in its column.
    is: all(r in Row where r >= monster.zone.row or monster.controller.is_free(r, monster.zone.column))

phases:
  rearrange:
    says: Move or swap your monsters, or pass.
    after: end_of_turn
    each: player in turn_order(attacker)
    if: count(player.cell) > 0
    actions: [shift, heal]
    ends_with: pass

actions:
  shift(monster in player.cell, row as Row, column as Column):
    says: A monster moves to any other cell, and swaps with a monster there.
    label: move {monster} to {row} {column}
    during: [attack_step, declaration, defence, interruption]
    if: monster not in player.cell[row, column]
    story:
      - if: player.is_free(row, column)
        then: "{player} moves {monster} to the {row} row of column {column}"
      - "{player} swaps {monster} with {player.cell[row, column]}"
    do: |
      move player.cell[row, column] to monster.zone
      move monster to player.cell[row, column]
      monster.shifted = true

events:
  remove(monster as card, to_grave as boolean = false):
    says: A monster leaves play, and the cards under it go to the GRAVE.
    still: monster in cell
    log: "{monster} is removed"
    do: |
      let keeper = monster.controller
      let place = monster.zone
      move monster.parked + monster.tapping to keeper.grave
      if to_grave: move monster to keeper.grave
      else: lay_to_rest(keeper, monster)
      vacate(keeper, place.row, place.column)
  vacate(player, row, column):

rules:
  one-monster-a-cell:
    says: A monster is summoned into an empty cell.
    forbid: summon
    if: not player.is_free(row, column)
  move-at-end-of-turn:
    says: Monsters are moved and swapped only at the end of a turn.
    forbid: shift
    if: not during rearrange
  one-move-each:       # This reaches every formation, and keeps the phase finite.
    says: Each monster's new cell is named once.
    forbid: shift
    if: monster.shifted
  step-up:
    says: The monster directly behind a removed one may step into its cell at once, and the next may follow.
    after: vacate
    if: row.row_behind != none and not player.is_free(row.row_behind, column)
    do: |
      player may choose monster in player.cell[row.row_behind, column] to advance
      if monster != none:
        move monster to player.cell[row, column]
        vacate(player, row.row_behind, column)
  all-rearranged:
    says: Rearranging ends once every monster has been placed.
    after: shift
    if: all(m in player.cell where m.shifted)
    do: end rearrange
