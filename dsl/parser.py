"""Parses code with the Lark grammar. Nothing of Lark leaves this module."""

from __future__ import annotations

import io
import re
import threading
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, cast

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken
from lark import __version__ as lark_version
from lark.indenter import DedentError, Indenter

from . import limits
from . import syntax as s
from .cache import keep, recall
from .diagnostics import RuleError, fault, nearest
from .reading.nodes import Text
from .reading.schema import grammar_file
from .source import Span

_STARTS = ["statements", "expression", "signature", "type", "turns", "binders", "duration", "rankings"]
_STRING_OR_COMMENT = re.compile(r"\"[^\"\n]*\"|'[^'\n]*'|#[^\n]*")
_TOKEN = re.compile(r"\"[^\"\n]*\"|'[^'\n]*'|[][()\n]")
_LET = re.compile(r"\s*let +\w+( +as +[\w ]+)? *=(?!=)")
_STATEMENT_FORMS = {
    "move": "move CARDS to ZONE",
    "deal": "deal NUMBER from ZONE to ZONE",
    "swap": "swap CARD with CARD",
    "pass": "pass CARDS to ZONE",
    "shuffle": "shuffle ZONE",
    "create": 'create "NAME" in ZONE',
    "reveal": "reveal CARDS to PLAYERS",
    "let": "let NAME = VALUE",
    "if": "if CONDITION:",
    "else": "else:",
    "for": "for NAME in LIST:",
    "while": "while CONDITION:",
    "offer": "offer ACTIONS to PLAYERS",
    "start": "start RULE(ARGUMENTS) until after EVENT",
    "pay": "pay AMOUNT from COUNTER",
    "require": "require CONDITION",
    "win": "win PLAYER",
    "lose": "lose PLAYER",
    "choose": "PLAYER chooses NAME in LIST",
}
_HABITS = {  # what people write out of habit, and what is written here
    r"&&?": "Write `and`.",
    r"\|\|?": "Write `or`.",
    r"!(?!=)": "Write `not`.",
    r"=>": "Write `>=`.",
    r"=<": "Write `<=`.",
    r"≠|<>": "Write `!=`.",
    r"≤": "Write `<=`.",
    r"≥": "Write `>=`.",
    r"[–—−]": "Write a plain hyphen for minus.",
    r"\?": "Write `A if CONDITION else B`.",
    r";": "Put each statement on a line of its own, after `do: |`.",
    r"[\"'“”‘’]": "Close the quotation on the same line, with the same kind of mark.",
    r"\.\d": "Numbers are whole. To scale one, multiply and then divide.",
    r"[0-9]+[^\W\d]\w*": 'A card\'s name goes in quotes, as in `card("2C")` or `card.name == "2C"`.',
}


class _Blocks(Indenter):
    NL_type = "_NL"
    OPEN_PAREN_types = ["LPAR", "LSQB"]  # noqa: RUF012
    CLOSE_PAREN_types = ["RPAR", "RSQB"]  # noqa: RUF012
    INDENT_type = "_INDENT"
    DEDENT_type = "_DEDENT"
    tab_len = 4


_lock = threading.Lock()  # an Indenter has state


@cache
def _lark() -> Lark:
    grammar = grammar_file("code.lark")
    made_from = repr((grammar, _STARTS, lark_version))
    if kept := recall("grammar", made_from):
        return Lark.load(io.BytesIO(kept))
    lark, saved = Lark(grammar, postlex=_Blocks(), parser="lalr", start=_STARTS, propagate_positions=True), io.BytesIO()
    lark.save(saved)
    keep("grammar", made_from, saved.getvalue())
    return lark


def expression(text: Text) -> s.Expression:
    """It may follow lines of `let`."""
    code, start, lets = _without_comments(text), 0, list[s.Let]()
    while _LET.match(code, start):
        end = _end_of_line(code, start)
        lets.append(cast(s.Let, statements(text.part(len(code) - len(code[start:].lstrip()), end))[0]))
        if len(lets) > limits.NESTING:
            help = "Give a part of it a name of its own under `values`."
            raise fault("limit", f"This has more than {limits.NESTING} lines of `let`.", lets[-1].span, help)
        start = end
    if lets and not code[start:].strip():
        help = "Put `|` after the colon, each `let` on a line of its own, and the result on the last line."
        raise fault("syntax", "Nothing says what this comes to.", lets[-1].span, help)
    result = cast(s.Expression, _parse(text.part(start, len(text)) if lets else text, "expression"))
    for let in reversed(lets):
        result = s.LetIn(text.span, let, result)
    return result


