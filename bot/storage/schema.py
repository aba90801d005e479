"""Bring a database's schema up to date."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, inspect, select

from bot.errors import SetupError
from bot.storage.tables import REVISION, metadata

MIGRATIONS = Path(__file__).parent / "migrations"

_SCHEMA_LOCK = 0xD1E7B07
version = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table(version.name):
        return None
    revision: str | None = connection.scalar(select(version.c.version_num))
    if revision and revision > REVISION:
        raise SetupError("The database was written by a newer dietbot. Upgrade dietbot; nothing was changed.")
    return revision


def prepare(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")  # another process may be migrating
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")
    stored = stored_revision(connection)
    if stored is None:
        if taken := sorted(set(inspect(connection).get_table_names()) & set(metadata.tables)):
            raise SetupError(
                f"The database holds another program's table '{taken[0]}'. Give dietbot an empty database;"
                " `dietbot import-legacy` brings over the earlier service's data."
            )
        # A new database skips Alembic, which is slow to import; a test holds both ways to one schema.
        metadata.create_all(connection)
        version.create(connection, checkfirst=True)
        connection.execute(version.insert().values(version_num=REVISION))
    elif stored < REVISION:
        migrate(connection)
    if connection.dialect.name == "postgresql":
        _hide_from_public_roles(connection)


def _hide_from_public_roles(connection: Connection) -> None:
    """Supabase lets these two roles read each new table over HTTP."""
    roles = connection.exec_driver_sql(
        "SELECT rolname FROM pg_roles WHERE rolname IN ('anon', 'authenticated')"
    )
    tables = ", ".join(f'"{name}"' for name in (*metadata.tables, version.name))
    for role in roles.scalars().all():
        connection.exec_driver_sql(f"REVOKE ALL ON {tables} FROM {role}")


def migrate(connection: Connection, revision: str = REVISION) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
