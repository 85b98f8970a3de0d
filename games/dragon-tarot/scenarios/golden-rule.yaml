game: dragon-tarot
with: [fixtures/charms.yaml]
players: 3
given: {phase: moves, active: 0}
scenarios:
  # A card that forbids a move forbids its other routes.
  a card that forbids imprisoning stops free cards, the Tower, Judgment and the Emperor's capture:
    given:
      zones:
        secret[0]: [Ace of Cups]
        throne: [Emperor]
        hand[0]: [Tower, Judgment, King of Cups, Queen of Cups, 4 of Cups, 5 of Cups, 6 of Cups]
        free: [2 of Coins, 3 of Wands]
        prisons[1]: [{name: 2 of Swords, holders: [King of Wands, Queen of Wands, Knight of Wands, Page of Wands]}]
    steps:
      - legal: [imprison, capture the Emperor, play Tower, play Judgment, reveal player card, end turn]
      - do: move card("Truce") to charms[1]
      - legal: [reveal player card, end turn]
      - do: seat(0).imprison(card("2 of Coins"), [card("4 of Cups")])
      - expect: count(prisons[0]) == 0
      - do: |
          move card("Truce") to deck
          move card("Open Door") to charms[1]
      - legal: [reveal player card, end turn]
  a card that forbids releasing stops Kings, jailers, clans and specials, but not time:
    given:
      zones:
        revealed[0]: [Ace of Wands]
        hand[0]: [King of Cups, Strength, Moon, Emperor]
        prisons[0]: [{name: 5 of Coins, holders: [5 of Swords], attached: [Chariot]}]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands]}, {name: 2 of Swords, attached: [Tower]}]
        charms[1]: [Bolt]
    steps:
      - {refused: release, by: release_some}
      - {refused: play Strength, by: special-needs-its-moment}
      - {refused: play Moon, by: special-needs-its-moment}
      - {refused: play Emperor, by: special-needs-its-moment}
      - {refused: use Chariot, by: use}
      - do: turn(seat(0))
      - expect: card("5 of Coins") in free
  a card that forbids playing stops laying down, and the Emperor in any role:
    given:
      zones: {"hand[0]": [Magician, Chariot, Emperor, 9 of Coins], free: [5 of Cups], "charms[1]": [Silence]}
    steps:
      - {refused: lay down Chariot, by: laying-down-plays}
      - legal: [imprison, end turn]
  a card that forbids picking up stops step 1's, and one that forbids drawing stops the Magician:
    given:
      phase: turn
      zones: {"hand[0]": [Magician], free: [5 of Cups], "charms[1]": [Glue], "charms[0]": [Drought]}
    steps:
      - {refused: take 5 of Cups, by: taking-picks-up}
      - move: draw
      - do: move card("Drought") to charms[1]
      - move: play Magician
      - expect: count(hand[0]) == 1
  a player who can neither draw nor take goes on without a card:
    given:
      phase: turn
      zones: {"charms[1]": [Drought]}
    steps:
      - legal: [end turn]
  # A card that lifts a limit makes the move available.
  a card opens steps 1 and 2 to every move:
    given:
      phase: turn
      zones:
        charms[0]: [Early Bird]
        revealed[0]: [Ace of Wands]
        throne: [Emperor]
        hand[0]: [King of Wands, Queen of Wands, 4 of Wands, 5 of Wands, 6 of Wands, Lovers]
        deck: [Fool]
        free: [2 of Wands, 3 of Coins]
        prisons[0]: [{name: 3 of Wands, holders: [King of Cups, Queen of Cups, Knight of Cups, Page of Cups]}]
        prisons[1]: [{name: 2 of Swords, holders: [7 of Wands]}]
    steps:
      - legal: [imprison 3 of Coins, imprison 2 of Wands with a free card, capture the Emperor, play Lovers, lay down Lovers,
                release 2 of Swords, release 3 of Wands with King of Wands, let 3 of Wands go,
                call off the holders of 2 of Swords, pick up 2 of Wands, draw, take 2 of Wands, take 3 of Coins]
      - move: draw
      - legal: [imprison 3 of Coins, imprison 2 of Wands with a free card, capture the Emperor, play Lovers, play Fool,
                lay down Lovers, release 2 of Swords, release 3 of Wands with King of Wands, let 3 of Wands go,
                call off the holders of 2 of Swords, pick up 2 of Wands]
      - move: [release 2 of Swords, choose Queen of Wands, done, pass]
      - expect: card("2 of Swords") in free and during imprisoning
  a card lets the player card be revealed and the Emperor be played early:
    given:
      phase: turn
      zones: {"charms[0]": [Early Bird], "secret[0]": [Empress], "hand[0]": [Emperor, 9 of Coins], deck: [2 of Cups]}
    steps:
      - move: [reveal player card, play Emperor as Magician]
      - expect: count(revealed[0]) == 1 and card("2 of Cups") in hand[0] and during drawing
      - do: move revealed[0] to secret[0]
      - move: [draw, reveal player card]
      - expect: count(revealed[0]) == 1 and during imprisoning
  a card excuses step 2:
    given:
      phase: imprisoning
      zones: {"charms[0]": [Pardon], "hand[0]": [9 of Coins], free: [5 of Cups]}
    steps:
      - move: skip imprisoning
      - legal: [imprison, end turn]
  a card lets a turn-based special be played out of turn:
    given:
      zones: {"hand[0]": [Wheel of Fortune], "hand[1]": [Magician], "charms[1]": [Haste]}
    steps:
      - move: play Wheel of Fortune
      - {seat: 1, move: play Magician}
      - expect: count(hand[1]) == 4 and count(hand[0]) == 1
  a card lets an opponent imprison out of turn, which does nothing for the current player:
    given:
      zones: {"hand[0]": [Magician], "hand[1]": [9 of Coins], free: [5 of Cups], "charms[1]": [Ambush]}
    steps:
      - move: play Magician
      - {seat: 1, move: [imprison 5 of Cups, choose 9 of Coins, done]}
      - expect: card("5 of Cups") in prisons[1] and cards_discarded(seat(0)) == 2
  a card lets a special be laid down out of turn, and its move follows:
    given:
      zones: {"hand[0]": [Magician], "hand[1]": [Chariot, 9 of Coins], free: [5 of Cups], "charms[1]": [Escort]}
    steps:
      - move: [play Magician, lay down Chariot]
      - {seat: 1, move: [imprison 5 of Cups, choose 9 of Coins, done]}
      - expect: seat(1).gear == [card("Chariot")]
  a card lets three clans release together:
    given:
      zones:
        charms[0]: [League]
        hand[0]: [4 of Coins, 4 of Cups, 4 of Swords]
        prisons[1]: [{name: 5 of Cups, holders: [10 of Wands]}]
    steps:
      - move: [release, release 5 of Cups, choose 4 of Coins, choose 4 of Cups, choose 4 of Swords, done]
      - expect: card("5 of Cups") in free
  a card opens the Hanging Dragon and the Tower:
    given:
      zones:
        charms[0]: [Master Key]
        hand[0]: [9 of Coins]
        prisons[0]: [{name: 2 of Cups, attached: [Tower]}]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Hanging Dragon]}]
    steps:
      - move: [release, release 5 of Cups, choose 9 of Coins, done, release, let 2 of Cups go]
      - expect: count(prisons) == 0
  a card lets an opponent's captive go, unless a Chariot is quicker:
    given:
      zones:
        charms[0]: [Amnesty]
        prisons[1]: [{name: 5 of Cups, holders: [6 of Wands], attached: [Chariot]}, {name: 2 of Cups, holders: [3 of Coins]}]
    steps:
      - move: [release, let 5 of Cups go, use Chariot]
      - expect: at_stake == [card("5 of Cups")]
      - move: [pass, release, let 2 of Cups go, pass, take the holders]
      - expect: hand[0] == [card("3 of Coins")]
  a card lets a free card imprison the same card twice:
    given:
      zones: {"charms[0]": [Relapse], free: [5 of Cups, 9 of Coins]}
    steps:
      - move: [imprison, imprison 5 of Cups with a free card, choose 9 of Coins]
      - move: [release, let 5 of Cups go, leave the holders]
      - move: [imprison, imprison 5 of Cups with a free card, choose 9 of Coins]
      - expect: card("5 of Cups") in prisons[0]
  a card lets the Empress capture the Emperor from the deck, though that is not her goal:
    given:
      zones:
        charms[0]: [Usurper]
        secret[0]: [Empress]
        hand[0]: [King of Cups, Queen of Cups, 4 of Cups, 5 of Cups, 6 of Cups, 6 of Coins]
    steps:
      - move: [capture the Emperor, choose King of Cups]
      - {refused: choose 6 of Coins, by: captors-of-own-clan}
      - move: [choose Queen of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - expect: emperor in prisons[0] and count(winners) == 0
  a laid special that a card lets its player leave unused does not outlast the turn:
    given:
      zones: {"charms[0]": [Second Thoughts], "hand[0]": [Lovers, 9 of Coins], free: [5 of Cups]}
    steps:
      - move: [lay down Lovers, end turn]
      - expect: card("Lovers") in hand[0] and not two_clans
  a card lets the Hierophant go with holders, but only a special that accompanies moves is laid down:
    given:
      zones: {"charms[0]": [Retinue], "hand[0]": [Hierophant, Magician, 9 of Coins], free: [5 of Cups]}
    steps:
      - {refused: lay down Magician, by: lay_down}
      - move: [lay down Hierophant, imprison, imprison 5 of Cups, choose 9 of Coins, done]
      - expect: card("Hierophant") in card("5 of Cups").attached
  a card wins a game that would be drawn at the turn limit:
    settings: {turn_limit: 2}
    given:
      phase: turn
      zones: {deck: [], "charms[1]": [Hourglass]}
    steps:
      - move: [draw, end turn, draw, end turn, draw, end turn]
      - expect: winners == [seat(1)]