def _end_of_line(code: str, start: int) -> int:
    """Of the next line that has anything on it. A line carries on inside brackets."""
    depth = 0
    for found in _TOKEN.finditer(code, len(code) - len(code[start:].lstrip())):
        depth += (found[0] in "([") - (found[0] in ")]")
        if found[0] == "\n" and depth <= 0:
            return found.start()
    return len(code)


def statements(text: Text) -> s.Block:
    return cast(s.Block, _parse(text, "statements"))


def signature(text: Text) -> s.Signature:
    return cast(s.Signature, _parse(text, "signature"))


def type_name(text: Text) -> s.TypeName:
    return cast(s.TypeName, _parse(text, "type"))


def turns(text: Text) -> s.Turns:
    return cast(s.Turns, _parse(text, "turns"))


def binders(text: Text) -> tuple[s.Expression, ...]:
    return cast(tuple[s.Expression, ...], _parse(text, "binders"))


def duration(text: Text) -> s.Duration:
    return cast(s.Duration, _parse(text, "duration"))


@lru_cache(maxsize=4096)  # a phrase's code is read for each card that uses it, and a game again for each scope
def _tree(code: str, start: str) -> Tree[Token]:
    with _lock:
        return _lark().parse(code, start)


def _without_comments(text: Text) -> str:
    """Comments become spaces, so that offsets hold and only indentation reaches the Indenter."""
    return _STRING_OR_COMMENT.sub(lambda found: " " * len(found[0]) if found[0][0] == "#" else found[0], text).rstrip()


def _parse(text: Text, start: str) -> object:
    code = _without_comments(text)
    if not code:
        raise fault("syntax", "Something is missing here.", text.span, "Write it after the colon, or remove the key.")
    _check_brackets(text, code)
    code = code + "\n" if start == "statements" else code.replace("\n", " ")
    try:
        tree = _tree(code, start)
    except UnexpectedInput as error:
        raise _syntax_fault(text, code, start, error) from None
    except DedentError:
        help = "Indent each line as far as the one it follows on from."
        raise fault("syntax", "A line here lines up with no earlier one.", _stray_line(text), help) from None
    return _SyntaxBuilder(text).build(tree, 0)


def _check_brackets(text: Text, code: str) -> None:
    opened: list[int] = []
    for found in re.finditer(r"\"[^\"\n]*\"|'[^'\n]*'|[][()]", code):
        span = text.locate(found.start(), found.end())
        if found[0] in "([":
            opened.append(found.start())
            if len(opened) > limits.NESTING:
                raise fault("limit", f"Brackets are nested more than {limits.NESTING} deep.", span, "Use fewer.")
        elif found[0] in ")]" and (not opened or code[opened.pop()] + found[0] not in ("()", "[]")):
            raise fault("syntax", f"This `{found[0]}` closes nothing.", span, "Remove it, or add its opening bracket.")
    if opened:
        span = text.locate(opened[-1], opened[-1] + 1)
        raise fault("syntax", f"This `{code[opened[-1]]}` is never closed.", span, "Add the closing bracket.")


def _stray_line(text: Text) -> Span:
    depths = [0]
    for line in re.finditer(r"(?m)^( *)\S.*", text):
        depth = len(line[1])
        if depth < depths[-1] and depth not in depths:
            return text.locate(line.end(1), line.end())
        depths = [*(outer for outer in depths if outer < depth), depth]
    return text.span


