"""Words for days, amounts and logged foods."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from bot.i18n import ENGLISH, catalog, say
from bot.messages import escape
from bot.nutrition.diary.entries import ADJUSTED, GIVEN, PHOTOGRAPHED, Entry, weight_of
from bot.nutrition.model import Item, Total

_FRACTIONS = {0.25: "¼", 0.33: "⅓", 0.5: "½", 0.67: "⅔", 0.75: "¾"}
_COUNTABLE = re.compile(
    "cup|bowl|plate|slice|piece|serving|can|bottle|handful|scoop|(?:table|tea)?spoon|mug|pint|shot|bar|stick|link|bag"
    "|glass|sandwich|box|pot"
)


def number(value: float) -> str:
    """Whole from 10 up, since no table is more exact than that."""
    return f"{value:,.0f}" if abs(value) >= 10 else f"{value:.1f}".removesuffix(".0")


def _count(value: float) -> str:
    whole, part = divmod(round(value, 2), 1)
    fraction = _FRACTIONS.get(round(part, 2))
    return f"{int(whole) or ''}{fraction}" if fraction and 0 <= whole < 10 else number(value)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@dataclass(frozen=True, slots=True)
class Words:
    language: str
    today: date
    shows_figures: bool = True  # of calories and other nutrients

    def say(self, key: str, **values: object) -> str:
        return say(self.language, f"diary.{key}", **values)

    def listed(self, names: Iterable[str]) -> str:
        return say(self.language, "list.separator").join(names)

    def quoted(self, names: Iterable[str]) -> str:
        return self.listed(self.say("quoted", text=escape(name)) for name in names)

    def weekday(self, day: date) -> str:
        return self.say("chart.weekdays").split()[day.weekday()]

    def short_date(self, day: date) -> str:
        month = self.say("chart.months").split()[day.month - 1]
        return self.say("chart.date", month=month, day=day.day)

    def day(self, day: date) -> str:
        if near := {0: "today", 1: "yesterday"}.get((self.today - day).days):
            return self.say(f"day.{near}")
        written = self.short_date(day) if day.year == self.today.year else day.isoformat()
        return self.say("day.other", weekday=self.weekday(day), date=written)

    def meal(self, entry: Entry) -> str:
        slot = self.say(f"slot.{entry.slot}")
        key = {0: "today", 1: "yesterday"}.get((self.today - entry.day).days, "other")
        return self.say(f"meal.{key}", slot=slot, day=self.day(entry.day))

    def amount(self, total: Total, nutrient: str) -> str:
        """The figure alone, without its unit."""
        if nutrient not in total.amounts:
            return self.say("unknown")
        figure = number(
            round(value) if (value := total.amounts[nutrient]) and nutrient == "energy_kcal" else value
        )
        return self.say("at_least", amount=figure) if nutrient in total.partial else figure

    def unit(self, nutrient: str) -> str:
        return self.say(f"unit.{nutrient.rpartition('_')[2]}")

    def energy(self, total: Total) -> str | None:
        if not self.shows_figures or "energy_kcal" not in total.amounts:
            return None
        key = "energy.at_least" if "energy_kcal" in total.partial else "energy.about"
        return self.say(key, kcal=f"{total.amounts['energy_kcal']:,.0f}")

    def portion(self, item: Item) -> str:
        grams, serving = weight_of(item), item.food.serving
        if item.unit in ("g", "ml") and item.count:
            return f"{number(item.count)} {item.unit}"
        count = item.count or (item.grams / serving.grams if serving else None)
        unit = label = (item.unit or "").split(",")[0].split(" (")[0]
        if unit in ("", "serving") or unit.isascii() != (self.language == ENGLISH):
            unit = self.say("serving")
        if count and count > 1 and _COUNTABLE.fullmatch(unit):
            unit += "es" if unit in ("glass", "sandwich", "box") else "s"
        is_the_food = item.food.name.lower() in (label.lower(), (item.unit or "").lower())
        unit = self.say("piece") if is_the_food else escape(unit)
        measured = f"{_count(count)} {unit}".strip() if count else None
        if not (measured and grams):
            return measured or f"{number(item.grams)} g"
        return self.say("portion", measure=measured, grams=number(grams))

    def food(self, item: Item) -> str:
        name = capital(escape(item.food.name_in(self.language)))
        return self.say("food", name=name, portion=self.portion(item))

    def line(self, item: Item) -> str:
        kcal = item.nutrients.get("energy_kcal")
        energy = self.say("energy.unknown") if kcal is None else self.say("energy.exact", kcal=f"{kcal:,.0f}")
        is_given = GIVEN in item.food.tags
        marks = {
            "given": is_given and self.shows_figures,
            "assumed": item.count is None and not is_given,
            "photo": PHOTOGRAPHED in item.food.tags,
            "recipe": bool(item.food.ingredients) and not is_given,
            "adjusted": ADJUSTED in item.food.tags,
        }
        notes = self.listed(self.say(f"note.{name}") for name, applies in marks.items() if applies)
        text = f"• {self.food(item)}" + (f" · {energy}" if self.shows_figures else "")
        return text + (self.say("notes", notes=notes) if notes else "")

    def lines(self, entry: Entry) -> list[str]:
        unknown = (self.say("unknown_line", name=self.quoted([name])) for name in entry.unknown)
        return [*map(self.line, entry.items), *unknown]

    def names(self, entry: Entry) -> str:
        return escape(
            self.listed([*(item.food.name_in(self.language) for item in entry.items), *entry.unknown])
        )

    def tables(self, items: Sequence[Item]) -> str | None:
        known = catalog(self.language)
        sources = dict.fromkeys(item.food.source for item in items)
        names = [known.get(f"diary.source.{source}") or escape(source) for source in sources]
        return self.say("sources", tables=self.listed(names)) if names and self.shows_figures else None
