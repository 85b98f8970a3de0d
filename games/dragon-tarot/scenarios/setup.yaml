game: dragon-tarot
players: 3
scenarios:
  the pack has four clans of thirteen and 21 specials:
    covers: [DT-01, DT-04, DT-05, DT-06]
    steps:
      - expect:
          - count(c in cards where c.name != "Title") == 78
          - count(c in cards where c.type == Special) == 21
          - count(c in cards where c.type == ClanCard) == 52
          - all(k in [Coins, Wands, Cups, Swords] where all(n in 2..14 where any(c in cards where c.clan == k and c.power == n)))
          - card("7 of Cups").power == 7 and card("Page of Coins").power == 11 and card("Knight of Wands").power == 12
          - card("Queen of Cups").power == 13 and card("King of Swords").power == 14
      - expect:
          - all(k in Clan where (c in cards where c.type == ClanCard and c.clan == k by c.power) == 2..14)
          - >-
            (c in cards where c.type == Special by c.name) == ["Fool", "Magician", "High Priestess", "Emperor",
            "Hierophant", "Lovers", "Chariot", "Strength", "Hermit", "Wheel of Fortune", "Justus", "Hanging Dragon",
            "Death", "Temperance", "Devil", "Tower", "Star", "Moon", "Sun", "Judgment", "World"]
  three players get 15 cards and a player card each:
    covers: [DT-02, DT-14]
    steps:
      - expect:
          - all(p in players where count(p.hand) == 15 and count(p.secret) == 1)
          - count(deck) == 28 and count(set_aside) == 2
          - all(c in secret + set_aside where c.name in ["Ace of Coins", "Ace of Wands", "Ace of Cups", "Ace of Swords", "Empress"])
          - not any(c in deck + hand where c.type == PlayerCard)
  a player sees their own player card and no other:
    covers: [DT-79, DT-11]
    given:
      phase: drawing
      zones: {"secret[0]": [Empress], "secret[1]": [Ace of Cups], "secret[2]": [Ace of Coins]}
    steps:
      - {seat: 0, sees: [Empress], hidden: [Ace of Cups, Ace of Coins, Ace of Wands, Ace of Swords]}
      - {seat: 1, sees: [Ace of Cups], hidden: [Empress, Ace of Coins, Ace of Wands, Ace of Swords]}
      - expect: count(set_aside) == 2
      - {seat: 2, sees: [Ace of Coins], hidden: [Empress, Ace of Cups, Ace of Wands, Ace of Swords]}
  two players get 18 cards each:
    covers: [DT-13]
    players: 2
    steps:
      - expect: all(p in players where count(p.hand) == 18) and count(deck) == 37
  four players get 14 cards each:
    covers: [DT-15]
    players: 4
    steps:
      - expect: all(p in players where count(p.hand) == 14) and count(deck) == 17
  five players get 11 cards each, and need no Titles:
    covers: [DT-16, DT-80]
    players: 5
    steps:
      - expect:
          - all(p in players where count(p.hand) == 11) and count(deck) == 18
          - count(secret) == 5 and not any(c in secret + set_aside where c.name == "Title")
  six players get 9 cards each, and the Titles join in unasked:
    covers: [DT-17, DT-R2]
    players: 6
    steps:
      - expect:
          - all(p in players where count(p.hand) == 9 and count(p.secret) == 1) and count(deck) == 19
          - count(set_aside) == 1
  seven players get 8 cards each, and two of them a Title:
    covers: [DT-03, DT-18, DT-R2]
    players: 7
    steps:
      - expect:
          - all(p in players where count(p.hand) == 8 and count(p.secret) == 1) and count(deck) == 17
          - count(c in secret where c.name == "Title" and c.clan == none) == 2
  a small table may choose to play with the Titles:
    covers: [DT-12]
    with: [titles]
    steps:
      - expect: count(c in secret + set_aside where c.name == "Title") == 2 and count(set_aside) == 4
  the cards are shuffled, and chance picks who starts:
    covers: [DT-10, DT-R4]
    seed: 2
    steps:
      - expect:                             # without a shuffle, seat 0 would have the Empress and 15 specials
          - all(p in players where count(p.secret) == 1) and seat(0).player_card.name != "Empress"
          - count(seat(0).clan_cards) > 0
          - active != seat(0)
  a setting can pick who starts:
    seed: 2
    settings: {first_player: seat(2)}
    steps:
      - expect: turn_order == [seat(2), seat(0), seat(1)] and active == seat(2)
  the limit of 100 turns is rounded up to whole rounds:
    players: 4
    steps:
      - expect: round_limit == 25
  the rules:
    snapshot: rules
