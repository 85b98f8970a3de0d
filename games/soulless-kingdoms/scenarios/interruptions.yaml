game: soulless-kingdoms
with: [fixtures/interference.yaml]
given: {phase: main}
scenarios:
  an effect does nothing if its card is Frozen in response:
    given:
      zones: {"field[0, items]": [{name: Storm Lantern, charges: 2}], "hand[1]": [Cold Snap]}
    steps:
      - move: [use Storm Lantern, target seat 1, respond with Cold Snap, target Storm Lantern]
      - expect: hp[1] == 50 and card("Storm Lantern").charges == 0
  an effect that is paid for happens even if its card is destroyed in response:
    given:
      rolls: [3]
      zones: {"field[0, items]": [{name: Storm Lantern, charges: 2}], "hand[1]": [Smash]}
    steps:
      - move: [use Storm Lantern, target seat 1, respond with Smash, target Storm Lantern]
      - expect: hp[1] == 47 and card("Storm Lantern") in destroyed[0]
  a Weapon that is Frozen in response sets off nothing, and needs no block:
    given:
      phase: battle
      zones:
        field[0, main_hand]: [Iron Sword]
        field[0, talents]: [Drums]
        field[1, off_hand]: [Round Shield]
        hand[1]: [Cold Snap]
    steps:
      - move: [attack seat 1 with Iron Sword, respond with Cold Snap, target Iron Sword]
      - expect: during second and hp[1] == 50
  a Weapon that is destroyed in response sets off nothing:
    given:
      phase: battle
      zones: {"field[0, main_hand]": [Iron Sword], "field[0, talents]": [Drums], "hand[1]": [Smash]}
    steps:
      - move: [attack seat 1 with Iron Sword, respond with Smash, target Iron Sword]
      - expect: during second and hp[1] == 50
  a second Weapon that is Frozen before its attack is made needs no block:
    given:
      phase: battle
      zones:
        field[0, main_hand]: [Iron Sword]
        field[0, off_hand]: [Dagger]
        field[1, off_hand]: [Round Shield]
        hand[1]: [Cold Snap]
    steps:
      - move: [attack seat 1 with Iron Sword, attack seat 1 with Dagger, respond with Cold Snap, target Dagger]
      - legal: [block Iron Sword with Round Shield, pass]
  a Weapon that is destroyed as it is blocked does not hit:
    given:
      phase: battle
      rolls: [10, 4]
      zones: {"field[0, main_hand]": [Iron Sword], "field[1, off_hand]": [Rust Shield]}
    steps:
      - move: [attack seat 1 with Iron Sword, block Iron Sword with Rust Shield, target Iron Sword]
      - expect: during second and hp[1] == 50
      - do: strike(seat(0), card("Iron Sword"), seat(1))
      - expect: hp[1] == 50
  a Weapon that is Frozen as it is blocked does not hit:
    given:
      phase: battle
      rolls: [10, 4]
      zones: {"field[0, main_hand]": [Iron Sword], "field[1, off_hand]": [Rime Shield]}
    steps:
      - move: [attack seat 1 with Iron Sword, block Iron Sword with Rime Shield, target Iron Sword]
      - expect: during second and hp[1] == 50
  a Shield that is Frozen as it blocks stops nothing:
    given:
      phase: battle
      rolls: [1]
      zones: {"field[0, main_hand]": [Iron Sword], "field[1, off_hand]": [Rime Shield]}
    steps:
      - move: [attack seat 1 with Iron Sword, block Iron Sword with Rime Shield, target Rime Shield]
      - expect: hp[1] == 49
  a target that leaves the field in response is left alone:
    given:
      zones: {"hand[0]": [Shatter], "field[1, body]": [Bone Plate], "hand[1]": [Recall]}
    steps:
      - move: [play Shatter, target Bone Plate, respond with Recall, target Bone Plate]
      - expect: card("Bone Plate") in hand[1] and card("Shatter") in destroyed[0]
  a card that is not on the field takes no frost and no charges:
    given:
      zones: {"hand[0]": [Hoarfrost], "field[1, items]": [Soul Jar], "hand[1]": [Recall]}
    steps:
      - move: [play Hoarfrost, target Soul Jar, respond with Recall, target Soul Jar]
      - do: |
          freeze(card("Soul Jar"))
          charge(card("Soul Jar"), 2)
      - expect: not card("Soul Jar").frozen and card("Soul Jar").charges == 0
  a buff is destroyed if its host is gone:
    given:
      zones: {"hand[0]": [Viper Blade], "field[0, main_hand]": [Iron Sword], "hand[1]": [Smash]}
    steps:
      - move: [buff Iron Sword with Viper Blade, respond with Smash, target Iron Sword]
      - expect: card("Viper Blade") in destroyed[0] and count(buffs) == 0
  the Action of a player who falls to a response does nothing, and nobody else is asked:
    players: 3
    given:
      counters: {"hp[0]": 5}
      zones: {"hand[0]": [Lightning Bolt], "hand[1]": [Backlash], "hand[2]": [Dagger], "ground[0]": [Soul Jar]}
    steps:
      - move: [play Lightning Bolt, target seat 1, respond with Backlash, target seat 0, pass]
      - expect: players == [seat(1), seat(2)] and active == seat(1) and hp[1] == 50
      - do: enter(seat(0), card("Soul Jar"), items)
      - expect: count(field) == 0
  a loser's effect until their next turn ends when that turn would have come:
    players: 3
    given:
      phase: round
      zones: {"hand[0]": [Blessing], "deck[1]": [], "deck[2]": []}
    steps:
      - move: [play Blessing, end main phase, end turn]
      - do: damage(seat(0), 50)
      - expect: resistance(seat(1), Slashing) == 1
      - move: [end main phase, end turn, end main phase, end turn]
      - expect: active == seat(1) and resistance(seat(1), Slashing) == 0
  a card that an earlier End of Turn effect destroys has none of its own:
    given:
      phase: second
      counters: {"hp[0]": 20}
      zones: {"field[0, talents]": [Purge, Field Medic]}
    steps:
      - move: [end turn, target Field Medic]
      - expect: hp[0] == 20 and card("Field Medic") in destroyed[0]
  a player who falls to an On Attack effect is not asked about the next attack:
    given:
      phase: battle
      counters: {"hp[1]": 1}
      zones:
        field[0, main_hand]: [Iron Sword]
        field[0, off_hand]: [Dagger]
        field[0, talents]: [Drums]
        hand[1]: [Foil]
    steps:
      - move: [attack seat 1 with Iron Sword, attack seat 1 with Dagger, pass]
      - expect: winners == [seat(0)]
