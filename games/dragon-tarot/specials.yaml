title: Special cards

components:
  counters:
    acts_as: {per: card, type: card, kept_in: [played, laid, attached, shelter]}

values:
  specials(player): c in player.hand where c.type == Special
  timing:
    says: The kind of ability that a special from the hand uses at this moment.
    is: '"reaction" if during reaction_window else "effect"'
  ability_used(card):
    says: A special with no reaction uses its plain effect, whenever it is allowed to be played.
    is: timing if card.has("reaction") else "effect"
  disguises(card):
    says: The specials that this one may be played as.
    type: list of card
    is: "[]"
  known_as(card): card.name if card.acts_as == none else card.acts_as.name
  is_companion(card): card.has("With holders") or card.has("With releasers") or card.has("With captors")
  may_have_company(card):
    says: Whether the table, which everyone sees, leaves room for a move that this special could go with.
    is: card.is_companion and (not card.has("Celestial") or any(c in attached where c.known_as == "Hanging Dragon"))
  gear(player): c in (prison in player.prisons by prison.attached) where c.has("attached")

actions:
  play(card in player.specials):
    says: Do what the special says. The other players may react first.
    do: |
      move card to played
      start spent-for-the-turn(card) until after turn
      resolve(card, player, card.ability_used)
      if card in played:
        spend(card)
  lay_down(card in player.specials where card.is_companion):
    says: Lay a special down to go with your next move, which must be able to use it.
    label: lay down {card}
    cost: |
      move card to laid
      require (can player.imprison or can player.overpower or can player.capture or
               can player.release or can player.free_with_king)
    do: |
      if during reaction_window:
        player takes imprison, overpower, capture, release, free_with_king
  play_as(mimic in player.specials, card in mimic.disguises):
    says: Play a special as another, when that one could be played.
    label: play {mimic} as {card}
    cost: |
      mimic.acts_as = card
      require can player.play(mimic) or can player.lay_down(mimic)
    do: |
      if not can player.play(mimic):
        player.lay_down(mimic)
      elif not mimic.may_have_company:
        player.play(mimic)
      else:
        player chooses:
          "play it alone": player.play(mimic)
          "lay it down" if can player.lay_down(mimic): player.lay_down(mimic)
  use(card in player.gear):
    says: Use a special that lies on one of your prisons.
    if: can resolve(card, player, "attached")
    do: resolve(card, player, "attached")

events:
  spend(cards):
    says: A used special is discarded, except the Emperor, who stays on the table.
    story:
      - if: any(c in cards where c.name == "Emperor")
        then: "The Emperor stays on the table"
      - ""
    do: |
      for c in cards:
        move c to throne if c.name == "Emperor" else discards
  withdraw(card, player):
    says: A special whose target has gone returns to the hand, and may be played again.
    do: |
      if card in played:
        move card to player.hand
        stop spent-for-the-turn if spent == card
  free_by_special(player, cards, key as card = none):
    says: A special frees these captives. If all have gone free meanwhile, it goes back to the hand.
    do: |
      if not any(c in cards where c in captives):
        withdraw(key, player)
      for c in cards:
        unlock(c.prison_of, Magic, key)

rules:
  turn-based-specials:
    says: Only a special that names a moment to react is played out of turn.
    forbid: [play, play_as]
    if: during reaction_window and not card.has("reaction")
    tags: [timing]
  nothing-laid-in-reaction:
    says: Specials are laid down only in your own moves.
    forbid: lay_down
    if: during reaction_window
  laid-specials-come-first:
    says: Once a special is laid down, the next move is the one that it goes with.
    forbid: [let_go, seize, pick_up, play, use, show_player_card, skip_imprisoning, end_turn]
    if: count(laid) > 0 and not during reaction_window
    tags: [timing]
  laid-specials-go-back:
    says: A special that still lies unused when its player ends their turn goes back to the hand.
    after: end_turn
    if: count(laid) > 0
    do: move laid to player.hand
  special-needs-its-moment:
    says: A special is played alone only when its text can act, at the right moment and on some target.
    forbid: play
    if: not can resolve(card, player, card.ability_used)
    tags: [timing]
  goes-with-holders:
    says: A special that is laid down does not go with holders.
    forbid: [imprison, overpower]
    if: any(c in laid where not c.has("With holders"))
    tags: [means]
  goes-with-releasers:
    says: A special that is laid down does not go with releasers.
    forbid: [release, free_with_king]
    if: any(c in laid where not c.has("With releasers"))
    tags: [means]
  goes-with-captors:
    says: A special that is laid down does not go with the Emperor's captors.
    forbid: capture
    if: any(c in laid where not c.has("With captors"))
  celestial-against-the-dragon:
    says: One celestial goes with releasers, and only against the Hanging Dragon.
    forbid: [release, free_with_king]
    if: count(c in laid where c.has("Celestial")) > min(1, count(c in prison.attached where c.known_as == "Hanging Dragon"))
    tags: [means]
  borrowed-text:
    says: A special that is played as another has that card's text in place of its own.
    value: text
    if: card.acts_as != none
    set: card.acts_as.text
  spent-for-the-turn(spent as card):
    says: A special is played alone at most once in a turn.
    lasting: true
    forbid: play
    if: card == spent
    tags: [timing]
  shelter-ends:
    says: Hidden cards are free again when the turn of the player who hid them begins.
    before: turn
    if: count(player.shelter) > 0
    do: |
      spend(c in player.shelter where c.type == Special)
      move player.shelter to free
