layer: auxiliary
name: passing
game: hearts
says: Before play, everyone passes {cards_passed} card(s).

values:
  cards_passed: 3
  pass_distance:
    says: Seats to the left that cards travel. Over several hands they go left, right, across, and then stay.
    is: "[1, 3, 2, 0][hands_played % 4 + 1]"

phases:
  pass_cards:
    says: Everyone picks cards to pass, and sees what they get only afterwards.
    after: deal
    if: pass_distance != 0
    do: |
      together for p in players:
        p chooses cards_passed of p.hand as gift to pass
        pass gift to seat((p.seat + pass_distance) % count(players)).hand
