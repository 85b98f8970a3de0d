"""Checks `bots`: each is a list of preferences, in English or in code."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from .. import parser
from .. import tree as t
from ..analysis.decisions import Aim, Decisions, kind_of, set_of
from ..diagnostics import Diagnostic, RuleError, already_reported, fault, quoted, unknown
from ..english import refusals
from ..english.groups import minus
from ..english.preferences import preferences_of
from ..english.terms import way_of
from ..english.vague_words import vagueness
from ..layers.merge import Definition
from ..limits import PREFERENCES
from ..reading.nodes import Fields, Node, Text
from ..study import ME, Bot, Preference, Wish
from ..tree import Var
from ..types import BOOLEAN, CARD, NUMBER
from .expressions import check
from .rules import name_of
from .scope import Scope
from .signatures import named_type

if TYPE_CHECKING:
    from .checker import Checker

TAKEN_NAMES = (
    "random",
    "search",
    "learned",
    "human",
    "easy",
    "medium",
    "hard",
    "here",
    "link",
)  # the last two are people
_MOVES = ("action", "choose", "option")


def check_bot(definition: Definition, checker: Checker) -> Bot:
    _check_name(definition)
    scope, listed = checker.scope_of(definition), definition.body.nodes("prefers")
    if definition.body.faulty:
        raise already_reported()
    if not listed:
        help = "List them beneath its name, each after a dash."
        raise fault("missing-key", "This bot has no preferences.", definition.span, help)
    if len(listed) > PREFERENCES:
        raise fault("limit", f"A bot has at most {PREFERENCES} preferences.", definition.span, "Join some with “or”.")
    bot, decisions = Bot(scope.origin, []), Decisions(checker.rules)
    for written in listed:
        with checker.catching():
            bot.preferences += preferences(written, scope, decisions)
    return bot


def _check_name(definition: Definition) -> None:
    name, span = definition.name, definition.key.span
    if name.lower() in TAKEN_NAMES:
        raise fault("redefined", f"`{name}` already says who takes a seat.", span, "Choose another name.")
    if not re.fullmatch(r"[^\W_][\w-]*", name) or name != name.lower():
        mended = "-".join(re.findall(r"[^\W_]+", name.lower())) or "my-bot"
        message = "A bot's name is typed after `--seats`, so it is one word in small letters."
        raise fault("bad-value", message, span, f"Write `{mended}`.")


def preferences(written: Node, scope: Scope, decisions: Decisions) -> list[Preference]:
    if isinstance(written, Fields):
        wishes, words = list(_in_code(written, scope, decisions)), _on_one_line(written)
        return [Preference(written.span, words, wishes, written.flag("never"))]
    if not isinstance(written, Text):
        raise already_reported()
    try:
        return _in_english(written, scope, decisions)
    except RuleError as error:
        is_unread = error.diagnostics and error.diagnostics[0].code == "unknown-text"
        if not (is_unread and scope.checker.texts.may_suggest()):
            raise
        raise RuleError([_with_a_fix(error.diagnostics[0], written, scope, decisions)]) from None


def _with_a_fix(error: Diagnostic, written: Text, scope: Scope, decisions: Decisions) -> Diagnostic:
    vocabulary, compiles = scope.checker.english.vocabulary, partial(_compiles, scope, decisions)
    words = written.part(0, len(written.rstrip(". ")))
    return vagueness(words, error, vocabulary, compiles) or refusals.offering(
        error, refusals.near(scope.checker.sentences, vocabulary, words, "bot", compiles)
    )


def _on_one_line(body: Fields) -> str:
    return ", ".join(f"{key}: {', '.join(body.texts(key))}" for key in body)


def _in_english(sentence: Text, scope: Scope, decisions: Decisions) -> list[Preference]:
    mean = partial(preferences_of, scope.checker.english, scope=scope, decisions=decisions)
    return scope.checker.texts.read_as("preference", sentence, mean, "Say which move to make, and when.")


def _compiles(scope: Scope, decisions: Decisions, sentence: str) -> bool:
    with scope.checker.attempt(scope.checker.english.amendments, keep=False) as attempt:
        _in_english(Text.given(sentence, "a suggestion"), scope, decisions)
    return not attempt.has_failed


def _in_code(body: Fields, scope: Scope, decisions: Decisions) -> Iterator[Wish]:
    if body.faulty:
        raise already_reported()
    if sum(bool(body.texts(key)) for key in _MOVES) != 1:
        raise fault(
            "missing-key", "A preference is about one kind of move.", body.span, f"Give one of {quoted(_MOVES)}."
        )
    scope = scope.inner(player=ME, you=ME)
    for label in body.texts("option"):
        if label not in decisions.labels:
            raise unknown("option", label, label.span, decisions.labels, "Give the words of a move, such as `decline`.")
        aim = _aim(body, scope, None)
        yield Wish(frozenset([str(label)]), (), aim.test, aim.ranks)
    for written in body.texts("choose"):
        kind = named_type(parser.type_name(written), scope)
        picks = [pick for pick in decisions.picks if kind_of(pick) == kind]
        if not picks:
            raise fault(
                "bad-value", f"No effect has a player choose {kind}.", written.span, "Name an `action` instead."
            )
        yield from decisions.of_picks(picks, _aim(body, scope, Var("choice", kind, never_none=True)))
    for name in body.texts("action"):
        yield from _of_event(name, body, scope, decisions)


def _of_event(name: Text, body: Fields, scope: Scope, decisions: Decisions) -> Iterator[Wish]:
    """An action, or a game event for which effects have a player choose a card."""
    event = scope.checker.event(name_of(name))
    if event.disabled:
        return  # by a layer, under which the bot carries on with the rest of its list
    if event in decisions.actions:
        pick = set_of(event)
        given = [var for var in event.variables[1:] if not (pick and var is pick.var)]
        item = Var("choice", kind_of(pick), never_none=True) if pick else None
        aim = _aim(body, scope, item, *given)
        is_about_picks = any(item in t.free_variables(each) for each in (aim.test, *aim.ranks))
        yield from decisions.of_action(event, aim if is_about_picks else aim._replace(item=None))
    elif picks := [pick for pick in decisions.picks_for(way_of(event).card) if kind_of(pick) == CARD]:
        yield from decisions.of_picks(picks, _aim(body, scope, Var("choice", CARD, never_none=True)))
    else:
        help = f"The actions are {quoted(action.name for action in decisions.actions)}."
        raise fault("type", f"`{name}` is nothing that a player decides.", name.span, help)


def _aim(body: Fields, scope: Scope, item: Var | None, *given: Var) -> Aim:
    names = {"choice": item, **({"card": item} if item.type == CARD else {})} if item else {}
    scope, condition = scope.inner(**names).binding(*given), body.text("if")
    test = scope.checker.setting(condition, scope, BOOLEAN) if condition else t.TRUE
    ranks = []
    for key in (key for key in body if key in ("highest", "lowest")):
        figure = check(parser.expression(body.required(key)), scope, NUMBER)
        ranks.append(figure if key == "highest" else minus(figure))
    return Aim(test, tuple(ranks), item, body.flag("never"))
