"""Prepares typed YAML for the parser: word-processor characters, and sentences that YAML would cut short."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..diagnostics import Report
from ..source import Source, Span

_SPACES = str.maketrans(dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\u2028\u2029\u0085", " "))
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
_BULLET = re.compile(r"(?m)^( *)[–—•−](?= )")
_CURLY_QUOTED = re.compile(
    r"(?:(?<=[:,-] )|(?<=[\[{(])|(?<=^)|(?<=  ))(?:[“„]([^\"“”]*)[”“]|‘([^'‘’]*)’)(?=[ ]*(?:$|[,:\]})#]))"
)
PROSE_KEYS = ("says", "judge", "text", "title", "log", "label")
# A game may have a zone or an attribute called `story` or `then`, so those hold prose only where it is no YAML.
_STORY = r"(?:story|then)(?=: +(?:\{[^{}]*\}(?:'s)?[ ,:]*\w|\w[^#]*: ))"
_PROSE = re.compile(rf" *(?:- +)?(?:{'|'.join([*PROSE_KEYS, _STORY])}): +(?=\S)")
_QUOTED = re.compile(r"""("(?:[^"\\]|\\.)*(?:"|$)|'(?:[^']|'')*(?:'|$)|[|>][-+\d]*|\*\w+) *(#.*)?""")
_SENTENCE_IN_A_LIST = re.compile(r" *- +(?=[A-Z\[+][^\n]* )")
_BLOCK_HEADER = re.compile(r"( *+(?:- ++(?![|>]))*+).*(?:: ++|- ++)[|>][-+\d]*+ *+(#.*)?")
_PLAIN_COMMENT = re.compile(r"(?:(?<=[.!?]) ++|(?<! )  ++)#(?: |$)")

# Stand-ins from a private-use plane keep every offset as it is in the file.
_SPECIAL = ":#[]{}\"'!&*%@`|>,-?"
_STAND_INS = "".join(chr(0xF0000 + index) for index in range(len(_SPECIAL)))
_HIDE = str.maketrans(_SPECIAL, _STAND_INS)
RESTORE = str.maketrans(_STAND_INS, _SPECIAL)


def without_fences(text: str) -> str:
    """Text that is copied from a chat or a forum often keeps the lines that marked it as code."""
    return re.sub(r"(?m)^```\w* *$", "", text)


def tidy(text: str) -> str:
    """Replace the characters whose meaning is plain. Every line keeps its number."""
    text = _INVISIBLE.sub("", text).translate(_SPACES)
    text = _BULLET.sub(r"\1-", without_fences(text))
    lines = text.split("\n")
    # A tab has one plain width only where no line is indented with spaces.
    tabs_only = not any(re.match(r"\t* +\S", line) for line in lines)
    return "\n".join(_tidy_line(line, tabs_only) for line in lines)


def _tidy_line(line: str, expand_indent: bool) -> str:
    words = line.lstrip(" \t")
    indent = line[: len(line) - len(words)] if words else ""
    words = _CURLY_QUOTED.sub(_straightened, words.replace("\t", " ")) if '"' not in words else words.replace("\t", " ")
    return (indent.replace("\t", "    ") if expand_indent else indent) + words


def _straightened(match: re.Match[str]) -> str:
    return f'"{match[1]}"' if match[1] is not None else f"'{match[2]}'"


def protect(source: Source, report: Report) -> str:
    """Hide from YAML the punctuation that belongs to a sentence or a name."""
    lines = source.text.split("\n")
    prose_depth: int | None = None
    heading = ""
    for index in _outside_blocks(lines):
        line = lines[index]
        depth = len(line) - len(line.lstrip())
        heading = found[1] if (found := re.fullmatch(r" *([a-z_]+): *(#.*)?", line)) else heading
        prose = _SENTENCE_IN_A_LIST if heading in ("rules", "one_of") and _SENTENCE_IN_A_LIST.match(line) else _PROSE
        if prose_depth is not None and depth > prose_depth and not re.match(r" *([a-z_]+:( |$)|#|$)", line):
            start = depth
        elif (key := prose.match(line)) and not _QUOTED.fullmatch(line, key.end()) and line[key.end()] != "#":
            start, prose_depth = key.end(), len(line) - len(line.lstrip(" -")) if prose is _PROSE else depth
        else:
            prose_depth = None
            lines[index] = re.sub(r"(?<=\S )#(?=\d)", "#".translate(_HIDE), line)
            continue
        comment = _PLAIN_COMMENT.search(line, start)
        end = comment.start() if comment else len(line)
        if (doubt := line.find(" # ", start, end)) >= 0:
            offset = source.line_starts[index] + doubt + 1
            message = "This `#` could be part of the sentence, or the start of a comment."
            help = f"Put the sentence in quotes: {line[:start].strip()} {in_quotes(line[start:end])}"
            report.error("yaml", message, Span(source, offset, offset + 1), help)
        lines[index] = line[:start] + line[start:end].translate(_HIDE) + line[end:]
    return "\n".join(lines)


def hide(text: str) -> str:
    return text.translate(_HIDE)


def in_quotes(text: str) -> str:
    text = text.strip()
    return f'"{text}"' if '"' not in text and "\\" not in text else "'" + text.replace("'", "''") + "'"


def _outside_blocks(lines: list[str]) -> Iterator[int]:
    block_depth: int | None = None
    for index, line in enumerate(lines):
        if block_depth is not None and (not line.strip() or len(line) - len(line.lstrip()) > block_depth):
            continue
        header = _BLOCK_HEADER.fullmatch(line)
        block_depth = len(header[1]) - (0 if ":" in line else 2) if header else None
        yield index
