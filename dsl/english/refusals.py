"""Says where a sentence could not be read, and finds sentences near it that can."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ..cardtext.clauses import Segment
from ..cardtext.constructs import Node
from ..cardtext.patterns import Borrowed, Filler, Match
from ..cardtext.sentences import KEYWORD, PREFERENCE, SENTENCE, SentenceReader
from ..cardtext.tokens import Token
from ..diagnostics import Diagnostic, RuleError, fault, nearest
from ..reading.nodes import Text
from ..ruleset import Counter, Value
from ..source import Span
from ..wording import spaced
from .completion import Completer
from .examples import examples
from .inflection import listed
from .library import library_file
from .terms import Area, Kind, Stat
from .vocabulary import Vocabulary

_MOST_OFFERED = 3
_MOST_TRIED = 120
_NOT_ENGLISH = re.compile(r"\ba (cards|copies|points|of)\b")  # though the grammar lets it pass


def lies_in(inner: Span, outer: Span) -> bool:
    return inner.source is outer.source and outer.start <= inner.start and inner.end <= outer.end


def _as_typed(pattern: str) -> str:
    """A keyword, with none of the notation of patterns."""
    return re.sub(r"(?<=\w)(/[\w'-]+)+|\(\w+\)|[()]", "", re.sub(r"\{.*?\}", "…", pattern))


def unread(reader: SentenceReader, words: Vocabulary, part: Segment) -> Diagnostic:
    text = part.text
    keywords = [_as_typed(each.definition.name) for each in reader.patterns if each.category == "keyword"]
    if part.wanted == KEYWORD:
        close = [f"“{each}”" for each in nearest(text, keywords, 3, 0.3)]
        help = f"The nearest are {listed(close)}." if close else "Leave it out, or add it under `keywords`."
        return Diagnostic("unknown-text", f"“{text}” is not a keyword of this game.", text.span, help)
    tokens, chart = reader.chart(text, part.wanted)
    at = chart.reached
    groups = dict.fromkeys(
        each.group for each in Completer(reader).complete(text[: tokens[at - 1].end] + " ", part.wanted) if at
    )
    expected = [group for group in groups if group][:4]
    help = f"It could go on with {listed(expected, 'or')}." if expected else "Say it in other words."
    if re.search(r"(?i)\band\b[^,]*\b(if|unless|for each|for every)\b", text) and not re.match(r"(?i)if\b", text):
        help = "It must be clear how much an “if” or a “for each” covers. Put it first, or make two sentences."
    if opening := nearest(re.split("[,:]", text)[0], keywords, cutoff=0.7):
        help = f"Did you mean the keyword “[{opening[0]}]”? It goes in square brackets, with no comma after it."
    if at == len(tokens):
        return Diagnostic("unknown-text", f"“{text}” stops too soon.", text.locate(*tokens[-1][1:]), help)
    word = text[tokens[at].start : tokens[at].end]
    after = f" after “{' '.join(text[: tokens[at].start].split()[-4:])}”" if at else " at the start of a sentence"
    if lacking := words.places_lacking(tokens[at].word):
        help = _how_to_provide(lacking[0])
    is_known = tokens[at].word in reader.known_words or not tokens[at].word.isalpha()
    message = f"“{word}” is not understood{after}." if is_known else f"“{word}” is not a word of this game."
    blamed = text.span if opening else text.locate(*tokens[at][1:])
    return Diagnostic("unknown-text", message, blamed, help)


def _how_to_provide(place: str) -> str:
    purpose = library_file("usual")["places_described"][place]
    return f"It needs a zone for {purpose}. If the game has one, add `words: {{places: {{{place}: ITS_NAME}}}}`."


def near(
    reader: SentenceReader, words: Vocabulary, text: Text, kind: str, compiles: Callable[[str], bool]
) -> list[str]:
    """For the sentence of a `card`, a `rule` or a `bot`."""
    sentence = " ".join(text.split())
    edits = dict.fromkeys(
        " ".join(each.split()).rstrip(",") for each in islice(_edits(reader, sentence, kind), _MOST_TRIED)
    )
    starters = [
        each.rstrip(".") for sort in (["rule", "deck"] if kind == "rule" else [kind]) for each in examples(words, sort)
    ]
    if kind == "bot":  # the game may have another verb for it
        edits |= dict.fromkeys(f"{verb.capitalize()} {sentence.partition(' ')[2]}".strip() for verb in words.verbs)
    sound = [each for each in edits if each and each != sentence and not _NOT_ENGLISH.search(each)]
    ranked = nearest(sentence, sound, _MOST_TRIED, 0.5)
    ranked += sentence.split()[:1] if kind == "bot" else []  # its move may name nothing
    options = [*ranked, *nearest(sentence, [each for each in starters if ". " not in each], _MOST_OFFERED * 2, 0)]
    found = islice((each for each in options if compiles(each)), _MOST_OFFERED)
    return list(dict.fromkeys(f"{each[0].upper()}{each[1:]}." for each in found))


def _edits(reader: SentenceReader, sentence: str, kind: str) -> Iterator[str]:
    """Mend the spelling, and then change, drop or add a word where reading stopped."""
    wanted = PREFERENCE if kind == "bot" else SENTENCE
    tokens, chart = reader.chart(sentence, wanted)
    if (mended := _respelt(reader, sentence, tokens)) != sentence:
        yield mended
    lower = sentence[0].lower() + sentence[1:]
    yield from (f"At the start of {'your' if kind == 'card' else 'each'} turn, {lower}", f"{sentence} this turn")
    yield from (f"{sentence} each turn", f"{sentence} instead", f"{sentence} to target opponent")
    completer = Completer(reader)
    for at in range(chart.reached, max(chart.reached - 2, -1), -1):
        start, end = tokens[at][1:] if at < len(tokens) else (len(sentence), len(sentence))
        before, word, after = sentence[:start].rstrip() + " ", sentence[start:end], sentence[end:]
        options = completer.complete(before.lstrip(), wanted)
        close = nearest(word, [each.words for each in options], 6, 0.4)
        for following in tokens[at + 1 : at + 3]:  # a name of several words, misspelt
            for name in nearest(sentence[start : following.end], [each.words for each in options], 1, 0.8):
                yield f"{before}{name}{sentence[following.end :]}"
        yield from (before + after, before, *(before + sentence[each.end :] for each in tokens[at + 1 : at + 3]))
        yield from (f"{before}{each}{after}" for each in (*close, "a card", "card", "cards", "you", "each player"))
        yield from (f"{before}{each} {word}{after}" for each in ("a", "the", "to", "each", "your", ",", "1"))


def _respelt(reader: SentenceReader, sentence: str, tokens: list[Token]) -> str:
    for token in reversed(tokens):
        is_unknown = token.word.isalpha() and token.word not in reader.known_words
        for word in nearest(token.word, reader.known_words, 1, 0.7) if is_unknown else ():
            sentence = (
                sentence[: token.start]
                + (word.title() if sentence[token.start].isupper() else word)
                + sentence[token.end :]
            )
    return sentence


def offering(error: Diagnostic, sentences: Sequence[str]) -> Diagnostic:
    if not sentences:
        return error
    quoted = " or ".join(f"“{each}”" for each in sentences)
    help = "" if error.help.startswith("Say it in") else f"{error.help} "
    return replace(error, help=f"{help}You could write {quoted}", suggestions=tuple(sentences))


def rival_phrases(trees: Sequence[Match | Node]) -> RuleError | None:
    """Two readings in a game's own phrases are a fault of those phrases."""
    distinct = list({_outline(tree): tree for tree in trees if isinstance(tree, Match)}.items())
    if len(distinct) < 2:
        return None
    notes = [("one reading starts here", match.pattern.definition.span) for _, match in distinct[:2]]
    message = f"This can be read in two ways: `{distinct[0][0]}` and `{distinct[1][0]}`."
    return fault("ambiguous-text", message, distinct[0][1].span, "Reword the card, or one of the phrases.", *notes)


