layer: auxiliary
game: gin-rummy
name: openspiel
title: OpenSpiel's house rules
says: The rules by which the OpenSpiel library plays.

components:
  counters:
    last_to_discard: {type: player, quiet: true}
    returns_in_a_row: {resets: round, quiet: true}
    is_laid_off: {per: card, starts: false, quiet: true}
    discards_taken: {resets: round, quiet: true}

values:
  is_undercut:
    replaces: true
    says: The other player must have less than the knocker. A tie scores nothing.
    is: margin < 0

disable: [keep-what-you-take, meld_all]

phases:
  the_wall:
    says: When the deck is down to two cards, the next player may still take the last discard to knock.
    after: turn
    each: player in ([next(last_to_discard)] if knocker == none else [])
    actions: [take_and_knock, give_up]

actions:
  take_and_knock:
    says: Take the last discard, which you must then use to knock.
    if: any(c in player.hand + top(discards) where deadwood(player.hand + top(discards) - c) <= knock_limit)
    do: |
      move top(discards) to player.hand
      player takes knock
  give_up:
    says: Let the hand end with no score.

rules:
  short-melds:
    says: A run of more than five cards is laid as two.
    forbid: meld
    if: count(cards) > 5
  two-at-each-end:
    says: At most two cards may be laid off at each end of a run.
    forbid: lay_off
    if: all(c in head.joined + head where c.is_laid_off or abs(c.rank - card.rank) > 2)
  note-what-is-laid-off:
    says: A card that is laid off is no part of the knocker's own meld.
    after: lay_off
    story: ""
    do: card.is_laid_off = true
  no-stalling:
    says: If both players in turn discard the card that they took, the hand is a draw.
    after: discard
    do: |
      last_to_discard = player
      returns_in_a_row = returns_in_a_row + 1 if card == just_taken else 0
      if returns_in_a_row == 2: end in a draw
  fifty-discards-taken:
    says: The hand is a draw when a discard is taken for the fiftieth time, apart from the first upcard.
    before: take
    if: has_begun
    do: |
      discards_taken += 1
      if discards_taken == 50: end in a draw
