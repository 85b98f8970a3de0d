"""The forms of English nouns and verbs."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

_MASS_NOUNS = {*"life health mana energy gold damage power poison equipment money hp armor armour".split()}  # noqa: SIM905
_PLURALS = {"die": "dice", "hero": "heroes", "elf": "elves", "dwarf": "dwarves", "wolf": "wolves", "thief": "thieves"}
_SINGULARS = {many: one for one, many in _PLURALS.items()}
_LOST_AN_E = re.compile(r"([cgvz]|[^s]s|[^aeiouwl]l|[^aeiou][aiou][bdkmnprt])$")
_PASTS = {  # the past, and the participle where it differs
    base: forms
    for base, *forms in map(
        str.split,
        """become became become, begin began begun, bet bet, bid bid, bind bound, break broke broken, bring brought,
        build built, buy bought, cast cast, catch caught, choose chose chosen, cost cost, cut cut, deal dealt, dig dug,
        do did done, draw drew drawn, fall fell fallen, feed fed, fight fought, find found, flee fled, fly flew flown,
        freeze froze frozen, get got, give gave given, go went gone, have had, hide hid hidden, hit hit, hold held,
        hurt hurt, keep kept, lay laid, lead led, leave left, let let, lose lost, make made, pay paid, put put,
        run ran run, see saw seen, sell sold, send sent, set set, shoot shot, show showed shown, slay slew slain,
        slide slid, spend spent, split split, steal stole stolen, strike struck, take took taken, throw threw thrown,
        wake woke woken, win won""".split(","),  # noqa: SIM905
    )
}


class VerbForms(NamedTuple):
    """As in: draw, draws, drew, drawn, drawing."""

    base: str
    third: str
    past: str
    participle: str
    gerund: str


def _with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return f"{word}es" if re.search(r"(s|x|z|ch|sh)$", word, re.I) else f"{word}s"


@lru_cache(maxsize=4096)
def plural(noun: str) -> str:
    """Of a noun that may be several words, and may be plural already."""
    before, _, last = noun.rpartition(" ")
    if last.lower() in _MASS_NOUNS or singular(last) != last:
        return noun
    return f"{before} {_PLURALS.get(last.lower()) or _with_s(last)}".strip()


@lru_cache(maxsize=4096)
def singular(noun: str) -> str:
    before, _, last = noun.rpartition(" ")
    one = re.sub(r"(?<=\w[^aeiou])ies$", "y", last)
    one = re.sub(r"(?:(?<=ss|ch|sh)|(?<=x))es$|(?<=\w[^sui])s$", "", one) if one == last else one
    return f"{before} {_SINGULARS.get(last.lower(), one)}".strip()


@lru_cache(maxsize=4096)
def verb_forms(verb: str) -> VerbForms:
    """Of a verb that is one word."""
    is_short = re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]|equip|control|(un|re)(tap|wrap|stun)", verb)
    stem = verb + verb[-1] if is_short else verb
    pasts = _PASTS.get(verb) or [re.sub(r"(?<=[^aeiou])y$", "i", stem).removesuffix("e") + "ed"]
    third = {"have": "has", "do": "does", "go": "goes"}.get(verb) or _with_s(verb)
    gerund = re.sub(r"(?<=[^e])e$", "", re.sub(r"ie$", "y", stem)) + "ing"
    return VerbForms(verb, third, pasts[0], pasts[-1], gerund)


def verb_of(participle: str) -> str | None:
    """As in: tapped, frozen, paralysed."""
    irregular = next((base for base, forms in _PASTS.items() if forms[-1] == participle), None)
    stem = participle.removesuffix("ed")
    guesses = [stem[:-1], f"{stem[:-1]}y", *[f"{stem}e"] * bool(_LOST_AN_E.search(stem)), stem]
    guesses = guesses[1:] if stem.endswith(("ll", "ss", "ff")) else guesses
    return irregular or next((each for each in guesses if each and verb_forms(each).participle == participle), None)


def is_participle(word: str) -> bool:
    """As in: taken, laid, revealed. One that is a noun too, such as "bid" or "shed", is not."""
    verb = verb_of(word) if " " not in word and not word.endswith("eed") else None
    return verb is not None and verb != word and len(verb) > 2


def with_article(noun: str) -> str:
    return f"an {noun}" if re.match(r"(?i)[aeio]|u(?!ni|se|k)", noun) else f"a {noun}"


def listed(items: list[str], last_word: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last_word} {items[-1]}" if len(items) > 1 else "".join(items)
