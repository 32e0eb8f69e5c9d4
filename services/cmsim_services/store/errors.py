"""Why the store refuses something."""

from cmsim_traces.errors import CmsimError, InputError


class NotFoundError(InputError):
    """No stored trace or job has the given name or id."""


class ConflictError(InputError):
    """The request is at odds with what is stored, as when it deletes a trace that a study uses."""


class UnavailableError(CmsimError):
    """The database does not answer."""
