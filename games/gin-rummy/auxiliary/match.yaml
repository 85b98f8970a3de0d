layer: auxiliary
game: gin-rummy
name: match
title: A match to 100
says: Hands are played until someone has 100 points, and then the bonuses are added.

components:
  counters:
    hands_won: {per: player}

values:
  game_bonus: 100
  box_bonus: 25
  most_hands: 30

settings:
  target_score: 100

rules:
  winner-takes-a-box:
    says: Whoever scores has won the hand, and the loser deals next. If nobody scores, the same player deals again.
    after: scoring
    do: |
      for p in players where p.hand_score > 0:
        p.hands_won += 1
        dealer = next(p)
  deal-passes:
    replaces: true
    says: A match lasts at most {most_hands} hands.
    after: round
    story: ""
    do: |
      hands_played += 1
      if hands_played == most_hands and not match_over: win by highest player.score, capped
  bonuses:
    says: >-
      Whoever reached {target_score} adds {game_bonus}, or twice that if the other player has not scored.
      Each player adds {box_bonus} for every hand that they won.
    before: finish
    do: |
      let winner = highest(p in players by p.score)
      winner.score_so_far += game_bonus * (2 if next(winner).score == 0 else 1)
      for p in players: p.score_so_far += box_bonus * p.hands_won
