game: soulless-kingdoms
given: {phase: main}
scenarios:
  a player brought to 0 HP loses, and their opponent wins:
    covers: [SK-21, SK-22]
    given:
      phase: battle
      rolls: [6]
      counters: {"hp[1]": 4}
      zones: {"field[0, main_hand]": [Iron Sword]}
    steps:
      - move: attack seat 1 with Iron Sword
      - expect: winners == [seat(0)] and hp[1] == 0
      - legal: []
  HP stops at 0, and players who fall together draw:
    covers: [SK-R9]
    given:
      rolls: [5]
      counters: {"hp[0]": 5, "hp[1]": 2}
      zones: {"hand[0]": [Rockfall]}
    steps:
      - move: play Rockfall
      - legal: []
      - expect: count(winners) == 0 and hp[0] == 0 and hp[1] == 0
  HP is checked after each attack, and a fallen player is not hit again:
    players: 3
    given:
      phase: battle
      rolls: [4, 4]
      counters: {"hp[1]": 4}
      zones: {"field[0, main_hand]": [Viper Blade], "field[0, off_hand]": [Dagger]}
    steps:
      - move: [attack seat 1 with Dagger, attack seat 1 with Viper Blade]
      - expect: players == [seat(0), seat(2)] and poison[1] == 0
      - do: heal(seat(1), 5)
      - expect: hp[1] == 0
  with three players, one who falls leaves with their cards and the others play on:
    covers: [SK-R8]
    players: 3
    given:
      rolls: [5]
      counters: {"hp[0]": 5, "poison[2]": 45}
      zones:
        hand[0]: [Rockfall]
        field[0, talents]: [Creeping Blight]
        field[0, body]: [{name: Chain Mail, buffs: [Padded Coat]}]
    steps:
      - move: play Rockfall
      - expect:
          - players == [seat(1), seat(2)] and active == seat(1)
          - count(field) == 0 and count(buffs) == 0 and hp[1] == 45
      - move: [end main phase, end turn, end main phase, end turn]
      - expect: winners == [seat(1)]
  an attacker who falls to a Shield's spikes lands no blow, and the block still spends its buff:
    players: 3
    given:
      phase: battle
      counters: {"hp[0]": 1}
      zones:
        field[0, main_hand]: [Iron Sword]
        field[1, off_hand]: [{name: Spiked Shield, buffs: [Round Shield]}]
    steps:
      - move: [attack seat 1 with Iron Sword, block Iron Sword with Spiked Shield]
      - expect: active == seat(1) and hp[1] == 50 and card("Round Shield") in destroyed[1]
  healing stops at the starting HP, and comes too late at 0:
    covers: [SK-R10]
    given:
      counters: {"hp[0]": 49}
      zones: {"hand[0]": [Second Wind]}
    steps:
      - move: play Second Wind
      - expect: hp[0] == 50
      - do: |
          damage(seat(0), 50)
          heal(seat(0), 5)
      - expect: winners == [seat(1)]
  after round 100 the player with the most HP wins:
    given:
      phase: round
      counters: {round_number: 99, "hp[0]": 7, "hp[1]": 8}
    steps:
      - move: [end main phase, end turn, end main phase, end turn]
      - expect: winners == [seat(1)]
  after round 100 the team with more HP in all wins:
    covers: [SK-R4]
    with: [war]
    given:
      phase: round
      counters: {round_number: 99, "hp[0]": 20, "hp[1]": 11, "hp[2]": 1, "hp[3]": 11}
    steps:
      - move: [end main phase, end turn, end main phase, end turn, end main phase, end turn, end main phase, end turn]
      - expect: winners == [seat(1), seat(3)] and round_number == 100
  equal HP after the last round is a draw, and a setting says which round that is:
    covers: [SK-R4a]
    settings: {last_round: 1}
    given: {phase: setup, rolls: [2, 1], zones: {"deck[0]": [], "deck[1]": []}}
    steps:
      - move: [start with seat 0, end main phase, end turn, end main phase, end turn]
      - legal: []
      - expect: count(winners) == 0
  the merged rules:
    snapshot: rules
