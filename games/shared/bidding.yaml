title: Bidding
says: The players bid numbers in turn, each outbidding the last or passing.
include: [rounds]

options:
  bids:
    says: The numbers that may be bid.
    type: list of number
  once_round:
    says: Whether each player speaks only once. If not, bidding goes on until all but one have passed.
    type: boolean
    is: true
  dealer_must_bid:
    says: Whether the dealer must bid when nobody else has.
    type: boolean
    is: false
  dealer_may_steal:
    says: Whether the dealer need only equal the highest bid.
    type: boolean
    is: false

components:
  counters:
    contract: {per: player, type: number, starts: none, resets: round}
    has_passed: {per: player, starts: false, resets: round}
    high_bidder: {type: player, resets: round, quiet: true}

values:
  high_bid: 0 if high_bidder == none else high_bidder.contract
  bidding_over:
    says: Bidding is over when nobody but the high bidder may still bid.
    is: all(p in players where p.has_passed or p == high_bidder or (once_round and p.contract != none))

phases:
  bidding:
    says: The players bid in turn, and the highest bid stands.
    each: player from next(dealer)
    until: bidding_over
    if: not player.has_passed
    actions: [bid, pass]

actions:
  bid(n in bids):
    says: Say what you undertake to win in this hand.
    story: "{player} bids {n}"
    do: |
      if n >= high_bid:
        high_bidder = player
      player.contract = n
  pass:
    says: Take no further part in the bidding.
    do: player.has_passed = true

rules:
  bid-higher:
    says: A bid must be higher than any before it.
    forbid: bid
    if: high_bidder != none and n <= high_bid
  dealer-may-steal:
    says: The dealer may take the bid by equalling it.
    allow: bid
    if: dealer_may_steal and player == dealer and n == high_bid
    despite: [bid-higher]
  dealer-must-bid:
    says: If everyone else passes, the dealer must bid.
    forbid: pass
    if: dealer_must_bid and player == dealer and high_bidder == none

words:
  players:
    high bidder/bidder: high_bidder
