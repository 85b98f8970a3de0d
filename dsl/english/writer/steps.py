"""Words statements. Each outermost one is a sentence, and a block that would not fit in it becomes a procedure."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ... import syntax as s
from ...tree import Var
from ...types import CARD, NONE, PLAYER
from ..inflection import listed
from .clauses import provided
from .happenings import called, despite, event_noun, form_of
from .lists import chosen, contents, members
from .names import quoted, roles, variable, words
from .phrases import Phrase, with_a

if TYPE_CHECKING:
    from .passage import Passage

_GOVERNING = (s.If, s.For, s.While, s.Menu)
_WINDOWS = {
    None: "",
    "until one acts": ", until one of them does",
    "until all pass": ", round after round until they all pass in a row",
}


def told(block: s.Block, passage: Passage) -> str:
    """One or more sentences, without the first capital or the last full stop. Its variables stay in reach."""
    return _in_sentences([_step(each, passage) for each in block]) or "nothing happens"


def _in_sentences(steps: list[str]) -> str:
    return re.sub(r"(?<=\. Then)(?= (if|for) )", ",", ". Then ".join(steps))


def _nested(block: s.Block, passage: Passage, may_branch: bool = False) -> str:
    inner = passage.inner()
    steps = [_step(each, inner) for each in block] or ["nothing happens"]
    text = ", and then ".join(steps) if len(steps) < 3 else f"{', then '.join(steps[:-1])}, and then {steps[-1]}"
    if any(isinstance(each, _GOVERNING) for each in block[:-1]) or (
        ";" in text and not (may_branch and len(steps) == 1)
    ):
        return passage.aside("procedure", f"is this: {_in_sentences(steps)}") + " is followed"
    return text


def _step(node: s.Statement, passage: Passage) -> str:
    match node:
        case s.Let(_, name, written, value):
            return _let(name.id, written, passage.whole(value), passage)
        case s.Assign():
            return _assignment(node, passage)
        case s.If(_, condition, then, otherwise):
            first = provided(passage.condition(condition), _nested(then, passage))
            return f"{first}; otherwise {_nested(otherwise, passage, may_branch=True)}" if otherwise else first
        case s.For(_, over, body, together):
            items = members(over, passage)
            each = _nested(body, items.passage, may_branch=True)
            secretly = ", with everyone choosing in secret before anything else is done" * together
            return f"for each {items.one(each)}{secretly}, {each}"
        case s.While(_, condition, body):
            return f"for as long as {passage.condition(condition)}, {_nested(body, passage)}"
        case s.Invoke(_, call, lifted):
            return called(call, passage).stated() + _lifting(lifted, passage)
        case s.Move(_, cards, bottom, zone, lifted):
            to = f"to {'the bottom of ' * bool(bottom)}{passage.noun(zone).text}"
            return contents(passage.noun(cards)).does("go", to) + _lifting(lifted, passage)
        case s.Create(_, model, zone, name):
            text = f"a new copy of {passage.noun(model).closed} is put in {passage.noun(zone).text}"
            return f"{text}, as {_declared(name.id, variable(name.id, CARD), passage)}" if name else text
        case s.Choose() | s.Menu() | s.Take() | s.Offer():
            return _decision(node, passage)
        case s.Start():
            return _start(node, passage)
        case s.Stop(_, rule, condition):
            inner = passage.inner(
                {var.name: Phrase(f"its {words(var.name)}", var.type, is_short=True) for var in _kept(rule.id, passage)}
            )
            return f"the rule {quoted(rule.id)} stops applying" + (
                f" wherever {inner.condition(condition)}" if condition else ""
            )
        case s.Outcome():
            return _outcome(node, passage)
    assert isinstance(node, s.Command)
    return _command(node, passage)


def _declared(name: str, phrase: Phrase, passage: Passage) -> str:
    passage.names[name] = phrase
    return phrase.text


def _let(name: str, written: s.TypeName | None, value: Phrase, passage: Passage) -> str:
    kind = passage.glossary.type_of(written) if written else value.type
    own = passage.names[name] = variable(name, kind)
    if own.claims:
        return f"{quoted(name)} stands for {value.text}"
    return own.does("be", f"taken to be {(contents(value) if kind.item else value).text}")


def _assignment(node: s.Assign, passage: Passage) -> str:
    target = passage.noun(node.target)
    value = passage.whole(node.value) if node.operator == "=" else passage.noun(node.value)
    if node.operator == "=" and value.text == f"the reverse of {target.text}":
        return target.does("be", "reversed")
    if target.claims:
        on, off = map(_coming_true, target.claims)
        if value.is_literal:
            return on if value.text == "yes" else off
        return f"{provided(passage.condition(node.value), on)}; otherwise {off}"
    if node.operator == "=":
        is_cleared = NONE in (value.type, value.type.item) and value.text in ("none", "nothing")
        return target.does("be", "cleared") if is_cleared else target.does("become", value.text)
    if target.type.item:
        return contents(value).does("be", f"{'added to' if node.operator == '+=' else 'taken out of'} {target.text}")
    return target.does("go", f"{'up' if node.operator == '+=' else 'down'} by {value.text}")


def _coming_true(claim: str) -> str:
    parts = re.fullmatch(r"(.*) is (not )?(.*)", claim)
    return (
        f"{parts[1]} {'is no longer' if parts[2] else 'becomes'} {parts[3]}" if parts else f"it is noted that {claim}"
    )


def _lifting(names: Sequence[s.Name] | None, passage: Passage) -> str:
    return f", despite {despite(names, passage)}" if names else ""


def actions(names: Sequence[str], passage: Passage) -> str:
    """Such as "draw, play or pass"."""
    events, actor = passage.glossary.events, {"player": passage.actor}
    return listed(
        [
            form_of(events[name], actor, passage).filled(actor).infinitive if name in events else words(name)
            for name in names
        ],
        "or",
    )


def _decision(node: s.Choose | s.Menu | s.Take | s.Offer, passage: Passage) -> str:
    if isinstance(node, s.Offer):
        players, offered = passage.noun(node.players), actions([each.id for each in node.actions], passage)
        subject = f"each {members(node.players, passage).one()}, in turn," if players.type.item else players.closed
        return f"{subject} may {offered}{_WINDOWS[node.until]}"
    player = passage.noun(node.player)
    if isinstance(node, s.Take):
        return player.does("must", actions([each.id for each in node.actions], passage)) + _lifting(
            node.despite, passage
        )
    if isinstance(node, s.Menu):
        return player.does("choose", f"one of these: {'; or '.join(_option(each, passage) for each in node.options)}")
    text, passage.names[node.pick.name.id] = chosen(node.pick, passage)
    verb = node.verb and (words(node.verb.id) if isinstance(node.verb, s.Name) else str(node.verb.value))
    text += f", to {verb}" if verb else ""
    return player.does("may", f"choose {text}") if node.may else player.does("choose", text)


def _option(option: s.Option, passage: Passage) -> str:
    offered = f", which is offered only if {passage.condition(option.condition)}" if option.condition else ""
    return f"“{option.label.value}”{offered}, in which case {_nested(option.body, passage)}"


def _kept(rule: str, passage: Passage) -> list[Var]:
    """The parameters of a lasting rule."""
    definition = passage.glossary.rules.merged.named.get(rule)
    return passage.glossary.variables(definition.parameters or ()) if definition else []


def _start(node: s.Start, passage: Passage) -> str:
    arguments = roles(_kept(node.rule.id, passage), [passage.noun(each) for each in node.arguments or ()])
    text = f"the rule {quoted(node.rule.id)} starts to apply" + (f" with {arguments}" if arguments else "")
    if (until := node.until) is None:
        return text
    event, noun = passage.glossary.events.get(until.name.id), event_noun(until.name.id, passage)
    moment = f"{text}, until {with_a(noun)} next {'ends' if until.moment == 'after' else 'begins'}"
    own = Phrase(f"that {noun}", is_short=True)
    inner = passage.inner({var.name: own.its(words(var.name), var.type) for var in (event.variables if event else ())})
    return f"{moment} for which {inner.condition(until.condition)}" if until.condition else moment


def _command(node: s.Command, passage: Passage) -> str:
    match node.word, node.operands:
        case "shuffle", (s.Expression() as zone,):
            return passage.noun(zone).does("be", "shuffled")
        case "deal", (s.Expression() as count, s.Expression() as source, s.Expression() as zones):
            size, to = passage.quantity(count), passage.noun(zones)
            dealt = f"{size.text} {'card is' if size.number == 1 else 'cards are'} dealt"
            return f"{dealt} from {passage.noun(source).closed} to {to.container.replace('any', 'each', 1) or to.text}"
        case "swap", (s.Expression() as one, s.Expression() as other):
            return contents(passage.noun(one)).does("change", f"places with {contents(passage.noun(other)).text}")
        case "pass", (s.Expression() as cards, s.Expression() as zone):
            return contents(passage.noun(cards)).does(
                "go", f"to {passage.noun(zone).text}, with everyone passing at once"
            )
        case "reveal", (s.Expression() as cards, players):
            return contents(passage.noun(cards)).does(
                "be", f"shown to {passage.noun(players).text if players else 'everyone'}"
            )
        case "cancel", (event,):
            return f"{passage.noun(event).closed if event else 'the event'} is cancelled"
        case "end", (s.Name() as phase,):
            return f"the {event_noun(phase.id, passage)} ends"
        case "settle", _:
            return "any rules that are waiting to take effect do so"
        case "pay", (s.Expression() as amount, s.Expression() as counter):
            return passage.noun(amount).does("be", f"paid from {passage.noun(counter).text}")
        case "require", (s.Expression() as condition,):
            return f"it must be true that {passage.condition(condition)}"
    return "nothing happens"


def _outcome(node: s.Outcome, passage: Passage) -> str:
    if node.players:
        return passage.noun(node.players).does(node.word, "the game")
    keys = [ranking(each.direction, each.key, passage) for each in node.rankings if each.key]
    if not keys:
        return "the game ends in a draw"
    last = ["the game is a draw"] * (node.rankings[-1].key is None)
    return "; if that ties, ".join([*(f"the player {key} wins" for key in keys), *last])


def ranking(direction: str, key: s.Expression, passage: Passage) -> str:
    """Such as "with the highest score", where the key is about each `player` in turn."""
    player = Phrase("that player", PLAYER, is_short=True)
    figure = passage.inner({"player": player}).noun(key)
    if figure.owner == player:
        return f"with the {direction} {figure.noun}"
    if figure.tally and not figure.is_open:
        things = figure.text.removeprefix("the number of ").replace("that player's", "their")
        return f"with the {'most' if direction == 'highest' else 'fewest'} {things}"
    return f"for whom {passage.labelled(figure).text} is {direction}"
