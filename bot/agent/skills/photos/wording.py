"""Word a photographed meal."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bot.agent.citations import as_evidence, cite
from bot.agent.skills.diary.wording import capital, number
from bot.agent.skills.photos import judging
from bot.agent.skills.photos.desk import Desk
from bot.agent.skills.photos.draft import Dish, Draft
from bot.messages import Button, Reply, escape
from bot.nutrition.scoring import by_group

_MACROS = ("protein_g", "carbohydrate_g", "fat_g", "sodium_mg")
_MOST_NAME_BUTTONS = 6


def energy(desk: Desk, draft: Draft) -> str | None:
    """To the nearest ten, as a photo allows no better."""
    total = draft.total
    if not desk.diary.words.shows_figures or "energy_kcal" not in total.amounts:
        return None
    kcal, low, high = (
        f"{round(f, -1 if f >= 50 else 0):,.0f}" for f in (total.amounts["energy_kcal"], *draft.energy_range)
    )
    about = desk.diary.say(
        "energy.at_least" if total.partial & {"energy_kcal"} else "energy.about", kcal=kcal
    )
    return about if low == high else desk.say("range", energy=about, low=low, high=high)


def line(desk: Desk, dish: Dish) -> str:
    words, item = desk.diary.words, dish.item
    name = capital(escape(item.food.name_in(desk.language)))
    portion = words.portion(item) if item.count or dish.photo is None else f"{number(item.grams)} g"
    text = f"({dish.number}) " + words.say("food", name=name, portion=portion)
    if not item.food.id:
        text += f" · {desk.say('uncounted')}"
    elif words.shows_figures and (kcal := item.nutrients.get("energy_kcal")) is not None:
        text += " · " + words.say("energy.exact", kcal=f"{kcal:,.0f}")
    if dish.is_doubtful:
        others = [escape(guess.food.name_in(desk.language)) for _, guess in dish.others]
        text += desk.say("doubt", names=words.listed(others)) if others else desk.say("doubt_alone")
    return text


def _listing(desk: Desk, draft: Draft) -> str:
    words, total = desk.diary.words, draft.total
    heading = capital(words.say("heading.offered", meal=words.meal(draft.entry(desk.now))))
    about = energy(desk, draft)
    lines = [words.say("headed", heading=heading, energy=about) if about else heading]
    lines += (line(desk, dish) for dish in draft.dishes)
    limited = [str(target.name) for target in desk.diary.targets if target.source == "clinician"]
    shown = dict.fromkeys([*(_MACROS if words.shows_figures else ()), *limited])
    figures = [
        f"{words.say(f'nutrient.{name}')} {words.amount(total, name)} {words.unit(name)}"
        for name in shown
        if name in total.amounts and name != "energy_kcal"
    ]
    return "\n".join([*lines, *filter(None, [capital(" · ".join(figures))])])


def _seen_twice(desk: Desk, draft: Draft) -> str | None:
    first: dict[str, Dish] = {}
    for dish in (dish for dish in draft.dishes if dish.photo is not None):
        if (other := first.setdefault(dish.item.food.name, dish)).photo != dish.photo:
            return desk.say("twice", first=other.number, second=dish.number)
    return None


def name_buttons(desk: Desk, meal_id: int, dish: Dish) -> Iterator[Button]:
    for at, guess in dish.others:
        label = desk.say("button.is", number=dish.number, name=guess.food.name_in(desk.language))
        yield desk.button(label, "is", meal_id, dish.number, at)


def buttons(desk: Desk, draft: Draft, meal_id: int, version: int) -> list[Button]:
    main = [
        desk.button(desk.say(f"button.{verb}"), verb, meal_id, version) for verb in ("log", "fix", "discard")
    ]
    doubtful = [dish for dish in draft.dishes if dish.is_doubtful]
    each = max(1, _MOST_NAME_BUTTONS // max(1, len(doubtful)))
    names = [button for dish in doubtful for button in list(name_buttons(desk, meal_id, dish))[:each]]
    return main + names[:_MOST_NAME_BUTTONS]


def _cautions(desk: Desk, draft: Draft) -> str:
    heeded = desk.turn.member.heeded
    lines = [*judging.warnings(desk, draft, heeded), judging.hidden_allergens(desk, heeded)]
    return "\n".join(filter(None, lines))


def described(desk: Desk, draft: Draft, notes: Sequence[str] = (), *, cites: bool = True) -> Reply:
    """Without buttons. An answer that follows it has citations of its own, so `cites` may be off."""
    verdict, words = judging.judge(desk, draft), desk.diary.words
    sources = [verdict.source] if verdict.source and cites else []
    tables = words.tables([item for item in draft.items if item.food.id])
    confirm = "confirm_gently" if desk.diary.no_deficit in ("eating_disorder", "minor") else "confirm"
    reply = desk.reply(
        "\n".join(notes),
        _listing(desk, draft),
        _cautions(desk, draft),
        "\n".join(judging.lines(desk, verdict, cites=cites)),
        "\n".join(filter(None, [_seen_twice(desk, draft), desk.say(confirm), tables])),
    )
    evidence = tuple(as_evidence(source, desk.language) for source in sources)
    return replace(reply, citations=cite(sources, desk.language), evidence=evidence)


def _areas(desk: Desk, draft: Draft) -> dict[str, float]:
    """Each food group's percentage of the pictures. A box is shared out by its ingredients' weights."""
    areas: dict[str, float] = defaultdict(float)
    for dish in draft.dishes:
        x1, y1, x2, y2 = dish.box or (0, 0, 0, 0)
        parts = list(by_group(dish.item, desk.services.safety.inspector))
        for group, part in parts:
            areas[group or "other"] += (x2 - x1) * (y2 - y1) * part.grams / sum(p.grams for _, p in parts)
    whole = max(len({dish.photo for dish in draft.dishes if dish.box}), sum(areas.values()), 1)
    return {group: round(100 * area / whole, 1) for group, area in areas.items()}


def summary(desk: Desk, draft: Draft) -> dict[str, Any]:
    """What outlasts the pictures. A figure that this member is not shown is not kept either."""
    verdict, shows_figures = judging.judge(desk, draft), desk.diary.words.shows_figures
    calories: Counter[str] = Counter()
    for item in draft.items:
        for group, part in by_group(item, desk.services.safety.inspector):
            calories[group or "other"] += round(part.nutrients.get("energy_kcal", 0))
    kcal = draft.total.amounts.get("energy_kcal") if shows_figures else None
    sources = [citation.label for citation in cite([verdict.source] if verdict.source else [], desk.language)]
    tip = "\n".join(
        [*judging.lines(desk, verdict, cites=True), *(f"[1] {escape(label)}" for label in sources)]
    )
    return {
        "energy_kcal": None if kcal is None else round(kcal),
        "energy_range_kcal": None if kcal is None else [round(figure) for figure in draft.energy_range],
        "score": verdict.score.value if verdict.score else None,
        "comment": "\n\n".join(
            filter(None, [_listing(desk, draft).partition("\n")[2], _cautions(desk, draft), tip])
        ),
        "calories": None if kcal is None else dict(calories),
        "areas": _areas(desk, draft),
    }
