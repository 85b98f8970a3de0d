players: 3
given: {phase: moves, active: 0}
sentences:
  Each player is dealt 7 cards.:
    with one player card as before:
      given: {phase: setup}
      steps:
        - expect: all(p in seats where count(p.hand) == 7 and count(p.secret) == 1) and count(deck) == 73 - 21

  No one may play more than one Special per turn.:
    a second is refused until the next turn:
      players: 2
      given: {zones: {"hand[0]": [Wheel of Fortune, Magician, 2 of Cups, 3 of Cups], deck: [9 of Cups, 8 of Cups, 7 of Cups, 6 of Cups, 5 of Cups, 4 of Cups]}}
      steps:
        - move: play Wheel of Fortune
        - {refused: play Magician, by: trial}
        - move: [end turn, discard 2 of Cups, discard 3 of Cups]
        - move: [draw, end turn, discard 4 of Cups, discard 5 of Cups, draw, play Magician]
    laying one down, or playing the Emperor as one, is a second play:
      given: {zones: {"hand[0]": [Wheel of Fortune, Lovers, Emperor, 8 of Wands], free: [5 of Cups]}}
      steps:
        - move: play Wheel of Fortune
        - legal: [imprison, end turn]
    laying one down is a first play:
      given: {zones: {"hand[0]": [Magician, Lovers, 8 of Wands], free: [5 of Cups]}}
      steps:
        - move: [lay down Lovers, imprison, imprison 5 of Cups, choose 8 of Wands, done]
        - {refused: play Magician, by: trial}
    the Emperor as another is one play:
      given: {zones: {"hand[0]": [Emperor, Death]}}
      steps:
        - move: play Emperor as Magician
        - expect: count(hand[0]) == 6
        - {refused: play Death, by: trial}
    each player has their own:
      given: {zones: {"hand[0]": [Magician], "hand[1]": [Fool]}}
      steps:
        - move: play Magician
        - {seat: 1, legal: [play Fool, pass]}

  Whenever a player imprisons a card, they may draw a card.:
    they may accept or decline:
      given: {zones: {"hand[0]": [8 of Wands, 9 of Wands], free: [5 of Cups, 6 of Cups], deck: [Fool, Justus]}}
      steps:
        - move: [imprison, imprison 5 of Cups, choose 8 of Wands, done, decline]
        - expect: count(deck) == 2
        - move: [imprison, imprison 6 of Cups, choose 9 of Wands, done]
        - {seat: 0, move: accept}
        - expect: hand[0] == [card("Justus")] and count(deck) == 1
    a free card may be the holder:
      given: {zones: {free: [5 of Cups, 8 of Wands]}}
      steps:
        - move: [imprison, imprison 5 of Cups with a free card, choose 8 of Wands]
        - skip: done
        - move: accept
        - expect: count(hand[0]) == 1
    the Tower imprisons too:
      given: {zones: {"hand[0]": [Tower], free: [5 of Cups]}}
      steps:
        - move: [play Tower, imprison 5 of Cups, accept]
        - expect: count(hand[0]) == 1 and count(prisons[0]) == 1
    an attempt that Justus stops draws nothing:
      given: {zones: {"hand[0]": [8 of Wands], "hand[1]": [Justus], free: [5 of Cups]}}
      steps:
        - move: [imprison, imprison 5 of Cups, choose 8 of Wands, done, play Justus]
        - {seat: 0, legal: [end turn]}

  A player can't have more than 3 prisons.:
    a third is allowed and a fourth is not, whatever others have:
      given:
        zones:
          hand[0]: [8 of Wands, 9 of Wands]
          free: [5 of Cups, 6 of Cups, 9 of Coins]
          prisons[0]: [{name: 2 of Cups, holders: [5 of Swords]}, {name: 3 of Cups, holders: [6 of Swords]}]
          prisons[1]: [{name: 2 of Coins, holders: [King of Swords]}, {name: 3 of Coins, holders: [Queen of Swords]}]
      steps:
        - move: [imprison, imprison 5 of Cups, choose 8 of Wands, done]
        - expect: count(prisons[0]) == 3
        - {refused: imprison, by: imprison_more}
        - move: [release, let 2 of Cups go, leave the holders, pass, imprison, imprison 6 of Cups, choose 9 of Wands, done]
        - expect: count(prisons[0]) == 3
    a player who has three is not made to imprison in step 2:
      given:
        phase: drawing
        zones:
          hand[0]: [8 of Wands]
          free: [5 of Cups]
          prisons[0]: &three [{name: 2 of Cups, holders: [5 of Swords]}, {name: 3 of Cups, holders: [6 of Swords]}, {name: 4 of Cups, holders: [7 of Swords]}]
      steps:
        - move: draw
        - expect: during moves
    the Tower makes no fourth:
      given: {zones: {"hand[0]": [Tower], free: [5 of Cups], "prisons[0]": *three}}
      steps:
        - do: |
            if can seat(0).play(card("Tower")): seat(0).play(card("Tower"))
        - skip: imprison 5 of Cups
        - expect: count(prisons[0]) == 3
    nor does a free card:
      given: {zones: {free: [5 of Cups, 8 of Wands], "prisons[0]": *three}}
      steps:
        - {refused: imprison, by: imprison_more}
