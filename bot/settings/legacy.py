"""What the earlier service's agent_config.json and environment hold, so that both can be kept as they are."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from bot.settings.base import Folder, Section

SourceType = Literal["nutrition_rules", "mohw_news", "uploaded_knowledge"]

ENVIRONMENT = {
    "STORAGE_BACKEND": "storage.backend",
    "SQLITE_DB_PATH": "storage.legacy_database",
    "CLI_USER_ID": "cli.user_id",
    "CLI_THREAD_ID": "cli.thread_id",
    "RAG_DOCUMENT_MAX_UPLOAD_BYTES": "rag.max_upload_bytes",
    "RAG_DOCUMENT_MAX_EXTRACTED_TEXT_CHARS": "rag.max_text_chars",
    "KNOWLEDGE_MAX_UPLOAD_BYTES": "rag.max_base64_upload_bytes",
    "KNOWLEDGE_MAX_EXTRACTED_TEXT_CHARS": "rag.max_base64_text_chars",
}


class StorageSettings(Section):
    backend: Annotated[
        Literal["sqlite", "supabase", "postgresql"], BeforeValidator(lambda name: str(name).lower())
    ] = "sqlite"
    legacy_database: Folder | None = None


class CliSettings(Section):
    user_id: str = "local-user"
    thread_id: str = "local-thread"


class FeatureSettings(Section):
    mohw_enabled: bool = True


class RagPaths(Section):
    knowledge_base_dir: Folder | None = None
    nutrition_rules_file: Folder | None = None
    mohw_articles_dir: Folder | None = None
    uploaded_markdown_dir: Folder | None = None


class RagSearch(Section):
    default_top_k: int = Field(default=5, ge=1)
    max_top_k: int = Field(default=12, ge=1)
    # These three tuned the earlier index, and mean nothing to ours.
    cache_ttl_ms: int | None = None
    max_keywords: int | None = None
    chunk_chars: int | None = None


class RagSettings(Section):
    enabled_sources: tuple[SourceType, ...] = ("nutrition_rules", "mohw_news", "uploaded_knowledge")
    paths: RagPaths = RagPaths()
    search: RagSearch = RagSearch()
    max_upload_bytes: int = Field(default=20 << 20, ge=1, le=50 << 20)
    max_text_chars: int | None = Field(default=None, ge=1)
    max_base64_upload_bytes: int = Field(default=12 << 20, ge=1, le=50 << 20)
    max_base64_text_chars: int | None = Field(default=None, ge=1)
