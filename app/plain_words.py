"""Words a diagnostic for someone who has a form before them, and neither a file nor a command line."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ..dsl.diagnostics import Diagnostic
from ..dsl.wording import spaced

_NOTATION = re.compile(r"(?<![\w-])--[a-z]|`[^`]*([{}]|goldenrule )|\bYAML\b|\b(colon|dash|quotes|in code)\b|brackets:")
_ENTRY = re.compile(r"(\w+):(?: (.*))?")
_SENTENCE_END = re.compile(r"(?<=[.?])\s+(?=[A-Z`“])")
_OF_A_FILE = {
    "leave the key out": "leave it empty",
    " or `name: value` entries": "",
    " the event file's": "",
    "Nothing beneath this": "Neither the game nor a mode",
    "Nothing beneath": "Nothing in the game",
    "a layer beneath": "another event",
    "another layer": "another event",
    "that layer": "it",
}


def plainly(diagnostic: Diagnostic, labels: Mapping[str, str] = {}) -> str:
    """`labels` are what a form calls the file's keys. Advice on YAML is left out, and so are suggested sentences."""
    help = diagnostic.help.partition("You could write")[0] if diagnostic.suggestions else diagnostic.help
    advice = [
        each
        for each in _SENTENCE_END.split(help)
        if not _NOTATION.search(each) and all(key in labels for key in re.findall(r"`(\w+):", each))
    ]
    text = " ".join([diagnostic.message[:1].upper() + diagnostic.message[1:], *advice]).strip()
    for words, plain in _OF_A_FILE.items():
        text = text.replace(words, plain)
    return without_notation(text, labels)


def without_notation(text: str, labels: Mapping[str, str] = {}) -> str:
    def named(name: str) -> str:
        return labels.get(name) or (spaced(name) if re.fullmatch(r"[a-z]+([_-][a-z]+)+", name) else name)

    def quoted(found: re.Match[str]) -> str:
        if (entry := _ENTRY.fullmatch(found[1])) and entry[1] in labels:
            return f"“{labels[entry[1]]}: {named((entry[2] or '').strip('[]'))}”"
        return f"“{named(found[1].strip('[]') if ',' in found[1] else found[1].removeprefix('--'))}”"

    return re.sub(r"`([^`]*)`", quoted, text)
