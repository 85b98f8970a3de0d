title: Responses

components:
  enums:
    Deed: [Play, Activation, Attack]

values:
  is_asked(player):
    says: Who is asked for a response. It rests on what everyone can see, so that asking gives no hand away.
    is: >-
      (count(player.hand) > 0 and (plays_left(player, Counter) > 0 or can suppose_any_counter(player)))
      or can player.use

events:
  response(player, card, deed, answered as event):
    says: Respond with a Counter, or pass.
    do: |
      for p in player.opponents:
        if p.is_asked and not answered.cancelled:
          offer respond, use to p
          if player not in players: cancel answered

  # This never happens. `can` tries it, to learn whether a player could respond if they held every Counter there is.
  suppose_any_counter(player):
    cost: |
      move player.hand to outside
      for c in catalogue where c.type == Counter:
        create c in player.hand
      require can player.respond

actions:
  respond(card in player.hand):
    says: Play a Counter whose text fits what the opponent is doing.
    label: respond with {card}
    if: card.stays_on_field or can resolve(card, player)
    do: carry_out(player, card)

rules:
  respond-with-counters:
    says: Only a Counter can be played in response.
    forbid: respond
    if: card.type != Counter
  counters-in-response:
    says: A Counter is played only in response to an opponent's card.
    forbid: play
    if: card.type == Counter and not during response
  answer-a-play:
    says: Opponents may respond to any card that is played, a Counter included, once its targets are chosen.
    before: [enter, stack, resolve]
    if: card in announced
    do: response(player, card, Play, event)
  answer-an-activation:
    says: Opponents may respond to the use of an effect, once it is paid for.
    before: resolve
    if: kind == "activated"
    do: response(player, card, Activation, event)
  answer-an-attack:
    says: Opponents may respond to each attack.
    before: launch
    do: response(attacker, weapon, Attack, event)
