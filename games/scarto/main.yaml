language: 1
layer: main
name: scarto
title: Scarto
says: Three players take tricks with the tarot, for the points in its kings, courts and trumps.
players: 3
include:
  - tarot-78
  - rounds: {hand_size: 25, match_over: hands_played == 3}
  - tricks: {trump: trumps, must_trump: true, trick_points: 1}

components:
  zones:
    scart: {visible: nobody}

values:
  is_fool(card): card.name == "Fool"
  rank_of(card):
    says: In cups and coins the ace is the best pip card, and the ten the worst. Trump 20, the Angel, beats Trump 21.
    is: >-
      0 if card.is_fool
      else 22 if card.name == "Trump 20"
      else 11 - card.rank if card.suit in [cups, coins] and card.rank <= 10
      else card.rank
  points(card):
    says: Kings, Trump 1 and Trump 20 are worth 4 points, queens and the Fool 3, knights 2 and jacks 1.
    is: >-
      3 if card.is_fool
      else 4 if card.name in ["Trump 1", "Trump 20"]
      else 0 if card.is_trump
      else max(0, card.rank - 10)

phases:
  round:
    phases:
      deal:
      set_aside:
        says: The three cards left over are set aside, unseen.
        do: move deck to scart
      tricks:
      claim:
        says: Those three cards count as a trick of the dealer's.
        story: "{dealer} takes the cards that were set aside"
        do: |
          move scart to dealer.taken
          dealer.bonus += 1
      scoring:

rules:
  fool-excuses:
    says: The Fool may be played to any trick. If it is led, the next card sets the suit.
    allow: play
    if: card.is_fool
    despite: [follow-suit, must-trump]
  fool-comes-home:
    says: The Fool never takes a trick, but whoever played it keeps it.
    before: take_trick
    if: card("Fool") in trick
    do: move card("Fool") to card("Fool").controller.taken

layout:
  totals: [points_taken]
