import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.knowledge.schema import AgeRange, Relation, Text
from bot.retrieval.editions.model import Succession
from bot.retrieval.graph import build_graph
from bot.retrieval.graph.names import Names
from bot.retrieval.graph.reading import Reader, Setting
from bot.retrieval.language.vocabulary import Vocabulary
from bot.retrieval.statements import Source, Statement

SIGNS = {"recommended_for": "+", "limited_for": "<", "not_recommended_for": "-"}


@pytest.fixture(scope="module")
def vocabulary(kb):
    return Vocabulary(kb.concepts)


@pytest.fixture(scope="module")
def reader(kb, vocabulary):
    return Reader(Names(kb, vocabulary))


def claims(reader, text, title=""):
    found = (claim for claim in reader.claims(text, Setting(title=title)) if claim.subject)
    return {
        f"{c.subject.id.split(':')[1]} {SIGNS.get(c.relation, c.relation)} {c.target.id.split(':')[1]}"
        for c in found
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pregnant women should not drink alcohol.", {"alcohol - pregnant"}),
        ("Honey is not recommended for infants.", {"honey - baby"}),
        ("Iron supplements are not recommended for adults.", {"iron-supplements - adult"}),
        ("For adults, sodium should not exceed 2 g a day.", {"sodium < adult"}),
        ("Replace butter with olive oil.", {"butter < everyone", "olive-oil + everyone"}),
        ("Replace butter with;", {"butter < everyone"}),
        ("Adults should eat fish and avoid bacon.", {"fish + adult", "bacon - adult"}),
        ("People with gout should limit beer.", {"beer < gout"}),
        ("Avoid foods high in salt.", {"sodium < everyone"}),
        ("Choose fish low in mercury.", {"fish + everyone", "mercury < everyone"}),
        ("Avoid undercooked meat and eggs.", {"undercooked-meat - everyone", "undercooked-eggs - everyone"}),
        ("Foods to avoid:\nStarfruit", {"starfruit - everyone"}),
        ("No added sugar is recommended for children.", {"sugars - child"}),
        ("Adults should eat oats to lower blood pressure.", {"oats + adult", "oats + blood-pressure"}),
        ("Adults should eat oats. This is not for people with gout.", {"oats + adult", "oats - gout"}),
        ("Bananas are rich in potassium.", {"banana contains potassium"}),
        ("Nuts are high in fibre and low in sodium.", {"nuts-seeds contains fibre"}),
        ("Compared with tea, milk has more calcium.", {"milk contains calcium"}),
        ("Don't use more salt.", {"sodium < everyone"}),
        ("Sodium raises blood pressure.", {"sodium affects blood-pressure"}),
        ("不建議孕婦飲用咖啡。", {"coffee - pregnant"}),
        ("痛風患者應避免啤酒，並多吃蔬菜。", {"beer - gout", "vegetables + gout"}),
        ("成人每天的鈉不宜超過 2400 毫克。", {"sodium < adult"}),
        ("汽水和果汁要少喝。", {"soft-drinks < everyone", "fruit-juice < everyone"}),
        ("以橄欖油取代豬油。", {"olive-oil + everyone", "lard < everyone"}),
        ("把白飯換成糙米。", {"white-rice < everyone", "brown-rice + everyone"}),
        ("香蕉富含鉀。", {"banana contains potassium"}),
        ("過多的鈉會造成高血壓。", {"sodium affects blood-pressure"}),
    ],
)
def test_what_a_sentence_says(reader, text, expected):
    assert claims(reader, text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "There is no need to avoid eggs in pregnancy.",
        "Pregnant women should not avoid peanuts.",
        "Dairy should not be restricted for children.",
        "The advice to eat more potassium does not apply to people with kidney disease.",
        "There is too little evidence that adults should take zinc.",
        "Should children avoid milk?",
        "Adults who eat fish are often active.",
        "Coffee does not raise blood pressure.",
        "Fruit does not contain cholesterol.",
        "Alcohol should be consumed",
        "孕婦不必避免花生。",
        "多吃鉀的建議不適用於腎臟病患者。",
        "咖啡不會造成高血壓。",
    ],
)
def test_what_only_looks_like_a_claim(reader, text):
    assert claims(reader, text) == set()


