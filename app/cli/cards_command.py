"""The `cards` command. The output file's ending chooses what is made."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from ...dsl import limits
from ...dsl.diagnostics import Diagnostic, RuleError
from ...dsl.files import read_bytes, write_whole
from ...dsl.reading.assets import Asset
from ...dsl.reading.nodes import Text
from ...dsl.wording import counted, printable
from ...interpreter.api import Engine, engine_of
from .options import FILE, Rules, output_option, takes_rules
from .output import check_outputs, notice, print_diagnostics, publish

if TYPE_CHECKING:
    from ..paper.print_run import PrintRun

_DRAWN = (".pdf", ".png", ".zip", ".json")
_ONLY_FOR = {
    "paper": (".pdf",), "backs": (".pdf",), "shift_backs": (".pdf",), "sheets_at": (".json",),
    "size": _DRAWN, "font": _DRAWN, "anyway": _DRAWN, "changed_since": _DRAWN,
}  # fmt: skip
_MOST_FAULTS = 20
_SHIFT = click.FloatRange(-5, 5)


@dataclass(frozen=True)
class _Wishes:
    """The options of what is drawn."""

    paper: str
    backs: bool
    shift_backs: tuple[float, float] | None
    size: str | None
    font: tuple[Path, ...]
    changed_since: Path | None
    sheets_at: str | None
    anyway: bool


@click.command()
@takes_rules
@click.option("--deck", "decks", metavar="FILE", multiple=True, help="Only this deck list's cards, in its numbers.")
@click.option("--copies", type=click.IntRange(1, limits.PRINTED_CARDS), metavar="N", help="This many of each card.")
@click.option("--paper", type=click.Choice(["A4", "Letter"], case_sensitive=False), default="A4", help="[default: A4]")
@click.option("--backs", is_flag=True, help="Follow each page with its backs, to print on both sides.")
@click.option("--shift-backs", type=(_SHIFT, _SHIFT), metavar="RIGHT DOWN", help="Move the backs, in millimetres.")
@click.option("--size", metavar="SIZE", help="poker, bridge, mini, tarot, or millimetres as in 59x86. [default: poker]")
@click.option("--font", metavar="FILE", type=FILE, multiple=True, help="Set the cards in this font.")
@click.option("--changed-since", metavar="PDF", type=FILE, help="Only the cards that differ from this earlier print.")
@click.option("--sheets-at", metavar="URL", help="The web folder where you will put Tabletop Simulator's sheets.")
@click.option("--anyway", is_flag=True, help="Go on if a picture or a character is missing, or text is too small.")
@output_option
def cards(rules: Rules, decks: tuple[str, ...], copies: int | None, output: Path | None, **options: Any) -> None:
    """Print the cards with errata applied and bans marked.

    The output is sheets to cut out (.pdf or .html), a picture of each card (.png, or all in a .zip), a deck for
    Tabletop Simulator (.json), or a spreadsheet (.csv).
    """
    wishes = _Wishes(**options)
    ending = output.suffix.lower() if output else ".pdf" if wishes.changed_since else ".csv"
    _check_options(ending, wishes)
    engine = engine_of(rules.load(every_ban=True))
    counts = _counts(engine, decks, copies)
    inputs = [*engine.files(), *map(Path, decks)]
    if ending in _DRAWN:
        _draw(engine, counts, wishes, output, inputs)
    else:
        _list(engine, counts, output, inputs)


def _check_options(ending: str, wishes: _Wishes) -> None:
    if ending not in (endings := (".csv", ".html", *_DRAWN)):
        raise click.BadParameter(f"the file's name must end in {' or '.join(endings)}.", param_hint="--output")
    for option, fitting in _ONLY_FOR.items():
        is_given = click.get_current_context().get_parameter_source(option) is not ParameterSource.DEFAULT
        if is_given and ending not in fitting:
            raise click.UsageError(f"--{option.replace('_', '-')} needs an output that ends in {' or '.join(fitting)}.")
    if wishes.sheets_at is not None and not wishes.sheets_at.startswith(("https://", "http://")):
        raise click.BadParameter("the address must start with https:// or http://.", param_hint="--sheets-at")


def _counts(engine: Engine, decks: Sequence[str], copies: int | None) -> Mapping[str, int] | None:
    """None leaves it to the pool."""
    listed = Counter[str]()
    for report in map(engine.check_deck, decks):
        listed.update(report.cards)
        for note in report.notes:
            notice(note)
    if copies:
        pool = [card.name for card in (*engine.rules.cards, *engine.rules.drafts)]
        return dict.fromkeys(listed if decks else pool, copies)
    return listed if decks else None


def _list(engine: Engine, counts: Mapping[str, int] | None, output: Path | None, inputs: list[Path]) -> None:
    from ..publish import card_sheets
    from ..publish.deck_entries import barred_cards

    chosen = engine.rules, counts, barred_cards(engine)
    page = partial(card_sheets.as_page, *chosen, warn=_warn)
    publish(output, inputs, {".csv": partial(card_sheets.as_spreadsheet, *chosen), ".html": page})


def _draw(
    engine: Engine, counts: Mapping[str, int] | None, wishes: _Wishes, output: Path | None, inputs: list[Path]
) -> None:
    from ..paper.page_grid import card_size
    from ..paper.print_run import pool_counts, pool_remarks, print_run
    from ..paper.reprints import Inventory, read_inventory, reprint

    since = wishes.changed_since
    inputs = [*inputs, *wishes.font, *filter(None, [since]), *_pictures_of(engine)]
    check_outputs([output], inputs)
    earlier = read_inventory(str(since), read_bytes(since, limits.PDF_BYTES)) if since else None
    size = earlier.size if earlier and wishes.size is None else card_size(wishes.size or "poker")
    for remark in pool_remarks(engine.rules) if counts is None else ():
        notice(remark)
    fonts = tuple(Asset(Text.given(str(each), "--font"), Path(), (each.resolve().parent,)) for each in wishes.font)
    whole = run = print_run(engine, pool_counts(engine.rules) if counts is None else counts, size, fonts)
    if earlier:
        changes = reprint(str(since), earlier, Inventory.of(whole))
        click.echo(printable("\n".join(changes.lines())))
        run = whole.only(changes.to_print)
    if output and run.proofs:
        _write(run, whole, wishes, output, inputs)
    elif output:
        notice(f"{output} was not written.")


def _pictures_of(engine: Engine) -> list[Path]:
    rules = engine.rules
    assets = [*(card.entry.art for card in (*rules.cards, *rules.drafts)), rules.hints.back]
    return list(dict.fromkeys(asset.path for asset in assets if asset))


def _write(run: PrintRun, whole: PrintRun, wishes: _Wishes, output: Path, inputs: list[Path]) -> None:
    has_backs = wishes.backs or wishes.shift_backs is not None
    faults = run.faults(with_back=has_backs or output.suffix.lower() != ".pdf")
    if faults and not wishes.anyway:
        count = f"{counted(len(faults), 'problem')}{f', of which {_MOST_FAULTS} follow' * (len(faults) > _MOST_FAULTS)}"
        notice(f"Nothing was written: the cards have {count}. --anyway prints them as they are.")
        raise RuleError(faults[:_MOST_FAULTS])
    _warn(faults)
    files = _files(run, whole, replace(wishes, backs=has_backs), output)
    check_outputs((path for path in files if path.exists()), inputs)
    for path, data in files.items():
        write_whole(path, data)
    wrote = str(output) if list(files) == [output] else f"{counted(len(files), 'file')} in {output.parent.resolve()}"
    notice(f"Wrote {wrote}: {counted(run.total, 'card')}.")


def _files(run: PrintRun, whole: PrintRun, wishes: _Wishes, output: Path) -> dict[Path, bytes]:
    from ..paper import card_pictures, tabletop
    from ..paper.pdf_sheets import PageSetup, as_pdf
    from ..paper.reprints import Inventory

    ending, prefix = output.suffix.lower(), f"{output.stem}-"
    if ending == ".pdf":
        setup = PageSetup(wishes.paper, wishes.backs, wishes.shift_backs or (0, 0))
        return {output: as_pdf(run, setup, Inventory.of(whole))}
    if ending == ".zip":
        return {output: card_pictures.as_zip(card_pictures.as_pictures(run, prefix))}
    if ending == ".png":
        return {output.with_name(name): data for name, data in card_pictures.as_pictures(run, prefix).items()}
    locate = tabletop.on_the_web(wishes.sheets_at) if wishes.sheets_at else tabletop.in_folder(output.parent)
    deck = tabletop.as_tabletop_deck(run, output.stem, locate)
    sheets = {output.with_name(name): data for name, data in deck.pictures.items()}
    return sheets | {output.with_suffix(".png"): deck.thumbnail, output: deck.saved_object}


def _warn(faults: Sequence[Diagnostic]) -> None:
    print_diagnostics([replace(each, severity="warning") for each in faults[:_MOST_FAULTS]], err=True)
    if faults[_MOST_FAULTS:]:
        notice(f"… and {len(faults) - _MOST_FAULTS:,} more.")
