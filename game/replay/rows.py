"""A run's commands as a table: a row for each tick, and a column for each seat."""

from collections.abc import Iterable

from game.sim.command import AWAY, IDLE, Command, Row, seats_in

Inputs = Iterable[Row | Command]  # a bare command is the row of a player who is alone


def as_row(given: Row | Command) -> Row:
    return (given,) if isinstance(given, Command) else given


def idling(row: Row) -> Row:
    """The same players, doing nothing."""
    return tuple(AWAY if command.away else IDLE for command in row)


def squared(inputs: Inputs) -> list[Row]:
    """Rows that play alike, each with somebody in it, and as wide as the last seat ever used."""
    rows: list[Row] = []
    for row in map(as_row, inputs):
        rows.append(row if seats_in(row) else idling(rows[-1]) if rows else (IDLE,))
    width = max((seats_in(row)[-1] for row in rows), default=1)
    return [row[:width] + (AWAY,) * (width - len(row)) for row in rows]


def most_players(rows: Iterable[Row]) -> int:
    """At any one time."""
    return max((len(seats_in(row)) for row in rows), default=1)
