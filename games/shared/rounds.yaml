title: Rounds
says: Deal, play and score, round after round, until someone reaches a target.

options:
  hand_size:
    says: How many cards each player is dealt.
    type: number
  hand_score(player):
    says: What a player scores when the round is over.
    type: number
    is: 0
  target_score:
    says: The score that ends the game.
    type: number
    is: 0
  match_over:
    says: The match is over when someone reaches the target score. With no target, it is over after one round.
    type: boolean
    is: hands_played > 0 and (target_score == 0 or any(p in players where p.score >= target_score))
  lowest_wins:
    says: Whether the lowest score wins, and not the highest.
    type: boolean
    is: false

components:
  zones:
    deck: {visible: nobody, starts: cards}
    hand: {per: player, visible: owner}
  counters:
    dealer: {type: player, starts: last(seats)}
    hands_played: {quiet: true}
    score_so_far: {per: player}

values:
  score(player): player.score_so_far

phases:
  round:
    until: match_over
  deal:
    says: The dealer shuffles all the cards, and deals each player a hand.
    story: "{dealer} shuffles, and deals {hand_size} to each player"
    do: |
      move (c in cards where c not in deck and c not in outside) to deck
      shuffle deck
      for p in turn_order(next(dealer)):
        move top(deck, hand_size) to p.hand
  scoring:
    says: Each player adds the hand's score to their total.
    do: |
      for p in players:
        p.score_so_far += hand_score(p)
  finish:
    after: round
    says: The best score wins.
    do: win all_highest(p in players by -p.score if lowest_wins else p.score)

rules:
  deal-passes:
    says: After each round, the deal passes to the next player.
    after: round
    story: ""
    do: |
      hands_played += 1
      dealer = next(dealer)

words:
  players:
    dealer: dealer
  numbers:
    score/point: {is: score_so_far}
