# The shapes of ATTACK HANDS and DEFENCE HANDS.
title: Attack and defence hands

# A hand is judged by its values and not by its cards, since Battle lets a monster assume a value that no card shows.
combinations:
  Shape(values as list of number, one_element as boolean):
    SOLO:
      says: Any one card.
      size: shape_size(SOLO)
    TWINS:
      says: Two cards of the same value.
      size: shape_size(TWINS)
      same: value
    TRIPLETS:
      says: Three cards of the same value.
      size: shape_size(TRIPLETS)
      same: value
    RUN:
      says: Five values in a row, of any elements. A sequence does not wrap round.
      size: shape_size(RUN)
      run: value
    FLUSH:
      says: Five cards of the same element.
      size: shape_size(FLUSH)
      if: one_element
    POWER_HAND:
      says: Four cards of the same value.
      size: shape_size(POWER_HAND)
      same: value
    SUPER_HAND:
      says: Five values in a row, all of the same element.
      size: shape_size(SUPER_HAND)
      run: value
      if: one_element

values:
  solo_damage: 1
  twins_damage: 2
  triplets_damage: 3
  run_damage: 5
  flush_damage: 5
  power_hand_damage: 10
  super_hand_damage: 12
  shape_damage(shape):
    cases:
      SOLO: solo_damage
      TWINS: twins_damage
      TRIPLETS: triplets_damage
      RUN: run_damage
      FLUSH: flush_damage
      POWER_HAND: power_hand_damage
      SUPER_HAND: super_hand_damage
  shape_size(shape):
    cases: {SOLO: 1, TWINS: 2, TRIPLETS: 3, POWER_HAND: 4, RUN: 5, FLUSH: 5, SUPER_HAND: 5}

  belong_to(shape, faces as list of number, one_element as boolean):
    says: Whether these values could all be part of one hand of that shape.
    is: shape in Shape.possible(faces, one_element)
  best_shape(faces as list of number, one_element as boolean):
    says: Values that fit several shapes count as the one that deals the most damage.
    is: highest(s in Shape where count(faces) == s.shape_size and s.belong_to(faces, one_element) by s.shape_damage)

  faces_of(player, cards):
    says: The values that these cards show when this player lays them.
    is: c in cards by c.value
  shape_of(player, cards):
    is: >-
      best_shape(player.faces_of(cards),
      same(c in cards by c.element) and count(player.faces_of(cards)) == count(cards))
  laid_shape(player): player.shape_of(player.laid)
  laid_rank(player):
    says: A hand's rank is its highest value.
    is: max(player.faces_of(player.laid))
  laid_size(player): count(player.faces_of(player.laid))
