game: dragon-tarot
players: 3
given: {phase: moves, active: 0}
scenarios:
  an Ace wins by capturing the Emperor with King, Knight and a run of its clan:
    covers: [DT-19, DT-R5]
    given:
      zones:
        secret[0]: [Ace of Cups]
        hand[0]: [Emperor, King of Cups, Knight of Cups, 4 of Cups, 5 of Cups, 6 of Cups, 9 of Cups, 7 of Coins]
    steps:
      - move: capture the Emperor
      - {refused: choose 7 of Coins, by: captors-of-own-clan}
      - legal: [choose King of Cups, choose Knight of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - move: [choose King of Cups, choose Knight of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - expect: winners == [seat(0)]
      - {seat: 1, sees: [Ace of Cups]}
  the Emperor can be captured on the table, with a Queen and a run that ends in the Knight:
    given:
      zones:
        secret[0]: [Ace of Wands]
        throne: [Emperor]
        hand[0]: [King of Wands, Queen of Wands, Knight of Wands, Page of Wands, 10 of Wands]
    steps:
      - move: [capture the Emperor, choose King of Wands, choose Queen of Wands, choose Knight of Wands, choose Page of Wands, choose 10 of Wands]
      - expect: winners == [seat(0)]
  the capture needs a King, a Queen or Knight, and an unbroken run:
    covers: [DT-21]
    given:
      zones:
        secret[0]: [Ace of Cups]
        throne: [Emperor]
        hand[0]: [King of Cups, Queen of Cups, 4 of Cups, 5 of Cups, 7 of Cups]
    steps:
      - {refused: capture the Emperor, by: capture}
      - do: |
          move card("6 of Cups") to hand[0]
          move card("King of Cups") to discards
      - {refused: capture the Emperor, by: capture}
      - do: |
          move card("King of Cups") to hand[0]
          move card("Queen of Cups") to discards
      - {refused: capture the Emperor, by: capture}
      - do: move card("Knight of Cups") to hand[0]
      - expect: can seat(0).capture
      - do: move card("Queen of Cups") to hand[0]
      - move: capture the Emperor
      - move: [choose King of Cups, choose Queen of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - expect: winners == [seat(0)]
  the right cards of another clan do not capture the Emperor:
    covers: [DT-20]
    given:
      zones:
        secret[0]: [Ace of Coins]
        throne: [Emperor]
        hand[0]: [King of Cups, Queen of Cups, 4 of Cups, 5 of Cups, 6 of Cups]
    steps:
      - {refused: capture the Emperor, by: capture}
      - do: |
          move secret[0] to set_aside
          move card("Ace of Cups") to secret[0]
      - move: capture the Emperor
  only an Ace captures the Emperor, and not from an opponent's hand:
    covers: [DT-R49]
    given:
      zones:
        secret[0]: [Empress]
        hand[0]: [King of Cups, Queen of Cups, 4 of Cups, 5 of Cups, 6 of Cups]
        hand[1]: [Emperor]
    steps:
      - {refused: capture the Emperor, by: [only-aces-capture, emperor-within-reach]}
      - do: move emperor to throne
      - expect: not can seat(0).capture
      - do: |
          move secret[0] to set_aside
          move card("Ace of Cups") to secret[0]
      - expect: can seat(0).capture
  with the Lovers one captor may be of another clan:
    covers: [DT-22]
    given:
      zones:
        secret[0]: [Ace of Cups]
        throne: [Emperor]
        hand[0]: [Lovers, King of Cups, Queen of Cups, 4 of Cups, 5 of Coins, 6 of Cups, 6 of Coins]
    steps:
      - {refused: capture the Emperor, by: capture}
      - move: [lay down Lovers, capture the Emperor, choose 5 of Coins]
      - {refused: choose 6 of Coins, by: captors-of-own-clan}
      - move: [choose King of Cups, choose Queen of Cups, choose 4 of Cups, choose 6 of Cups]
      - expect: winners == [seat(0)]
  the Chariot has no part in the Emperor's capture:
    given:
      zones:
        secret[0]: [Ace of Cups]
        throne: [Emperor]
        free: [2 of Coins]
        hand[0]: [Chariot, King of Cups, Queen of Cups, 4 of Cups, 5 of Cups, 6 of Cups]
    steps:
      - move: lay down Chariot
      - {refused: capture the Emperor, by: goes-with-captors}
  Justus saves the Emperor for a turn, and the Fool cannot:
    covers: [DT-R8]
    given:
      zones:
        secret[0]: [Ace of Cups]
        hand[0]: [Emperor, King of Cups, Queen of Cups, 4 of Cups, 5 of Cups, 6 of Cups]
        hand[1]: [Justus, Fool]
    steps:
      - move: [capture the Emperor, choose King of Cups, choose Queen of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - {seat: 1, legal: [play Justus, pass]}
      - move: play Justus
      - expect: count(winners) == 0 and card("Emperor") in throne and count(hand[0]) == 5
      - {refused: capture the Emperor, by: emperor-shielded}
  a revealed Ace gathers captors from the free cards, its own prisons and an opponent's holders:
    covers: [DT-R50]
    given:
      zones:
        secret[0]: [Ace of Cups]
        throne: [Emperor]
        hand[0]: [4 of Cups]
        free: [5 of Cups, 5 of Coins]
        prisons[0]: [{name: 2 of Coins, holders: [King of Cups]}, {name: 6 of Cups, holders: [7 of Wands]}]
        prisons[1]: [{name: 2 of Swords, holders: [Queen of Cups]}]
    steps:
      - {refused: capture the Emperor, by: capture}
      - move: [reveal player card, capture the Emperor]
      - legal: [choose 4 of Cups, choose 5 of Cups, choose 6 of Cups, choose King of Cups, choose Queen of Cups]
      - move: [choose King of Cups, choose Queen of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - move: [leave the holders, pass, take the holders, pass, leave the holders, pass]
      - expect:
          - winners == [seat(0)] and count(card("Emperor").holders) == 5
          - all(c in [card("2 of Coins"), card("2 of Swords"), card("7 of Wands")] where c in free)
  without gathering, the same captors are fetched move by move and still win:
    settings: {gathering: false}
    given:
      zones:
        revealed[0]: [Ace of Cups]
        throne: [Emperor]
        hand[0]: [4 of Cups]
        free: [5 of Cups]
        prisons[0]: [{name: 2 of Coins, holders: [King of Cups]}, {name: 6 of Cups, holders: [7 of Wands]}]
        prisons[1]: [{name: 2 of Swords, holders: [Queen of Cups]}]
    steps:
      - {refused: capture the Emperor, by: capture}
      - move: [release, let 2 of Coins go, take the holders, pass]
      - move: [release, call off the holders of 2 of Swords, take the holders, pass]
      - move: [release, let 6 of Cups go, leave the holders, pass]
      - move: [pick up, pick up 5 of Cups, pick up, pick up 6 of Cups]
      - move: [capture the Emperor, choose King of Cups, choose Queen of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - expect: winners == [seat(0)] and count(card("Emperor").holders) == 5
  a Chariot takes a captor out of reach during the gathering:
    given:
      zones:
        revealed[0]: [Ace of Cups]
        throne: [Emperor]
        hand[0]: [King of Cups, 4 of Cups, 5 of Cups, 6 of Cups]
        prisons[1]: [{name: 2 of Swords, holders: [Queen of Cups], attached: [Chariot]}]
    steps:
      - move: [capture the Emperor, choose King of Cups, choose Queen of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - {seat: 1, move: use Chariot}
      - expect: count(winners) == 0 and hand[1] == [card("Queen of Cups")] and count(hand[0]) == 4
  Justus stops a gathered capture, and the captors stay in the hand:
    given:
      zones:
        revealed[0]: [Ace of Cups]
        throne: [Emperor]
        hand[0]: [King of Cups, Queen of Cups, 4 of Cups, 5 of Cups]
        hand[1]: [Justus]
        free: [6 of Cups]
    steps:
      - move: [capture the Emperor, choose King of Cups, choose Queen of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - {seat: 1, move: [pass, play Justus]}
      - expect: count(winners) == 0 and count(hand[0]) == 5 and card("Emperor") in throne
  a card that no ordinary move could fetch is no captor:
    given:
      zones:
        revealed[0]: [Ace of Cups]
        throne: [Emperor]
        hand[0]: [King of Cups, 4 of Cups, 5 of Cups, 6 of Cups]
        prisons[0]: [{name: 2 of Coins, holders: [Knight of Cups], attached: [Hanging Dragon]}]
        prisons[1]: [{name: Queen of Cups, holders: [King of Wands]}]
    steps:
      - {refused: capture the Emperor, by: capture}
      - do: move card("Hanging Dragon") to discards
      - move: capture the Emperor
      - legal: [choose King of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups, choose Knight of Cups]
  captors are not gathered in step 2, or once the Lovers are laid down:
    given:
      phase: imprisoning
      zones:
        revealed[0]: [Ace of Cups]
        throne: [Emperor]
        hand[0]: [Lovers, King of Cups, 4 of Cups, 5 of Cups, 6 of Cups]
        free: [Queen of Cups, 2 of Coins, 3 of Wands]
    steps:
      - {refused: capture the Emperor, by: capture}
      - move: [imprison 2 of Coins with a free card, choose 3 of Wands]
      - expect: during moves and can seat(0).capture
      - move: lay down Lovers
      - {refused: capture the Emperor, by: capture}
  the Fool nullifies the fetching of a captor, and the gathering stops there:
    given:
      zones:
        revealed[0]: [Ace of Cups]
        throne: [Emperor]
        hand[0]: [King of Cups, Queen of Cups]
        hand[1]: [Fool]
        free: [4 of Cups, 5 of Cups, 6 of Cups]
    steps:
      - move: [capture the Emperor, choose King of Cups, choose Queen of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - {seat: 1, move: [pass, play Fool]}
      - expect:
          - count(winners) == 0 and card("Emperor") in throne
          - card("4 of Cups") in hand[0] and free == [card("5 of Cups"), card("6 of Cups")]
      - {refused: capture the Emperor, by: capture}
  the Hermit hides a captor that the gathering has just freed:
    given:
      zones:
        revealed[0]: [Ace of Cups]
        throne: [Emperor]
        hand[0]: [King of Cups, Queen of Cups, 4 of Cups, 5 of Cups]
        hand[1]: [Hermit]
        prisons[0]: [{name: 6 of Cups, holders: [7 of Wands]}]
    steps:
      - move: [capture the Emperor, choose King of Cups, choose Queen of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - move: [pass, leave the holders, play Hermit, hide 6 of Cups]
      - expect: count(winners) == 0 and card("6 of Cups") in shelter[1] and count(hand[0]) == 4
      - {refused: capture the Emperor, by: capture}
  an Emperor who takes another role during the gathering is not captured:
    given:
      zones:
        revealed[0]: [Ace of Cups]
        hand[0]: [Emperor, King of Cups, Queen of Cups, 4 of Cups, 5 of Cups]
        prisons[0]: [{name: 2 of Coins, holders: [6 of Cups]}]
    steps:
      - move: [capture the Emperor, choose King of Cups, choose Queen of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - move: [take the holders, play Emperor as Hermit, hide 2 of Coins]
      - expect: count(winners) == 0 and card("Emperor") in shelter[0] and count(hand[0]) == 5
  the Empress wins with the fourth King, before Judgment can take it:
    covers: [DT-23, DT-R5]
    given:
      zones:
        secret[0]: [Empress]
        prisons[0]:
          - {name: King of Coins, attached: [Tower]}
          - {name: King of Wands, holders: [7 of Cups, 8 of Cups]}
          - {name: King of Cups, holders: [7 of Coins, 8 of Coins]}
        free: [King of Swords]
        hand[0]: [4 of Wands, 10 of Wands]
        hand[1]: [Judgment]
    steps:
      - move: [imprison, imprison King of Swords, choose 4 of Wands, choose 10 of Wands, done]
      - expect: count(winners) == 0
      - move: pass
      - expect: winners == [seat(0)]
      - {seat: 1, sees: [Empress]}
  Kings in another player's prison do not count for the Empress:
    covers: [DT-R9]
    given:
      zones:
        secret[0]: [Empress]
        prisons[0]:
          - {name: King of Coins, attached: [Tower]}
          - {name: King of Wands, holders: [7 of Cups, 8 of Cups]}
          - {name: King of Cups, holders: [7 of Coins, 8 of Coins]}
        prisons[1]: [{name: King of Swords, holders: [7 of Wands, 8 of Wands]}]
    steps:
      - move: end turn
      - expect: count(winners) == 0
      - do: move card("King of Swords") to prisons[0]
      - expect: winners == [seat(0)]
  a Title wins by trading for an Ace through the Devil and capturing the Emperor:
    covers: [DT-24, DT-R46]
    with: [titles]
    given:
      zones:
        secret[0]: [Title]
        secret[1]: [Ace of Cups]
        throne: [Emperor]
        hand[0]: [Devil, King of Cups, Queen of Cups, 4 of Cups, 5 of Cups, 6 of Cups]
    steps:
      - {refused: capture the Emperor, by: only-aces-capture}
      - move: [play Devil, trade with an opponent, trade with seat 1]
      - move: [capture the Emperor, choose King of Cups, choose Queen of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - expect: winners == [seat(0)]
  a Title with four Kings wins only on becoming the Empress:
    covers: [DT-24, DT-R46]
    with: [titles]
    given:
      zones:
        secret[0]: [Title]
        set_aside: [Empress]
        hand[0]: [Devil]
        prisons[0]:
          - {name: King of Coins, attached: [Tower]}
          - {name: King of Wands, holders: [7 of Cups, 8 of Cups]}
          - {name: King of Cups, holders: [7 of Coins, 8 of Coins]}
          - {name: King of Swords, holders: [7 of Wands, 8 of Wands]}
    steps:
      - do: nothing
      - expect: count(winners) == 0
      - move: [play Devil, trade with a set-aside card]
      - expect: winners == [seat(0)]
  a game that nobody wins is drawn at the turn limit:
    covers: [DT-R11]
    with: [titles]
    settings: {turn_limit: 2}
    given:
      phase: turn
      zones: {deck: []}
    steps:
      - move: [draw, end turn, draw, end turn, draw, end turn]
      - legal: []
      - expect: count(winners) == 0
  the Knight cannot be both the second court card and the end of the run:
    covers: [DT-R6]
    given:
      zones:
        secret[0]: [Ace of Wands]
        throne: [Emperor]
        hand[0]: [King of Wands, Knight of Wands, Page of Wands, 10 of Wands, 2 of Wands]
    steps:
      - {refused: capture the Emperor, by: capture}
      - do: move card("9 of Wands") to hand[0]
      - move: capture the Emperor
      - legal: [choose King of Wands, choose Knight of Wands, choose Page of Wands, choose 10 of Wands, choose 9 of Wands]
  the Emperor is within reach on the table and in your hand, even in step 2, but not in an opponent's:
    covers: [DT-R7]
    given:
      phase: imprisoning
      zones:
        secret[0]: [Ace of Cups]
        free: [2 of Coins]
        hand[0]: [King of Cups, Queen of Cups, 4 of Cups, 5 of Cups, 6 of Cups]
        hand[1]: [Emperor]
    steps:
      - {refused: capture the Emperor, by: emperor-within-reach}
      - do: move emperor to throne
      - expect: can seat(0).capture
      - do: move emperor to hand[0]
      - move: [capture the Emperor, choose King of Cups, choose Queen of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - expect: winners == [seat(0)]
  a gathering that has been stopped opens no more prisons:
    given:
      zones:
        revealed[0]: [Ace of Cups]
        throne: [Emperor]
        hand[0]: [King of Cups, Queen of Cups]
        hand[1]: [Fool]
        free: [4 of Cups]
        prisons[0]: [{name: 2 of Coins, holders: [5 of Cups]}]
        prisons[2]: [{name: 2 of Wands, holders: [6 of Cups]}]
    steps:
      - move: [capture the Emperor, choose King of Cups, choose Queen of Cups, choose 4 of Cups, choose 5 of Cups, choose 6 of Cups]
      - move: play Fool
      - expect: count(prisons) == 2 and not during capture
  running out of time ends the game with no winner:
    steps:
      - do: out_of_time(seat(0))
      - legal: []
      - expect: count(winners) == 0
