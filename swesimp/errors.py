"""The one exception that swesimp raises on purpose."""


class SwesimpError(Exception):
    """A fault that the user can put right. The message says what failed and what to do."""
