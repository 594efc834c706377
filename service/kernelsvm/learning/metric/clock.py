"""How far learning is: by its steps, or by the time once that runs out sooner."""

import time
from collections.abc import Callable


class Clock:
    """For `n_steps` in all, taken in one stage or several. `done` goes from 0 to 1 in each."""

    def __init__(self, seconds: float, progress: Callable[[float], None] | None, n_steps: int) -> None:
        self.was_hurried, self.done = False, 0.0
        self._end, self._progress, self._n_steps = time.monotonic() + seconds, progress, n_steps
        self._n_earlier = self._n_planned = 0

    def begin(self, n_steps: int) -> None:
        """The stage gets its share of the time that is left."""
        self._n_earlier, self._n_planned = self._n_earlier + self._n_planned, n_steps
        self.done, self._n_taken, self._began = 0.0, 0, time.monotonic()
        self._seconds = max(self._end - self._began, 1e-9) * n_steps / (self._n_steps - self._n_earlier)

    def tick(self) -> None:
        self._n_taken += 1
        # The first half of the time is free, so that a budget that suffices changes nothing.
        by_steps, by_time = (
            self._n_taken / self._n_planned,
            2 * (time.monotonic() - self._began) / self._seconds - 1,
        )
        self.was_hurried |= by_time > by_steps
        self.done = min(max(by_steps, by_time), 1.0)
        if self._progress:
            self._progress((self._n_earlier + self.done * self._n_planned) / self._n_steps)
