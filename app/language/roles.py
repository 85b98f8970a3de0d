"""What is written at each place in a file: names of some kinds, a file's name, code or a sentence."""

from __future__ import annotations

import re

from .schemas import Form

Role = tuple[str, ...]  # the kinds of name that belong there, or one of the roles below
CODE, MOVE, NEW_NAME, NEW_CARD = ("code",), ("move",), ("new name",), ("new card",)
RULE_TEXT, CARD_TEXT, CARD_VALUE = ("rule text",), ("card text",), ("card value",)
GAME, LAYER, PART, CARD_FILE, FILE = ("game",), ("layer",), ("part",), ("cards",), ("file",)
OPTION, PREFERENCE = ("option",), ("preference",)
FILES = (GAME, LAYER, PART, CARD_FILE, FILE)
_HAPPENINGS = ("action", "event", "phase")
_CODE_KEYS = (
    "do|cost|otherwise|if|still|is|starts|holds|until|times|each|whenever|deck|where|same|set|add|multiply|divide"
    "|at_least|at_most|amount|players?|cards?|zone|condition|subject|object|onto|duration|changes|by|refill|keep|up_to|capacity"
)

# Each pattern is for the shape of a place, as in `rules/*/forbid`. The first that fits decides.
_KEYS: dict[str, dict[str, Role]] = {
    "rules": {
        r"include": PART,
        r"include/\*": OPTION,
        r"settings": ("setting",),
        r"errata|limit|points/cards": ("card",),
        r"cards": NEW_CARD,
        r"(cards|errata)/\*(/each)?|sheets/columns": ("attribute",),
        r"tournament": ("stage",),
        r"layout/heads": ("zone",),
        r"layout/(colours|symbols)|components/active_in|values/\*/cases": ("word",),
        r"components/(enums|attributes|zones|counters)|(phases/\*/)*phases": NEW_NAME,
        r"values|options|events|actions|rules|combinations|measures|bots": NEW_NAME,
    },
    "scenarios": {
        r"(.*/)?settings": ("setting",),
        r"(.*/)?given/zones": ("zone",),
        r"(.*/)?given/counters": ("counter",),
        r"(.*/)?given/zones/.*": ("zone", "counter"),
        r".*/steps/deck": ("card",),
    },
}
_VALUES: dict[str, dict[str, Role]] = {
    "rules": {
        r"game": GAME,
        r"(.*/)?with": LAYER,
        r"include": PART,
        r"include/.*|options/\*(/is)?": CODE,
        r"sheets(/file)?|.*/list": CARD_FILE,
        r"decks/default": FILE,
        r"stages|(.*/)?applies/stage": ("stage",),
        r"(.*/)?applies/.*|(sheets|lineup|sealed|tournament|components/enums)/.*|.*/(columns|rows)/.*": (),
        r"(ban|only|unban)(/name)?": ("card",),
        r"disable": ("rule", "setting", "value", "combination", *_HAPPENINGS, "measure", "bot"),
        r"bots/\*(/prefers)?": PREFERENCE,
        r"bots/.*/action": ("action", "event"),
        r"bots/.*/choose": ("type", "enum"),
        r"bots/.*/(highest|lowest)|measures/\*": CODE,
        r"measures/\*/count": _HAPPENINGS,
        r"combinations/.*/above": ("word",),
        r"combinations/.*/(size|run|total/\*|worth|wild|ranked_by)": CODE,
        r".*/despite|words/verbs/\*/limit": ("rule", "tag"),
        r"rules(/\*)?(/text|/one_of)?|standings/awards/\*/drawback": RULE_TEXT,
        r"(cards|errata)/\*/text": CARD_TEXT,
        r"(cards|errata)/\*/\*": CARD_VALUE,
        r".*/forbid": (*_HAPPENINGS, "rule"),
        r"phases/.*/(before|after|phases)|.*/during|time/turn|words/phases/\*(/is)?": ("phase",),
        r".*/(allow|instead|before|after|once_per|resets|entered_by)|words/verbs/\*(/is|/when)?": _HAPPENINGS,
        r".*/(actions|ends_with)": ("action",),
        r".*/value": ("setting", "value", "attribute"),
        r".*/(works_in|kept_in)|components/active_in.*|decks/.*/zone|words/places/\*(/is)?": ("zone",),
        r"layout/(shared|player|piles|heads/\*)": ("zone",),
        r".*/type|components/attributes/\*": ("type", "enum"),
        r"components/zones/\*/refill/from": CODE,
        r"components/.*/per": ("index", "enum"),
        rf"(values|events|actions|settings|words/\w+|values/\*/cases)/\*|.*/({_CODE_KEYS})": CODE,
    },
    "scenarios": {
        r"game": GAME,
        r"(.*/)?with": LAYER,
        r"(.*/)?decks|.*/steps/deck": FILE,
        r"(.*/)?scope/stage": ("stage",),
        r"(.*/)?given/phase": ("phase",),
        r"(.*/)?given/zones/.*|.*/steps/(sees|hidden)": ("card",),
        r".*/steps/by": ("rule",),
        r".*/steps/signal": ("action",),
        r".*/steps/(move|refused|legal|skip)": MOVE,
        r".*/steps/(expect|do)|(.*/)?(settings|given/counters)/\*": CODE,
    },
    "clauses": {r"clauses/\*/rules": ("rule", "setting", "value", *_HAPPENINGS, "card")},
}


def role_of(form: Form, is_key: bool) -> Role:
    """That of the keys of the mapping at this place, or else of the value there."""
    shape, roles = "/".join(form.shape), (_KEYS if is_key else _VALUES).get(form.schema, {})
    return next((role for pattern, role in roles.items() if re.fullmatch(pattern, shape)), ())
