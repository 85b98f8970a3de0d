"""Turns the text of a move, which is a command, into what is said of the player who made it."""

from __future__ import annotations

import re

from ...dsl.english.inflection import verb_forms

# These are done *with* the cards that are picked for them. The rest are done *to* them.
_INTRANSITIVE = """
answer attack battle begin bet bid block climb counter defend fight follow go knock open pay raise react respond start
strike
""".split()  # noqa: SIM905
_TRANSITIVE = """
accept accuse act activate add advance aim announce ask assign attach auction back ban banish beat bench bluff boost
borrow break brew bring build burn bury buy call cancel capture cash cast catch challenge change charge check choose
claim clear close collect combine complete concede continue convert cook copy cover craft create cure cut cycle deal
declare decline deploy destroy dig discard dismiss do dodge donate double draft draw drink drop dump eat empty end
enter equip escape evolve exchange exhaust exile explore feed fill find finish fire fish flee flip fold forage forfeit
gain gather get give grab guard guess harvest heal hide hire hit hold hunt imprison insure invest join jump keep kill
lay lead leave let load look loot lose lower make mark match meld mill mine move mulligan name offer order overcall
pass peek pick place plant play pray predict prepare press promote pull push put quit raid ready rebuild recall
recover recruit redouble redraw refill refuse reject release remove repair replace reroll rescue research reserve
resign rest restore retreat return reveal roll run sacrifice sail save say score scout scrap search seize select sell
send set shed shift shoot show shuffle skip slap slide snap sow spend split spy stand stash stay steal stick stop
store summon support surrender swap switch take tap target throw trade train trash travel trump try tuck turn twist
uncover unequip untap upgrade use visit vote wager wait ward water wield withdraw work yield
""".split()  # noqa: SIM905
_VERBS = frozenset([*_INTRANSITIVE, *_TRANSITIVE])  # a move of one word that is none of these may be a noun: "rock"
_PREPOSITION = re.compile(r"(to|into|onto|on|in|at|from|under|with|for)\b")
_NO_VERB = re.compile(rf"{_PREPOSITION.pattern}|(no|not|yes|all|a|an|the|one|two|both|face)\b")
_AFTER_A_VERB = re.compile(rf"{_PREPOSITION.pattern}|(a|an|the|their|all|up|down|out|off|back)\b")
_THEIRS = {"your": "their", "my": "their", "yourself": "themselves", "you": "they"}


def third_person(label: str, has_values: bool) -> str | None:
    """None if it does not start with a verb, as "no trumps" does not."""
    first, _, rest = label.partition(" ")
    first, second = first.lower(), rest.partition(" ")[0]
    if not first.isalpha() or _NO_VERB.match(first):
        return None
    rest = re.sub(r"\b(your|my|yourself|you)\b", lambda found: _THEIRS[found[0]], rest)
    if first == "end" and second in ("turn", "round"):
        return f"ends the {rest}"
    if first in _VERBS or _AFTER_A_VERB.match(rest) or (has_values and second not in _VERBS):
        return f"{verb_forms(first).third} {_with_later_verbs(rest)}".strip()
    return None


def _with_later_verbs(words: str) -> str:
    """As in "draw and discard"."""

    def conjugated(found: re.Match[str]) -> str:
        return found[1] + verb_forms(found[2]).third if found[2] in _VERBS else found[0]

    return re.sub(r"\b((?:and|then) )([a-z]+)\b", conjugated, words)


def takes_an_object(label: str) -> bool:
    is_bare_verb = " " not in label and label not in _INTRANSITIVE
    return is_bare_verb or label.endswith((" up", " down", " out", " off", " with"))


def finishes_a_sentence(label: str) -> bool:
    """As "to the bottom of the deck" does."""
    return bool(_PREPOSITION.match(label))
