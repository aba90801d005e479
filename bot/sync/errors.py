"""Why a source gave no notices. Each message names the cause, for the operator."""

from bot.errors import DownloadError


class PassingError(DownloadError):
    """Worth another try after a pause."""

    def __init__(self, cause: str, *, pause_s: float = 0, is_outage: bool = False) -> None:
        super().__init__(cause)
        self.pause_s = pause_s
        self.is_outage = is_outage  # of the whole server, not of one page


class OutageError(DownloadError):
    """Nothing more is asked of this server during this sync."""


class LayoutError(DownloadError):
    """The page arrived, and does not hold what it should."""


class AlreadySyncingError(Exception):
    """A sync is running, here or in another process."""
