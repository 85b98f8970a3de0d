title: Tricks
says: Each player plays a card, following suit, and the best card takes the trick.
include: [rounds]

options:
  trump:
    says: The suit that beats the others.
    type: Suit
    is: none
  suit_of(card):
    says: The suit that a card counts as.
    type: Suit
    is: card.suit
  rank_of(card):
    says: How high a card is in its suit.
    type: number
    is: 0 if card.rank == none else card.rank
  points(card):
    says: What a card is worth to the side that takes it.
    type: number
    is: 0
  trick_points:
    says: What a trick is worth, besides its cards.
    type: number
    is: 0
  last_trick_points:
    says: What the last trick is worth on top of that.
    type: number
    is: 0
  first_leader:
    says: The player who leads to the first trick.
    type: player
    is: next(dealer)
  is_sitting_out(player):
    says: A player who is sitting out takes no part in the tricks.
    type: boolean
    is: false
  must_trump:
    says: Whether a player who cannot follow suit must play a trump.
    type: boolean
    is: false
  may_trump:
    says: Whether a player who could follow suit may play a trump instead.
    type: boolean
    is: false
  must_overtrump:
    says: Whether a player who plays a trump must beat the trumps in the trick.
    type: boolean
    is: false

components:
  zones:
    trick: {visible: everyone}
    taken: {per: player, visible: everyone}
  counters:
    leader: {type: player, quiet: true}
    tricks_won: {per: player, resets: round, quiet: true}
    bonus: {per: player, resets: round}

values:
  is_trump(card): trump != none and suit_of(card) == trump
  suit_led: first(c in trick where suit_of(c) != none by suit_of(c))
  trick_strength(card): rank_of(card) + (2000 if is_trump(card) else 1000 if suit_of(card) == suit_led else 0)
  winning_card: highest(c in trick by trick_strength(c))
  would_win(card): count(trick) == 0 or trick_strength(card) > trick_strength(winning_card)
  hand_over:
    says: The hand is over when all its cards have been played.
    is: all(p in players where is_sitting_out(p) or count(p.hand) == 0)
  side(player): p in players where p.team == player.team
  tricks_taken(player):
    says: The tricks that a player has won, with those of any partner.
    is: sum(p in side(player) by p.tricks_won)
  points_taken(player):
    says: What a player's tricks and the cards in them are worth, with those of any partner.
    is: sum(p in side(player) by p.bonus + sum(c in p.taken by points(c)))

phases:
  tricks:
    says: The first trick is led by {first_leader}. Whoever takes a trick leads to the next.
    story: ""
    do: leader = first_leader
    phases:
      next_trick:
        story: Trick {sum(p in players by p.tricks_won) + 1}
        until: hand_over
        phases:
          follow:
            says: Play a card to the trick.
            each: player from leader
            if: not is_sitting_out(player)
            actions: [play]
          collect:
            says: The highest trump takes the trick, or else the highest card of the suit led.
            story: ""
            do: take_trick(winning_card.controller)

actions:
  play(card in player.hand):
    says: The card goes face up to the trick.
    story:
      - if: count(trick) == 0
        then: "{player} leads {card}"
      - "{player} plays {card}"
    do: move card to trick

events:
  take_trick(player):
    story: "{player} takes the trick with {winning_card}"
    do: |
      player.bonus += trick_points + (last_trick_points if hand_over else 0)
      player.tricks_won += 1
      leader = player
      move trick to player.taken

rules:
  follow-suit:
    says: Follow the suit led if you can.
    forbid: play
    if: suit_led != none and suit_of(card) != suit_led and any(c in player.hand where suit_of(c) == suit_led)
    if_able: true
  trump-at-will:
    says: You may play a trump even if you could follow suit.
    allow: play
    if: may_trump and is_trump(card)
    despite: [follow-suit]
  must-trump:
    says: If you cannot follow suit, play a trump if you have one.
    forbid: play
    if: >-
      must_trump and suit_led != none and not is_trump(card) and any(c in player.hand where is_trump(c))
      and not any(c in player.hand where suit_of(c) == suit_led)
    if_able: true
  must-overtrump:
    says: If you play a trump, it must beat those in the trick if you hold one that does.
    forbid: play
    if: >-
      must_overtrump and is_trump(card) and not would_win(card)
      and any(c in player.hand where is_trump(c) and would_win(c))
    if_able: true
  points-are-scored:
    says: Any points that a side's tricks are worth are added to its score.
    value: hand_score
    add: points_taken(player)

words:
  nouns:
    trump/trump card: is_trump(card)
  numbers:
    trick: tricks_won
  players:
    leader: leader
  cards:
    winning card: winning_card
  verbs:
    lead: {is: play, if: count(trick) == 0 or first(trick) == card}
    take a trick/win a trick: {is: take_trick}

phrases:
  the last trick is worth {n:number} point(s): {value: last_trick_points, set: n}
  the first trick is worth {n:number} point(s):
    value: trick_points
    if: all(p in players where p.tricks_won == 0)
    add: n
  each/every trick is worth {n:number} point(s): {value: trick_points, set: n}

layout:
  shared: [trick]
  piles: [taken]
  totals:
    Tricks: player.tricks_won
