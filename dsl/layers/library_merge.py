"""Settles what a layer does to its own libraries, so that the rest of the merge sees one definition from each layer."""

from __future__ import annotations

from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING

from ..diagnostics import Report, quoted
from ..reading.nodes import Fields, content
from .changes import Change

if TYPE_CHECKING:
    from .merge import Definition

_WORDING = ("says", "story")
_NOT_CONTENT = ("replaces", "applies", *_WORDING)


def settled(definitions: list[Definition], disablings: list[Change], report: Report) -> list[Change]:
    """The changes to one name, less those of a library that its includer has overridden."""
    kept: list[Definition] = []
    ordered = sorted(_with_options_met(definitions, report), key=_height)
    for index, definition in enumerate(ordered):
        is_moot = any(each.layer is definition.layer and each.verb == "replaced" for each in ordered[index + 1 :])
        beneath = [each for each in kept if each.layer is definition.layer and _height(each) < _height(definition)]
        kept = [each for each in kept if each not in beneath]
        kept.append(_over(beneath[-1], definition, Report() if is_moot else report) if beneath else definition)
    return _with_dropped(kept, disablings, report)


def _with_dropped(definitions: list[Definition], disablings: list[Change], report: Report) -> list[Change]:
    """What a layer disables of its own library stays known, so that whatever calls it does nothing."""
    for index, lent in enumerate(definitions):
        own = [each for each in disablings if (each.layer, each.builds_on) == (lent.layer, lent.builds_on)]
        if lent.library and own:
            disablings = [each for each in disablings if each not in own]
            definitions[index] = replace(lent, disabled=lent.may_be_disabled(own[0], report), span=own[0].span)
    return [*definitions, *disablings]


def _height(definition: Definition) -> float:
    return definition.library.height if definition.library else inf


def _with_options_met(definitions: list[Definition], report: Report) -> list[Definition]:
    """An option that no `include` gives is met by any definition of its name, or else by its default."""
    options = sorted((each for each in definitions if each.is_option), key=lambda each: not _has_default(each))
    if not options:
        return definitions
    option, firm = options[0], [each for each in definitions if not each.is_option]
    if any(each.layer is option.layer or option.outranks(each) for each in firm):
        return [_meeting(option, each) if each.layer is option.layer else each for each in firm]
    if _has_default(option):
        return [option, *firm]
    assert option.library
    library, says = option.library, option.body.prose("says")
    help = f"{says} Give it, as in `- {library.name}: {{{option.name}: …}}`.".strip()
    report.error("missing-key", f"`{library.name}` needs the option `{option.name}`.", library.named_at.span, help)
    return []


def _has_default(option: Definition) -> bool:
    return "is" in option.body


def _meeting(option: Definition, own: Definition) -> Definition:
    if option.library and not own.library:
        option.library.met_at[option.name] = own.span
    if own.kind != "value":
        return replace(own, verb="defined")
    inherited = {key: node for key, node in option.body.items() if key in ("says", "type")}
    parameters = option.parameters if own.parameters is None else own.parameters
    return replace(own, verb="defined", parameters=parameters, body=Fields(own.body.span, inherited | own.body))


def _over(lent: Definition, own: Definition, report: Report) -> Definition:
    """A library's definition, and its includer's of the same name, as one."""
    is_replaced = own.verb == "replaced" or own.is_within_replaced
    if lent.kind != own.kind:
        message = f"`{own.name}` is already the name of one of a library's {lent.kind}s."
        report.error("redefined", message, own.span, "Choose another name.", ("it is defined here", lent.span))
        return lent
    if own.kind == "phase" and not (is_replaced and own.body.keys() - {"replaces"}):
        return _placed(lent, own, report)
    if not is_replaced and own.content != lent.content:
        _report_clash(lent, own, report)
    parameters = lent.parameters if own.parameters is None else own.parameters
    tags = {key: node for key, node in lent.body.items() if key == "tags"}
    own = replace(own, verb=lent.verb, parameters=parameters, body=Fields(own.body.span, tags | own.body))
    if own.kind == "phase" and not lent.parent:
        return own
    return replace(own, position=lent.position, parent=own.parent or lent.parent)


def _report_clash(lent: Definition, own: Definition, report: Report) -> None:
    assert lent.library
    how = "`is:` and `replaces: true`" if own.kind in ("value", "enum") else "`replaces: true`"
    message, span = f"`{lent.library.name}` already defines `{own.name}`.", own.span
    help = f"To override it, give this one {how}. Otherwise choose another name."
    if own.library and own.library.named_at is not lent.library.named_at:
        message = f"`{lent.library.name}` and `{own.library.name}` disagree about `{own.name}`."
        span, help = own.library.named_at.span, f"Define it yourself, with {how}, or do without one of them."
    report.error("redefined", message, span, help, ("the library defines it here", lent.span))


def _placed(lent: Definition, own: Definition, report: Report) -> Definition:
    """Naming a library's phase gives it its place, and may give it keys that it lacks."""
    if clashing := [key for key in own.body if key in lent.body and key not in _WORDING]:
        help = "To write the whole phase yourself, add `replaces: true`. Otherwise remove this."
        message = f"The library's `{own.name}` already has {quoted(clashing)}."
        report.error("redefined", message, own.body.key(clashing[0]).span, help, ("it is defined here", lent.span))
    body = Fields(own.body.span, lent.body | own.body)
    return replace(
        own, verb=lent.verb, body=body, content=content(body, _NOT_CONTENT), parent=own.parent or lent.parent
    )
