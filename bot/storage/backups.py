"""A backup is a zip of the database, as a SQLite file, and of the data folder's own files."""

import asyncio
import os
import shutil
import sqlite3
import tempfile
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import aclosing, closing
from pathlib import Path, PurePosixPath

from bot.errors import SetupError
from bot.storage.copying import copy_database
from bot.storage.database import SQLITE_FILE, Database

KEPT_FOLDERS = ("vision",)  # of the data folder; the rest can be built or downloaded again


def _kept_files(home: Path) -> Iterator[Path]:
    return (file for name in KEPT_FOLDERS for file in sorted((home / name).rglob("*")) if file.is_file())


def _copy_sqlite(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)


def _pack(scratch: Path, home: Path, file: Path) -> None:
    draft = scratch / "backup.zip"
    draft.touch(mode=0o600)
    with draft.open("wb") as stream:
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.write(scratch / SQLITE_FILE, SQLITE_FILE)
            for kept in _kept_files(home):
                archive.write(kept, kept.relative_to(home))
        stream.flush()
        os.fsync(stream.fileno())
    draft.replace(file)


async def back_up(database: Database, home: Path, file: Path) -> None:
    """The file appears whole or not at all."""
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".dietbot-") as name:
            scratch = Path(name)
            if database.is_sqlite:
                await asyncio.to_thread(_copy_sqlite, Path(database.location), scratch / SQLITE_FILE)
            else:
                async with aclosing(await Database.open(scratch)) as copy:
                    await copy_database(database, copy, time.time())
            await asyncio.to_thread(_pack, scratch, home, file)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"Cannot write {file}: {getattr(error, 'strerror', None) or error}.") from None


def _unpack(file: Path, scratch: Path) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            names = [n for n in archive.namelist() if PurePosixPath(n).parts[0] in KEPT_FOLDERS]
            archive.extractall(scratch, [SQLITE_FILE, *names])
        with closing(sqlite3.connect(scratch / SQLITE_FILE)) as connection:
            connection.execute("SELECT version_num FROM alembic_version")
            if connection.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError
    except OSError as error:
        raise SetupError(f"Cannot read {file}: {error.strerror}. Nothing was changed.") from None
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, sqlite3.DatabaseError):
        raise SetupError(f"{file} is damaged, or is no dietbot backup. Nothing was changed.") from None


async def restore(database: Database, home: Path, file: Path, displaced: Path) -> None:
    """What the database held until now is first backed up to `displaced`."""
    with tempfile.TemporaryDirectory(dir=home, prefix=".restore-") as name:
        scratch = Path(name)
        await asyncio.to_thread(_unpack, file, scratch)
        async with aclosing(await Database.open(scratch)) as saved:
            await back_up(database, home, displaced)
            await copy_database(saved, database, time.time())
        for folder in KEPT_FOLDERS:
            shutil.rmtree(home / folder, ignore_errors=True)
            if (scratch / folder).is_dir():
                (scratch / folder).replace(home / folder)
