title: Winning and losing

values:
  shields_per_zoning: 1

events:
  zone_player(player):
    says: A player who is Zoned loses a shield.
    log: "{player} is Zoned"
    do: break_shields(player, shields_per_zoning)
  break_shields(player, n):
    says: A broken shield goes to its player's hand, unseen by the opponent. The last one set breaks first.
    log: "Shield Break for {player}"
    do: move top(player.shields, n) to player.hand
  final_zoning(player):
    log: "{player} is Zoned with no shields left"
    do: lose player
  deck_out(player):
    log: "Deck Out for {player}"
    story: "{player} has no card left to draw"
    do: lose player
  defeat_by_effect(player):
    log: "{player} is defeated by a card effect"
    do: lose player

rules:
  zoned-without-shields:
    says: A player who is Zoned with no shields loses.
    instead: zone_player
    if: count(player.shields) == 0
    do: final_zoning(player)
  no-shield-to-break:
    says: An effect that breaks shields does nothing to a player who has none.
    forbid: break_shields
    if: count(player.shields) == 0
  cannot-draw:
    says: A player who cannot draw for their turn loses.
    instead: draw_for_turn
    if: count(player.deck) < cards_per_turn
    do: deck_out(player)
