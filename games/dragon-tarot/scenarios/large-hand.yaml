game: dragon-tarot
players: 3
given:
  phase: moves
  active: 0
  # The Wands and Cups in hand total 103, and all its clan cards 144. The Ace lacks two of the captors.
  zones:
    secret[0]: [Ace of Cups]
    hand[0]: [
      Emperor, Lovers, Hierophant, Chariot, Star,
      2 of Cups, 3 of Cups, 5 of Cups, 6 of Cups, 8 of Cups, 9 of Cups, Page of Cups,
      2 of Wands, 3 of Wands, 4 of Wands, 5 of Wands, 6 of Wands, 7 of Wands, 8 of Wands, 10 of Wands, King of Wands,
      9 of Swords, 10 of Swords, 10 of Coins, Queen of Coins]
    prisons[1]:
      - name: 4 of Cups
        holders: [King of Swords, Queen of Swords, Knight of Swords, Page of Swords, 8 of Swords, 7 of Swords,
                  King of Coins, Knight of Coins, Page of Coins]
    free: [2 of Coins, 3 of Coins, 4 of Coins, 5 of Coins, 6 of Coins, 7 of Coins, 8 of Coins, 9 of Coins,
           2 of Swords, 3 of Swords, 4 of Swords, 5 of Swords, 6 of Swords, 7 of Cups, 10 of Cups,
           Knight of Cups, Queen of Cups, King of Cups, 9 of Wands, Page of Wands, Knight of Wands, Queen of Wands]
scenarios:
  a hand of 25 finds the one set of 16 cards that beats holders of 102:
    steps:
      - expect: count(hand[0]) == 25 and card("4 of Cups").holding_power == 102
      - {refused: release, by: release_some}
      - move: lay down Lovers
      - {refused: capture the Emperor, by: capture}
      - move: [release, release 4 of Cups]
      - {refused: choose Queen of Coins, by: releasers-are-stronger}
      - move: [choose 2 of Cups, choose 3 of Cups, choose 5 of Cups, choose 6 of Cups, choose 8 of Cups, choose 9 of Cups,
               choose Page of Cups, choose 3 of Wands, choose 4 of Wands, choose 5 of Wands, choose 6 of Wands,
               choose 7 of Wands, choose 8 of Wands, choose 10 of Wands, choose King of Wands]
      - legal: [choose 2 of Wands]
      - move: [choose 2 of Wands, done]
      - expect: count(prisons) == 0
  a hand of 25 sees that no two clans beat holders of 104:
    steps:
      - do: move card("2 of Coins") to card("4 of Cups").holders
      - move: lay down Lovers
      - {refused: release, by: release_some}
      - move: [imprison, imprison King of Cups, choose 2 of Cups, choose Queen of Coins, done]
      - expect: card("King of Cups") in prisons[0]
