layer: auxiliary
says: Leaves the deck as the draw for the start left it, for a scenario to look at.
disable: [deal, turn]
