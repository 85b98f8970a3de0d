game: dragon-tarot
players: 3
given: {phase: imprisoning, active: 0}
scenarios:
  holders add up their power, and must reach the captive's:
    covers: [DT-25, DT-28, DT-32, DT-R15]
    given:
      zones:
        secret[0]: [Ace of Swords]
        free: [9 of Cups, 2 of Cups, Knight of Cups, King of Cups]
        hand[0]: [4 of Wands, 8 of Wands]
    steps:
      - expect: can seat(0).imprison(card("Knight of Cups"))
      - {refused: imprison King of Cups, by: imprison}
      - move: [imprison 9 of Cups, choose 8 of Wands]
      - {refused: done, by: holders-match-power}
      - legal: [choose 4 of Wands]
      - move: [choose 4 of Wands, done]
      - expect:
          - prisons[0] == [card("9 of Cups")] and count(card("9 of Cups").holders) == 2
          - card("2 of Cups") in free
      - {refused: imprison, by: imprison_more}
  a captive may come from the player's own hand, but not from an opponent's:
    covers: [DT-R14]
    given:
      zones: {"hand[0]": [4 of Cups, 8 of Wands], "hand[1]": [2 of Coins]}
    steps:
      - legal: [imprison 4 of Cups]
      - do: move card("3 of Coins") to free
      - legal: [imprison 3 of Coins, imprison 4 of Cups]
  a clan does not hold its own, and holders are of one clan:
    covers: [DT-29, DT-30]
    given:
      zones: {free: [5 of Cups], "hand[0]": [9 of Cups, 8 of Wands, 7 of Coins]}
    steps:
      - move: imprison 5 of Cups
      - {refused: choose 9 of Cups, by: no-holding-kin}
      - move: choose 8 of Wands
      - {refused: choose 7 of Coins, by: one-clan}
  the Lovers join two clans, even the captive's, but not three:
    covers: [DT-81, DT-R22, DT-R37]
    given:
      zones: {free: [Queen of Cups], "hand[0]": [Lovers, 9 of Cups, 8 of Wands, 7 of Coins]}
    steps:
      - {refused: imprison Queen of Cups, by: imprison}
      - move: [lay down Lovers, imprison Queen of Cups, choose 9 of Cups, choose 8 of Wands]
      - {refused: choose 7 of Coins, by: one-clan}
      - move: done
      - expect: card("Queen of Cups") in prisons[0] and card("Lovers") in card("Queen of Cups").attached
      - move: [release, let Queen of Cups go, leave the holders]
      - expect: card("Lovers") in discards
  equal power holds for one round, and greater power goes on holding:
    covers: [DT-26, DT-27, DT-R17]
    given:
      zones:
        free: [5 of Cups, 6 of Cups]
        hand[0]: [5 of Wands, 7 of Wands]
        deck: [Fool, Justus, Hermit, Judgment]
    steps:
      - move: [imprison 5 of Cups, choose 5 of Wands, done]
      - move: [imprison, imprison 6 of Cups, choose 7 of Wands, done, end turn]
      - move: [draw, end turn, discard Fool, discard Justus, draw, end turn, discard Fool]
      - expect: count(prisons[0]) == 2
      - move: discard Justus
      - expect:
          - active == seat(0) and prisons[0] == [card("6 of Cups")]
          - card("5 of Cups") in free and card("5 of Wands") in free
  a free card imprisons a weaker free card of another clan:
    covers: [DT-31, DT-R16]
    given:
      zones: {free: [5 of Cups, 5 of Wands, 9 of Cups]}
    steps:
      - {refused: imprison 5 of Cups with a free card, by: overpower}     # only its kin is stronger
      - legal: [imprison 5 of Wands with a free card]
      - move: imprison 5 of Wands with a free card
      - {refused: choose 5 of Cups, by: free-holder-is-stronger}
      - move: choose 9 of Cups
      - expect: card("9 of Cups") in card("5 of Wands").holders and card("5 of Wands") in prisons[0] and during moves
  a card is imprisoned once in a turn:
    covers: [DT-R12]
    given:
      zones: {free: [5 of Cups, 2 of Wands], "hand[0]": [9 of Coins]}
    steps:
      - move: [imprison 5 of Cups, choose 9 of Coins, done, release, let 5 of Cups go, take the holders, pass, imprison]
      - {refused: imprison 5 of Cups, by: once-in-a-turn}
  a special that is laid down binds the next move:
    given:
      phase: moves
      zones:
        free: [5 of Cups]
        hand[0]: [Chariot, Magician, 9 of Coins]
        prisons[1]: [{name: 2 of Cups, holders: [3 of Wands]}]
    steps:
      - move: lay down Chariot
      - {refused: end turn, by: laid-specials-come-first}
      - legal: [imprison]
  a special is not laid down when no move could use it:
    given:
      phase: moves
      zones: {free: [King of Cups], "hand[0]": [Chariot, Lovers, Hanging Dragon, Hierophant, 9 of Coins]}
    steps:
      - legal: [end turn]
  a special that goes with releasers is not spent on an imprisonment:
    given:
      phase: moves
      zones:
        free: [2 of Cups]
        hand[0]: [Hierophant, 9 of Coins]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands]}]
    steps:
      - expect: can seat(0).imprison
      - move: lay down Hierophant
      - legal: [release]
  a special goes with a free card that imprisons:
    covers: [DT-91]
    given:
      zones: {free: [5 of Cups, 9 of Cups, 2 of Wands], "hand[0]": [Lovers, Chariot, Hanging Dragon]}
    steps:
      - move: [lay down Lovers, lay down Chariot, lay down Hanging Dragon]
      - move: [imprison 5 of Cups with a free card, choose 9 of Cups]
      - expect: card("5 of Cups") in prisons[0] and count(card("5 of Cups").attached) == 3
  the Tower does not imprison a card for the second time in a turn:
    covers: [DT-R12]
    given:
      zones: {free: [5 of Cups], "hand[0]": [9 of Coins, Tower]}
    steps:
      - move: [imprison 5 of Cups, choose 9 of Coins, done, release, let 5 of Cups go, leave the holders, pass]
      - move: play Tower
      - legal: [imprison 9 of Coins]
  Judgment does for step 2, and its captives are not imprisoned again in that turn:
    covers: [DT-R12]
    given:
      zones:
        free: [2 of Cups]
        hand[0]: [Judgment, 9 of Coins, Death]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands]}]
    steps:
      - move: [play Judgment, target 5 of Cups, release, let 5 of Cups go, pass, imprison]
      - {refused: imprison 6 of Wands, by: once-in-a-turn}
      - move: [imprison 2 of Cups, choose 9 of Coins, done]
      - expect: count(prisons[0]) == 1
  the Emperor as the Tower does for step 2:
    given:
      zones: {free: [2 of Cups], "hand[0]": [Emperor, 9 of Coins]}
    steps:
      - move: [play Emperor as Tower, imprison 2 of Cups]
      - expect: during moves and card("Emperor") in card("2 of Cups").attached
