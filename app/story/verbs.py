"""Turns the text of a move, which is a command, into what is said of the player who made it."""

from __future__ import annotations

import re
from collections.abc import Collection

from ...dsl.english.inflection import verb_forms

# These are done *with* the cards that are picked for them. The rest are done *to* them.
_INTRANSITIVE = frozenset(
    "answer attack battle begin bet bid block climb counter defend fight follow go knock open pay raise react respond "
    "start strike".split()  # noqa: SIM905
)
_VERBS = _INTRANSITIVE | frozenset(
    """accept accuse act activate add advance aim announce ask assign attach auction back ban banish beat bench bluff
    boost borrow break brew bring build burn bury buy call cancel capture cash cast catch challenge change charge check
    choose claim clear close collect combine complete concede continue convert cook copy cover craft create cure cut
    cycle deal declare decline deploy destroy dig discard dismiss do dodge donate double draft draw drink drop dump eat
    empty end enter equip escape evolve exchange exhaust exile explore feed fill find finish fire fish flee flip fold
    forage forfeit gain gather get give grab guard guess harvest heal hide hire hit hold hunt imprison insure invest join
    jump keep kill lay lead leave let load look loot lose lower make mark match meld mill mine move mulligan name offer
    order overcall pass peek pick place plant play pray predict prepare press promote pull push put quit raid ready
    rebuild recall recover recruit redouble redraw refill refuse reject release remove repair replace reroll rescue
    research reserve resign rest restore retreat return reveal roll run sacrifice sail save say score scout scrap search
    seize select sell send set shed shift shoot show shuffle skip slap slide snap sow spend split spy stand stash stay
    steal stick stop store summon support surrender swap switch take tap target throw trade train trash travel trump
    try tuck turn twist uncover unequip untap upgrade use visit vote wager wait ward water wield withdraw work yield
    """.split()  # noqa: SIM905
)
_AFTER_A_VERB = re.compile(r"(?i)(a|an|the|your|my|all|to|with|on|in|at|from|up|out|off|for|\d+)\b|\{")
_THEIRS = {"your": "their", "my": "their", "yourself": "themselves", "you": "they"}


def third_person(label: str, own_verbs: Collection[str] = ()) -> str | None:
    """A label has `{}` where each value goes. None if it does not start with a verb, as "no trumps" does not."""
    first, _, rest = label.partition(" ")
    second, _, last = rest.partition(" ")
    if not first.isalpha() or first.lower() in ("no", "not", "all", "yes"):
        return None
    rest = re.sub(r"\b(your|my|yourself|you)\b", lambda found: _THEIRS[found[0]], rest)
    if first.lower() == "end" and second in ("turn", "round"):
        return f"ends the {rest}"
    if first in ("bench", "quick", "flip", "special") and second in _VERBS:
        return f"{first} {verb_forms(second).third} {last}".strip()
    if first.lower() in _VERBS or first.lower() in own_verbs or _AFTER_A_VERB.match(rest):
        return f"{verb_forms(first.lower()).third} {_with_later_verbs(rest)}".strip()
    return None


def _with_later_verbs(words: str) -> str:
    """As in "draw and discard"."""

    def conjugated(found: re.Match[str]) -> str:
        return found[1] + verb_forms(found[2]).third if found[2] in _VERBS else found[0]

    return re.sub(r"\b((?:and|then) )([a-z]+)\b", conjugated, words)


def takes_an_object(label: str) -> bool:
    return " " not in label and label not in _INTRANSITIVE or label.endswith((" up", " down", " out", " off", " with"))
