title: Drafting
says: Everyone picks a card in secret and passes the rest on, until the hands are used up.

options:
  pack_size:
    says: How many cards each player is dealt for a draft.
    is: 7
  leftovers:
    says: How many cards of each hand are discarded unpicked.
    is: 0
  passes_left:
    says: Whether hands go to the next player. Otherwise they go to the one before.
    is: true

components:
  zones:
    deck: {visible: nobody, starts: cards}
    hand: {per: player, visible: owner}
    picked: {per: player, visible: owner}
    tableau: {per: player, visible: everyone, says: The cards that a player has picked and shown.}
    discards: {visible: everyone}

phases:
  drafting:
    says: Each player is dealt {pack_size} card(s) from the shuffled deck.
    story: ""
    do: |
      shuffle deck
      deal pack_size from deck to hand
    phases:
      picking:
        until: all(p in players where count(p.hand) <= leftovers)
        phases:
          secret_picks:
            says: Pick a card to keep. Nobody sees it until everyone has picked.
            each: player
            if: count(player.hand) > leftovers
            actions: [pick]
          showing:
            says: All the picks are shown.
            do: |
              for p in players: show_pick(p, top(p.picked))
          passing:
            says: Each player passes the rest of their hand on.
            if: any(p in players where count(p.hand) > leftovers)
            story:
              - {if: passes_left, then: The hands are passed to the left}
              - The hands are passed to the right
            do: |
              for p in players:
                pass p.hand to (next(p) if passes_left else last(turn_order(p))).hand
      tidying:
        says: The cards that nobody picked are discarded.
        do: move hand to discards

actions:
  pick(card in player.hand):
    says: Lay it face down in front of you.
    story: "{player} picks a card"
    do: move card to player.picked

events:
  show_pick(player, card):
    says: A picked card goes face up in front of its player.
    story: "{player} turns up {card}"
    do: move card to player.tableau

rules:
  picks-take-effect:
    says: Once all the picks are shown, each does what it says.
    after: show_pick
    wait: true
    do: resolve(card, player)

words:
  verbs:
    pick/draft: {is: pick, when: show_pick}

layout:
  shared:
    - [deck, discards]
  player:
    - [tableau]
    - [picked, hand]
