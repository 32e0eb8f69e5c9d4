"""Why the store refuses something."""

from cmsim_traces.errors import CmsimError, InputError


class NotFoundError(InputError):
    pass


class ConflictError(InputError):
    pass


class UnavailableError(CmsimError):
    """The database does not answer."""
