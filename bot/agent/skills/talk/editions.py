"""Say so when a question names, by its number, an edition that is not held."""

from dataclasses import replace

from bot.agent.turn import Turn
from bot.i18n import say
from bot.messages import Reply, escape
from bot.retrieval.language.intent import numbered_editions


def hear_edition(turn: Turn, folded: str) -> Turn | None:
    if not (asked := numbered_editions(folded)):
        return None
    retriever, language = turn.retriever, turn.language
    sources = {statement.source for statement in (*retriever.lineages, *retriever.added.first_statements())}
    held = {
        source.title[language]: numbers
        for source in sources
        if (numbers := numbered_editions(f"{source.title.en} {source.title.zh}"))
    }
    missing = asked.difference(*held.values())
    if not (held and missing):
        return None
    titles = say(language, "list.separator").join(map(escape, sorted(held)))
    reply = Reply(say(language, "remark.edition_not_held", number=min(missing), titles=titles), language)
    has_a_subject = turn.question and turn.retriever.read(turn.text).own_subjects
    return replace(turn, warnings=(reply,)) if has_a_subject else replace(turn, reply=reply)
