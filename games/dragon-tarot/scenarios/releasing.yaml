game: dragon-tarot
players: 3
given: {phase: moves, active: 0}
scenarios:
  releasers must beat the holders, and then all go free:
    covers: [DT-33, DT-34, DT-45, DT-R19]
    given:
      zones:
        prisons[1]: [{name: 5 of Cups, holders: [4 of Wands, 5 of Wands]}]
        hand[0]: [9 of Coins, 2 of Coins, 3 of Swords]
    steps:
      - move: [release, release 5 of Cups, choose 9 of Coins]
      - {refused: done, by: releasers-are-stronger}
      - {refused: choose 3 of Swords, by: one-clan}
      - move: [choose 2 of Coins, done]
      - expect: count(prisons) == 0 and count(free) == 5 and count(hand[0]) == 1
  the Lovers let two clans release together:
    covers: [DT-60]
    given:
      zones:
        prisons[1]: [{name: 5 of Cups, holders: [10 of Wands]}]
        hand[0]: [Lovers, 9 of Coins, 3 of Swords]
    steps:
      - {refused: release, by: release_some}
      - expect: partners(Coins) == [Coins]
      - move: lay down Lovers
      - expect: Swords in partners(Coins)
      - move: [release, release 5 of Cups, choose 9 of Coins, choose 3 of Swords, done]
      - expect: count(free) == 4 and card("Lovers") in discards
  a King frees its own clan from any holders:
    covers: [DT-35]
    given:
      zones:
        prisons[1]:
          - {name: 5 of Cups, holders: [King of Wands, Queen of Wands]}
          - {name: 5 of Coins, holders: [King of Swords, 3 of Swords]}
        hand[0]: [King of Cups, 2 of Cups]
    steps:
      - move: release
      - {refused: release 5 of Coins with King of Cups, by: king-frees-own-clan}
      - legal: [release 5 of Cups with King of Cups]
      - move: release 5 of Cups with King of Cups
      - expect: count(free) == 4 and card("King of Cups") in free
  a player opens their own prisons, and may take the holders back:
    covers: [DT-37, DT-38, DT-48, DT-R21]
    given:
      zones:
        prisons[0]: [{name: 5 of Cups, holders: [4 of Wands, 5 of Wands]}, {name: 2 of Coins, holders: [3 of Cups]}]
        prisons[1]: [{name: 5 of Coins, holders: [King of Swords]}]
    steps:
      - move: release
      - {refused: let 5 of Coins go, by: let-go-own-prisons}
      - legal: [let 5 of Cups go, let 2 of Coins go]
      - move: [let 2 of Coins go, leave the holders]
      - expect: count(free) == 2 and count(hand[0]) == 0
      - move: [release, let 5 of Cups go, take the holders]
      - expect: card("5 of Cups") in free and count(hand[0]) == 2
  a revealed Ace calls off holders of its clan, and may take them:
    covers: [DT-39, DT-49, DT-R20]
    given:
      zones:
        secret[0]: [Ace of Wands]
        prisons[1]:
          - {name: 9 of Cups, holders: [4 of Wands, 6 of Coins], attached: [Lovers]}
          - {name: 5 of Coins, holders: [King of Swords]}
    steps:
      - {refused: release, by: release_some}
      - move: [reveal player card, release]
      - {refused: call off the holders of 5 of Coins, by: seize-own-clan}
      - move: [call off the holders of 9 of Cups, take the holders]
      - expect:
          - hand[0] == [card("4 of Wands")] and card("Lovers") in discards
          - card("9 of Cups") in free and card("6 of Coins") in free
  the Hanging Dragon stays on its prison, which outlasts equal power and its own player:
    covers: [DT-R35]
    given:
      zones: {free: [5 of Cups], "hand[0]": [Hanging Dragon, 5 of Wands]}
    steps:
      - move: [lay down Hanging Dragon, imprison, imprison 5 of Cups, choose 5 of Wands, done]
      - {refused: release, by: release_some}
      - move: end turn
      - do: turn(seat(0))
      - expect: card("5 of Cups") in prisons[0]
  the Hanging Dragon yields to releasers only with a celestial:
    covers: [DT-67, DT-R54]
    given:
      zones:
        revealed[0]: [Ace of Wands]
        prisons[1]:
          - {name: 5 of Cups, holders: [6 of Wands], attached: [Hanging Dragon]}
          - {name: 2 of Swords, holders: [3 of Cups]}
        hand[0]: [9 of Coins, Moon, Sun]
    steps:
      - {refused: play Moon, by: special-needs-its-moment}
      - expect: not can seat(0).release(card("5 of Cups"), [card("9 of Coins")])
      - move: lay down Sun
      - {refused: lay down Moon, by: lay_down}
      - move: release
      - {refused: release 2 of Swords, by: celestial-against-the-dragon}
      - move: [release 5 of Cups, choose 9 of Coins, done]
      - expect: card("5 of Cups") in free and card("Sun") in discards and card("Hanging Dragon") in discards
  without a celestial, neither power nor a King nor the clan moves the Hanging Dragon:
    given:
      zones:
        revealed[0]: [Ace of Wands]
        prisons[1]:
          - {name: 5 of Cups, holders: [6 of Wands], attached: [Hanging Dragon]}
          - {name: 2 of Swords, holders: [3 of Cups]}
        hand[0]: [King of Cups]
    steps:
      - move: release
      - {refused: release 5 of Cups, by: locked-against-releasers}
      - {refused: release 5 of Cups with King of Cups, by: locked-against-kings}
      - {refused: call off the holders of 5 of Cups, by: locked-against-the-clan}
  a King with a celestial beats the Hanging Dragon:
    covers: [DT-36]
    given:
      zones:
        prisons[1]: [{name: 5 of Cups, holders: [King of Wands, 6 of Wands], attached: [Hanging Dragon]}]
        hand[0]: [King of Cups, World]
    steps:
      - {refused: release, by: release_some}
      - move: [lay down World, release, release 5 of Cups with King of Cups]
      - expect: card("5 of Cups") in free
  the Hierophant opens every chosen prison that is weaker than the releasers:
    covers: [DT-59, DT-R38]
    given:
      zones:
        prisons[1]:
          - {name: 2 of Cups, holders: [6 of Wands]}
          - {name: 3 of Cups, holders: [8 of Wands]}
          - {name: 4 of Cups, holders: [9 of Wands]}
          - {name: 5 of Cups, attached: [Tower]}
        prisons[2]:
          - {name: 2 of Swords, holders: [7 of Wands]}
          - {name: 3 of Swords, holders: [4 of Wands], attached: [Hanging Dragon]}
        hand[0]: [Hierophant, 9 of Coins]
    steps:
      - move: lay down Hierophant
      - legal: [release]
      - move: [release, release 2 of Cups, choose 9 of Coins, done]
      - legal: [free 3 of Cups, free 2 of Swords, done]
      - move: [free 3 of Cups, free 2 of Swords, done]
      - expect: count(prisons) == 3 and count(free) == 7 and card("Hierophant") in discards
  holders are not called off from a player's own prison:
    given:
      zones:
        revealed[0]: [Ace of Wands]
        prisons[0]: [{name: 5 of Cups, holders: [6 of Wands]}]
    steps:
      - move: release
      - {refused: call off the holders of 5 of Cups, by: seize-from-opponents}
