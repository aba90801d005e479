"""Put the comparisons into words. Whatever came from the page is quoted, and stays text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from urllib.parse import urlsplit

from bot.agent.citations import as_evidence, cite, edition
from bot.agent.figures import rows_for
from bot.agent.skills.articles.comparing import Comparison
from bot.agent.skills.articles.reader import Article
from bot.i18n import say
from bot.knowledge.base import KnowledgeBase
from bot.messages import Reply, escape
from bot.retrieval.statements import Statement

MAX_SHOWN = 6

_LONGEST_QUOTE = 240
_LONGEST_PASSAGE = 450


def _quoted(text: str, chars: int) -> str:
    text = " ".join("".join(char if char.isprintable() else " " for char in text).split())
    return escape(text if len(text) <= chars else text[: chars - 1] + "…")


def _told(statement: Statement, each: Comparison, kb: KnowledgeBase, language: str) -> str:
    if not (rec := statement.written):
        return _quoted(statement.text.en, _LONGEST_PASSAGE)
    rows = rows_for(rec.table, each.person, kb.groups, language) if rec.table else []
    return say(language, "list.separator").join(rows) or statement.text[language]


def _lines(each: Comparison, cited: Sequence[Statement], kb: KnowledgeBase, language: str) -> Iterator[str]:
    yield f"**{say(language, f'article.standing.{each.standing}')}**"
    yield say(language, "article.claim", text=_quoted(each.claim, _LONGEST_QUOTE))
    if old := each.replaced:
        values = {"edition": escape(edition(old, language)), "year": old.replaced_in}
        yield f"{say(language, 'article.replaced', **values)} [{cited.index(old) + 1}]"
    if now := each.in_force:
        values = {"edition": escape(edition(now, language)), "text": _told(now, each, kb, language)}
        yield f"{say(language, 'article.in_force', **values)} [{cited.index(now) + 1}]"
    elif old:
        yield say(language, "article.no_successor")
    yield from (caution.text[language] for caution in each.cautions)


def verdict(article: Article, found: Sequence[Comparison], kb: KnowledgeBase, language: str) -> Reply:
    site = escape((urlsplit(article.url).hostname or "").removeprefix("www."))
    if not found:
        return Reply(say(language, "article.no_claims", site=site), language)
    counts = Counter(each.standing for each in found)
    tally = say(language, "list.separator").join(
        say(language, f"article.count.{standing}", count=count) for standing, count in counts.items()
    )
    # A page often makes one point several times.
    distinct = {(e.standing, e.in_force or e.replaced or e.claim): e for e in reversed(found)}.values()
    shown = [each for each in found if each in distinct][:MAX_SHOWN]
    cited = list(dict.fromkeys(s for each in shown for s in (each.replaced, each.in_force) if s))
    paragraphs = [
        say(language, "article.summary", site=site, tally=tally),
        *("\n".join(_lines(each, cited, kb, language)) for each in shown),
        say(language, "article.more", count=len(found) - len(shown)) if len(found) > len(shown) else "",
        say(language, "article.cut_short") if article.is_cut_short else "",
        say(language, "article.scope"),
    ]
    evidence = tuple(as_evidence(statement, language) for statement in cited)
    return Reply("\n\n".join(filter(None, paragraphs)), language, cite(cited, language), evidence)
