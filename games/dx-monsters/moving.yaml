title: Moving monsters

components:
  counters:
    moves_made: {resets: turn, quiet: true}

values:
  moves_per_turn(player): 1
  are_adjacent(a as number, b as number): abs(a - b) == 1

actions:
  slide(card in player.battle_zone, column as Column):
    says: Move a monster to an empty Battle Zone next to its own. This uses your move for the turn.
    label: slide {card} from column {card.column_of} to {column}
    cost: require can move(card, player.battle_zone[column])
    do: move card to player.battle_zone[column]
  swap(left as Column, right in Column where right > left):
    says: Two monsters that stand side by side change places. This uses your move for the turn.
    label: swap columns {left} and {right}
    story: "{player} swaps {top(player.battle_zone[left])} and {top(player.battle_zone[right])}"
    cost: |
      require can move(top(player.battle_zone[left]), player.battle_zone[right])
      require can move(top(player.battle_zone[right]), player.battle_zone[left])
    do: |
      let other = top(player.battle_zone[right])
      move player.battle_zone[left] to player.battle_zone[right]
      move other to player.battle_zone[left]
  bring_back(card in player.bench_zone):
    says: A benched monster returns to the Battle Zone in front of it. This is not a summon.
    label: bring back {card} in column {card.column_of}
    cost: require card.zoned or can move(card, player.battle_zone[card.column_of])
    do: move card to player.battle_zone[card.column_of] despite zoned-cards-cannot-be-moved
  uncover(card in player.bench_zone):
    says: A benched monster goes to the top of its stack.
    label: uncover {card} in column {card.column_of}
    cost: require card.zoned or can move(card, card.zone)
    do: move card to card.zone despite zoned-cards-cannot-be-moved

rules:
  count-moves:
    says: Sliding, swapping, bringing back and uncovering each use a move. What a card's effect moves does not.
    before: [slide, swap, bring_back, uncover]
    do: moves_made += 1
  one-move-a-turn:
    says: A player has one move in a turn.
    forbid: [slide, swap, bring_back, uncover]
    if: moves_made >= player.moves_per_turn
  zoned-cards-cannot-move:
    says: A Zoned monster cannot move.
    forbid: [bring_back, uncover]
    if: card.zoned and not can move(card, card.zone)
  slide-to-adjacent-zone:
    says: A monster slides to an adjacent Battle Zone.
    forbid: slide
    if: not are_adjacent(card.column_of, column)
  slide-to-empty-zone:
    says: A monster slides only into an empty Battle Zone.
    forbid: slide
    if: not player.is_free(column)
  swap-adjacent-monsters:
    says: A swap needs two monsters in adjacent Battle Zones.
    forbid: swap
    if: not are_adjacent(left, right) or player.is_free(left) or player.is_free(right)
  bring-back-from-top:
    says: A covered monster cannot be brought back.
    forbid: bring_back
    if: card.is_covered
  bring-back-to-empty-zone:
    says: A monster is brought back only if the Battle Zone in front of it is empty.
    forbid: bring_back
    if: not player.is_free(card.column_of)
  uncover-from-under-zoned-card:
    says: Only a monster that a Zoned card covers can be uncovered.
    forbid: uncover
    if: not any(c in card.cards_above where c.zoned)
