"""Runs the folder's studies one after another, apart from any page, and keeps their reports."""

from __future__ import annotations

import logging
import threading
from functools import cache
from pathlib import Path

from ....dsl.diagnostics import RuleError
from ...lab.run import Progress, Run
from ...plain_words import plainly
from ...workers import cores
from ..memory import games_folder
from .question import Plan, Question
from .study import ENDING, Study, read_study
from .variants import variant_at
from .wording import in_words, notice_in_words, title_of

_SECONDS_TO_CLOSE = 3
_FEW_GAMES = 100  # which are played sooner than workers start
_WAITING = "Waiting for an earlier study to finish"


class Bench:
    """Each study has a thread, which waits its turn since one study uses every core."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._turn = folder, threading.Lock()
        self._under_way: dict[str, tuple[Run, threading.Thread]] = {}
        stored = {file: read_study(file) for file in sorted(folder.glob(f"*{ENDING}"))}
        self.studies = {each.token: each for each in stored.values() if isinstance(each, Study)}
        self.unreadable = {file: why for file, why in stored.items() if isinstance(why, str)}

    def newest_first(self) -> list[Study]:
        return sorted(self.studies.values(), key=lambda study: -study.asked_at)

    def progress_of(self, study: Study) -> Progress | None:
        """None once it is over."""
        if not (entry := self._under_way.get(study.token)):
            return None
        return Progress("Stopping") if entry[0].is_stopped else entry[0].progress

    def start(self, question: Question, plan: Plan) -> Study:
        study = Study(question, plan.heading, title_of(plan.game))
        run = Run(_jobs_for(question), on_notice=lambda notice: study.notices.append(notice_in_words(notice)))
        thread = threading.Thread(target=self._see_through, args=(study, plan, run), daemon=True)
        self.studies[study.token], self._under_way[study.token] = study, (run, thread)
        self._store(study)
        thread.start()
        return study

    def stop(self, study: Study) -> None:
        if entry := self._under_way.get(study.token):
            entry[0].stop()

    def delete(self, study: Study) -> None:
        study.file_in(self._folder).unlink(missing_ok=True)
        self.studies.pop(study.token, None)

    def close(self) -> None:
        """Each study reports on what it has played, unless it is in a step that cannot be broken off."""
        under_way = [*self._under_way.values()]
        for run, _ in under_way:
            run.stop()
        for _, thread in under_way:
            thread.join(_SECONDS_TO_CLOSE / len(under_way))

    def _see_through(self, study: Study, plan: Plan, run: Run) -> None:
        try:
            if self._wait_for_a_turn(run):
                try:
                    _answer(study, plan, run)
                finally:
                    self._turn.release()
        except RuleError as error:
            study.faults = [*dict.fromkeys(map(plainly, error.diagnostics))]
        except Exception as error:
            logging.getLogger(__name__).exception("A study failed")
            study.faults = [f"goldenrule itself has failed, through no fault of your files: {error!r}"]
        study.stopped_after = run.games if run.is_stopped else None
        self._store(study)
        del self._under_way[study.token]

    def _wait_for_a_turn(self, run: Run) -> bool:
        while not run.is_stopped:
            if self._turn.acquire(timeout=0.2):
                return True
            run.tell(_WAITING)
        return False

    def _store(self, study: Study) -> None:
        try:
            study.write(self._folder)
        except OSError as error:
            notice = f"This report cannot be kept ({error.strerror}). Save it before the studio stops."
            study.notices += [notice] * (notice not in study.notices)


def _jobs_for(question: Question) -> int:
    """A lone job plays in this process, where it holds up the pages and cannot be stopped in mid-game."""
    is_brief = question.games <= _FEW_GAMES and "search" not in question.seats
    return 1 if is_brief else max(2, cores())


def _answer(study: Study, plan: Plan, run: Run) -> None:
    with run:
        findings = plan.study(run)
    if plan.knob and findings.to_copy:
        study.variant = variant_at(plan.knob, findings.data["value"])
    if run.games or not run.is_stopped:
        study.findings = in_words(findings, plan.game)


@cache
def bench() -> Bench:
    return Bench(games_folder())
