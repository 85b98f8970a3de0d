"""Rules that do something at the start or the end of a phase, or of the game."""

from __future__ import annotations

from collections.abc import Callable
from itertools import takewhile

from ... import tree as t
from ...cardtext.constructs import Node
from ...ruleset import Event, RuleKind
from ...tree import Expr
from ..discourse import Discourse, refusal
from ..drafts import new_rule, only_in_a_layer, rule_of, then
from ..matching import counters_written, reached
from ..senses import group_of, make_rules
from ..tallies import turn_of
from ..terms import Kind, Stat, Verb
from ..vocabulary import within
from .times import at_moment, is_a_turn, moment_events


@make_rules.means("at_moment")
def at_a_moment(d: Discourse, node: Node) -> None:
    moment, span = node["m"], node["m"]["s"]
    effect = node.remade("step", "standing", who=node["who"], e=node["e"]) if "who" in node else node["e"]
    if "provided" in node:
        effect = effect.remade("effect", "conditional", c=node["c"], e=effect)
    if "closing" in node and not effect.mentions("win", "game_ends"):
        raise refusal(effect, "This does not say who wins.", "Say “the player with the most … wins”.")
    if "start" in moment and "game" in span and (dealt := _opening_hand(d, effect)) and not d.is_card:
        make_rules(d, dealt)
        return
    is_run_on = (
        not node.flags & {"provided", "closing"}
        and effect.start > moment.end
        and "," not in node.sentence[moment.end : effect.start]
    )
    if is_run_on and moment.words.lower().startswith(("after", "before")):
        raise refusal(
            moment, "It is not clear where the words that say when come to an end.", "Put a comma after them."
        )
    if d.is_card and "this" in span:
        raise refusal(span, f"“{span.words}” is one moment, and this rule always holds.", "Say “each”, or “your”.")
    for event in moment_events(d, moment):
        is_start = "start" in moment
        if event is d.words.rules.built_in.game:
            at_an_end_of_the_game(d, moment, effect)
            continue
        keys = d.words.moments.get(("start" if is_start else "end", event))
        kind: RuleKind = "before" if ("before" in keys if keys else is_start) else "after"
        target = d.host.event(keys.texts(kind)[0]) if keys else event
        if is_start and not keys and is_a_turn(d, event):
            kind, target = after_its_opening(d, event, effect)
        with new_rule(d, kind, target, _at(moment, target, event, effect), keys) as inside:
            then(inside, effect)


def _opening_hand(d: Discourse, effect: Node) -> Node | None:
    """To draw seven cards at the start of the game is to be dealt seven, and not seven more.

    One card, or cards for only some of the players, come on top of the deal.
    """
    deed = effect.get("d") if effect.means == "act" else None
    if deed is None or deed.means not in ("draw", "deal") or "what" not in deed or "more" in deed["what"]:
        return None
    players = deed.get("whom") or effect.get("who")
    is_one = (bounds := group_of(d, deed["what"]).bounds) is None or bounds.exact in (None, t.number(1))
    if players is None or (deed.means == "draw" and (is_one or not group_of(d, players).is_plain)):
        return None
    d.gloss(deed["what"], "as the whole opening hand")
    return effect.remade("standing_rule", "dealing", what=deed["what"], who=players)


def _at(moment: Node, target: Event, phase: Event, effect: Node) -> Callable[[Discourse], Expr]:
    def head(d: Discourse) -> Expr:
        span, player = moment["s"], target.variables[0]
        is_someones = is_a_turn(d, phase) and ("p" not in span or span["p"].value.phase is not None)
        is_theirs = "whose" in span and span["whose"].means == "they" and not d.is_card
        if is_someones:
            d.mention(player, "the player whose turn it is")
            d.anyone = player if is_theirs or ("whose" in span and span["whose"].means == "people") else None
            d.everyone_in_turn = (
                next((each["who"] for each in effect.walk() if "who" in each.parts), None) if is_theirs else None
            )
        elif "whose" in span:
            raise refusal(span, f"A {span['p'].words} is not any one player's.", "Say “each”.")
        return at_moment(d, moment, player)

    return head


def at_an_end_of_the_game(d: Discourse, moment: Node, effect: Node) -> None:
    """The game starts when it has been set up, and ends with its last phase."""
    if "start" in moment:
        with new_rule(d, "before", turn_of(d, moment)) as inside:
            d.gloss(moment, "once it has been set up")
            rule_of(inside).once_per = d.words.rules.built_in.game
            then(inside, effect)
        return
    if (last := _last_step(d)) is None:
        raise refusal(moment, "This game is over as soon as someone wins, with no last step to add to.")
    with new_rule(d, "before", last) as inside:
        d.gloss(moment, "just before the winner is found")
        then(inside, effect)


