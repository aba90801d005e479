"""The knowledge graph. It follows the library by itself, so extracting only builds it sooner."""

import asyncio
from datetime import datetime

from pydantic import Field

from bot.adapters.web.api import OK_FALSE, ApiError, Call, Ok, Role, Routes, Schema
from bot.adapters.web.routes.documents.common import DocumentPath
from bot.adapters.web.routes.graph.shapes import Document, Edge, Evidence, Node, Shaper
from bot.adapters.web.routes.search.common import Text
from bot.retrieval.graph.model import NodeType
from bot.retrieval.language.script import detect_language
from bot.settings.legacy import SourceType

ROUTES = Routes(errors=OK_FALSE)
_CLIENT = "/api/knowledge-graph"


class IdPath(Schema):
    id: str = Field(max_length=1000)


class Force(Schema):
    force: bool = False


class Summary(Schema):
    document_count: int
    node_count: int
    edge_count: int
    evidence_count: int
    source_counts: dict[str, int]
    generated_at: datetime


class GraphStatus(Ok):
    ready: bool = True
    summary: Summary


class Extracted(Ok):
    force: bool
    summary: Summary


class Part(Ok):
    nodes: list[Node]
    edges: list[Edge]
    evidence: list[Evidence]


class DocumentGraph(Part):
    document: Document
    cached: bool


class GraphSearch(Schema):
    query: Text
    max_nodes: int = Field(default=12, ge=1, le=30)
    source_types: list[SourceType] | None = None
    document_ids: list[str] | None = Field(default=None, max_length=100)


class Found(Part):
    query: str
    documents: list[Document]


class NodeFilter(Schema):
    limit: int = Field(default=100, ge=1, le=500)
    node_type: NodeType | None = None
    query: str = Field(default="", max_length=200)


class Nodes(Ok):
    total: int
    items: list[Node]


class Neighbourhood(Ok):
    node: Node
    edges: list[Edge]
    neighbors: list[Node]
    evidence: list[Evidence]


class Grounds(Ok):
    relation: Edge
    evidence: list[Evidence]


async def _shaper(call: Call, query: str = "") -> Shaper:
    retriever = await call.app.library.retriever()
    return await asyncio.to_thread(Shaper, retriever, detect_language(query) or call.language)


async def _summary(call: Call) -> Summary:
    return Summary(**(await _shaper(call)).graph.summary()._asdict())


async def _document_name(call: Call, shaper: Shaper, given: str) -> str | None:
    upload = None if given in shaper.shelf.editions else await call.app.uploads.find(given)
    return shaper.shelf.name_for((upload and upload.document_id) or given)


@ROUTES.get("/api/graph/status", Role.GUEST, aliases=(f"{_CLIENT}/status",))
async def graph_status(call: Call) -> GraphStatus:
    """How much the graph holds."""
    return GraphStatus(summary=await _summary(call))


@ROUTES.post("/api/graph/extract-all", Role.NUTRITIONIST, aliases=("/api/admin/knowledge-graph/rebuild",))
async def extract_all(call: Call, body: Force) -> Extracted:
    """Build the graph now, if it has not been built since the library changed."""
    return Extracted(force=body.force, summary=await _summary(call))


@ROUTES.post("/api/graph/documents/{document_id}/extract", Role.NUTRITIONIST)
@ROUTES.get("/api/graph/documents/{document_id}", Role.NUTRITIONIST)
async def document_graph(call: Call, path: DocumentPath) -> DocumentGraph:
    """All that was drawn from one document."""
    was_built = "graph" in vars(await call.app.library.retriever())
    shaper = await _shaper(call)
    name = await _document_name(call, shaper, path.document_id)
    if name is None:
        raise ApiError(404, "document_not_found")
    part = shaper.graph.of_document(name)
    return DocumentGraph(
        document=shaper.document(name),
        nodes=shaper.nodes(part.nodes),
        edges=shaper.edges(part.edges),
        evidence=shaper.evidence(part.evidence),
        cached=was_built,
    )


@ROUTES.post("/api/graph/search", Role.GUEST, aliases=(f"{_CLIENT}/query",))
async def search_graph(call: Call, body: GraphSearch) -> Found:
    """The nodes that a query names, their closest neighbours, and the edges between them."""
    shaper = await _shaper(call, body.query)
    names = [await _document_name(call, shaper, given) or given for given in body.document_ids or ()]
    part = shaper.graph.search(body.query, body.max_nodes, body.source_types or (), names)
    return Found(
        query=body.query,
        nodes=shaper.nodes(part.nodes),
        edges=shaper.edges(part.edges),
        evidence=shaper.evidence(part.evidence),
        documents=await asyncio.to_thread(lambda: list(map(shaper.document, part.document_ids))),
    )


@ROUTES.get("/api/graph/nodes", Role.GUEST, aliases=(f"{_CLIENT}/nodes",))
async def list_nodes(call: Call, query: NodeFilter) -> Nodes:
    """The best connected first."""
    shaper = await _shaper(call, query.query)
    nodes = shaper.graph.list_nodes(query.node_type, query.query)
    return Nodes(total=len(nodes), items=shaper.nodes(nodes[: query.limit]))


@ROUTES.get("/api/graph/nodes/{id}", Role.GUEST, aliases=(f"{_CLIENT}/nodes/{{id}}",))
async def get_node(call: Call, path: IdPath) -> Neighbourhood:
    """A node with its edges. `nutrient:fiber` finds it too, as does any other of its names."""
    shaper = await _shaper(call)
    node = shaper.graph.node(path.id)
    if node is None:
        raise ApiError(404, "node_not_found")
    around = shaper.graph.around(node.id)
    return Neighbourhood(
        node=shaper.nodes([node])[0],
        edges=shaper.edges(around.edges),
        neighbors=shaper.nodes(around.nodes),
        evidence=shaper.evidence(around.evidence),
    )


@ROUTES.get(
    "/api/graph/relations/{id}/evidence", Role.GUEST, aliases=(f"{_CLIENT}/relations/{{id}}/evidence",)
)
async def relation_evidence(call: Call, path: IdPath) -> Grounds:
    """The sentences behind an edge."""
    shaper = await _shaper(call)
    edge = shaper.graph.edges.get(path.id)
    if edge is None:
        raise ApiError(404, "relation_not_found")
    return Grounds(relation=shaper.edges([edge])[0], evidence=shaper.evidence(edge.evidence))
