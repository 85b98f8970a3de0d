layer: auxiliary
name: war
game: soulless-kingdoms
says: Teams of two or more, in an order of play that the dice decide.
players: {min: 4, max: 60, default: 4}

values:
  team_count:
    says: How many teams play. It is raised to 2, or lowered until every team has 2 members.
    is: 2
  team(player):
    says: Seats are dealt out to the teams in turn.
    is: player.seat % max(2, min(team_count, count(seats) / 2))

events:
  roll_for_first:
    replaces: true
    says: Turns go from the highest roll to the lowest. Those who tie roll again, for their order among themselves.
    log: "Rolling for turn order: {rivals}"
    do: |
      let rolls as list of number = []
      for p in rivals:
        rolls += [roll(opening_die)]
      for rolled in reversed(sorted(n in distinct(rolls) by n)):
        let level = (p in rivals where rolls[position(rivals, p)] == rolled)
        if count(level) > 1:
          roll_for_first(level)
        else:
          turn_order = turn_order - level + level
