layer: auxiliary
game: gin-rummy
name: match
title: A match to 100
says: Hands are played until someone has 100 points, and then the bonuses are added.

components:
  counters:
    hands_won: {per: player}
    dead_hands: {quiet: true, says: How many hands in a row nobody has scored in.}

values:
  game_bonus: 100
  box_bonus: 25
  most_dead_hands: 2
  match_over:
    replaces: true
    says: The match is over when someone has {target_score} points.
    is: any(p in players where p.score >= target_score)

settings:
  target_score: 100

rules:
  deal-passes:
    replaces: true
    says: Whoever scores has won the hand, and the loser deals next. If nobody scores, the same player deals again.
    after: round
    story: ""
    do: |
      hands_played += 1
      dead_hands += 1
      for p in players where p.hand_score > 0:
        p.hands_won += 1
        dealer = next(p)
        dead_hands = 0
  deadlock:
    says: If nobody scores in more than {most_dead_hands} hands in a row, the match is stopped as it stands.
    before: round
    if: dead_hands > most_dead_hands
    do: win by highest player.score, capped
  bonuses:
    says: >-
      Whoever reached {target_score} adds {game_bonus}, or twice that if the other player has not scored.
      Each player adds {box_bonus} for every hand that they won.
    before: finish
    do: |
      let winner = highest(p in players by p.score)
      winner.score_so_far += game_bonus * (2 if next(winner).score == 0 else 1)
      for p in players: p.score_so_far += box_bonus * p.hands_won
