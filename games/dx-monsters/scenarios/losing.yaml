game: dx-monsters
given:
  phase: turn
  active: 0
  zones:    # cards that cannot be played in these positions
    deck[0]: [Drowned Archive, Drowned Archive, Drowned Archive, Drowned Archive]
    deck[1]: [Drowned Archive, Drowned Archive, Drowned Archive, Drowned Archive]
    shields[0]: [Rift Gate, Rift Gate, Rift Gate]
    shields[1]: [Rift Gate, Rift Gate, Rift Gate]
scenarios:
  a Spell Zones a player, who survives the loss of their last shield:
    covers: [DX-77, DX-78, DX-81]
    given:
      zones:
        hand[0]: [Final Decree, Twinfang Tiger]
        battle_zone[0, 1]: [Blaze Hound]
        shields[1]: [Rift Gate]
    steps:
      - refused: cast Final Decree
        by: spells-need-targets
      - move: bench summon Twinfang Tiger over Blaze Hound in column 1
      - skip: pass
      - move: cast Final Decree
      - skip: pass
      - expect:
          - count(shields[1]) == 0
          - count(hand[1]) == 1
      - move: end turn
      - skip: pass
      - expect:
          - active == seat(1)
          - count(winners) == 0

  a monster Zones the opponent when it wins a battle:
    covers: [DX-77]
    given:
      zones:
        battle_zone[0, 1]: [Sunforge Dragon]
        battle_zone[1, 1]: [Glacier Leviathan]
    steps:
      - move: attack Glacier Leviathan in column 1 with Sunforge Dragon using Red
      - skip: pass
      - expect: count(shields[1]) == 2

  an effect breaks a shield, and does nothing when there is none:
    covers: [DX-80, DX-R46]
    given:
      zones:
        hand[0]: [Shield Splitter, Shield Splitter, Blaze Hound]
        shields[1]: [Rift Gate]
    steps:
      - move: cast Shield Splitter
      - move: discard Blaze Hound
      - skip: pass
      - expect:
          - count(shields[1]) == 0
          - count(hand[1]) == 1
          - card("Blaze Hound") in graveyard[0]
      - move: cast Shield Splitter
      - move: discard Drowned Archive
      - skip: pass
      - expect:
          - count(winners) == 0
          - count(graveyard[0]) == 4

  a Spell cannot be discarded to pay for itself:
    covers: [DX-R36b]
    given:
      zones:
        deck[0]: [Shield Splitter]
    steps:
      - refused: cast Shield Splitter
        by: spells-need-targets

  a player with no shields loses to a Bench Break:
    covers: [DX-72]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[1, 1]: [Moss Hopper]
        bench_zone[1, 1]: [Tide Newt, Prism Moth]
        shields[1]: []
    steps:
      - move: attack Moss Hopper in column 1 with Cinder Pup using Red
      - skip: pass
      - expect: winners == [seat(0)]
      - legal: []

  a player with no shields loses to their own Bench Summon:
    covers: [DX-72, DX-73, DX-R11b]
    given:
      zones:
        hand[0]: [Blaze Hound]
        battle_zone[0, 1]: [Cinder Pup]
        bench_zone[0, 1]: [Tide Newt, Prism Moth]
        shields[0]: []
    steps:
      - move: bench summon Blaze Hound over Cinder Pup in column 1
      - skip: pass
      - expect: winners == [seat(1)]
      - legal: []

  a player with no shields loses to a Direct Attack:
    covers: [DX-76, DX-82]
    given:
      zones:
        battle_zone[0, 1]: [Cinder Pup]
        battle_zone[0, 2]: [Moss Hopper]
        battle_zone[0, 3]: [Tide Newt]
        shields[1]: []
    steps:
      - move: direct attack
      - skip: pass
      - expect: winners == [seat(0)]
      - legal: []

  a player with no shields loses when an effect Zones them:
    covers: [DX-77, DX-82]
    given:
      zones:
        hand[0]: [Final Decree]
        battle_zone[0, 1]: [Twinfang Tiger]
        shields[1]: []
    steps:
      - move: cast Final Decree
      - skip: pass
      - expect: winners == [seat(0)]
      - legal: []

  a player who cannot draw for their turn loses:
    covers: [DX-83, DX-R47]
    given:
      rolls: [2, 3]
      zones:
        hand[0]: [Undertow]
    steps:
      - move: cast Undertow
      - skip: pass
      - expect:
          - count(deck[1]) == 0
          - count(graveyard[1]) == 4
          - count(winners) == 0
      - move: end turn
      - skip: pass
      - expect: winners == [seat(0)]
      - legal: []

  a card effect defeats a player whose shields all stand:
    covers: [DX-84]
    given:
      zones:
        deck[1]:
          [Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap,
           Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap, Puffcap,
           Puffcap, Puffcap]
    steps:
      - do: mill(seat(1), 24)
      - refused: cast Drowned Archive
        by: spells-need-targets
      - do: mill(seat(1), 1)
      - move: cast Drowned Archive
      - skip: pass
      - expect:
          - winners == [seat(0)]
          - count(shields[1]) == 3
      - legal: []

  two players who lose to Bench Breaks at once draw:
    covers: [DX-R20b]
    given:
      zones:
        hand[0]: [Great Quake]
        battle_zone[0, 1]: [Cinder Pup]
        bench_zone[0, 1]: [Tide Newt, Moss Hopper]
        battle_zone[1, 1]: [Blaze Hound]
        bench_zone[1, 1]: [Prism Moth, Gale Kite]
        shields[0]: []
        shields[1]: []
    steps:
      - move: cast Great Quake
      - skip: pass
      - expect: count(winners) == 0
      - legal: []

  milling takes the top of the deck to its player's graveyard:
    covers: [DX-85, DX-R48]
    given:
      zones:
        hand[0]: [Silt Burrower]
        deck[1]: [Cinder Pup, Moss Hopper, {name: Tide Newt, owner: 0}]
    steps:
      - move: summon Silt Burrower in column 1
      - skip: pass
      - expect:
          - only(deck[1]).name == "Cinder Pup"
          - count(graveyard[1]) == 2
          - count(graveyard[0]) == 0

  an effect that draws from an empty deck does not lose the game:
    covers: [DX-R47b]
    given:
      zones:
        hand[0]: [Field Notes]
        deck[0]: [Cinder Pup, Moss Hopper]
    steps:
      - move: cast Field Notes
      - skip: pass
      - expect:
          - count(hand[0]) == 2
          - count(winners) == 0

  an effect cannot break a shield that is not there:
    given:
      zones:
        shields[1]: []
    steps:
      - expect: ["can break_shields(seat(0), 1)", "not can break_shields(seat(1), 1)"]
      - do: break_shields(seat(1), 1)
      - expect: count(hand[1]) == 0 and count(winners) == 0

  the fourth Zoning loses the game:
    covers: [DX-R44]
    steps:
      - do: zone_player([seat(1), seat(1), seat(1)])
      - expect: count(hand[1]) == 3 and count(winners) == 0
      - do: zone_player(seat(1))
      - expect: winners == [seat(0)]
