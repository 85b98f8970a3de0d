language: 1
layer: main
name: klaverjassen
title: Klaverjassen
says: One partnership chooses trumps, and must then take more points than the other.
players: 4
include:
  - standard-52: {without: 2..6}
  - rounds: {hand_size: 8, match_over: hands_played == 16}
  - tricks: {must_overtrump: true, last_trick_points: 10}
  - named-trumps

combinations:
  Roem:
    run_of_three: {size: 3, same: suit, run: rank, worth: 20}
    run_of_four: {size: 4, same: suit, run: rank, worth: 50}
    four_alike: {size: 4, same: rank, where: card.rank >= 10, worth: 100}
    four_jacks: {size: 4, where: card.rank == 11, worth: 200}

values:
  team(player): player.seat % 2
  rank_of(card):
    says: Trumps rank J, 9, A, 10, K, Q, 8, 7. The other suits rank A, 10, K, Q, J, 9, 8, 7.
    is: position([7, 8, 12, 13, 10, 14, 9, 11] if card.is_trump else [7, 8, 9, 11, 12, 13, 10, 14], card.rank)
  points(card):
    says: An ace is worth 11, a ten 10, a king 4, a queen 3 and a jack 2. In trumps the jack is 20, and the nine 14.
    by: card.rank
    cases: {14: 11, 10: 10, 13: 4, 12: 3, 11: 20 if card.is_trump else 2, 9: 14 if card.is_trump else 0}
    is: 0
  trick_points:
    says: A trick earns any roem in it, and 20 more if it holds the king and queen of trumps.
    is: Roem.worth(Roem.best(trick)) + (20 if count(c in trick where c.is_trump and c.rank in 12..13) == 2 else 0)
  made(player):
    says: A side makes the points in its tricks, and 100 more for taking them all.
    is: player.points_taken + (100 if player.tricks_taken == 8 else 0)
  hand_score(player):
    says: Each side scores what it makes. But unless the choosers make more, the other side scores it all.
    is: >-
      player.made if next(dealer).made > dealer.made
      else 0 if player.team != dealer.team
      else next(dealer).made + dealer.made

phases:
  round:
    phases:
      deal:
      naming:
        says: The player after the dealer must choose trumps. Their side must then make more points than the other.
      tricks:
      scoring:

rules:
  trump-to-win:
    says: If you cannot follow suit and an opponent is winning the trick, you must win it with a trump if you can.
    forbid: play
    if: >-
      not would_win(card) and winning_card.controller.team != player.team
      and not any(c in player.hand where c.suit == suit_led)
    if_able: true
  no-undertrumping:
    says: Unless trumps were led, play a trump below one in the trick only if you have nothing else.
    forbid: play
    if: card.is_trump and suit_led != trump and not would_win(card)
    if_able: true

disable: [points-are-scored]
