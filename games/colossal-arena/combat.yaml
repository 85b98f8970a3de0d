# Phases 2 and 4 of a turn: playing a card, the backer's power, and elimination.
title: Combat

values:
  combat_value(creature):
    says: A creature is as strong as the top card of its pile in the current row.
    is: sum(c in top(pile[current_row, creature], 1) by c.strength)
  weakest: lowest(c in living by c.combat_value)
  level_with(creature):
    says: The other living creatures that are exactly as strong.
    is: c in living where c != creature and c.combat_value == creature.combat_value
  covers_a_spectator(card): any(c in top(card.zone, 2) where c != card and c.type == Spectator)

actions:
  play(card in player.hand where card.type != Spectator):
    says: A combat card sets its creature's strength for this round. A referee does what it says.
    if: can officiate(player, card) if card.type == Referee else can fight(player, card, card.creature)
    do: |
      if card.type == Referee:
        officiate(player, card)
      else:
        fight(player, card, card.creature)
  play_spectator(card in player.hand where card.type == Spectator, creature):
    says: A spectator sets the strength of any creature, and blocks its power until it is covered.
    label: play {card} on {creature}
    if: can fight(player, card, creature)
    story: "{player} plays {card} on the {creature}"
    do: fight(player, card, creature)
  pass:
    says: With no card to play, show everyone your hand.
    do: passed = true

events:
  fight(player, card, creature):
    says: A card from a hand covers a creature's pile in the current row.
    do: move card to pile[current_row, creature]
  officiate(player, card):
    says: A referee takes effect, and is then discarded.
    do: |
      move card to officiating
      resolve(card, player)
      move card to discards
  offer_power(player, card, creature):
    says: As its backer, you may use this creature's power.
    do: |
      if can resolve(creature.gladiator, player, "power"):
        player may choose c in [creature.gladiator] to "use the power of"
        resolve(c, player, "power")
  eliminate(creature):
    log: The {creature} is eliminated
    story:
      - if: count(creature.level_with) == 0 and creature == weakest
        then: "The {creature} is the weakest, with a strength of {creature.combat_value}, and is eliminated"
      - "The {creature} is eliminated"
    do: move creature.gladiator to fallen

rules:
  no-combat-for-the-fallen:
    says: The combat cards of an eliminated creature cannot be played.
    forbid: play
    if: card.type == Combat and card.creature not in living
  spectators-join-the-living:
    says: A spectator goes on a creature that is still in the arena.
    forbid: play_spectator
    if: creature not in living
  a-spectator-is-played:
    says: Whatever stops a player playing a card stops a spectator too.
    forbid: play_spectator
    if: not rules allow player.play(card) despite [secret-bet-skips-the-play]
  play-if-you-can:
    says: Pass only when you have no card to play.
    forbid: pass
    if: can player.play or can player.play_spectator
  prove-a-pass:
    says: A player who passes shows everyone their hand.
    after: pass
    do: reveal player.hand
  nothing-to-play:
    says: A player whom cards have left with no way to play or pass goes on to discarding.
    forbid: playing
    if: not (can player.play or can player.play_spectator or can player.pass)

  playing-offers-the-power:
    says: A card played from the hand onto a creature offers its power at once.
    after: fight
    do: offer_power(player, card, creature)
  powers-are-for-the-backer:
    says: Only a creature's backer may use its power.
    forbid: offer_power
    if: creature.backer != player
  spectators-give-no-power:
    says: Playing a spectator gives no power.
    forbid: offer_power
    if: card.type == Spectator
  spectators-block-the-power:
    says: A card played straight onto a spectator gives no power.
    forbid: offer_power
    if: card.covers_a_spectator

  fill-the-row-first:
    says: Nothing is eliminated until every living creature has a card in the current row.
    forbid: elimination
    if: any(c in living where count(pile[current_row, c]) == 0)
  a-tie-spares-the-weakest:
    says: Nothing is eliminated while the lowest strength is shared.
    forbid: eliminate
    if: count(creature.level_with) > 0 and creature.combat_value == weakest.combat_value
