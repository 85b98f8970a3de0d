"""Help for someone who is writing a sentence: what may come next, what was understood, and examples."""

from __future__ import annotations

import re
import threading
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from ..analysis.decisions import Decisions
from ..cardtext.sentences import KEYWORD, PREFERENCE, SENTENCE, tokens_within_limits
from ..diagnostics import RuleError
from ..english.completion import Completer, Completion
from ..english.examples import examples
from ..english.readback import read_back
from ..layers.stack import Rank
from ..reading.nodes import Text
from ..ruleset import CardText, Origin
from . import bots, cards, text_rules
from .scope import Scope

if TYPE_CHECKING:
    from .checker import Checker

_LAYERS_OPENING = ("game rule", "rule")  # its first sentence must say when it holds
_BEFORE_THIS_SENTENCE = re.compile(r"(?s).*[].!\n]\s*|\s*")


class Aids:
    """Sentences are tried on a `spare` check of the same game, so that play never sees one that is half made."""

    def __init__(self, checker: Checker, spare: Callable[[], Checker]) -> None:
        self._checker, self._make_spare = checker, spare
        self._lock = threading.RLock()

    @cached_property
    def _spare(self) -> Checker:
        return self._make_spare()

    @cached_property
    def _completer(self) -> Completer:
        return Completer(self._checker.sentences)

    def complete(self, typed: str, is_card: bool, is_bot: bool = False) -> list[Completion]:
        with self._lock:
            plain = re.sub(r"\([^()]*\)", lambda reminder: " " * len(reminder[0]), typed)
            earlier = _BEFORE_THIS_SENTENCE.match(self._checker.sentences.shielding_names(plain))
            start = earlier.end() if earlier else 0
            wanted: tuple[str, ...] = SENTENCE if is_card or start else _LAYERS_OPENING
            if is_bot:
                wanted = PREFERENCE
            elif plain[start:].startswith("["):
                start, wanted = start + 1, KEYWORD
            tokens_within_limits(Text.given(plain[start:].rstrip(), "the sentence"))  # refuses a long one
            return self._completer.complete(plain[start:], wanted, start)

    def understand(self, typed: str, is_card: bool, is_bot: bool = False) -> str:
        return self._tried(typed, is_card, is_bot)[0]

    def meaning(self, typed: str, is_card: bool) -> object:
        """Equal for two texts that compile alike."""
        return self._tried(typed, is_card)[1]

    def _tried(self, typed: str, is_card: bool, is_bot: bool = False) -> tuple[str, object]:
        with self._lock:
            checker, text = self._spare, Text.given(typed.strip(), "the sentence")
            english, compiled = checker.english, CardText(text)
            english.glosses, mark = {}, english.amendments.mark()
            checker.texts.start_afresh()
            with checker.attempt(english.amendments, keep=False) as attempt:
                scope = Scope(checker, Origin("this rule", "this event", Rank.EVENT, text.span), Rank.EVENT)
                if is_bot:
                    bots.preferences(text, scope, Decisions(checker.rules))
                elif is_card:
                    cards.fill_text(compiled, text, "this card", checker)
                else:
                    text_rules.compile_rule(text, scope, None)
                meaning = english.amendments.since(mark)
            if attempt.has_failed:
                raise RuleError(attempt.report.diagnostics)
            plain = [rule.origin.span.end for rule in compiled.rules if rule.ability == "effect"]
            return read_back(text, [*english.glosses, *((end, "when this card is played") for end in plain)]), meaning

    def examples(self, kind: str, *, only_mild: bool = False) -> list[str]:
        """Those for a `card`, a `rule`, a `deck` or a `bot` that compile in this game."""
        if kind == "card" and not self._checker.asked_abilities:
            return []
        untried = examples(self._checker.english.vocabulary, kind, only_mild=only_mild)
        return [each for each in untried if self._compiles(each, kind)]

    def _compiles(self, sentence: str, kind: str) -> bool:
        with self._lock, self._spare.texts.without_suggestions():
            try:
                return bool(self.understand(sentence, kind == "card", kind == "bot"))
            except RuleError:
                return False
