"""Answer "does soy sauce contain gluten?"."""

from bot.agent.skills.foods.kitchen import Kitchen
from bot.agent.skills.foods.wording import answered, name_of
from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply
from bot.nutrition.ideas.words import pattern
from bot.retrieval.language.script import fold_in_place

_LONGEST_QUESTION = 200
_FOOD = r"[^,.;?!]{1,80}?"
_DOES_IT_HOLD = pattern(
    rf"\b(?:does|do) (?P<food>{_FOOD}) (?:contain|have) (?:any )?(?P<held>[a-z ]+?)(?: in (?:it|them))?\W*$",
    rf"\bis there (?:any )?(?P<held2>[a-z ]+?) in (?P<food2>{_FOOD})\W*$",
    rf"\b(?:is|are) (?P<food3>{_FOOD}) (?P<held3>[a-z]+)[ -]free\W*$",
    r"(?P<food4>\w{1,20}?)(?:裡面?)?(?:有沒有|含不含|含有|有|含)含?(?P<held4>\w{1,5}?)(?:成分)?[嗎喔哦啊齁]?\W*$",
)


async def hear_allergen(turn: Turn, kitchen: Kitchen) -> Turn | None:
    if not (match := _DOES_IT_HOLD.search(fold_in_place(turn.text[-_LONGEST_QUESTION:]))):
        return None
    named = {name.rstrip("234"): words for name, words in match.groupdict().items() if words}
    safety, language = kitchen.safety, turn.language
    allergen = safety.allergen_named(named["held"])
    if not (allergen and await kitchen.names_a_food(named["food"])):
        return None
    foods = [item.food for item in (await kitchen.read(named["food"], turn)).items]
    if len(foods) != 1:
        return None
    contents = safety.inspector.contents(foods[0])
    held = [contents[name] for name in safety.marks[allergen].covers or [allergen] if name in contents]
    key = f"foods.holds.{max(held).name.lower() if held else 'unlisted'}"
    text = say(language, key, food=name_of(foods[0], language), name=safety.allergen_name(allergen, language))
    return answered(turn, Reply(text, language))
