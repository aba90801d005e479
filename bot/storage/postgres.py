"""Connect to PostgreSQL, directly or through a transaction pooler."""

from typing import Any
from uuid import uuid4

from sqlalchemy import Dialect, event, make_url
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.errors import SetupError
from bot.storage.outages import Unreachable

_CONNECT_TIMEOUT_S = 10
_POOLER_PORTS = (6432, 6543)  # PgBouncer's and Supabase's
# Each transaction may get another server connection, so no prepared statement is used or named twice.
_FOR_A_POOLER = {
    "statement_cache_size": 0,
    "prepared_statement_cache_size": 0,
    "prepared_statement_name_func": lambda: f"dietbot_{uuid4().hex}",
}


def postgres_engine(address: str, lock_patience_s: float) -> AsyncEngine:
    try:
        url = make_url(address).set(drivername="postgresql+asyncpg")
        if mode := url.query.get("sslmode"):  # libpq's name for asyncpg's `ssl`
            url = url.difference_update_query(["sslmode"]).update_query_dict({"ssl": str(mode)})
        options: dict[str, Any] = {"timeout": _CONNECT_TIMEOUT_S}
        if url.port in _POOLER_PORTS or url.query.get("pgbouncer") == "true":
            options |= _FOR_A_POOLER
        else:  # a pooler refuses settings
            options["server_settings"] = {"lock_timeout": f"{lock_patience_s * 1000:.0f}"}
        url = url.difference_update_query(["pgbouncer", "supa"])
        engine = create_async_engine(url, connect_args=options, pool_pre_ping=True, hide_parameters=True)
    except ImportError:
        raise SetupError(
            'DATABASE_URL needs its driver: pip install ".[postgres]" in the checkout.'
        ) from None
    except (SQLAlchemyError, ValueError):
        raise SetupError("DATABASE_URL must look like postgresql://user:password@host:5432/name.") from None
    event.listen(engine.sync_engine, "do_connect", _connect)
    event.listen(engine.sync_engine, "handle_error", _name_a_broken_socket)
    return engine


def _connect(dialect: Dialect, _record: object, arguments: list[Any], options: dict[str, Any]) -> object:
    try:
        return dialect.connect(*arguments, **options)
    except Exception as error:
        raise Unreachable(error) from None


def _name_a_broken_socket(context: ExceptionContext) -> None:
    if isinstance(context.original_exception, OSError):
        context.is_disconnect = True
        raise Unreachable(context.original_exception) from None
