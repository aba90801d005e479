"""Leave a failing server alone, so that it does not cost every turn its timeout."""

import logging
import time

log = logging.getLogger(__name__)

PAUSE_AFTER_FAILURE_S = 30
FAILURES_IN_A_ROW = 3


class Breaker:
    def __init__(self, name: str) -> None:
        self.clock = time.monotonic
        self._name = name
        self._failures = 0
        self._paused_at: float | None = None

    @property
    def is_open(self) -> bool:
        return self._paused_at is not None and self.clock() - self._paused_at < PAUSE_AFTER_FAILURE_S

    def admits(self) -> bool:
        """After a pause, one call goes through to try the server."""
        if self.is_open:
            return False
        if self._paused_at is not None:
            self._paused_at = self.clock()
        return True

    def failed(self, cause: str, *, is_silent: bool = False) -> None:
        """A server that says nothing until the timeout is paused at once."""
        if not self._failures:
            log.warning(
                "The model '%s' failed (%s); answering without it until it is back.", self._name, cause
            )
        self._failures += 1
        if is_silent or self._failures >= FAILURES_IN_A_ROW:
            self._paused_at = self.clock()

    def succeeded(self) -> None:
        if self._failures:
            log.info("The model '%s' is back.", self._name)
        self._failures, self._paused_at = 0, None
