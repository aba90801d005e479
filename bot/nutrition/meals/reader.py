"""Read a message into a meal."""

import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby, pairwise
from weakref import WeakKeyDictionary

from bot.nutrition.meals import english
from bot.nutrition.meals.amounts import Amount
from bot.nutrition.meals.compounds import compound_mentions, without_headings
from bot.nutrition.meals.entries import Entries
from bot.nutrition.meals.grouping import phrases_of
from bot.nutrition.meals.items import is_absurd, items_of
from bot.nutrition.meals.lexicon import HAS_HAN, Lexicon, chinese_names, own_lexicon
from bot.nutrition.meals.mentions import Mention
from bot.nutrition.meals.phrases import Phrase
from bot.nutrition.meals.pieces import Kind, Vocabulary, cut, folded
from bot.nutrition.meals.portions import weigh
from bot.nutrition.meals.segments import english_mentions
from bot.nutrition.meals.terms import TRAIT, term
from bot.nutrition.model import Food, Item, Meal
from bot.nutrition.pantry import Foods
from bot.retrieval.language.everyday import is_word

MAX_CHARS = 4000
MAX_PHRASES = 80
_SHOWN_CHARS = 60

_PROPER = re.compile(r"(?<= )[A-Z][A-Za-z']+")
_DOUBLE = re.compile(r"\b(?:double(?: (?:it|that))?|twice(?: that| as much)?)\W*$")
_LEAST_BARE_GRAMS = 20
_COMPARING = re.compile(
    r"\b(?:vs|versus|or|than|compared? (?:to|with)|between|(?:is|are) (?:there )?in|instead of"
    r"|(?:calories|kcal|protein|fat|carbs?|carbohydrates?|sugar|fib(?:re|er)|sodium|salt|potassium|phosphorus"
    r"|calcium|iron|caffeine|cholesterol|nutrition|nutrients)(?: content)?(?: (?:is"
    r"|are))?(?: there)? (?:in|of|does|do))\b|還是|比較|比(?!薩|目)",
    re.IGNORECASE,
)

_NO_NAMES = Lexicon(())
_AMOUNTS_ONLY = Vocabulary(_NO_NAMES, re.compile("(?!)"), frozenset(), _NO_NAMES)
_prepared: WeakKeyDictionary[Foods, tuple[Entries, Vocabulary]] = WeakKeyDictionary()
_preparing = threading.Lock()


def prepare(foods: Foods) -> tuple[Entries, Vocabulary]:
    """The first reading of a set of foods takes a second or two, so call this off the event loop."""
    with _preparing:
        if foods not in _prepared:
            entries = Entries(foods, foods.names.phrases)
            chosen = (
                (name, foods.get(id_)) for name, id_ in foods.names.phrases.items() if HAS_HAN.search(name)
            )
            names = Lexicon(chain(((name, food) for name, food in chosen if food), chinese_names(foods)))
            variants = foods.names.variant_words.items()
            words = [word for word, v in variants if v.kind != "size" and not TRAIT.fullmatch(word)]
            modifiers = re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)")
            for word in ("a", "一"):
                is_word(word)  # which loads that language's word list
            _prepared[foods] = entries, Vocabulary(names, modifiers, entries.numbered, _idioms(foods))
        return _prepared[foods]


def _idioms(foods: Foods) -> Lexicon:
    """Such as "hot pot", and the longer names that hold one."""
    named = {
        name: foods.get(id_) for name, id_ in foods.names.phrases.items() if name.isascii() and " " in name
    }
    idioms = [name for name in named if _is_idiom(name)]
    return Lexicon((name, food) for name, food in named.items() if food and any(i in name for i in idioms))


def _is_idiom(name: str) -> bool:
    """Whether reading a name word by word would take some of it for an amount or for talk."""
    phrases = phrases_of(cut(name, _AMOUNTS_ONLY, _NO_NAMES))
    is_lost = any(phrase.amount for phrase in phrases) or not any(phrase.pieces for phrase in phrases)
    return is_lost or term(name.split()[-1]) in english.IDIOM_ENDINGS