def test_people_come_from_an_earlier_sentence_or_the_title(reader):
    assert claims(reader, "This section is about toddlers. Avoid juice.") == {"fruit-juice - toddler"}
    assert claims(reader, "Avoid beer.", title="Eating with gout") == {"beer - gout"}


def test_stated_ages_are_kept(reader):
    *_, claim = reader.claims("Infants under 12 months should not have honey.", Setting())
    assert claim.audience.ages == AgeRange(0, 12)


WORDS = "avoid should not eat salt fish , ; : ( ) and with for gout babies 0 12 months replace no"
WORDS += " 不要 以 取代 鈉 的 。 ** \n"


@given(st.lists(st.sampled_from(WORDS.split(" ")) | st.text(max_size=4), max_size=25).map(" ".join))
def test_any_text_is_read_and_quoted_as_it_stands(reader, text):
    assert all(claim.sentence in text for claim in reader.claims(text, Setting()))


def passage(document, text, year, replaced_in=None):
    source = Source(document, Text(en=document, zh=document), year)
    return Statement(f"{document}:{text}", source, 3, Text(en=text, zh=text), replaced_in)


@pytest.fixture(scope="module")
def graph(kb, vocabulary):
    old = passage("old", "Children should avoid eggs. Children should eat oats.", 2001, replaced_in=2020)
    new = passage("new", "Children should eat eggs and oats.", 2020)
    follows = Succession("new", "old", "replaces", True, "It says so.", 0.9, 2)
    return build_graph(kb, vocabulary, [old, new], [(new, old, Relation.SUPERSEDED)], [follows])


def test_an_edge_is_in_force_while_any_of_its_evidence_is(graph):
    assert not graph.edges["food:eggs|not_recommended_for|population:child"].in_force
    kept = graph.edges["food:oats|recommended_for|population:child"]
    assert [(e.source.id, e.page, e.in_force) for e in kept.evidence] == [("new", 3, True), ("old", 3, False)]
    assert kept.evidence[1].sentence == "Children should eat oats."


def test_editions_are_linked(graph):
    assert graph.edges["document:new|replaces|document:old"].evidence[0].sentence == "It says so."
    assert graph.edges["document:new|superseded|document:old"].document_ids == ["new"]


def test_a_house_rule_is_evidence(graph):
    (item,) = graph.edges["food:starfruit|not_recommended_for|condition:kidney-disease"].evidence
    assert item.caution.id == "kidney-produce" and item.source is None


@pytest.mark.parametrize("name", ["oats", "Oatmeal", "燕麥", "燕麦", "food:oats", "are oats healthy?"])
def test_a_node_is_found_by_any_name(graph, name):
    assert [node.id for node in graph.find(name)] == ["food:oats"]


def test_queries(graph):
    assert graph.find(" ") == graph.find("no such thing") == []
    assert {node.id for node in graph.list_nodes("document")} == {"document:new", "document:old"}
    around = graph.around("food:oats")
    assert {node.id for node in around.nodes} == {"population:child", "document:new", "document:old"}
    assert graph.of_document("old").document_ids == ["old"]
    summary = graph.summary()
    assert summary.source_counts == {"uploaded_knowledge": 2}
    assert summary.evidence_count == len({e.id for edge in graph.edges.values() for e in edge.evidence})


def test_search_keeps_to_its_limits(graph):
    found = graph.search("oats", max_nodes=2)
    assert [node.id for node in found.nodes] == ["food:oats", "population:child"]
    assert [edge.relation for edge in found.edges] == ["recommended_for"]
    assert not any(edge.in_force for edge in graph.search("oats", document_ids=["old"]).edges)
    assert graph.search("oats", source_types=["nutrition_rules"]) == ([], [])
