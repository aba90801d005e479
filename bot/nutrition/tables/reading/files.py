"""Find the tables in a path, looking into folders and zip archives."""

import functools
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO

from bot.errors import TableError

MAX_FILE_BYTES = 512 << 20  # of a file that is read whole; FoodData Central's are streamed

_SUFFIXES = (".csv", ".tsv", ".txt", ".json", ".jsonl", ".xlsx", ".xlsm", ".xls", ".ods", ".zip")
_WORKBOOK_PARTS = {"[Content_Types].xml", "mimetype"}


@dataclass(frozen=True, slots=True)
class File:
    name: str
    size: int
    open: Callable[[], IO[bytes]]
    is_named: bool = False  # by the operator, rather than found in a folder

    def read(self) -> bytes:
        check_size(self.size)
        with self.open() as stream:
            return stream.read()


@dataclass(frozen=True, slots=True)
class Bundle:
    """One download from FoodData Central: CSV files that refer to each other."""

    name: str
    files: Mapping[str, File]


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise TableError(f"it holds more than {MAX_FILE_BYTES >> 20} MB; split it, and import the parts")


def _is_wanted(parts: Iterable[str]) -> bool:
    listed = list(parts)
    is_hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in listed)
    return not is_hidden and listed[-1].lower().endswith(_SUFFIXES)


def _is_fdc(files: Mapping[str, File]) -> bool:
    if "food.csv" not in files:
        return False
    with files["food.csv"].open() as stream:
        header = stream.readline(1000)
    return b"fdc_id" in header and b"data_type" in header


def _on_disk(path: Path, *, is_named: bool = False) -> File:
    return File(path.name, path.stat().st_size, lambda: path.open("rb"), is_named)


def _member_name(member: zipfile.ZipInfo) -> str:
    """Windows in Taiwan writes names in Big5, and does not say so."""
    try:
        return (
            member.filename if member.flag_bits & 0x800 else member.filename.encode("cp437").decode("cp950")
        )
    except UnicodeError:
        return member.filename


def _in_archive(archive: zipfile.ZipFile, name: str) -> Iterator[File | Bundle]:
    folders: dict[PurePosixPath, dict[str, File]] = defaultdict(dict)
    for member in archive.infolist():
        path = PurePosixPath(_member_name(member))
        if member.flag_bits & 1:
            raise TableError("it has a password; unpack it first")
        if not member.is_dir() and _is_wanted(path.parts) and path.suffix.lower() != ".zip":
            file = File(path.name, member.file_size, functools.partial(archive.open, member))
            folders[path.parent][path.name.lower()] = file
    if not folders:
        raise TableError("it holds no CSV, Excel or JSON file")
    for files in folders.values():
        yield from [Bundle(name, files)] if _is_fdc(files) else files.values()


def _in_file(path: Path, *, is_named: bool) -> Iterator[File | Bundle]:
    if path.suffix.lower() == ".zip" or zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            if _WORKBOOK_PARTS.isdisjoint(archive.namelist()):
                yield from _in_archive(archive, path.name)
                return
    yield _on_disk(path, is_named=is_named)


def _tables_in(folder: Path) -> dict[str, File]:
    paths = sorted(path for path in folder.iterdir() if path.is_file() and _is_wanted([path.name]))
    return {path.name.lower(): _on_disk(path) for path in paths}


def _in_folder(folder: Path) -> Iterator[File | Bundle]:
    files = _tables_in(folder)
    if _is_fdc(files):
        yield Bundle(folder.resolve().name, files)
        return
    for path in sorted(folder.iterdir()):
        if path.is_file() and _is_wanted([path.name]):
            try:
                yield from _in_file(path, is_named=False)
            except zipfile.BadZipFile:
                raise TableError(f"{path.name} is damaged or cut short; download it again") from None
        elif path.is_dir() and not path.is_symlink() and not path.name.startswith((".", "__MACOSX")):
            yield from _in_folder(path)


def _find(path: Path) -> Iterator[File | Bundle]:
    if path.is_dir():
        yield from _in_folder(path)
    elif not path.is_file():
        raise TableError("there is no such file or folder")
    elif path.name.lower() == "food.csv" and _is_fdc(files := _tables_in(path.parent)):
        yield Bundle(path.name, files)
    else:
        yield from _in_file(path, is_named=True)


def find_files(path: Path) -> Iterator[File | Bundle]:
    """Each must be read before the next is asked for, which may close its archive."""
    is_empty = True
    try:
        for found in _find(path):
            is_empty = False
            yield found
    except (zipfile.BadZipFile, zlib.error, EOFError):
        raise TableError("it is damaged or cut short; download it again") from None
    except NotImplementedError:
        raise TableError("it is compressed in a way that cannot be read; unpack it first") from None
    except OSError as error:
        raise TableError(f"{error.filename} cannot be read ({error.strerror})") from None
    if is_empty:
        raise TableError("it holds no CSV, Excel or JSON file")
