title: Reactions

components:
  enums:
    Moment: [Move, Attempt, NewPrison, Release]
  counters:
    just_released: {type: list of card, quiet: true}

values:
  moment: current(reaction_window).moment if during reaction_window else none
  at_stake:
    says: What a reaction is about. The specials of a move, the target of an attempt, a new prison, or released cards.
    is: current(reaction_window).cards if during reaction_window else []
  might_react(player):
    says: Whoever has a card in hand is asked, whatever it is, so that being asked gives nothing away.
    is: count(player.hand) > 0 or count(player.gear) > 0
  reactors(player, moment):
    says: The opponents react in turn order. After a release, so does the player who made it.
    is: p in (player.opponents + player if moment == Release else player.opponents) where p.might_react

events:
  reaction_window(player, moment, event, cards):
    says: A chance to react to what this player does.

rules:
  react:
    says: You may answer with an out-of-turn card or a Chariot.
    before: reaction_window
    do: offer play, play_as, use to reactors(player, moment)
  first-card-closes:
    says: The first card played in reaction is the only one, and cannot itself be answered.
    after: play
    if: during reaction_window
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
  react-to-a-prison:
    says: Opponents may react to a new prison, unless it has won the game.
    after: lock_up
    do: |
      settle
      reaction_window(player, NewPrison, event, [captive])
  react-to-a-release:
    says: Anyone may react once a move has released cards.
    after: [release, free_with_king, let_go, seize, play, use]
    if: count(just_released) > 0 and not during reaction_window
    do: |
      let released = just_released
      just_released = []
      reaction_window(player, Release, event, released)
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
