layer: auxiliary
name: all-books
game: go-fish
says: Play goes on until all thirteen books are made.

values:
  fishing_over:
    replaces: true
    says: Play ends when all the books are made.
    is: count(books) == count(cards)

rules:
  dealt-books-are-replaced:
    says: A player who is dealt a book draws back up to a full hand.
    before: turn
    once_per: round
    do: |
      for p in players where count(p.books) > 0:
        deal hand_size - count(p.hand) from deck to p.hand
      settle
  empty-handed:
    says: A player with no cards draws one before asking.
    before: asking
    if: count(player.hand) == 0
    do: move top(deck) to player.hand
  nothing-to-ask:
    says: A player who still has no cards, or has nobody to ask, ends their turn.
    before: asking
    if: count(player.hand) == 0 or count(player.hand) == count(hand)
    do: end turn
