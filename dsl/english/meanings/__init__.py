"""What each construct of the library means. Importing a module enters its meanings in the tables of `senses`."""

from . import (
    abilities,
    adjustments,
    amounts,
    card_deeds,
    card_effects,
    cards,
    conditions,
    deck_rules,
    effects,
    game_verbs,
    lasting,
    player_deeds,
    players,
    restrictions,
    setups,
    times,
    triggers,
    ways,
)

__all__ = [
    "abilities", "adjustments", "amounts", "card_deeds", "card_effects", "cards", "conditions", "deck_rules", "effects",
    "game_verbs", "lasting", "player_deeds", "players", "restrictions", "setups", "times", "triggers", "ways",
]  # fmt: skip