def _outline(filler: Filler) -> str:
    if not isinstance(filler, Match):
        return (filler.node if isinstance(filler, Borrowed) else filler).span.text
    outline = filler.pattern.definition.name
    for name, inner in filler.holes.items():
        outline = re.sub(rf"\{{ *{name} *:.*?\}}", lambda _: f"<{_outline(inner)}>", outline)  # noqa: B023
    return outline


def namesakes(text: Text, trees: Sequence[Match | Node]) -> RuleError | None:
    """Two readings that differ in what one word stands for."""
    one, other = (
        {(each.start, each.end): each for each in tree.walk() if isinstance(each.value, Kind | Stat | Area | Value)}
        if isinstance(tree, Node)
        else {}
        for tree in trees
    )
    word = next((one[at] for at in one if at in other and one[at].value is not other[at].value), None)
    if word is None:
        return None
    things = word.value, other[word.start, word.end].value
    message = f"“{word.words}” can mean two things: {_described(things[0])}, or {_described(things[1])}."
    sources = dict.fromkeys(each.source for each in things if isinstance(each, Kind))
    if len(sources) < 2:
        return fault("ambiguous-text", message, word.span, "Give one of them another name, under `words`.")
    first, second = (f"{text[: word.end]} by {each}{text[word.end :]}." for each in sources)
    return fault("ambiguous-text", message, word.span, f"For the first, write “{first}” For the second, “{second}”")


def _described(thing: Kind | Stat | Area | Value) -> str:
    match thing:
        case Kind(home=Area(name=name)):
            return f"a card that lies in the zone “{name}”"
        case Kind(thing=Value() | Counter() as read, is_flag=True):
            return f"a {thing.item.noun} for which “{spaced(read.origin.name)}” holds"
        case Kind(thing=Value()):
            return f"a card whose {thing.source} is {thing.name}"
        case Kind():
            return f"what the game's `words` call “{thing.name}”"
        case Stat(owner=owner):
            return f"{f'a {owner.noun}' if owner else 'the game'}'s “{thing.name}”"
        case Area():
            return f"the place “{thing.name}”"
    return f"the value “{spaced(thing.origin.name)}”"


def bracketed(text: Text, trees: Sequence[Match | Node]) -> list[str]:
    """Each reading, with square brackets round the longest stretch of words that only it takes as one."""
    stretches = [
        {(each.start, each.end) for each in tree.walk()} if isinstance(tree, Node) else set() for tree in trees
    ]
    told = []
    for own, other in (stretches, stretches[::-1]):
        start, end = max(own - other, key=lambda each: each[1] - each[0], default=(0, len(text)))
        told.append(f"{text[:start]}[{text[start:end]}]{text[end:]}")
    return told
