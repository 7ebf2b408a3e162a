"""Failures whose message is written for the user."""


class VoicesimError(Exception):
    """Shown as it is, without a traceback."""


class InvalidError(VoicesimError):
    """A file, setting or request is wrong."""


class NotFoundError(VoicesimError):
    """The thing does not exist, or is not this user's to see."""


class ForbiddenError(VoicesimError):
    """This user may not do that."""


class ConflictError(VoicesimError):
    """The request does not fit the present state, such as a turn in an ended session."""


class EngineError(VoicesimError):
    """A model failed, hung or could not be reached."""
