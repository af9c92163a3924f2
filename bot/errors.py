"""Trouble that only the operator can mend."""


class OperatorError(Exception):
    """Its message says in one line what is wrong, and holds no secret."""
