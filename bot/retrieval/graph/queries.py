"""The built graph, and what can be asked of it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from bot.retrieval.graph.model import MENTIONS, Edge, Evidence, Node
from bot.retrieval.graph.names import Names
from bot.retrieval.language.script import fold


class Subgraph(NamedTuple):
    nodes: list[Node]
    edges: list[Edge]

    @property
    def evidence(self) -> list[Evidence]:
        return [item for edge in self.edges for item in edge.evidence]

    @property
    def document_ids(self) -> list[str]:
        return sorted({name for edge in self.edges for name in edge.document_ids})

    @property
    def source_types(self) -> list[str]:
        return sorted({item.source_type for item in self.evidence})


class Summary(NamedTuple):
    document_count: int
    node_count: int
    edge_count: int
    evidence_count: int
    source_counts: dict[str, int]  # of documents, by source type
    generated_at: datetime


def _telling_first(edge: Edge) -> tuple[bool, bool, int, str]:
    return edge.relation == MENTIONS, not edge.in_force, -len(edge.evidence), edge.id


def _plain(text: str) -> str:
    return " ".join(fold(text).lower().replace("-", " ").split())


def _keeping(edges: Iterable[Edge], wanted: Callable[[Evidence], bool]) -> list[Edge]:
    narrowed = (replace(edge, evidence=tuple(filter(wanted, edge.evidence))) for edge in edges)
    return [edge for edge in narrowed if edge.evidence]


class KnowledgeGraph:
    def __init__(self, nodes: Iterable[Node], edges: Iterable[Edge], names: Names) -> None:
        self.names = names
        self.nodes = {node.id: node for node in nodes}
        self.edges = {edge.id: edge for edge in sorted(edges, key=_telling_first)}
        self.built_at = datetime.now(UTC)
        self._at: dict[str, list[Edge]] = defaultdict(list)
        for edge in self.edges.values():
            for end in {edge.source, edge.target}:
                self._at[end].append(edge)

    def summary(self) -> Summary:
        evidence = [item for edge in self.edges.values() for item in edge.evidence]
        sources = {(item.source.id, item.source_type) for item in evidence if item.source}
        return Summary(
            document_count=sum(node.type == "document" for node in self.nodes.values()),
            node_count=len(self.nodes),
            edge_count=len(self.edges),
            evidence_count=len(evidence),
            source_counts=dict(Counter(kind for _, kind in sorted(sources))),
            generated_at=self.built_at,
        )

    def node(self, node_id: str) -> Node | None:
        """By its id, or by its type and any of its names."""
        kind, _, name = node_id.partition(":")
        wanted = _plain(name.replace("_", " "))
        alike = (n for n in self.nodes.values() if n.type == kind and wanted in map(_plain, _spellings(n)))
        return self.nodes.get(node_id) or next(alike, None)

    def edges_at(self, node_id: str) -> Sequence[Edge]:
        """In both directions: what is in force and best supported first, and mentions last."""
        return self._at.get(node_id, ())

    def around(self, node_id: str) -> Subgraph:
        """A node's neighbours, and its edges to them."""
        edges = list(self.edges_at(node_id))
        return Subgraph([node for node in self._ends(edges) if node.id != node_id], edges)

    def of_document(self, document_id: str) -> Subgraph:
        """All that was drawn from one document, with only its evidence."""
        edges = _keeping(self.edges.values(), lambda e: e.source is not None and e.source.id == document_id)
        return Subgraph(self._ends(edges), edges)

    def list_nodes(self, node_type: str | None = None, query: str = "") -> list[Node]:
        """Those with `query` in a name: whole names first, then the best connected."""
        wanted = _plain(query)
        ranked = []
        for node in self.nodes.values():
            if node_type in (None, node.type):
                names = [_plain(name) for name in _spellings(node)] if wanted else [""]
                if any(wanted in name for name in names):
                    ranked.append((wanted not in names, -len(self._at[node.id]), node.id))
        return [self.nodes[name] for *_, name in sorted(ranked)]

    def find(self, text: str) -> list[Node]:
        """The node that `text` is a name of, else those that it mentions, else those that it is part of."""
        if not (wanted := _plain(text)):
            return []
        partial = self.list_nodes(query=text)
        whole = [node for node in partial if wanted in map(_plain, _spellings(node))]
        named = dict.fromkeys(name.node for name in self.names.mark(text).names.values())
        return whole or [node for node in named if node.id in self.nodes] or partial

    def search(
        self,
        query: str,
        max_nodes: int = 12,
        source_types: Collection[str] = (),
        document_ids: Collection[str] = (),
    ) -> Subgraph:
        """The nodes that a query names and their closest neighbours, with the edges between them."""

        def is_wanted(item: Evidence) -> bool:
            in_documents = not document_ids or (item.source is not None and item.source.id in document_ids)
            return in_documents and (not source_types or item.source_type in source_types)

        seeds = self.find(query)[:max_nodes]
        touching = {edge.id: edge for seed in seeds for edge in self.edges_at(seed.id)}
        edges = sorted(_keeping(touching.values(), is_wanted), key=_telling_first)
        ends = self._ends(edges)
        nodes = list(dict.fromkeys([*(seed for seed in seeds if seed in ends), *ends]))[:max_nodes]
        kept = {node.id for node in nodes}
        return Subgraph(nodes, [edge for edge in edges if {edge.source, edge.target} <= kept])

    def _ends(self, edges: Iterable[Edge]) -> list[Node]:
        return [self.nodes[name] for name in dict.fromkeys(n for e in edges for n in (e.source, e.target))]


def _spellings(node: Node) -> tuple[str, ...]:
    return (node.id, node.id.partition(":")[2], node.label.en, node.label.zh, *node.aliases)
