"""A feed that the operator adds. Its links are shown, and never followed."""

from bot.sync.addresses import digest, host_of
from bot.sync.sources.base import Source

PREFIX = "feed:"


class AddedFeed(Source):
    is_built_in = False

    def __init__(self, url: str) -> None:
        self.name = f"{PREFIX}{host_of(url)}:{digest(url)[:6]}"  # its path may hold a key
        self.feed_url = url
