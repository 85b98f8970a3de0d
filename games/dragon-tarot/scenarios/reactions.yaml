game: dragon-tarot
players: 3
given: {phase: moves, active: 0}
scenarios:
  the Fool nullifies a special, while turn-based cards must wait:
    covers: [DT-07, DT-53, DT-R27]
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
    covers: [DT-R52]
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
    covers: [DT-87]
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
    covers: [DT-R53]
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
      - {seat: 1, legal: [pass]}
      - skip: pass
      - move: [play Judgment, target 5 of Cups]
      - {seat: 1, legal: [pass]}
      - move: pass
      - {seat: 0, legal: [release, end turn]}
      - expect: count(captives) == 3
  Justus stops an imprisonment, and shields its target for the turn:
    covers: [DT-65, DT-R30]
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
    covers: [DT-63, DT-R31]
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
    covers: [DT-76, DT-77]
    given:
      zones: {"hand[0]": [5 of Coins], free: [5 of Cups], "hand[1]": [Judgment]}
    steps:
      - move: [imprison, imprison 5 of Cups, choose 5 of Coins, done, pass, play Judgment]
      - expect: count(captives_of(seat(1))) == 2 and card("5 of Cups").holding_power == 6
      - move: end turn
      - expect: active == seat(1) and count(captives_of(seat(1))) == 2
  the Chariot recalls its holders out of turn, and the release costs nothing:
    covers: [DT-61, DT-89, DT-R36]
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
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Chariot]}, {name: 2 of Cups, holders: [3 of Coins]}]
    steps:
      - move: [play Strength, free 5 of Cups, use Chariot]
      - expect: card("Strength") in hand[0] and card("6 of Wands") in hand[1]
      - skip: pass
      - move: [play Strength, free 2 of Cups, pass]
      - expect: card("2 of Cups") in free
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
  all four out-of-turn cards are played in one opponent's turn:
    covers: [DT-08]
    given:
      zones:
        hand[0]: [Magician, Strength, 9 of Coins]
        hand[1]: [Fool, Justus, Hermit, Judgment]
        free: [2 of Cups, 3 of Cups]
        prisons[2]: [{name: 5 of Cups, holders: [6 of Wands]}]
    steps:
      - move: [play Magician, play Fool]
      - move: [play Strength, free 5 of Cups, pass, play Hermit, hide 5 of Cups]
      - move: [imprison, imprison 2 of Cups, choose 9 of Coins, done, play Justus]
      - move: [imprison, imprison 3 of Cups, choose 9 of Coins, done, pass, play Judgment]
      - expect: active == seat(0) and count(hand[1]) == 0 and prisons[1] == [card("3 of Cups")]
  the moves of a turn are not made in reaction:
    covers: [DT-83]
    given:
      zones:
        hand[0]: [Magician]
        hand[1]: [9 of Coins, King of Cups]
        revealed[1]: [Ace of Wands]
        free: [2 of Wands, 3 of Swords]
        prisons[0]: [{name: 5 of Cups, holders: [6 of Wands]}]
        prisons[1]: [{name: 2 of Cups, holders: [3 of Coins]}]
    steps:
      - move: play Magician
      - {seat: 1, legal: [pass]}
      - {refused: imprison 2 of Wands, by: own-turn-only}
      - {refused: release 5 of Cups, by: own-turn-only}
      - {refused: let 2 of Cups go, by: own-turn-only}
      - {refused: call off the holders of 5 of Cups, by: own-turn-only}
      - {refused: pick up 2 of Wands, by: own-turn-only}
  the Fool nullifies each way of opening a prison, which is then closed for the turn:
    covers: [DT-53]
    given:
      zones:
        revealed[0]: [Ace of Wands]
        hand[0]: [King of Cups]
        hand[1]: [Fool]
        prisons[0]: [{name: 2 of Coins, holders: [King of Swords]}]
        prisons[1]: [{name: 5 of Cups, holders: [King of Wands]}]
    steps:
      - move: [release, release 5 of Cups with King of Cups, play Fool]
      - do: |
          move card("Fool") to hand[1]
          stop spent-for-the-turn
      - move: [release, call off the holders of 5 of Cups, play Fool]
      - do: |
          move card("Fool") to hand[1]
          stop spent-for-the-turn
      - move: [release, let 2 of Coins go, play Fool]
      - expect: count(prisons) == 2
      - legal: [end turn]
  Justus stops Judgment, which goes back and cannot be tried on those holders again:
    covers: [DT-65, DT-66]
    given:
      phase: imprisoning
      zones:
        hand[0]: [Judgment, Emperor, 9 of Coins]
        hand[1]: [Justus]
        free: [2 of Coins, 2 of Wands]
        prisons[1]: [{name: 5 of Cups, holders: [4 of Wands, 6 of Wands]}, {name: 2 of Cups, holders: [3 of Coins]}]
    steps:
      - move: [play Judgment, target 5 of Cups, play Justus]
      - expect:
          - count(card("5 of Cups").holders) == 2 and card("5 of Cups") in prisons[1]
          - card("Judgment") in hand[0] and card("6 of Wands").shielded and during moves
      - {refused: play Judgment, by: spent-for-the-turn}
      - move: play Emperor as Judgment
      - legal: [target 2 of Cups]
  Justus's shield keeps the Tower off too:
    covers: [DT-66]
    given:
      zones: {"hand[0]": [Tower], free: [2 of Cups, 5 of Coins], "hand[1]": [Justus]}
    steps:
      - move: [imprison, imprison 2 of Cups with a free card, choose 5 of Coins, play Justus, play Tower]
      - legal: [imprison 5 of Coins]
  Judgment takes a standing prison in an opponent's turn, and spares that opponent nothing:
    covers: [DT-76]
    given:
      zones:
        hand[0]: [Wheel of Fortune, 2 of Coins, 3 of Coins]
        hand[1]: [Judgment]
        prisons[2]: [{name: 5 of Cups, holders: [6 of Wands]}]
    steps:
      - move: [play Wheel of Fortune, play Judgment, target 5 of Cups]
      - expect: captives_of(seat(1)) == [card("5 of Cups"), card("6 of Wands")]
      - expect: cards_discarded(seat(0)) == 2 and not tried_to_imprison
  the current player's Judgment is a move that can be answered, and not a reaction:
    given:
      zones:
        hand[0]: [Strength, Judgment]
        prisons[2]: [{name: 5 of Cups, holders: [6 of Wands]}, {name: 2 of Cups, holders: [3 of Coins]}]
    steps:
      - move: [play Strength, free 5 of Cups]
      - {seat: 0, legal: [pass]}
  releasers that Judgment has just outgrown stay in the hand, and stronger ones may try:
    covers: [DT-33, DT-77]
    given:
      zones:
        hand[0]: [7 of Coins, 2 of Coins]
        hand[1]: [Judgment]
        prisons[2]: [{name: 5 of Cups, holders: [6 of Wands]}]
    steps:
      - move: [release, release 5 of Cups, choose 7 of Coins, done, play Judgment, target 5 of Cups]
      - expect: card("5 of Cups") in prisons[1] and count(hand[0]) == 2
      - move: [release, release 5 of Cups, choose 7 of Coins, choose 2 of Coins, done]
      - expect: count(free) == 4
  releasers that are still strong enough open the prison that Judgment has just taken:
    given:
      zones:
        hand[0]: [8 of Coins]
        hand[1]: [Judgment]
        prisons[2]: [{name: 5 of Cups, holders: [6 of Wands]}]
    steps:
      - move: [release, release 5 of Cups, choose 8 of Coins, done, play Judgment, target 5 of Cups]
      - expect: count(free) == 3
  a prison that Judgment takes first is not let go, nor are its holders called off:
    given:
      zones:
        revealed[0]: [Ace of Wands]
        hand[1]: [Judgment, Emperor]
        prisons[0]: [{name: 2 of Cups, holders: [3 of Coins]}]
        prisons[2]: [{name: 5 of Cups, holders: [6 of Wands]}]
    steps:
      - move: [release, let 2 of Cups go, play Judgment, target 2 of Cups]
      - move: [release, call off the holders of 5 of Cups, play Emperor as Judgment, target 5 of Cups]
      - expect: count(captives_of(seat(1))) == 4
  the Hermit hides a card whose equal-power prison has opened:
    covers: [DT-90]
    given:
      phase: turn
      zones:
        hand[1]: [Hermit]
        prisons[0]: [{name: King of Cups, holders: [King of Wands]}]
    steps:
      - {seat: 1, move: play Hermit}
      - legal: [hide King of Cups, hide King of Wands]
      - move: hide King of Cups
      - expect: card("King of Cups") in shelter[1] and during drawing
  the Hermit hides a card that a Chariot has freed out of turn:
    covers: [DT-97]
    given:
      zones:
        hand[0]: [9 of Coins]
        hand[2]: [Hermit]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Chariot]}]
    steps:
      - move: [release, release 5 of Cups, choose 9 of Coins, done, use Chariot, pass, pass]
      - {seat: 2, move: [play Hermit, hide 5 of Cups]}
      - expect: card("5 of Cups") in shelter[2]
  nobody is asked about a released card that is no longer free:
    given:
      zones:
        hand[0]: [Strength]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Chariot]}]
        prisons[2]: [{name: 2 of Cups, holders: [3 of Coins]}]
    steps:
      - move: [play Strength, free 2 of Cups, pass, use Chariot]
      - expect: at_stake == [card("5 of Cups")]         # a recall during one chance to react earns another
      - skip: pass
      - do: just_released = [card("6 of Wands")]
      - move: end turn
      - {seat: 1, legal: [draw, take 2 of Cups, take 3 of Coins, take 5 of Cups]}
  the Chariot is offered as a quiet turn ends, before its equal-power prison opens:
    covers: [DT-94, DT-97]
    given:
      zones:
        hand[2]: [Hermit]
        prisons[1]: [{name: King of Cups, holders: [King of Wands], attached: [Chariot]}]
    steps:
      - move: end turn
      - {seat: 1, legal: [use Chariot, pass]}
      - move: [use Chariot, pass]
      - expect: hand[1] == [card("King of Wands")] and active == seat(0)
      - {seat: 2, legal: [play Hermit, pass]}
  only a player with a Chariot is asked as a turn ends:
    covers: [DT-94]
    given:
      zones:
        hand[1]: [Fool]
        prisons[2]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Chariot]}]
    steps:
      - move: end turn
      - {seat: 2, move: pass}
      - {seat: 1, move: [draw, end turn, discard Fool, discard World]}
      - {seat: 2, legal: [use Chariot, pass]}
  the Chariot is used in step 1 and in step 2:
    covers: [DT-95]
    given:
      phase: turn
      zones:
        hand[0]: [9 of Coins]
        free: [2 of Cups]
        prisons[0]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Chariot]}]
    steps:
      - legal: [use Chariot, draw, take 2 of Cups]
      - move: draw
      - expect: during imprisoning
      - move: use Chariot
      - expect: card("6 of Wands") in hand[0]
  the Chariot escapes the current player's Judgment, which can be played again:
    covers: [DT-89, DT-R36]
    given:
      zones:
        hand[0]: [Judgment]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Chariot]}, {name: 2 of Cups, holders: [3 of Coins]}]
    steps:
      - move: [play Judgment, target 5 of Cups, use Chariot]
      - expect: hand[1] == [card("6 of Wands")] and hand[0] == [card("Judgment")] and count(prisons[0]) == 0
      - skip: pass
      - move: [play Judgment, target 2 of Cups]
  the Chariot escapes a Judgment that is played in reaction:
    covers: [DT-96]
    given:
      zones: {"hand[0]": [Chariot, 9 of Coins], free: [5 of Cups], "hand[1]": [Judgment]}
    steps:
      - move: [lay down Chariot, imprison, imprison 5 of Cups, choose 9 of Coins, done, pass, play Judgment]
      - {seat: 0, legal: [use Chariot, pass]}
      - move: use Chariot
      - expect: hand[0] == [card("9 of Coins")] and hand[1] == [card("Judgment")] and count(prisons) == 0
  two Chariots are used at one chance:
    given:
      zones:
        prisons[1]:
          - {name: 5 of Cups, holders: [6 of Wands], attached: [Chariot]}
          - {name: 2 of Cups, holders: [3 of Coins], attached: [{name: Emperor, acts_as: Chariot}]}
    steps:
      - move: [end turn, use Chariot]
      - expect: moment == TurnEnd
      - move: use Emperor
      - expect: count(hand[1]) == 2
  a King aimed at a recalled prison stays in the hand, with its Hierophant:
    covers: [DT-R36]
    given:
      zones:
        hand[0]: [King of Cups, Hierophant]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Chariot]}]
    steps:
      - move: [lay down Hierophant, release, release 5 of Cups with King of Cups, use Chariot]
      - expect: count(hand[0]) == 2 and can unlock(card("5 of Cups"), Royalty)
  a celestial frees its other captives when one has been recalled:
    given:
      zones:
        hand[0]: [Moon]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Chariot]}, {name: 2 of Cups, holders: [3 of Coins]}]
    steps:
      - move: [play Moon, free 5 of Cups, free 2 of Cups, done, use Chariot]
      - expect: count(free) == 3 and card("Moon") in discards
  holders that a Chariot has recalled are not called off as well:
    given:
      zones:
        revealed[0]: [Ace of Wands]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Chariot]}]
    steps:
      - move: [release, call off the holders of 5 of Cups, use Chariot]
      - expect: hand[1] == [card("6 of Wands")] and at_stake == [card("5 of Cups")]
  a special that acts from elsewhere stays there when its imprisonment is stopped:
    given:
      zones:
        hand[1]: [Justus]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Chariot]}, {name: 2 of Cups, holders: [3 of Coins]}]
    steps:
      - do: jail_holders(seat(0), card("2 of Cups"), card("Judgment"))
      - move: play Justus
      - do: jail_holders(seat(0), card("5 of Cups"), card("Judgment"))
      - move: use Chariot
      - expect: card("Judgment") in deck
