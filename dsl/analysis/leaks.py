"""Finds where a game gives a secret away by whom it asks, or by what it offers. No mask can hide those."""

from __future__ import annotations

from .. import operations as ops
from .. import tree as t
from ..diagnostics import Report
from ..ruleset import Event, Rule, RuleSet, Zone
from ..source import Span
from ..tree import Expr, Var
from ..types import BOOLEAN
from .blocks import ASKS, asks, bodies, inner_blocks, statements, working_zones
from .conditions import may_hold
from .permissions import Permissions
from .sight import Secret, Sight, is_hidden

_ASK_ANYWAY = "Ask every time, as `offer` and `may choose` do, or `reveal` it first."


class Leaks:
    """Warns at each such line."""

    def __init__(self, rules: RuleSet, permissions: Permissions, report: Report) -> None:
        self._permissions = permissions
        self._rules = rules
        self._report = report
        self._sight = Sight(rules, doubt=False)

    def warn(self) -> None:
        for owner, block in bodies(self._rules):
            self._block(block, {})
            if isinstance(owner, Event):
                self._event(owner)
            elif not owner.ability and _asks_before_showing(owner.body):
                self._guard(owner.condition, owner.origin.span)
        for _, rule, zones in working_zones(self._rules):
            if hidden := [zone for zone in zones if is_hidden(zone)]:
                self._hidden_text(rule, hidden[0], is_always_hidden=len(hidden) == len(zones))

    def _event(self, event: Event) -> None:
        if event.kind == "phase" and (event.actions or event.ends_with or asks(event.body)):
            self._guard(event.schedule.condition, event.origin.span)
        if event.kind == "action" and not event.by_judge:
            for condition, span in self._sight.legality(event):
                self._offer(condition, event.variables[0], span)

    def _block(self, block: t.Block, lets: dict[Var, Expr]) -> None:
        """Once a block has revealed something, its author is taken to know what is shown."""
        for statement in block:
            match statement:
                case t.Command(word="reveal"):
                    return
                case t.Assign(_, Var() as var, value) if self._secrets_in(value := t.substitute(value, lets)):
                    lets = {**lets, var: value}
                case t.If(span, test) | t.While(span, test) | t.For(span, _, test) | t.Together(span, _, test):
                    if any(map(_asks_before_showing, inner_blocks(statement))) or isinstance(statement, t.Together):
                        self._guard(t.substitute(test, lets), span)
                case t.Offer(span, asked) | t.Take(span, asked) | t.Menu(span, asked):
                    self._guard(t.substitute(asked, lets), span)
                case t.Choose(span, player, pick):
                    self._offer(t.substitute(ops.MAKE_LIST(pick.source, pick.such_that), lets), player, span, pick.var)
            for inner in inner_blocks(statement):
                self._block(inner, lets)

    def _secrets_in(self, expr: Expr) -> list[Secret]:
        """A card that a variable holds is most often on its way into view, and does not count."""
        return self._sight.secrets_in(expr, seen=tuple(t.free_variables(expr)))

    def _guard(self, condition: Expr, span: Span) -> None:
        def possible(part: Expr) -> Expr:
            """A `can` that the rest of the condition rules out tells nothing."""
            if isinstance(part, t.Op) and isinstance(part.about, t.Question) and not part.about.despite:
                allowed = ops.all_of(condition, self._permissions.unforbidden(part.about.event))
                return part if may_hold(allowed, self._rules) else t.FALSE
            return t.rebuilt(part, possible)

        for place in self._secrets_in(possible(condition) if condition.type == BOOLEAN else condition)[:1]:
            message = f"Whether anyone is asked here depends on `{place.origin.name}`, so being asked gives it away."
            self._report.warn("secret", message, span, _ASK_ANYWAY)

    def _offer(self, condition: Expr, player: Expr, span: Span, chosen: Var | None = None) -> None:
        earlier = tuple(var for var in t.free_variables(condition) if chosen and var is not chosen)
        for place in self._sight.secrets_in(condition, player, earlier)[:1]:
            message = f"These choices depend on `{place.origin.name}`, which the chooser cannot see, and give it away."
            help = "Show it to them first, with `reveal … to`. Or offer the choices anyway, and test this afterwards."
            self._report.warn("secret", message, span, help)

    def _hidden_text(self, rule: Rule, zone: Zone, is_always_hidden: bool) -> None:
        tests = ops.conjuncts(rule.condition)
        name, is_about_itself = rule.origin.name, t.THIS in t.free_variables(rule.condition)
        if _asks_before_showing(rule.body) and (is_always_hidden or not is_about_itself):
            message = f"A player is asked this only if `{name}` is in `{zone.origin.name}`, which gives it away."
            help = "Make it an action, and `offer` that to the player whatever they hold."
            self._report.warn("secret", message, rule.origin.span, help)
        if rule.kind in ("forbid", "allow") and isinstance(action := rule.target, Event) and action.kind == "action":
            is_own = ops.EQUAL(action.variables[0], t.YOU) in tests or ops.EQUAL(t.YOU, action.variables[0]) in tests
            if not is_about_itself and not (zone.visible == "owner" and is_own):
                message = f"A player's moves depend on whether `{name}` is in `{zone.origin.name}`, and give it away."
                self._report.warn("secret", message, rule.origin.span, "Have it work only where everyone sees it.")


def _asks_before_showing(block: t.Block) -> bool:
    for statement in statements(block):
        if isinstance(statement, t.Command) and statement.word == "reveal":
            return False
        if isinstance(statement, t.Move) and t.THIS in t.free_variables(statement.cards):
            return False
        if isinstance(statement, ASKS) or (isinstance(statement, t.Invoke) and asks((statement,))):
            return True
    return False
