game: dragon-tarot
players: 3
given: {phase: turn, active: 0}
scenarios:
  a turn starts with the top card of the deck:
    covers: [DT-41]
    given:
      zones: {"hand[0]": [Fool], deck: [2 of Cups, Death], free: [King of Coins]}
    steps:
      - legal: [draw, take King of Coins]
      - move: draw
      - expect: count(hand[0]) == 2 and card("Death") in hand[0]
      - expect: not during drawing
  or with any free card, but not a captive or a holder:
    covers: [DT-09, DT-41, DT-R23]
    given:
      zones:
        hand[0]: [Fool]
        free: [King of Coins]
        prisons[1]: [{name: 2 of Cups, holders: [3 of Wands]}]
    steps:
      - legal: [draw, take King of Coins]
      - move: take King of Coins
      - expect: card("King of Coins") in hand[0] and count(hand[0]) == 2
      - expect: not during drawing
  an empty hand draws four and leaves the table alone:
    covers: [DT-42]
    given:
      zones: {free: [King of Coins]}
    steps:
      - {refused: take King of Coins, by: empty-hand-takes-nothing}
      - move: draw
      - expect: count(hand[0]) == 4
      - expect: card("King of Coins") in free
  the discards become the deck when it runs out:
    covers: [DT-R10]
    given:
      zones: {deck: [2 of Cups], discards: [3 of Cups, 4 of Cups, 5 of Cups, 6 of Cups, 7 of Cups, 8 of Cups]}
    steps:
      - move: draw
      - expect: count(hand[0]) == 4 and card("2 of Cups") in hand[0] and count(discards) == 0 and count(deck) == 3
      - expect: (c in deck by c.power) != [3, 4, 5]     # as they would lie without a shuffle
  a player who can imprison must, and then discards one card face down:
    covers: [DT-43, DT-50, DT-52, DT-R18]
    given:
      zones: {"hand[0]": [9 of Wands, Magician, Hierophant], deck: [Death], free: [5 of Cups]}
    steps:
      - move: draw
      - legal: [imprison 5 of Cups]
      - {refused: skip imprisoning, by: imprison-if-able}
      - {refused: play Magician, by: imprison-first}
      - move: [imprison 5 of Cups, choose 9 of Wands, done, end turn, discard Death]
      - expect: count(hand[0]) == 2 and card("Death") in discards and active == seat(1)
      - {seat: 1, hidden: [Death]}
  releases, and the specials that go with them, wait for step 3:
    given:
      zones:
        hand[0]: [9 of Wands, Hierophant]
        deck: [Death]
        free: [5 of Cups]
        prisons[1]: [{name: 2 of Cups, holders: [3 of Wands]}]
    steps:
      - move: draw
      - {refused: lay down Hierophant, by: lay_down}
      - do: seat(0).release(card("2 of Cups"), [card("9 of Wands")])
      - expect: card("2 of Cups") in prisons[1]
  a player who imprisons nothing discards two:
    covers: [DT-86]
    given:
      zones: {"hand[0]": [2 of Cups, 3 of Cups], deck: [4 of Cups]}
    steps:
      - move: [draw, end turn, discard 2 of Cups, discard 3 of Cups]
      - expect: count(hand[0]) == 1 and count(discards) == 2 and active == seat(1)
  a player with no cards left finishes without discarding:
    covers: [DT-51]
    given:
      zones: {"hand[0]": [2 of Cups], deck: [4 of Coins]}
    steps:
      - move: [draw, imprison 2 of Cups, choose 4 of Coins, done, end turn]
      - {seat: 1, legal: [draw]}
  step 3 allows any number of moves in any order:
    covers: [DT-44, DT-45, DT-46]
    given:
      zones:
        secret[0]: [Ace of Cups]
        hand[0]: [9 of Wands, 8 of Wands, 6 of Swords, Magician]
        deck: [Fool, Justus, Hermit, Tower, Devil, Death]
        free: [5 of Cups]
        prisons[1]: [{name: 2 of Cups, holders: [3 of Wands]}]
    steps:
      - move: [draw, imprison 5 of Cups, choose 9 of Wands, done]
      - move: [release, release 2 of Cups, choose 6 of Swords, done, pass]
      - move: [play Magician, play Devil, trade with a set-aside card]
      - move: [imprison, imprison 6 of Swords, choose 8 of Wands, done]
      - expect: count(prisons[0]) == 2 and count(prisons[1]) == 0 and count(hand[0]) == 5 and during moves
  a revealed Ace picks up free cards of its clan:
    covers: [DT-40, DT-47, DT-R24]
    given:
      phase: moves
      zones: {"secret[0]": [Ace of Cups], free: [5 of Cups, 6 of Cups, 7 of Coins]}
    steps:
      - {refused: pick up, by: pick_up_some}
      - expect: not can seat(0).pick_up(card("5 of Cups"))
      - move: [reveal player card, pick up]
      - {seat: 1, sees: [Ace of Cups]}
      - {refused: pick up 7 of Coins, by: pick-up-own-clan}
      - move: [pick up 5 of Cups, pick up, pick up 6 of Cups]
      - expect: count(hand[0]) == 2 and count(free) == 1
      - move: [end turn, discard 5 of Cups, discard 6 of Cups]
      - expect: active == seat(1) and card("Ace of Cups") in revealed[0]
  the Empress has no clan to pick up:
    given:
      phase: moves
      zones: {"secret[0]": [Empress], free: [5 of Cups]}
    steps:
      - move: reveal player card
      - legal: [end turn]
  two turns, as the judge sees them:
    given:
      zones:
        secret[0]: [Ace of Cups]
        secret[1]: [Empress]
        hand[0]: [9 of Wands, Chariot, Magician, 2 of Swords]
        hand[1]: [Fool, 6 of Coins, 5 of Coins, Hermit, Sun]
        deck: [Star, 5 of Cups]
    steps:
      - move: [draw, lay down Chariot, imprison 5 of Cups, choose 9 of Wands, done, pass, pass]
      - move: [play Magician, play Fool, end turn, discard 2 of Swords]
      - move: [draw, release, release 5 of Cups, choose 6 of Coins, choose 5 of Coins, done, pass]
      - move: [play Hermit, hide 5 of Cups, end turn, discard Star, discard Sun]
    snapshot: transcript
  a draw takes what there is when the deck and the discards run out:
    given:
      zones: {deck: [2 of Cups], discards: [3 of Cups, 4 of Cups]}
    steps:
      - move: draw
      - expect: count(hand[0]) == 3 and count(discards) == 0
  no move comes before step 1, and those of step 3 wait for step 2:
    covers: [DT-84, DT-85]
    given:
      zones:
        secret[0]: [Ace of Wands]
        hand[0]: [9 of Coins, King of Cups, Magician, Lovers]
        deck: [Death]
        free: [2 of Wands]
        prisons[0]: [{name: 3 of Swords, holders: [4 of Cups]}]
        prisons[1]: [{name: 2 of Cups, holders: [3 of Wands]}]
    steps:
      - legal: [draw, take 2 of Wands]
      - {refused: imprison 2 of Wands, by: draw-first}
      - {refused: play Magician, by: draw-first}
      - move: draw
      - {refused: play Magician, by: imprison-first}
      - {refused: reveal player card, by: pick-up-later}
      - do: move secret[0] to revealed[0]
      - {refused: pick up 2 of Wands, by: pick-up-later}
      - {refused: release 2 of Cups, by: release-later}
      - {refused: release 2 of Cups with King of Cups, by: release-later}
      - {refused: let 3 of Swords go, by: release-later}
      - {refused: call off the holders of 2 of Cups, by: release-later}
      - legal: [imprison 2 of Wands, imprison 9 of Coins, lay down Lovers]
  an empty hand may still move, and a short hand discards what it has:
    covers: [DT-R25]
    given:
      phase: moves
      zones: {"revealed[0]": [Ace of Cups], free: [5 of Cups]}
    steps:
      - move: [pick up, pick up 5 of Cups, end turn, discard 5 of Cups]
      - expect: active == seat(1) and count(discards) == 1
