language: 1
layer: main
name: hearts
title: Hearts
says: Avoid taking hearts and the queen of spades, or take them all.
players: 4
include: [standard-52]

components:
  zones:
    deck: {visible: nobody, starts: cards}
    hand: {per: player, visible: owner}
    trick: {visible: everyone}
    taken: {per: player, visible: everyone}
  counters:
    leader: {type: player}
    broken: {starts: false, resets: round}
    hands_played: {starts: 0}
    score_so_far: {per: player}

values:
  hand_size: count(cards) / count(players)
  points(card):
    says: Each heart costs 1 point, and the queen of spades 13.
    is: 13 if card.name == "QS" else 1 if card.suit == hearts else 0
  moon_penalty:
    says: What the others take when one player takes every point.
    is: sum(c in cards by points(c))
  shooter:
    says: The player who alone has taken points, if there is one.
    is: only(p in players where any(c in p.taken where points(c) > 0))
  hand_score(player):
    says: The points that a player takes for this hand.
    is: sum(c in player.taken by points(c)) if shooter == none else 0 if shooter == player else moon_penalty
  match_over:
    says: One hand is a whole game.
    is: hands_played > 0
  score(player): player.score_so_far

phases:
  round:
    until: match_over
    phases:
      deal:
        says: All the cards are shuffled and dealt out evenly.
        do: |
          for p in players:
            move p.taken to deck
          shuffle deck
          for p in players:
            move top(deck, hand_size) to p.hand
      opening:
        says: Whoever holds the two of clubs leads first.
        story: '{card("2C").controller} holds the two of clubs, and so leads'
        do: leader = card("2C").controller
      tricks:
        times: hand_size
        phases:
          follow:
            says: Play a card to the trick. Follow the suit led if you can.
            each: player from leader
            actions: [play]
          collect:
            says: The highest card of the suit led takes the trick.
            story: >-
              {highest(c in trick where c.suit == first(trick).suit by c.rank).controller} takes the trick with
              {highest(c in trick where c.suit == first(trick).suit by c.rank)}, the highest of the suit led
            do: |
              let led = first(trick).suit
              leader = highest(c in trick where c.suit == led by c.rank).controller
              move trick to leader.taken
      scoring:
        says: Each player scores the points in the tricks that they took.
        story:
          - if: shooter != none
            then: "{shooter} has taken every point, so the others score {moon_penalty} each"
        do: |
          for p in players:
            p.score_so_far += hand_score(p)
          hands_played += 1
  finish:
    says: The lowest score wins.
    do: win by lowest player.score

actions:
  play(card in player.hand):
    says: The highest card of the suit led will take the trick, and the points in it.
    story:
      - if: count(trick) == 0
        then: "{player} leads {card}"
      - "{player} plays {card}"
    do: move card to trick

rules:
  two-of-clubs-leads:
    says: The two of clubs opens the first trick.
    forbid: play
    if: card("2C") in player.hand and card.name != "2C"
  follow-suit:
    says: Follow the suit led if you can.
    forbid: play
    if: count(trick) > 0 and card.suit != first(trick).suit
    if_able: true
  no-points-first-trick:
    says: Play no point card to the first trick, unless you hold nothing else.
    forbid: play
    if: card("2C") in trick and points(card) > 0
    if_able: true
  no-early-hearts:
    says: Lead no heart until a point card has been played, unless you hold nothing else.
    forbid: play
    if: count(trick) == 0 and not broken and card.suit == hearts
    if_able: true
  break-hearts:
    says: Playing a point card breaks hearts.
    after: play
    if: not broken and points(card) > 0
    story: Hearts are broken, and may now be led
    do: broken = true

words:
  nouns:
    point card: points(card) > 0
  numbers:
    trick: count(player.taken) / count(seats)
    score/penalty points: {changes: hand_score}
  verbs:
    lead: {is: play, if: count(trick) == 0 or first(trick) == card, despite: no-early-hearts}

layout:
  shared: [trick]
  piles: [taken]
  totals:
    Points taken: sum(c in player.taken by points(c))