def _syntax_fault(text: Text, code: str, start: str, error: UnexpectedInput) -> RuleError:
    token = error.token if isinstance(error, UnexpectedToken) else None
    position = error.pos_in_stream or 0
    if token is not None and token.type == "_INDENT":
        position = len(code) - len(code[code.index("\n", error.pos_in_stream or 0) :].lstrip())
        help = "Line it up with the line above, or end that line with a colon."
        return fault("syntax", "This line is indented for no reason.", text.locate(position, position + 1), help)
    ended = token is not None and token.type in ("$END", "_NL", "_DEDENT")
    if token is not None and token.type == "$END":
        position = len(code.rstrip())
    line = code[code.rfind("\n", 0, position) + 1 :].split("\n")[0]
    help = _form_help(line, start)
    if ended:
        return fault("syntax", "This ends too soon.", text.locate(max(position - 1, 0), position), help)
    word = re.match(r"\w+|.", code[position:], re.S) if isinstance(error, UnexpectedCharacters) or not token else None
    found = word[0] if word else str(token)
    for habit, advice in _HABITS.items():
        for at in (position, position - 1):
            if at >= 0 and (match := re.compile(habit).match(code, at)) and match.end() > position:
                return fault("syntax", f"`{match[0]}` is not part of the language.", text.locate(*match.span()), advice)
    if found == "=":
        help = "To compare two things, write `==`."
    elif token is not None and "_INDENT" in getattr(error, "expected", ()):
        help = "Indent the lines that belong to the colon above."
    return fault("syntax", f"`{found}` does not fit here.", text.locate(position, position + len(found)), help)


def _form_help(line: str, start: str) -> str:
    if start == "signature" and (typed := re.search(r"(\w+) +as +(\w+) +where\b", line)):
        choices = {"card": "cards", "player": "players", "number": "1..10"}.get(typed[2], typed[2])
        return f"To choose among some, write `{typed[1]} in {choices} where …`."
    if start == "signature":
        return "Write a name, as in `follow-suit`, or a name and its parameters, as in `damage(target as player)`."
    if number := re.fullmatch(r" *(\d+) +[^\W\d]+ *", line):
        return f"Write the number alone: {number[1]}"
    if start != "statements":
        return "Check for a missing operator, such as `and`, `==` or `+`, or for something missing after one."
    for word in re.findall(r"\w+", line)[:2]:
        if close := nearest(word, _STATEMENT_FORMS, cutoff=0.7):
            return f"The form is `{_STATEMENT_FORMS[close[0]]}`. Several statements need `do: |` and a line each."
    return "A statement is a call such as `draw(player, 1)`, an assignment, or starts with a word such as `move`."


class _SyntaxBuilder:
    """Turns Lark's tree into syntax nodes."""

    def __init__(self, text: Text) -> None:
        self._text = text

    def build(self, node: Tree[Token] | Token | None, depth: int) -> Any:
        if not isinstance(node, Tree):
            return None if node is None else " ".join(node.split()) if node.type != "STRING" else str(node)
        span = self._text.span if node.meta.empty else self._text.locate(node.meta.start_pos, node.meta.end_pos)
        if depth > limits.CODE_DEPTH:
            message = f"This is nested more than {limits.CODE_DEPTH} steps deep."
            raise fault("limit", message, span, "Give a part of it a name of its own under `values`.")
        return _NODES[node.data](span, *(self.build(child, depth + 1) for child in node.children))


def _whole(span: Span, digits: str) -> int:
    if len(digits) > 19 or int(digits) > limits.LARGEST_NUMBER:
        raise fault("limit", "This number does not fit in 64 bits.", span, "Use a smaller number.")
    return int(digits)


def dice(span: Span, written: str) -> s.Dice:
    count, sides = written.lower().split("d")
    return s.Dice(span, _whole(span, count or "1"), _whole(span, sides))


def _query(span: Span, head: s.Expression, where: s.Expression | None, by: s.Expression | None) -> s.Query:
    query = s.as_query(head)
    if query is None or query is head:
        help = "Name the item first, as in `c in hand where c.rank > 5`."
        raise fault("syntax", "`where` and `by` follow `NAME in LIST`.", head.span, help)
    return s.Query(span, query.variable, query.source, where, by)


def _pick_one(span: Span, written: s.Expression) -> s.Pick | s.Expression:
    query = s.as_query(written)
    return s.Pick(query.variable, query if query.where else query.source) if query and not query.by else written


def _pick_several(span: Span, quantity: s.Expression, source: s.Expression, name: s.Name, such_that: Any) -> s.Pick:
    return s.Pick(name, source, quantity, such_that)


