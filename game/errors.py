"""The one error that is shown to people rather than programmers."""


class UserError(Exception):
    """Bad input or a machine that cannot play. Its text is one line that names the cause."""
