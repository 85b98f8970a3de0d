layer: auxiliary
name: limit
game: texas-holdem
says: Every bet and raise is one big blind, or two after the turn and the river. A round allows a bet and three raises.
settings:
  bet_limit: big_blind if count(board) < 4 else 2 * big_blind
  most_bets: 4
