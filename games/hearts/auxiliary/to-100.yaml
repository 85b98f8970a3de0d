layer: auxiliary
name: to-100
game: hearts
says: Hands are played until someone has {losing_score} points.

values:
  losing_score: 100
  match_over:
    replaces: true
    is: any(p in players where p.score_so_far >= losing_score)
