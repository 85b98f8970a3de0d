game: dragon-tarot
players: 3
given: {phase: moves, active: 0}
scenarios:
  the Magician draws five, and is played once in a turn:
    covers: [DT-55, DT-R51]
    given:
      zones: {"hand[0]": [Magician]}
    steps:
      - move: play Magician
      - expect: count(hand[0]) == 5 and card("Magician") in discards
      - do: move card("Magician") to hand[0]
      - {refused: play Magician, by: spent-for-the-turn}
  the High Priestess looks at a player card in private:
    covers: [DT-56, DT-R41]
    given:
      zones: {"hand[0]": [High Priestess], "secret[1]": [Empress]}
    steps:
      - move: [play High Priestess, target seat 1, look at the player card, decline]
      - {seat: 0, sees: [Empress]}
      - {seat: 2, hidden: [Empress]}
      - expect: card("Empress") in secret[1]
  the High Priestess may show the hand card that she has seen:
    covers: [DT-88]
    given:
      zones: {"hand[0]": [High Priestess], "hand[1]": [King of Cups], "secret[1]": [Empress]}
    steps:
      - move: [play High Priestess, target seat 1, pass, look at a hand card]
      - {seat: 2, hidden: [King of Cups]}
      - move: show it to everyone
      - {seat: 2, sees: [King of Cups], hidden: [Empress]}
      - {seat: 0, hidden: [Empress]}
  the Emperor frees the Tower's captive, and stays on the table:
    covers: [DT-57, DT-R48]
    given:
      zones:
        hand[0]: [Emperor]
        prisons[1]: [{name: 5 of Cups, attached: [Tower]}, {name: 2 of Cups, holders: [6 of Wands]}]
    steps:
      - move: play Emperor
      - legal: [free 5 of Cups]
      - move: free 5 of Cups
      - expect: card("5 of Cups") in free and card("Emperor") in throne and card("Tower") in discards
  the Emperor acts as another special, but not as Death or the Devil:
    covers: [DT-58, DT-R40]
    given:
      zones: {"hand[0]": [Emperor, 2 of Cups]}
    steps:
      - {refused: play Emperor as Death, by: play_as}
      - {refused: play Emperor as Devil, by: play_as}
      - {refused: play Emperor as Fool, by: play_as}
      - expect: count(card("Emperor").disguises) == 18
      - move: play Emperor as Magician
      - expect: count(hand[0]) == 6 and card("Emperor") in throne and card("Emperor").acts_as == none
  the Emperor as the Hanging Dragon locks a prison, and goes to the table when it opens:
    covers: [DT-R40]
    given:
      zones: {"hand[0]": [Emperor, 6 of Wands, 9 of Coins, Star], free: [5 of Cups]}
    steps:
      - move: [play Emperor as Hanging Dragon, imprison, imprison 5 of Cups, choose 6 of Wands, done]
      - {refused: release, by: release_some}
      - move: [lay down Star, release, release 5 of Cups, choose 9 of Coins, done]
      - expect: card("5 of Cups") in free and card("Emperor") in throne
  the Emperor as a celestial is played alone or laid down:
    given:
      zones:
        hand[0]: [Emperor, 9 of Coins]
        prisons[1]:
          - {name: 5 of Cups, holders: [6 of Wands], attached: [Hanging Dragon]}
          - {name: 2 of Cups, holders: [King of Wands]}
    steps:
      - move: play Emperor as Moon
      - legal: [play it alone, lay it down]
      - move: [lay it down, release, release 5 of Cups, choose 9 of Coins, done]
      - expect: card("5 of Cups") in free
  the Chariot brings its holders back:
    covers: [DT-61]
    given:
      zones: {"hand[0]": [Chariot, 6 of Wands], free: [5 of Cups]}
    steps:
      - move: [lay down Chariot, imprison, imprison 5 of Cups, choose 6 of Wands, done, use Chariot]
      - expect: card("6 of Wands") in hand[0] and card("5 of Cups") in free and card("Chariot") in discards
  Strength frees one captive, but not from the Tower or the Hanging Dragon:
    covers: [DT-62, DT-R39]
    given:
      zones:
        hand[0]: [Strength]
        prisons[1]:
          - {name: 2 of Cups, holders: [King of Wands]}
          - {name: 3 of Coins, holders: [Queen of Wands]}
          - {name: 4 of Cups, holders: [9 of Wands], attached: [Hanging Dragon]}
          - {name: 5 of Cups, attached: [Tower]}
    steps:
      - move: play Strength
      - legal: [free 2 of Cups, free 3 of Coins]
      - move: free 2 of Cups
      - expect: count(prisons) == 3 and card("King of Wands") in free
  the Wheel of Fortune takes a card from each opponent, unseen by the rest:
    covers: [DT-64, DT-R42]
    given:
      zones: {"hand[0]": [Wheel of Fortune], "hand[1]": [2 of Cups], "hand[2]": [3 of Cups, 4 of Cups]}
    steps:
      - move: [play Wheel of Fortune, pass, pass]
      - expect: count(hand[0]) == 2 and card("2 of Cups") in hand[0] and count(hand[2]) == 1
      - {seat: 2, hidden: [2 of Cups]}
      - {seat: 1, hidden: [3 of Cups, 4 of Cups]}
  Death removes a card of its player's hand for good:
    covers: [DT-68, DT-R43]
    given:
      zones: {"hand[0]": [Death, King of Cups, 2 of Cups], "hand[1]": [3 of Cups]}
    steps:
      - move: [play Death, pass]
      - legal: [remove King of Cups, remove 2 of Cups]
      - move: remove King of Cups
      - expect: card("King of Cups") in removed
      - {seat: 1, hidden: [King of Cups]}
  Temperance trades cards for as many from the deck:
    covers: [DT-69, DT-R44]
    given:
      zones: {"hand[0]": [Temperance, 2 of Cups, 3 of Cups, 4 of Cups], deck: [Sun, Moon, Star]}
    steps:
      - move: play Temperance
      - {refused: done, by: Temperance}
      - move: [discard 2 of Cups, discard 3 of Cups, done]
      - expect: hand[0] == [card("4 of Cups"), card("Star"), card("Moon")] and count(discards) == 3
  the Devil swaps two secret player cards, unseen by the rest:
    covers: [DT-70]
    given:
      zones: {"hand[0]": [Devil], "secret[0]": [Ace of Cups], "secret[1]": [Empress]}
    steps:
      - move: [play Devil, trade with an opponent, trade with seat 1]
      - expect: card("Empress") in secret[0] and card("Ace of Cups") in secret[1]
      - {seat: 2, hidden: [Empress, Ace of Cups]}
  a revealed player card stays revealed with its new player:
    covers: [DT-R45]
    given:
      zones: {"hand[0]": [Devil], "secret[0]": [Empress], "revealed[1]": [Ace of Cups]}
    steps:
      - move: [play Devil, trade with an opponent, trade with seat 1]
      - expect: card("Ace of Cups") in revealed[0] and card("Empress") in secret[1]
      - {seat: 2, hidden: [Empress]}
  the Devil takes a set-aside card blind:
    covers: [DT-92]
    given:
      zones: {"hand[0]": [Devil], "secret[0]": [Ace of Cups], set_aside: [Empress]}
    steps:
      - move: play Devil
      - {seat: 0, hidden: [Empress]}
      - move: trade with a set-aside card
      - expect: card("Empress") in secret[0] and card("Ace of Cups") in set_aside
      - {seat: 1, hidden: [Empress, Ace of Cups]}
      - {seat: 0, sees: [Empress], hidden: [Ace of Cups]}
  the Tower imprisons any clan card, and does for step 2:
    covers: [DT-71, DT-R26]
    given:
      phase: imprisoning
      zones: {"hand[0]": [Tower, 3 of Coins], free: [King of Cups, 2 of Cups]}
    steps:
      - move: [play Tower, imprison King of Cups]
      - expect: card("King of Cups") in prisons[0] and card("Tower") in card("King of Cups").attached and during moves
  the Tower yields to the captive's King, and not to power, a celestial or its own player:
    covers: [DT-93, DT-R34]
    given:
      zones:
        hand[0]: [Moon, King of Cups, King of Coins, Strength]
        prisons[0]: [{name: 5 of Cups, attached: [Tower]}]
    steps:
      - {refused: play Moon, by: special-needs-its-moment}
      - {refused: play Strength, by: special-needs-its-moment}
      - move: release
      - {refused: release 5 of Cups, by: locked-against-releasers}
      - {refused: release 5 of Cups with King of Coins, by: king-frees-own-clan}
      - {refused: let 5 of Cups go, by: locked-against-its-player}
      - legal: [release 5 of Cups with King of Cups]
      - move: release 5 of Cups with King of Cups
      - expect: card("5 of Cups") in free
      - do: |
          move card("Emperor") to hand[0]
          move card("6 of Cups") to prisons[1]
          move card("Tower") to card("6 of Cups").attached
      - move: [pass, play Emperor, free 6 of Cups]
      - expect: card("6 of Cups") in free
  each celestial frees the chosen captives of its clan:
    covers: [DT-72, DT-73, DT-74, DT-75]
    given:
      zones:
        hand[0]: [Star, Moon, Sun, World]
        prisons[1]:
          - {name: 2 of Coins, holders: [King of Wands]}
          - {name: 3 of Coins, holders: [Queen of Wands]}
          - {name: 2 of Cups, holders: [9 of Wands]}
        prisons[2]:
          - {name: 4 of Coins, holders: [8 of Wands]}
          - {name: 2 of Wands, holders: [8 of Cups]}
          - {name: 2 of Swords, holders: [9 of Cups]}
          - {name: 3 of Cups, holders: [5 of Coins]}
          - {name: 3 of Wands, holders: [6 of Coins]}
          - {name: 3 of Swords, holders: [7 of Coins]}
    steps:
      - move: play Star
      - legal: [free 2 of Coins, free 3 of Coins, free 4 of Coins]
      - move: [free 2 of Coins, free 4 of Coins, done, pass, play Moon]
      - legal: [free 2 of Cups, free 3 of Cups]
      - move: [free 2 of Cups, done, pass, play Sun]
      - legal: [free 2 of Wands, free 3 of Wands]
      - move: [free 2 of Wands, done, pass, play World]
      - legal: [free 2 of Swords, free 3 of Swords]
      - move: [free 2 of Swords, done]
      - expect: (c in prisons by c.power) == [3, 3, 3, 3] and count(free) == 10
  Judgment takes over a standing prison, and is one stronger than the old holders:
    covers: [DT-76, DT-77, DT-R32, DT-R33]
    given:
      zones:
        hand[0]: [Judgment, 10 of Coins, 2 of Coins]
        prisons[1]: [{name: 5 of Cups, holders: [4 of Wands, 5 of Wands], attached: [Chariot]}]
        prisons[2]: [{name: 6 of Cups, attached: [Tower]}]
    steps:
      - move: play Judgment
      - legal: [target 5 of Cups]
      - move: [target 5 of Cups, pass]
      - expect:
          - count(captives_of(seat(0))) == 3 and count(prisons[1]) == 0 and card("Chariot") in discards
          - card("5 of Cups").holding_power == 10
      - move: [release, release 5 of Cups, choose 10 of Coins]
      - {refused: done, by: releasers-are-stronger}
      - move: [choose 2 of Coins, done]
      - expect: count(free) == 5 and card("Judgment") in discards
  freeing one of Judgment's captives frees them all:
    covers: [DT-R33]
    given:
      zones:
        hand[0]: [Sun]
        prisons[1]: [{name: 5 of Cups, jailed: [4 of Wands, 5 of Wands], attached: [Judgment]}]
    steps:
      - move: [play Sun, free 4 of Wands, done]
      - expect: count(free) == 3
  the Emperor as a celestial is asked how he is played, whatever else the hand holds:
    given:
      zones:
        hand[0]: [Emperor]
        prisons[1]:
          - {name: 5 of Cups, holders: [6 of Wands], attached: [Hanging Dragon]}
          - {name: 2 of Cups, holders: [King of Wands]}
    steps:
      - move: play Emperor as Moon
      - legal: [play it alone]
      - move: [play it alone, free 2 of Cups, done]
      - expect: card("2 of Cups") in free
  with no Hanging Dragon on the table, the Emperor as a celestial is simply played:
    given:
      zones:
        hand[0]: [Emperor, 9 of Coins]
        prisons[1]: [{name: 2 of Cups, holders: [3 of Wands]}]
    steps:
      - move: play Emperor as Moon
      - legal: [free 2 of Cups]
  the Hanging Dragon overrules a Chariot on the same prison:
    given:
      zones:
        prisons[0]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Chariot, Hanging Dragon]}]
    steps:
      - {refused: use Chariot, by: use}
  a player who has seen a player card can follow it through the Devil's trade:
    given:
      zones: {"hand[0]": [Devil], "secret[0]": [Ace of Cups], "secret[1]": [Empress]}
    steps:
      - do: reveal card("Empress") to seat(2)
      - move: [play Devil, trade with an opponent, trade with seat 1]
      - {seat: 2, sees: [Empress], hidden: [Ace of Cups]}
