"""Why a source gave no notices. Each message names the cause, for the operator."""

from bot.errors import DownloadError


class OutageError(DownloadError):
    """Nothing more is asked of this server during this sync."""


class LayoutError(DownloadError):
    """The page arrived, and does not hold what it should."""


class AlreadySyncingError(Exception):
    """A sync is running, here or in another process."""
