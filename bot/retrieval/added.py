"""The documents that the operator added, as statements that are in force or replaced."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from bot.knowledge.base import KnowledgeBase
from bot.knowledge.schema import Text
from bot.retrieval.documents.index import PassageIndex
from bot.retrieval.editions.discovery import Discovery
from bot.retrieval.editions.gists import is_statement
from bot.retrieval.editions.shelf import Shelf
from bot.retrieval.language.vocabulary import concept_term
from bot.retrieval.statements import Lineages, Source, Statement


class AddedDocuments:
    def __init__(
        self,
        shelf: Shelf,
        index: PassageIndex,
        discovery: Discovery,
        kb: KnowledgeBase,
        lineages: Lineages,
        today: date,
    ) -> None:
        self.shelf = shelf
        self.documents = tuple(shelf.documents.values())
        self.index = index
        self.discovery = discovery
        self.successions = discovery.successions
        self.names = list(shelf.documents)
        self.spans = dict(zip(self.names, index.spans, strict=True))
        self._sources = [_source(name, shelf, kb) for name in self.names]
        self._made: dict[int, Statement] = {}
        self._made_by_key: dict[str, Statement] = {}

        years: dict[int | str, int] = {}
        for ref, newer in discovery.replaced:
            year = shelf.editions[newer].identity.year or today.year
            years[ref] = min(year, years.get(ref, year))
        in_force = {statement.id for statement in lineages if statement.is_current}
        self.amended = {ref: year for ref, year in years.items() if isinstance(ref, str) and ref in in_force}
        self.replaced_in = self._replaced_in_the_catalog(kb, lineages)
        for ref, year in years.items():
            if isinstance(ref, int):
                self.replaced_in[ref] = year
        self.replaced_in[[ref for ref in discovery.upheld if isinstance(ref, int) and ref not in years]] = 0

    def _replaced_in_the_catalog(self, kb: KnowledgeBase, lineages: Lineages) -> NDArray[np.int32]:
        """The knowledge base knows of later editions that may not have been added."""
        years = np.zeros(len(self.index.passages), np.int32)
        for old in lineages:
            if old.topic and old.replaced_in and (span := self.spans.get(old.source.id)):
                rows = self.index.text.holders(concept_term(old.topic))
                years[rows[(rows >= span.start) & (rows < span.stop)]] = old.replaced_in
                years[self.rows_on_page.get((old.source.id, old.page or 0), [])] = old.replaced_in
        for name, span in self.spans.items():
            if name in kb.catalog and (replaced_in := kb.catalog[name].replaced_in):
                years[span.start : span.stop] = replaced_in
        return years

    @cached_property
    def rows_on_page(self) -> Mapping[tuple[str, int | None], list[int]]:
        rows = defaultdict(list)
        for name, span in self.spans.items():
            for row in span:
                rows[name, self.index.passages[row].page].append(row)
        return dict(rows)

    def name_of(self, row: int) -> str:
        return self.names[int(self.index.document_of[row])]

    def follows(self, newer: str, older: str) -> bool:
        return newer not in self.shelf.pending and any(
            (s.newer, s.older) == (newer, older) for s in self.successions
        )

    def _make(self, row: int) -> Statement:
        passage, source = self.index.passages[row], self._sources[self.index.document_of[row]]
        digest = hashlib.blake2b(passage.text.encode(), digest_size=6).hexdigest()
        # A table row says little without its caption, or a list item without the words that lead into it.
        leans = passage.context and (passage.label or passage.context.endswith((":", "：")))
        text = f"{passage.context}\n{passage.text}" if leans else passage.text
        return Statement(
            id=f"{source.id}:{passage.page}:{digest}",
            source=source,
            page=passage.page,
            text=Text(en=text, zh=text),
            replaced_in=int(self.replaced_in[row]) or None,
            row=row,
        )

    def statement(self, row: int) -> Statement:
        if row not in self._made:
            self._made[row] = made = self._make(row)
            self._made_by_key.setdefault(made.key, made)
        return self._made[row]

    def is_advice(self, statement: Statement) -> bool:
        if statement.row is None:
            return bool(statement.written and statement.written.is_a_rule)
        return self.index.passages[statement.row].form in ("rule", "advice")

    def states(self, statement: Statement) -> bool:
        """Whether a passage gives advice or is a table row, and does not merely discuss."""
        return statement.row is not None and self.index.passages[statement.row].form in (
            "rule",
            "advice",
            "row",
        )

    def first_statements(self) -> Iterator[Statement]:
        """One of each document."""
        return (first for name in self.names if (first := next(self.statements(name), None)))

    def statements(self, document: str | None = None) -> Iterator[Statement]:
        """The passages that are worded as advice or set a figure: one document's, or all but the drafts'."""
        for name in [document] if document else (n for n in self.names if n not in self.shelf.pending):
            for row in self.spans.get(name, ()):
                passage = self.index.passages[row]
                if is_statement(passage, has_figure=bool(self.index.has_figure[row])):
                    yield self.statement(row)

    @cached_property
    def _rows_by_key(self) -> dict[str, int]:
        return {self._make(row).key: row for row in range(len(self.index.passages))}

    def by_key(self, key: str) -> Statement | None:
        known = self._made_by_key.get(key)
        if known or not key or key not in self._rows_by_key:
            return known
        return self.statement(self._rows_by_key[key])

    def has_source_of(self, statement: Statement) -> bool:
        return statement.page is not None and (statement.source.id, statement.page) in self.rows_on_page

    def source_of(self, statement: Statement, terms: Sequence[str]) -> Statement | None:
        """The passage on a written recommendation's page that is closest to its `terms`."""
        if not self.has_source_of(statement):
            return None
        scores = self.index.text.scores(dict.fromkeys(terms, 1.0))
        rows = self.rows_on_page[statement.source.id, statement.page]
        return self.statement(max(rows, key=lambda row: scores[row] * self.index.passages[row].worth))


def _source(name: str, shelf: Shelf, kb: KnowledgeBase) -> Source:
    if name in kb.catalog:
        return Source.of(kb.catalog[name])
    document, authority = shelf.documents[name], shelf.editions[name].authority
    title = document.title or name
    publisher = Text(en=document.publisher, zh=document.publisher) if document.publisher else None
    if authority not in kb.authorities:
        authority = None
    return Source(name, Text(en=title, zh=title), document.year, publisher, authority)
