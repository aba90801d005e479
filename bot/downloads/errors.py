"""A failure that may pass, for every client that tries again."""

from bot.errors import DownloadError


class PassingError(DownloadError):
    """Worth another try after a pause."""

    def __init__(self, cause: str, *, pause_s: float = 0, is_outage: bool = False) -> None:
        super().__init__(cause)
        self.pause_s = pause_s
        self.is_outage = is_outage  # of the whole server, not of one page
