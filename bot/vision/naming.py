"""Score embeddings against the dishes, and against what is not food."""

from collections.abc import Callable, Sequence

import numpy as np

from bot.vision.arrays import Floats, softmax, unit
from bot.vision.lessons import Lessons
from bot.vision.menu import Menu, phrase

_SCALE = 112  # SigLIP's own, from a cosine to a log of odds
_CHINESE_SHARE = 0.3
_UNHEARD_OF = 0.002  # the chance of a taught dish whose name means nothing to the model
_KINSHIP = 0.3
_SUBJECT_MARGIN = 1.0  # the longer list of dishes wins by this much by chance


def inherited(chances: Floats, menu: Menu) -> Floats:
    """A dish with a name of the operator's own starts as a rival of the dishes that it resembles."""
    return np.array([_KINSHIP * chances[list(kin)].sum() for kin in menu.kin])


class Namer:
    def __init__(
        self,
        menu: Menu,
        embed: Callable[[Sequence[str]], Floats],
        lessons: Lessons | None = None,
        *,
        is_multilingual: bool = True,
    ) -> None:
        self.menu, self.lessons = menu, lessons
        looks = menu.looks
        others = (looks.plates, looks.bowls, looks.surroundings, looks.other_subjects)
        lists = [
            [dish.phrases[0] for dish in menu.dishes],
            [dish.phrases[is_multilingual] for dish in menu.dishes],
            *([phrase(thing) for thing in things] for things in others),
        ]
        vectors = embed([text for texts in lists for text in texts])
        english, chinese, *self._others = np.split(vectors, np.cumsum([len(texts) for texts in lists[:-1]]))
        self._dishes = unit((1 - _CHINESE_SHARE) * english + _CHINESE_SHARE * chinese)
        self.priors = np.array([dish.prior for dish in menu.dishes], np.float32)
        self._shown_as = np.array(menu.shown_as)

    def resemblance(self, embeddings: Floats) -> Floats:
        """To each dish's name alone."""
        return _SCALE * (embeddings @ self._dishes.T)

    def chances(self, embedding: Floats, expected: Floats) -> Floats:
        """Dishes that look alike pool their chances in the one that is shown."""
        each = softmax(self.resemblance(embedding) + expected)
        chances = np.bincount(self._shown_as, each, len(each)).astype(np.float64)
        taught = chances[len(chances) - self.menu.taught :]
        taught += _UNHEARD_OF + inherited(chances, self.menu)
        if self.lessons:
            taught *= np.exp(self.lessons.scores(embedding))
        shares: Floats = chances / chances.sum()
        return shares

    def setting(self, embeddings: Floats) -> tuple[Floats, Floats, Floats]:
        """How much each is like a plate, a bowl, and the surroundings."""
        plate, bowl, around = (_SCALE * (embeddings @ things.T).max(1) for things in self._others[:3])
        return plate, bowl, around

    def foodness(self, views: Floats) -> Floats:
        """Above 0 where a view is of food, more than of any other subject."""
        food = (self.resemblance(views) + np.minimum(self.priors, 0)).max(1)
        if self.lessons:
            food += self.lessons.scores(views).max(1).clip(0)
        lead: Floats = food - _SCALE * (views @ self._others[3].T).max(1) - _SUBJECT_MARGIN
        return lead