def read_meal(text: str, foods: Foods, region: str | None = None, own: Sequence[Food] = ()) -> Meal:
    """Whatever lies past the limits is not read, and comes back as unmatched."""
    if len(text) > MAX_CHARS:
        return Meal(unmatched=(_shown(text),))
    plain, origins = folded(text)
    entries, vocabulary = prepare(foods)
    phrases = phrases_of(cut(plain, vocabulary, own_lexicon(own) if own else _NO_NAMES))
    proper = {term(word.lower()) for word in _PROPER.findall(text)}
    mentions = list(_mentions(phrases[:MAX_PHRASES], entries, vocabulary.names, region, proper))
    if rest := [piece for phrase in phrases[MAX_PHRASES:] for piece in phrase.pieces]:
        mentions.append(Mention(None, rest[0].start, len(plain)))

    def said(mention: Mention) -> str:
        return _shown(text[origins[mention.start] : origins[mention.end - 1] + 1])

    counted: list[Item] = []
    doubtful: list[Item] = []
    for mention, item in items_of(mentions, foods, region):
        is_doubtful = is_absurd(item) or (mention.amount and mention.amount.is_negative)
        (doubtful if is_doubtful else counted).append(replace(item, said=said(mention)))
    unmatched = dict.fromkeys(said(mention) for mention in mentions if not mention.food)
    return Meal(tuple(counted), tuple(unmatched), tuple(doubtful))


def find_foods(text: str, foods: Foods, region: str | None = None) -> list[Item]:
    """The foods that a question mentions, each in the amount that it gives or else a usual serving."""
    meal = read_meal(_COMPARING.sub(";", text), foods, region)
    return [*meal.items, *meal.doubtful]


def read_amount(text: str) -> Amount | None:
    """The amount in a correction, such as "make that 2 cups" or 只吃一半."""
    plain = folded(text[:MAX_CHARS])[0]
    if _DOUBLE.search(plain):  # in a meal the word names a burger or an espresso
        return Amount(2, is_share=True)
    phrases = phrases_of(cut(plain, _AMOUNTS_ONLY, _NO_NAMES))
    amount = next((phrase.amount for phrase in reversed(phrases) if phrase.is_counted), None)
    hints = (hint.text for phrase in phrases for hint in phrase.hints)
    size = next((english.SIZES[word] for word in hints if word in english.SIZES), None)
    return (amount or Amount()).joined(Amount(size=size)) if size else amount


def resize(item: Item, amount: Amount, foods: Foods) -> Item:
    """A share is of what was logged, and a bare number counts the unit that it was logged in."""
    if amount.is_negative:
        unsigned = resize(item, replace(amount, is_negative=False), foods)
        return replace(unsigned, grams=-unsigned.grams)
    count = 1 if amount.count is None else amount.count
    if amount.is_share and not amount.is_exact:
        return replace(item, grams=item.grams * count, count=item.count and item.count * count)
    is_bare = not (amount.is_exact or amount.unit or amount.size)
    if item.count and is_bare and (item.unit not in ("g", "ml") or count >= _LEAST_BARE_GRAMS):
        return replace(item, grams=item.grams / item.count * count, count=count)
    grams, given, unit = weigh(item.food, amount, frozenset(), foods.names)
    return replace(item, grams=grams, count=given, unit=unit)


def _mentions(
    phrases: list[Phrase], entries: Entries, names: Lexicon, region: str | None, proper: set[str]
) -> Iterator[Mention]:
    before_eating = {id(a) for a, b in pairwise(phrases) if b.link is Kind.EATING}
    for is_english, run in groupby(phrases, lambda phrase: phrase.is_english):
        if is_english:
            yield from english_mentions(list(run), entries, region, proper)
        else:
            for phrase in without_headings(list(run)):
                yield from compound_mentions(phrase, names, precedes_eating=id(phrase) in before_eating)


def _shown(text: str) -> str:
    short = " ".join(text[: 4 * _SHOWN_CHARS].split())
    return short if len(short) <= _SHOWN_CHARS else short[: _SHOWN_CHARS - 1] + "…"
