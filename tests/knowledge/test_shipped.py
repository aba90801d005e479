"""The knowledge base that ships."""

import json
from collections import Counter
from datetime import date
from itertools import combinations

import pytest

from bot.retrieval.language.people import Person
from bot.retrieval.language.script import fold, to_traditional
from bot.retrieval.statements import Lineages
from tests.knowledge import sources


@pytest.mark.corpus
def test_every_figure_is_on_its_source_page_and_no_sentence_is_copied(kb, guidelines):
    found = {name: sources.problems(kb.sources[name].id, rec) for name, rec in kb.recommendations.items()}
    assert {name: problems for name, problems in found.items() if problems} == {}


def test_the_source_check_notices_a_wrong_figure(kb, guidelines):
    rec = kb.recommendations["who-2012-sodium-adults"]
    wrong = rec.model_copy(update={"text": rec.text.model_copy(update={"en": "Keep salt under 7.7 g."})})
    assert sources.problems("who_sodium_2012", wrong) == ["not on its source page: [7.7]"]


def test_the_catalog_has_the_publishers_checksums(kb, guidelines):
    for listed in json.loads((guidelines / "documents.json").read_text("utf-8")):
        assert (kb.catalog[listed["id"]].sha256, kb.catalog[listed["id"]].year) == (
            listed["sha256"],
            listed["year"],
        )


def test_both_languages_give_the_same_figures(kb):
    assert [name for name, rec in kb.recommendations.items() if sources.translation_problems(rec)] == []


def test_chinese_is_traditional(kb):
    texts = [
        t.zh
        for rec in kb.recommendations.values()
        for t in (rec.title, rec.text, *(x.change for x in rec.earlier))
    ]
    assert [text for text in texts if to_traditional(text) != text] == []


def test_each_authority_is_covered(kb):
    counts = Counter(entry.authority for entry in kb.sources.values())
    assert min(counts[name] for name in ("who", "us", "tw")) > 50


def test_no_two_editions_rule_on_one_point_for_the_same_people_unless_linked(kb):
    rules = [s for s in Lineages(kb, date(2100, 1, 1)) if s.is_current and s.written.is_a_rule]
    clashes = [
        (old.id, new.id)
        for old, new in combinations(sorted(rules, key=lambda s: s.year), 2)
        if (old.point, old.source.authority, old.audience.groups)
        == (new.point, new.source.authority, new.audience.groups)
        and old.year < new.year
        and not Person(old.audience.ages, old.audience.sex).is_outside(new.audience)
        and old.id not in [link.id for link in new.written.earlier]
    ]
    assert clashes == []


def test_a_glossary_term_names_one_concept(kb):
    owners = Counter(term for c in kb.concepts.values() for term in {fold(t).lower() for t in c.en + c.zh})
    assert [term for term, count in owners.items() if count > 1] == []
