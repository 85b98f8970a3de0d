title: Reactions

components:
  enums:
    Moment: [Move, Attempt, NewPrison, Release, TurnEnd]
  counters:
    just_released: {type: list of card, quiet: true}

values:
  moment: current(reaction_window).moment if during reaction_window else none
  at_stake:
    says: What a reaction is about. The specials of a move, the targets of an attempt, a new prison, or released cards.
    is: current(reaction_window).cards if during reaction_window else []
  might_react(player):
    says: Whoever has a card in hand is asked, whatever it is, so that being asked gives nothing away.
    is: count(player.hand) > 0 or count(player.gear) > 0
  reactors(player, moment):
    says: >-
      The opponents react in turn order. After a release, so does the current player. As a turn ends, only the opponents
      with a Chariot on the table are asked.
    cases:
      Release: p in player.opponents + player where p.might_react
      TurnEnd: p in player.opponents where count(p.gear) > 0
    is: p in player.opponents where p.might_react

events:
  reaction_window(player, moment, event, cards):
    says: A chance to react to what this player does.
  announce_releases(player, event):
    says: Give everyone a chance to react to the cards that have been released and are still free.
    do: |
      while count(just_released) > 0:
        let released = c in just_released where c in free
        just_released = []
        if count(released) > 0:
          reaction_window(player, Release, event, released)

rules:
  react:
    says: You may answer with an out-of-turn card or a Chariot.
    before: reaction_window
    # The moves after `use` are listed for cards that lift `own-turn-only` or `nothing-laid-in-reaction`.
    do: >-
      offer play, play_as, use, lay_down, imprison, overpower, capture, release, free_with_king, let_go, seize, pick_up,
      show_player_card to reactors(player, moment)
  first-card-closes:
    says: The first card played in reaction is the only one, and only a Chariot can answer it.
    after: play
    if: during reaction_window
    story: ""
    do: cancel current(reaction_window)
  react-to-a-move:
    says: Opponents may react to a release or a pick-up before it happens.
    before: [release, free_with_king, let_go, seize, pick_up]
    do: reaction_window(player, Move, event, laid)
  react-to-a-special:
    says: Opponents may react to a special before it takes effect, unless it imprisons.
    before: resolve
    if: not during reaction_window and not card.has("Imprisonment")
    do: reaction_window(player, Move, event, [card])
  react-to-an-attempt:
    says: Opponents may react to an imprisonment before it happens.
    before: lock_up
    do: reaction_window(player, Attempt, event, [captive])
  react-to-judgment:
    says: Opponents may react before a prison's holders are imprisoned, unless that is itself a reaction.
    before: jail_holders
    if: not during reaction_window
    do: reaction_window(player, Attempt, event, prison.holders)
  recall-before-judgment:
    says: A Chariot may save its holders even from a reaction.
    before: jail_holders
    if: during reaction_window and any(c in prison.attached where c.has("attached"))
    do: offer use to prison.zone.player
  recall-again:
    says: A player who reacts with one Chariot may go on with another.
    after: use
    if: during reaction_window and count(player.gear) > 0
    do: offer use to player
  react-to-a-prison:
    says: Opponents may react to a new prison, unless it has won the game.
    after: lock_up
    do: |
      settle
      reaction_window(player, NewPrison, event, [captive])
  react-to-a-release:
    says: Anyone may react once a move is over, if it or a reaction to it has released cards.
    after: any action
    if: count(just_released) > 0 and not during reaction_window
    do: announce_releases(player, event)
  react-to-an-expiry:
    says: Anyone may react to the prisons that have opened as a turn begins.
    before: drawing
    if: count(just_released) > 0
    do: announce_releases(player, event)
  react-to-a-turn-end:
    says: However quiet a turn was, the other players may use a Chariot as it ends.
    after: turn
    if: count(reactors(player, TurnEnd)) > 0
    do: |
      reaction_window(player, TurnEnd, event, [])
      announce_releases(player, event)
  foiled-release(target as card, tried as Way):
    says: A nullified release cannot be tried again in that turn.
    lasting: true
    forbid: unlock
    if: prison == target and way == tried
  foiled-pick-up(target as card):
    says: A nullified pick-up cannot be tried again in that turn.
    lasting: true
    forbid: pick_up
    if: card == target
