"""The `tournament` command, and those under it."""

from __future__ import annotations

import click

from . import player_commands, rehearse_command, round_commands, sheet_commands, table_commands


class _InTheOrderOfADay(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(cls=_InTheOrderOfADay)
def tournament() -> None:
    """Run an event's day: players, pairings, results and standings.

    EVENT is an event file with a `tournament`. The day is kept beside it, in a file that ends in .sqlite.
    """


for _module in (player_commands, round_commands, table_commands, sheet_commands, rehearse_command):
    for _command in vars(_module).values():
        if isinstance(_command, click.Command):
            tournament.add_command(_command)
