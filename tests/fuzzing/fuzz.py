"""Fuzzes one target of `targets.py` with Atheris: `python tests/fuzzing/fuzz.py deck_list 600`.

It carries on past a finding, and keeps one input for each place that fails, in the working folder.
"""

import signal
import sys
import tempfile
import traceback
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parents[1]))
with atheris.instrument_imports(include=["goldenrule"]):
    import goldenrule
    import goldenrule.dsl.decklists.deck_reader  # else it is imported later, and not instrumented
    from fuzzing import targets

PATIENCE = 20  # seconds of CPU time for one input


def give_up(*_):
    raise TimeoutError


def attempt(data):
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
    try:
        target(data)
    except goldenrule.RuleError as error:
        assert str(error)
    except Exception as error:
        last = traceback.extract_tb(error.__traceback__)[-2 if isinstance(error, TimeoutError) else -1]
        place = "rules" if last.filename.startswith("<") else f"{Path(last.filename).stem}-{last.lineno}"
        finding = Path(f"{target.__name__}-{type(error).__name__}-{place}.input")
        if not finding.exists():
            finding.write_bytes(data)
            traceback.print_exc(limit=-4)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)


if __name__ == "__main__":
    target, corpus = getattr(targets, sys.argv[1]), Path(tempfile.mkdtemp())
    for number, seed in enumerate(targets.SEEDS[target]()):
        (corpus / str(number)).write_bytes(seed)
    signal.signal(signal.SIGVTALRM, give_up)
    atheris.Setup([sys.argv[0], str(corpus), f"-max_total_time={sys.argv[2]}", "-rss_limit_mb=3000"], attempt)
    atheris.Fuzz()
