"""What a follower does about each verb. Any that is not here is a reason to take to its bubble."""

from dataclasses import replace

from game.level.things import Hint, Verb

# These can be begun from anywhere on the way, so it may hop out of its bubble in one.
OPEN: frozenset[Verb] = frozenset({
    "run", "dash", "dodge", "stand", "explore", "swim", "surf", "drift",
    "walk", "hop", "linger", "seek", "dive", "glide",
})  # fmt: skip
# These begin where the last one ended.
_EXACT: frozenset[Verb] = frozenset({
    "jump", "drop", "climb", "crawl", "kick", "ooze", "slide", "slam", "wait", "ride", "swing",
    "cork", "skip", "rise", "sink", "vault", "launch", "cling",
    "grab", "hover", "shin", "leap", "bounce", "mill", "shoot", "leapfrog",
})  # fmt: skip
# A pilot does these for everybody. The follower lets it, and then goes on.
ERRANDS: frozenset[Verb] = frozenset({
    "collect", "split", "call", "leave", "resize", "herd",
    "expect", "outlast", "throw", "press", "heed", "meet",
})  # fmt: skip
# Getting no nearer in one of these is no sign of being stuck.
WAITS: frozenset[Verb] = frozenset({"wait", "ride", "cling", "drift", "stand", "linger", "hop"})


def without_delay(hint: Hint) -> Hint:
    """A follower has spent the pilot's pauses waiting behind it."""
    return replace(hint, size=0.0) if hint.do in ("stand", "linger") else hint


def can_follow(hint: Hint) -> bool:
    return hint.do in OPEN or hint.do in _EXACT or hint.do in ERRANDS