def _choose(span: Span, player: s.Expression, may: str | None, pick: Any, verb: Any) -> s.Choose:
    if not isinstance(pick, s.Pick):
        help = "Write `chooses card in player.hand`, or for several `chooses 3 of player.hand as gift`."
        raise fault("syntax", "A choice needs a name, and a list to choose from.", pick.span, help)
    return s.Choose(span, player, may, pick, verb)


def _parameter(name: s.Expression | s.Pick, type: Any = None, default: Any = None) -> s.Parameter:
    if isinstance(name, s.Pick):
        return s.Parameter(name.name, pick=name)
    if not isinstance(name, s.Name):
        help = "Write `card`, `target as player` or `card in player.hand`."
        raise fault("syntax", "A parameter starts with its name.", name.span, help)
    return s.Parameter(name, type, default)


def _may(span: Span, player: s.Expression, label: s.Literal, body: s.Block, otherwise: s.Block | None) -> s.Menu:
    decline = s.Option(s.Literal(span, "decline"), None, otherwise or ())
    return s.Menu(span, player, (s.Option(label, None, body), decline))


def _command(word: str) -> Callable[..., s.Command]:
    return lambda span, *operands: s.Command(span, word, operands)


def _sequence(span: Span, *items: object) -> tuple[object, ...]:
    return items


_NODES: dict[str, Callable[..., object]] = {
    **dict.fromkeys(["statements", "block", "else_if", "arguments", "names", "rule_names"], _sequence),
    **dict.fromkeys(["parameters", "rankings", "binders"], _sequence),
    **{word: _command(word) for word in ("shuffle", "reveal", "cancel", "end", "settle", "nothing", "pay", "require")},
    **{word: _command(word.rstrip("_")) for word in ("deal", "swap", "pass_")},
    "if_": s.If,
    "for_": s.For,
    "together": lambda span, over, body: s.For(span, over, body, together=True),
    "while_": s.While,
    "menu": lambda span, player, *options: s.Menu(span, player, options),
    "option": lambda span, *parts: s.Option(*parts),
    "may": _may,
    "let": s.Let,
    "assign": s.Assign,
    "invoke": s.Invoke,
    "move": s.Move,
    "create": s.Create,
    "choose": _choose,
    "take": s.Take,
    "offer": s.Offer,
    "start": s.Start,
    "stop": s.Stop,
    "win": lambda span, players, capped: s.Outcome(span, "win", players, (), bool(capped)),
    "lose": lambda span, players, capped: s.Outcome(span, "lose", players, (), bool(capped)),
    "win_by": lambda span, rankings, capped: s.Outcome(span, "win", None, rankings, bool(capped)),
    "draw": lambda span, capped: s.Outcome(span, "draw", None, (), bool(capped)),
    "ranking": lambda span, direction, key=None: s.Ranking(direction, key),
    "duration": lambda span, *parts: s.Duration(*parts),
    "named_duration": lambda span, name: s.Duration(None, name),
    "signature": lambda span, *parts: s.Signature(*parts),
    "chosen_parameter": lambda span, pick: _parameter(pick),
    "typed_parameter": lambda span, *parts: _parameter(*parts),
    "default_parameter": lambda span, name, default: _parameter(name, None, default),
    "pick_one": _pick_one,
    "pick_several": _pick_several,
    "type": lambda span, name: s.TypeName(name),
    "list_type": lambda span, name: s.TypeName(name, is_list=True),
    "turns": lambda span, name, first: s.Turns(name, first),
    "turns_among": lambda span, name, among: s.Turns(name, among=among),
    "filtered": _query,
    "mapped": lambda span, head, by: _query(span, head, None, by),
    "conditional": s.Conditional,
    "binary": s.Binary,
    "in_": lambda span, item, among: s.Binary(span, item, "in", among),
    "unary": s.Unary,
    "is_": s.Is,
    "can": s.Can,
    "during": s.During,
    "member": s.Call,
    "method": s.Call,
    "call": lambda span, name, arguments: s.Call(span, None, name, arguments),
    "subsets": lambda span, function, *pick: s.Subsets(span, function, _pick_several(span, *pick)),
    "index": s.Index,
    "number": lambda span, digits: s.Literal(span, _whole(span, digits)),
    "string": lambda span, written: s.Literal(span, written[1:-1]),
    "dice": dice,
    "list": s.ListOf,
    "name": s.Name,
}
