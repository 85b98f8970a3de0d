"""Says how to add one of the package's extras."""

from __future__ import annotations

import sys


def how_to_install(extra: str) -> str:
    """This Python's pip finds goldenrule installed, whether from a clone, a wheel or git, and adds only the extra."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f'Install goldenrule with its extra `{extra}`: `{python} -m pip install "goldenrule[{extra}]"`.'
