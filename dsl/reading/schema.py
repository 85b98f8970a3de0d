"""Checks a positioned tree against one of the JSON Schemas, and words the result for an author."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cache, reduce
from operator import getitem
from typing import TYPE_CHECKING, Any, Literal

from ..cache import digest, keep, recall
from ..diagnostics import Report, already_reported, quoted, suggestion
from ..files import PACKAGE
from ..source import Span
from .nodes import Fields, Items, Node, Text
from .typography import in_quotes

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

SchemaName = Literal["rules", "scenarios", "clauses", "position", "record"]
_MOST_REMEMBERED = 1000
_WANTED = {
    "string": "a single value",
    "integer": "a whole number",
    "boolean": "`true` or `false`",
    "array": "a list",
    "object": "`name: value` entries",
}


def grammar_file(name: str) -> str:
    return (PACKAGE / "grammar" / name).read_text(encoding="utf-8")


@cache
def schema_text(name: SchemaName) -> str:
    return grammar_file(f"{name}.schema.json")


@cache
def _validator(name: SchemaName) -> Validator:
    from jsonschema import Draft202012Validator, validators

    types = Draft202012Validator.TYPE_CHECKER.redefine_many(
        {
            "integer": lambda _, node: isinstance(node, Text) and node.integer is not None,
            "boolean": lambda _, node: isinstance(node, Text) and node.truth is not None,
            "null": lambda _, node: node == "",
        }
    )
    kind = validators.extend(Draft202012Validator, type_checker=types)  # type: ignore[no-untyped-call]
    validator: Validator = kind(json.loads(schema_text(name)))
    return validator


def validate(tree: Node, name: SchemaName, report: Report) -> Fields:
    """Report what breaks the schema and cut it out, so that later stages can trust the rest and still check it."""
    sound, mark = recall(f"sound-{name}", schema_text(name)) or b"", digest(repr(tree))
    if mark not in sound and _is_sound(tree, name, report):  # importing the validator takes longer than most loads
        keep(f"sound-{name}", schema_text(name), (mark + sound)[: _MOST_REMEMBERED * len(mark)])
    assert isinstance(tree, Fields)
    return tree


def _is_sound(tree: Node, name: SchemaName, report: Report) -> bool:
    is_sound = True
    while errors := list(_validator(name).iter_errors(tree)):
        is_sound = False
        if [error for error in errors if _rejoin(error, tree)]:
            continue
        doomed = [path for error in errors for path in _report(error, report)]
        if () in doomed:
            raise already_reported()
        for path in sorted(set(doomed), key=lambda path: [str(step).zfill(9) for step in path], reverse=True):
            _cut(tree, path)
        report = Report()  # what the cuts break in turn is not the author's fault
    return is_sound


def validate_data(data: object, name: SchemaName) -> str | None:
    """What is wrong with JSON that no person wrote, if anything is."""
    from jsonschema import Draft202012Validator

    for error in Draft202012Validator(json.loads(schema_text(name))).iter_errors(data):
        return f"at {error.json_path}, {error.message[:200]}"
    return None


_Path = tuple[str | int, ...]


def _rejoin(error: ValidationError, tree: Any) -> bool:
    """In a list of single values, `- Ward: Red` is one of them."""
    node: Any = error.instance
    wanted: Any = error.validator_value
    *above, index = error.absolute_path or [""]
    if not (error.validator == "type" and "string" in wanted and isinstance(index, int) and isinstance(node, Fields)):
        return False
    if text := node.as_one_text():
        reduce(getitem, above, tree)[index] = text
    return bool(text)


def _cut(tree: Any, path: _Path) -> None:
    for step in path[:-1]:
        tree = tree[step]
    if isinstance(tree, Fields):
        if (cut := tree.pop(str(path[-1]), None)) is not None:
            tree.faulty[str(path[-1])] = cut
    elif int(path[-1]) < len(tree):  # an alias may have been cut already
        del tree[path[-1]]


def _report(error: ValidationError, report: Report) -> Iterator[_Path]:
    node: Any = error.instance
    wanted: Any = error.validator_value
    schema: Any = error.schema
    path: _Path = tuple(error.absolute_path)
    key = next((step for step in reversed(path) if isinstance(step, str)), None)
    subject = f"`{key}`" if key else "This file"
    where: Span = key.span if isinstance(key, Text) and not isinstance(node, Text) and path[-1] is key else node.span
    match error.validator:
        case "additionalProperties":
            for extra in [extra for extra in node if extra not in schema["properties"]]:
                report.error("unknown-key", f"`{extra}` is not a key here.", extra.span, _key_help(extra, node, schema))
                yield (*path, extra)
            return
        case "required":
            missing = quoted(name for name in wanted if name not in node)
            if all(name in schema["properties"] for name in node):  # else it is only misspelt
                report.error("missing-key", f"{subject} needs {missing}.", where, f"Add {missing} to it.")
        case "enum":
            help = suggestion(node if isinstance(node, Text) else "", wanted)
            report.error("bad-value", f"{subject} must be one of {quoted(wanted)}.", where, help)
        case "type":
            kinds = [kind for kind in ([wanted] if isinstance(wanted, str) else wanted) if kind != "null"]
            kinds = [kind for kind in kinds if "string" not in kinds or kind not in ("integer", "boolean")]
            message = f"{subject} takes {' or '.join(_WANTED[kind] for kind in kinds)}, not {_found(node)}."
            report.error("bad-value", message, where, _type_help(node, kinds, schema))
        case _:
            report.error("bad-value", f"{subject} cannot be {_found(node)}.", where, schema.get("description", ""))
    yield path


def _found(node: Node) -> str:
    if isinstance(node, Text):
        return f"`{node[:60]}`" if node else "nothing"
    return "a list" if isinstance(node, Items) else "`name: value` entries"


def _key_help(key: Text, fields: Fields, schema: dict[str, Any]) -> str:
    if fields[key] == "" and fields.span.text.startswith("{"):
        return "Inside `{…}`, YAML ends a value at its first comma. Put the whole value in quotes."
    if key.rstrip("s") in ("mode", "variant", "format", "extend") and "with" in schema["properties"]:
        return "Name the modes and layers to build on with `with`."
    return suggestion(key, schema["properties"])


def _type_help(node: Node, kinds: list[str], schema: dict[str, Any]) -> str:
    if "string" in kinds and not isinstance(node, Text) and node.span.text.startswith(("[", "{")):
        return f"If the brackets are part of the value, put it in quotes: {in_quotes(node.span.text)}"
    if "object" in kinds and isinstance(node, Text) and node.startswith("{"):
        return "Remove the quotes round the braces."
    if "object" in kinds and isinstance(node, Text) and re.search(r":\S", node):
        return "Put a space after the colon."
    return str(schema.get("description") or f"Write {_WANTED[kinds[0]]} here.")