def _last_step(d: Discourse) -> Event | None:
    phases = [each for each in d.words.rules.built_in.game.phases if not each.schedule.only_when_called]
    return phases[-1] if phases and any(isinstance(each, t.WinBy) for each in reached(phases[-1])) else None


def has_a_last_step(d: Discourse) -> bool:
    """One that every game comes to, and not only one that has gone on too long."""
    last = _last_step(d)
    return last is not None and not any(isinstance(each, t.WinBy) and each.capped for each in reached(last))


@make_rules.means("in_a_state")
def _in_a_state(d: Discourse, node: Node) -> None:
    """To "end your turn with no cards" is to have none at the end of your turn."""
    who = node.get("who") or node.remade("players", "people", "some")
    whose = who if d.is_card or who.means == "you" else node.remade("whose", "they")
    they, effect = node["m"].remade("players", "you" if who.means == "you" else "they"), node["e"]
    if "those" in node:
        only_in_a_layer(d, node)
        effect = effect.remade("step", "for_doer", e=effect)
    moment = node.remade("moment", "moment", *node["m"].flags, s=node.remade("span", "span", p=node["p"], whose=whose))
    if "undone" in node:
        said = node["d"].remade(
            "predicate", "has_done", "not", d=node["d"], p=node.remade("period", "period", p=node["p"])
        )
    else:
        said = node["h"].remade("predicate", "holding", h=node["h"])
    has = said.remade("fact", "predicated", who=they, p=said)
    if whose is not who and not group_of(d, who).is_plain:
        raise refusal(who, f"“{who.words}” is more than this can single out.", "Say “a player”.")
    at_a_moment(
        d, node.remade("trigger", "at_moment", m=moment, e=effect.remade("effect", "conditional", c=has, e=effect))
    )


@make_rules.means("every_nth")
def _every_nth(d: Discourse, node: Node) -> None:
    d.gloss(node["nth"], "at its start")
    span = node.remade("span", "span", "numbered", "every", nth=node["nth"], p=node["p"])
    at_a_moment(d, node.remade("trigger", "at_moment", m=node.remade("moment", "moment", "start", s=span), e=node["e"]))


@make_rules.means("each_turn")
def _each_turn(d: Discourse, node: Node) -> None:
    if (
        "p" not in node["per"]
        or node["per"].words.lower().startswith("a ")
        or (node["e"].mentions("may") and node["per"].start == node.start)
    ):
        raise refusal(node["per"], f"“{node['per'].words}” does not say when.", "Say “At the start of each turn”.")
    whose = node["per"].remade("whose", "you" if d.is_card else "they")
    is_turn = node["per"]["p"].value.phase is turn_of(d, node)
    span = node["per"].remade("span", "span", p=node["per"]["p"], **{"whose": whose} if is_turn else {})
    if not d.is_card and node["e"].mentions("draw"):
        d.gloss(node["e"], "extra, on top of any usual draw")
    d.gloss(node["per"], f"at the start of {'your' if d.is_card else 'their'} turn" if is_turn else "at its start")
    at_a_moment(d, node.remade("trigger", "at_moment", m=span.remade("moment", "moment", "start", s=span), e=node["e"]))


def after_its_opening(d: Discourse, turn: Event, effect: Node) -> tuple[RuleKind, Event]:
    """Mana that is gained at the start of a turn must outlast the refill with which the turn opens."""
    deeds = (each for each in effect.walk() if each.means in ("gain", "set", "mark", "verb", "bonus"))
    words = [part.value for each in deeds for part in each.parts.values() if isinstance(part.value, Stat | Kind | Verb)]
    things = (each.marks if isinstance(each, Verb) else each for each in words)
    changed = {each.thing for each in things if each}
    opening = takewhile(lambda phase: not (phase.actions or phase.ends_with), within(turn))

    def overwrites(phase: Event) -> bool:
        steps = [s for s in reached(phase) if isinstance(s, t.Assign) and s.target not in t.walk(s.value)]
        reset = {each for each in d.words.rules.counters if phase in each.resets and phase is not turn}
        return bool(changed & (counters_written(list(steps)) | reset))

    last = next((phase for phase in reversed([turn, *opening]) if overwrites(phase)), None)
    if last is None:
        return "before", turn
    if last is turn and not turn.phases:
        message = "The turn itself sets this as it begins, which would undo what is done here."
        raise refusal(effect, message, "Say “At the end of”, or change the setting.")
    d.gloss(effect, "once the turn has made its own start")
    return ("before", last.phases[0]) if last.phases else ("after", last)


@make_rules.means("at_time")
def _at_time(d: Discourse, node: Node) -> None:
    if not any("time" in file for layer in d.words.rules.merged.layers for file in layer.files):
        raise refusal(node, "Time never runs out in this event.", "Add `time`, with its extra turns and tie-breaks.")
    d.gloss(node, "after the extra turns, and before the tie-breaks")
    with new_rule(d, "after", d.host.time_runs_out) as inside:
        then(inside, node["e"])
