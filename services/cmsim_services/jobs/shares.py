"""Which job gets the next free thread."""

from collections import Counter
from collections.abc import Iterable


class Shares:
    """Gives jobs equal numbers of threads, and where threads are too few for that, equal time on them."""

    def __init__(self) -> None:
        self._seconds: dict[str, float] = {}  # by active job, the oldest first
        # What a job that had always had its equal share would have used. A new job starts from here, so
        # that it neither waits for the older ones nor holds them up until it has caught up.
        self._equal_share = 0.0

    @property
    def jobs(self) -> list[str]:
        return list(self._seconds)

    def set_jobs(self, active: Iterable[str]) -> None:
        self._seconds = {job: self._seconds.get(job, self._equal_share) for job in active}

    def charge(self, job: str, seconds: float) -> None:
        """Note that a job has held a thread for so long.

        One that has fallen behind, as behind another's long point, goes first but saves up nothing. Otherwise
        every new job would wait until it had caught up.
        """
        if job in self._seconds:
            self._seconds[job] = max(self._seconds[job], self._equal_share) + seconds
            self._equal_share += seconds / len(self._seconds)

    def next_of(self, candidates: Iterable[str], running: Iterable[str]) -> str:
        """The candidate whose turn it is. `running` names the job of each task that has a thread."""
        threads = Counter(running)
        return min(candidates, key=lambda job: (threads[job], self._seconds[job]))
