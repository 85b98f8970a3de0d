title: Responses

components:
  enums:
    Deed: [Play, Activation, Attack]

values:
  is_asked(player):
    says: Who is asked for a response. It rests on what everyone can see, so that asking gives no hand away.
    is: count(player.hand) > 0 and plays_left(player, Counter) > 0

events:
  response(player, card, deed, answered as event):
    says: Respond with a Counter, or pass.
    do: |
      for p in player.opponents:
        if p.is_asked and not answered.cancelled:
          offer respond to p

actions:
  respond(card in player.hand where card.type == Counter):
    says: Play a Counter whose text fits what the opponent is doing.
    label: respond with {card}
    if: can resolve(card, player)
    do: |
      announce(player, card)
      resolve(card, player)

rules:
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
