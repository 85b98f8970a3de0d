layer: auxiliary
game: cribbage
name: openspiel
title: OpenSpiel's house rules
says: The rules by which the OpenSpiel library plays.
with: [full-game]

rules:
  peg-out:
    replaces: true
    says: While cards remain to be played, the first player to reach {target_score} wins at once.
    after: [cut, play]
    if: count(hand) > 0 and any(p in players where p.score >= target_score)
    do: win by highest player.score
  count-out:
    says: Both hands and the crib are counted in full. Then, if anyone has {target_score}, the higher score wins.
    after: the_show
    if: any(p in players where p.score >= target_score)
    do: win by highest player.score

combinations:
  Show:
    FLUSH:
      replaces: true
      says: All four cards of a hand or of the crib in one suit, with the starter if it matches.
      size: 4+
      same: suit
      only_longest: true
      if: count(cards - starter) == 4
