"""Emails and passwords."""

import asyncio
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Annotated

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from pydantic import AfterValidator, StringConstraints

MIN_PASSWORD_CHARS = 8
MAX_PASSWORD_CHARS = 256

_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)  # argon2id, as OWASP advises
_WORKERS = ThreadPoolExecutor(2, "argon2")  # of their own, so that a flood of logins delays nothing else


def _checked_email(text: str) -> str:
    name, _, domain = text.partition("@")
    is_one_word = text.isprintable() and len(text.split()) == 1
    if not (name and domain and is_one_word) or "@" in domain:
        raise ValueError("must be an email address, such as mei@example.org")
    return text


Login = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1, max_length=254)]
Email = Annotated[Login, AfterValidator(_checked_email)]
Password = Annotated[str, StringConstraints(min_length=1, max_length=MAX_PASSWORD_CHARS)]
NewPassword = Annotated[str, StringConstraints(min_length=MIN_PASSWORD_CHARS, max_length=MAX_PASSWORD_CHARS)]


def _typed(password: str) -> str:
    """A Chinese keyboard may give full-width letters."""
    return unicodedata.normalize("NFKC", password)


@cache
def _decoy() -> str:
    return _HASHER.hash(secrets.token_urlsafe())


def _verify(password: str, stored: str | None) -> bool:
    try:
        return _HASHER.verify(stored or _decoy(), _typed(password))
    except (VerificationError, InvalidHashError):
        return False


async def hash_password(password: str) -> str:
    return await asyncio.get_running_loop().run_in_executor(_WORKERS, _HASHER.hash, _typed(password))


async def is_password(password: str, stored: str | None) -> bool:
    """It takes as long with nothing stored, so that timing does not tell who has an account."""
    return await asyncio.get_running_loop().run_in_executor(_WORKERS, _verify, password, stored)
