game: dragon-tarot
players: 3
given: {phase: moves, active: 0}
scenarios:
  the Fool nullifies a special, while turn-based cards must wait:
    covers: [DT-07, DT-08, DT-53, DT-R27]
    given:
      zones: {"hand[0]": [Magician], "hand[1]": [Fool, Devil, Justus, Lovers, 2 of Cups, 3 of Cups], "hand[2]": [Emperor]}
    steps:
      - move: play Magician
      - {seat: 1, refused: play Devil, by: turn-based-specials}
      - do: seat(1).lay_down(card("Lovers"))
      - expect: count(laid) == 0
      - legal: [play Fool, pass]
      - move: play Fool
      - expect: count(hand[0]) == 0 and card("Magician") in discards and card("Fool") in discards
      - {seat: 0, legal: [end turn]}
  whoever holds any card is asked, so that a pass tells nothing:
    given:
      zones: {"hand[0]": [Magician], "hand[1]": [2 of Cups], "hand[2]": [Emperor]}
    steps:
      - move: play Magician
      - {seat: 1, legal: [pass]}
      - move: pass
      - {seat: 2, legal: [play Emperor as Fool, pass]}
      - move: play Emperor as Fool
      - expect: count(hand[0]) == 0 and card("Emperor") in throne
  the Fool and Justus are not for a player's own turn:
    covers: [DT-53, DT-R28]
    given:
      zones: {"hand[0]": [Fool, Justus]}
    steps:
      - {refused: play Fool, by: special-needs-its-moment}
      - {refused: play Justus, by: special-needs-its-moment}
  a nullified release spends its specials, keeps its releasers and is not tried again:
    covers: [DT-53, DT-R29]
    given:
      zones:
        hand[0]: [Hierophant, 9 of Coins]
        hand[1]: [Fool]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands]}]
    steps:
      - move: [lay down Hierophant, release, release 5 of Cups, choose 9 of Coins, done]
      - {seat: 1, sees: [9 of Coins]}
      - move: play Fool
      - expect: card("5 of Cups") in prisons[1] and hand[0] == [card("9 of Coins")] and card("Hierophant") in discards
      - legal: [end turn]
  a nullified pick-up is not tried again:
    covers: [DT-R29]
    given:
      zones: {"revealed[0]": [Ace of Cups], free: [5 of Cups, 6 of Cups], "hand[1]": [Fool]}
    steps:
      - move: [pick up, pick up 5 of Cups, play Fool, pick up]
      - {refused: pick up 5 of Cups, by: foiled-pick-up}
  the Fool cannot nullify an imprisonment, even the Tower's or Judgment's:
    covers: [DT-54]
    given:
      zones: {"hand[0]": [9 of Coins, Tower, Judgment], free: [5 of Cups, 6 of Cups], "hand[1]": [Fool]}
    steps:
      - move: [imprison, imprison 5 of Cups, choose 9 of Coins, done]
      - {refused: play Fool, by: special-needs-its-moment}
      - skip: pass
      - move: [play Tower, imprison 6 of Cups]
      - skip: pass
      - move: [play Judgment, target 5 of Cups]
      - {seat: 0, legal: [release, end turn]}
      - expect: count(captives) == 3
  Justus stops an imprisonment, and shields its target for the turn:
    covers: [DT-08, DT-65, DT-66, DT-R30]
    given:
      phase: imprisoning
      zones: {"hand[0]": [5 of Cups, 9 of Coins, Chariot], free: [2 of Cups], "hand[1]": [Justus]}
    steps:
      - move: [lay down Chariot, imprison 5 of Cups, choose 9 of Coins, done, play Justus]
      - expect:
          - card("5 of Cups") in free and count(prisons) == 0 and during moves
          - card("9 of Coins") in hand[0] and card("Chariot") in hand[0]
          - card("5 of Cups").shielded
      - move: [end turn, discard Chariot, discard 9 of Coins]
      - expect: not card("5 of Cups").shielded
  after Justus the player may imprison other cards, but not that one:
    covers: [DT-66]
    given:
      zones: {"hand[0]": [Tower, 9 of Coins], free: [2 of Cups, 5 of Cups], "hand[1]": [Justus]}
    steps:
      - move: [play Tower, imprison 5 of Cups, play Justus, imprison]
      - expect: card("Tower") in hand[0]
      - {refused: imprison 5 of Cups, by: shielded-cards}
      - legal: [imprison 2 of Cups]
  the Hermit hides a released card until its player's turn:
    covers: [DT-08, DT-63, DT-R31]
    given:
      zones:
        hand[0]: [9 of Coins]
        hand[1]: [Hermit]
        free: [2 of Cups]
        prisons[2]: [{name: 5 of Cups, holders: [6 of Wands]}]
    steps:
      - move: [release, release 5 of Cups, choose 9 of Coins, done]
      - {refused: play Hermit, by: special-needs-its-moment}
      - move: [pass, play Hermit]
      - legal: [hide 5 of Cups, hide 6 of Wands, hide 9 of Coins]
      - move: [hide 5 of Cups, imprison]
      - legal: [imprison 2 of Cups with a free card, imprison 6 of Wands with a free card]
      - move: [imprison 2 of Cups with a free card, choose 6 of Wands, end turn]
      - expect: active == seat(1) and card("5 of Cups") in free and card("Hermit") in discards
  the Hermit may follow its own player's release:
    covers: [DT-R28]
    given:
      zones:
        hand[0]: [Strength, Hermit]
        prisons[2]: [{name: 5 of Cups, holders: [6 of Wands]}]
    steps:
      - move: [play Strength, free 5 of Cups, play Hermit, hide 5 of Cups, end turn]
      - expect: active == seat(1) and card("5 of Cups") in shelter[0]
  Judgment seizes a prison as it is made:
    covers: [DT-08, DT-76, DT-77]
    given:
      zones: {"hand[0]": [5 of Coins], free: [5 of Cups], "hand[1]": [Judgment]}
    steps:
      - move: [imprison, imprison 5 of Cups, choose 5 of Coins, done, pass, play Judgment]
      - expect: count(captives_of(seat(1))) == 2 and card("5 of Cups").holding_power == 6
      - move: end turn
      - expect: active == seat(1) and count(captives_of(seat(1))) == 2
  the Chariot recalls its holders out of turn, and the release costs nothing:
    covers: [DT-61, DT-R36]
    given:
      zones:
        hand[0]: [9 of Coins, Hierophant]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Chariot]}]
    steps:
      - move: [lay down Hierophant, release, release 5 of Cups, choose 9 of Coins, done]
      - {seat: 1, move: use Chariot}
      - expect: hand[1] == [card("6 of Wands")] and free == [card("5 of Cups")] and count(hand[0]) == 2
  a special aimed at a recalled prison goes back to the hand:
    covers: [DT-R36]
    given:
      zones:
        hand[0]: [Strength]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Chariot]}]
    steps:
      - move: [play Strength, free 5 of Cups, use Chariot]
      - expect: card("Strength") in hand[0] and card("6 of Wands") in hand[1]
  a King is seen before the others choose whether to react:
    given:
      zones:
        hand[0]: [King of Cups]
        hand[1]: [Fool]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands]}]
    steps:
      - move: release
      - {seat: 1, hidden: [King of Cups]}
      - move: release 5 of Cups with King of Cups
      - {seat: 1, legal: [play Fool, pass]}
      - {seat: 1, sees: [King of Cups]}
