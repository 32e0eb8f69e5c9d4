"""The right to run a database's jobs, which one server has at a time.

It is a lock that lasts as long as a connection, so a server that is killed leaves nothing to clear.
"""

import time

import sqlalchemy as sa

from cmsim_services.store.errors import UnavailableError
from cmsim_traces.errors import CmsimError

_SERVER_LOCK = 0x636D73696D32  # any number that all cmsim servers share
_HANDOVER_SECONDS = 3  # in which a server that has just been killed loses its lock
# With these PostgreSQL notices in half a minute, and not in two hours, that a server's machine is gone.
_KEEPALIVES = "SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3"


class TakenError(CmsimError):
    """Another server has the lease."""


class Lease:
    """It is not thread-safe."""

    def __init__(self, engine: sa.Engine) -> None:
        self._url = engine.url
        self._is_sqlite = engine.name == "sqlite"
        if self._is_sqlite:  # it locks only whole files, so the lease is a file of its own
            url = engine.url.set(database=f"{engine.url.database}.lease")
            options: dict[str, object] = {"timeout": 0, "check_same_thread": False}
        else:
            url = engine.url
            options = {"connect_timeout": 5}
        self._engine = sa.create_engine(
            url, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT", connect_args=options
        )
        self._connection: sa.Connection | None = None

    def take(self) -> None:
        """Take the lease as a server starts, or raise TakenError."""
        deadline = time.monotonic() + _HANDOVER_SECONDS
        while True:
            try:
                return self.keep()
            except TakenError:
                if time.monotonic() > deadline:
                    raise
            time.sleep(0.1)

    def keep(self) -> None:
        """Make sure that this server has the lease, which it loses when PostgreSQL restarts."""
        if self._is_held():
            return
        self.close()
        try:
            self._connection = self._engine.connect()
            is_locked = self._lock(self._connection)
        except sa.exc.DBAPIError as error:
            self.close()
            raise UnavailableError(
                f"the database is unavailable: {str(error.orig).splitlines()[0]}"
            ) from None
        if not is_locked:
            self.close()
            raise TakenError(
                f"another `cmsim serve` is running on the database {self._url}, and two would do each job "
                "twice; stop that one, or add workers to it, or give this one a database of its own"
            )

    def close(self) -> None:
        if self._connection:
            self._connection.invalidate()  # unlike `close`, it sends nothing to a database that may be gone
            self._connection = None

    def _is_held(self) -> bool:
        if not self._connection:
            return False
        try:
            self._connection.execute(sa.select(1))
        except sa.exc.DBAPIError:
            return False
        return True

    def _lock(self, connection: sa.Connection) -> bool:
        if not self._is_sqlite:
            connection.exec_driver_sql(_KEEPALIVES)
            return bool(connection.scalar(sa.select(sa.func.pg_try_advisory_lock(_SERVER_LOCK))))
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = OFF")
            connection.exec_driver_sql("BEGIN EXCLUSIVE")
        except sa.exc.OperationalError as error:
            if getattr(error.orig, "sqlite_errorname", "") != "SQLITE_BUSY":
                raise
            return False
        return True
