"""Warns of a bot's preference that reads what its seat cannot see, or that comes too late in the list."""

from __future__ import annotations

from .. import operations as ops
from .. import tree as t
from ..diagnostics import Report, quoted
from ..ruleset import RuleSet
from ..study import ME, Preference
from .sight import Sight


def warn_of_bots(rules: RuleSet, report: Report) -> None:
    sight = Sight(rules, doubt=False)
    for bot in rules.bots:
        for at, preference in enumerate(bot.preferences):
            _warn_of_peeking(preference, sight, report)
            _warn_if_too_late(preference, bot.preferences[:at], len(rules.cards), report)


def _warn_of_peeking(preference: Preference, sight: Sight, report: Report) -> None:
    """A move's own cards are no matter here, since those that are hidden are never read."""
    read = [(expr, wish.held) for wish in preference.wishes for expr in (wish.test, *wish.ranks)]
    if secrets := {place.origin.name for expr, held in read for place in sight.secrets_in(expr, ME, held)}:
        message = f"This reads {quoted(sorted(secrets))}, which the bot's seat cannot see, so the bot would cheat."
        report.warn("secret", message, preference.span, "Ask only how many cards are there, or about those in view.")
    elif any(_looks_for_a_card(node) for expr, _ in read for node in t.walk(expr)):
        message = "This asks where a card is, which the bot's seat may not know, so the bot could cheat."
        report.warn("secret", message, preference.span, "Ask what lies in a zone that is in view.")


def _looks_for_a_card(expr: t.Expr) -> bool:
    """By its name, or among all the cards in the game."""
    match expr:
        case t.Op(ops.ZONE_OF | ops.CONTROLLER, (t.Op(ops.CARD_NAMED),)):
            return True
        case t.Query(_, var, (t.Op(ops.CARDS_IN_GAME), where, by)):
            parts = (*t.walk(where), *t.walk(by))
            return ops.OWNER(var) not in parts and (ops.ZONE_OF(var) in parts or ops.CONTROLLER(var) in parts)
    return False


def _warn_if_too_late(never: Preference, earlier: list[Preference], cards: int, report: Report) -> None:
    """One above it that names only cards which it rules out is meant as an exception."""
    moves = {each for wish in never.wishes for each in wish.about}
    for other in earlier if never.is_never else ():
        if other.is_never or never.cards is None or other.cards is None or other.cards.isdisjoint(never.cards):
            continue
        is_an_exception = other.cards <= never.cards and len(other.cards) < cards
        if not is_an_exception and any(wish.about & moves for wish in other.wishes):
            message, note = "A preference above may make this move first.", ("this one comes first", other.span)
            report.warn("no-effect", message, never.span, "Move this to the top of the list.", note)
            return
