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
  three players get 15 cards and a player card each:
    covers: [DT-02, DT-10, DT-14]
    steps:
      - expect:
          - all(p in players where count(p.hand) == 15 and count(p.secret) == 1)
          - count(deck) == 28 and count(set_aside) == 2
          - all(c in secret + set_aside where c.name in ["Ace of Coins", "Ace of Wands", "Ace of Cups", "Ace of Swords", "Empress"])
          - not any(c in deck + hand where c.type == PlayerCard)
  a player sees their own player card and no other:
    covers: [DT-10, DT-11]
    given:
      phase: drawing
      zones: {"secret[0]": [Empress], "secret[1]": [Ace of Cups], "secret[2]": [Ace of Coins]}
    steps:
      - {seat: 0, sees: [Empress], hidden: [Ace of Cups, Ace of Coins, Ace of Wands, Ace of Swords]}
      - {seat: 1, sees: [Ace of Cups], hidden: [Empress, Ace of Coins, Ace of Wands, Ace of Swords]}
  two players get 18 cards each:
    covers: [DT-01, DT-13]
    players: 2
    steps:
      - expect: all(p in players where count(p.hand) == 18) and count(deck) == 37
  four players get 14 cards each:
    covers: [DT-15]
    players: 4
    steps:
      - expect: all(p in players where count(p.hand) == 14) and count(deck) == 17
  five players get 11 cards each, and need no Titles:
    covers: [DT-12, DT-16]
    players: 5
    steps:
      - expect:
          - all(p in players where count(p.hand) == 11) and count(deck) == 18
          - count(secret) == 5 and not any(c in secret + set_aside where c.name == "Title")
  six players get 9 cards each, and the Titles join in unasked:
    covers: [DT-03, DT-17]
    players: 6
    steps:
      - expect:
          - all(p in players where count(p.hand) == 9 and count(p.secret) == 1) and count(deck) == 19
          - count(set_aside) == 1
  seven players get 8 cards each, and two of them a Title:
    covers: [DT-01, DT-03, DT-18]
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
  the rules:
    snapshot: rules
