layer: auxiliary
game: cribbage
name: openspiel
title: OpenSpiel's house rules
says: The rules by which the OpenSpiel library plays.
with: [full-game]

rules:
  peg-out:
    replaces: true
    says: A player who reaches {target_score} while cards remain to be played wins at once.
    after: [cut, play]
    if: any(p in players where p.score >= target_score) and count(hand) > 0
    do: win by highest player.score
  out-before-the-last-card:
    says: A player who has reached {target_score} wins before pegging 1 for the last card.
    before: peg
    if: reason == "the last card" and player.score >= target_score
    do: win player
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
