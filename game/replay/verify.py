"""Checking a replay by playing it again."""

from game.replay.model import Replay
from game.replay.recording import record


def objection_to(replay: Replay, claimed_ticks: int) -> str | None:
    """Why the replay is not to be believed, or None if it is true."""
    if (held := len(replay.rows)) != claimed_ticks:
        return f"it claims {claimed_ticks} ticks, and holds {held} ticks of inputs"
    recording = record(replay.level, replay.rows, replay.tuning)
    finish, ghost = recording.world.progress.finish_tick, recording.replay().ghost
    if finish is None:
        return "its inputs do not reach the goal"
    if finish != claimed_ticks:
        return f"it claims {claimed_ticks} ticks, and its inputs take {finish}"
    if ghost.splits != replay.ghost.splits:
        return "its splits are not the ones that its inputs give"
    if ghost != replay.ghost:
        return "its positions are not the ones that its inputs give"
    return None
