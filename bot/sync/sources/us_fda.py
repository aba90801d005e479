"""The US FDA's food recalls."""

from bot.sync.sources.base import Source


class Recalls(Source):
    name = "us-fda-recalls"
    kind = "recall"

    def __init__(self, base: str) -> None:
        self.feed_url = f"{base}/about-fda/contact-fda/stay-informed/rss-feeds/food-safety-recalls/rss.xml"
