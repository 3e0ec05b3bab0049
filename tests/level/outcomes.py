"""For tests in which a file may fairly be either read or refused."""

from game.errors import UserError


def outcome_of(read):
    """The level and None, or None and the one line that refuses it."""
    try:
        return read(), None
    except UserError as error:
        message = str(error)
    assert "\n" not in message
    return None, message
