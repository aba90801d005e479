"""The knowledge graph's parts as the API gives them."""

import hashlib
from collections.abc import Iterable
from datetime import datetime

from bot.adapters.web.api import Schema
from bot.adapters.web.routes.search.common import source_path
from bot.i18n import say
from bot.messages import Status
from bot.retrieval.graph import model
from bot.retrieval.retriever import Retriever


class Node(Schema):
    id: str
    label: str
    node_type: model.NodeType
    aliases: list[str]
    document_ids: list[str]
    source_types: list[str]


class Edge(Schema):
    id: str
    source: str
    target: str
    relation_type: str
    confidence: float
    document_ids: list[str]
    evidence_ids: list[str]
    status: Status


class Evidence(Schema):
    id: str
    edge_id: str
    document_id: str | None
    document_title: str
    source_type: str
    source_path: str | None
    snippet: str
    page: int | None
    status: Status


class Document(Schema):
    id: str
    title: str
    source_type: str
    source_path: str | None
    content_hash: str
    extracted_at: datetime
    node_ids: list[str]
    edge_ids: list[str]
    evidence_ids: list[str]


class Shaper:
    def __init__(self, retriever: Retriever, language: str) -> None:
        self.graph = retriever.graph
        self.shelf = retriever.added.shelf
        self._language = language

    def nodes(self, nodes: Iterable[model.Node]) -> list[Node]:
        return [self._node(node) for node in nodes]

    def _node(self, node: model.Node) -> Node:
        around, label = self.graph.around(node.id), node.label[self._language]
        names = dict.fromkeys([node.label.en, node.label.zh, *node.aliases])
        return Node(
            id=node.id,
            label=label,
            node_type=node.type,
            aliases=[name for name in names if name != label],
            document_ids=around.document_ids,
            source_types=around.source_types,
        )

    def edges(self, edges: Iterable[model.Edge]) -> list[Edge]:
        return [
            Edge(
                id=edge.id,
                source=edge.source,
                target=edge.target,
                relation_type=edge.relation,
                confidence=edge.confidence,
                document_ids=edge.document_ids,
                evidence_ids=[item.id for item in edge.evidence],
                status="current" if edge.in_force else "replaced",
            )
            for edge in edges
        ]

    def evidence(self, items: Iterable[model.Evidence]) -> list[Evidence]:
        house_rule = say(self._language, "documents.house_rule")
        return [
            Evidence(
                id=item.id,
                edge_id=item.edge_id,
                document_id=item.source.id if item.source else None,
                document_title=item.source.title[self._language] if item.source else house_rule,
                source_type=item.source_type,
                source_path=source_path(item.source) if item.source else None,
                snippet=item.sentence,
                page=item.page,
                status="current" if item.in_force else "replaced",
            )
            for item in items
        ]

    def document(self, name: str) -> Document:
        part, added = self.graph.of_document(name), self.shelf.documents.get(name)
        evidence_ids = [item.id for item in part.evidence]
        source = next((item.source for item in part.evidence), None)
        return Document(
            id=name,
            title=self.shelf.editions[name].identity.title or name,
            source_type="uploaded_knowledge" if added else "nutrition_rules",
            source_path=source_path(source) if source else None,
            content_hash=added.sha256
            if added
            else hashlib.sha256("".join(evidence_ids).encode()).hexdigest(),
            extracted_at=self.graph.built_at,
            node_ids=[node.id for node in part.nodes],
            edge_ids=[edge.id for edge in part.edges],
            evidence_ids=evidence_ids,
        )
