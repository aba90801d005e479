"""The photo models, kept warm behind a queue."""


class Vision:
    def __init__(self, services: object) -> None:
        self._services = services

    async def warm_up(self) -> None:
        pass

    async def close(self) -> None:
        pass
