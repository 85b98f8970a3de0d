game: dx-monsters
scenarios:
  two players each get three face-down shields and five cards:
    covers: [DX-01, DX-06, DX-08, DX-R6]
    given:
      zones:
        deck[0]: [Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap]
    steps:
      - expect:
          - count(players) == 2
          - all(p in players where count(p.shields) == 3)
          - count(starter.opponent.hand) == 5
          - count(starter.hand) == 5 + 1
          - count(deck[0]) + count(hand[0]) == 10 - 3
      - expect: during turn

  nobody sees a shield, not even its player:
    covers: [DX-07, DX-R2]
    given:
      phase: turn
      active: 0
      zones:
        shields[0]: [Sunforge Dragon]
        deck[0]: [Puffcap, Hush]
        deck[1]: [Puffcap]
        battle_zone[0, 1]: [Cinder Pup]
        bench_zone[0, 1]: [Tide Newt]
        graveyard[0]: [Undertow]
    steps:
      - {hidden: [Sunforge Dragon], seat: 0}
      - {hidden: [Sunforge Dragon], seat: 1}
      - {seat: 0, sees: [Hush, Cinder Pup, Tide Newt, Undertow], hidden: [Puffcap]}
      - {seat: 1, sees: [Cinder Pup, Tide Newt, Undertow], hidden: [Puffcap, Hush]}

  decks are shuffled before the shields are set:
    covers: [DX-04]
    given:
      zones:
        deck[0]: [Hush, Hush, Hush, Hush, Hush, Hush, Hush, Hush, Hush, Puffcap, Puffcap, Puffcap]
        deck[1]: [Hush, Hush, Hush, Hush, Hush, Hush, Hush, Hush, Hush, Puffcap, Puffcap, Puffcap]
    steps:
      - expect: any(c in shields[0] where c.name == "Hush")
      - expect: any(c in shields[1] where c.name == "Hush")

  the coin may give the first turn to one seat:
    covers: [DX-R5]
    seed: 1
    steps:
      - expect: active == seat(0) and starter == seat(0)

  the coin may give the first turn to the other seat:
    covers: [DX-R5b]
    seed: 0
    steps:
      - expect: active == seat(1)

  the player who was agreed on goes first, whatever the coin would say:
    covers: [DX-05]
    seed: 1
    settings: {first_player: seat(1)}
    steps:
      - expect: active == seat(1)

  where a tournament names who starts, no coin is tossed:
    with: [fixtures/seeded.yaml]
    scope: {stage: final, game_number: 1}
    settings: {first_player: seat(1)}
    steps:
      - expect: starter == seat(0) and first_player == seat(1)
