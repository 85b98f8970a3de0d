title: Responses
says: A card's effect waits while the others respond, and the last response is the first to take effect.

options:
  is_response(card):
    says: Whether a card can be played in answer to another.
    type: boolean

components:
  zones:
    hand: {per: player, visible: owner}
    stack: {visible: everyone, says: The cards whose effects are waiting.}
    discards: {visible: everyone}

actions:
  respond(card in player.hand):
    says: Answer the card that is waiting. The others may answer yours, and the newest takes effect first.
    label: respond with {card}
    do: put_on_stack(player, card)

events:
  put_on_stack(player, card):
    says: A card waits on the stack until it takes effect or is cancelled, and is then discarded.
    do: |
      move card to stack
      resolve(card, player)
      if card in stack: move card to discards

rules:
  chance-to-respond:
    says: Before a card takes effect, each opponent in turn may respond, until all have passed.
    before: resolve
    do: offer respond to (p in player.opponents where count(p.hand) > 0) until all pass
  respond-with-a-response:
    says: Only some cards can be played in answer to another.
    forbid: respond
    if: not card.is_response
  response-must-fit:
    says: You can respond with a card only if it has a target and you can pay for it.
    forbid: respond
    if: card.is_response and not can resolve(card, player)

layout:
  shared:
    - [stack, discards]
