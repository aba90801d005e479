"""The process that holds the models. Text replies keep the service's CPU, and its libraries stay unpatched.

It reads a Setup and then lists of pictures from standard input, and answers each, until the input ends.
"""

import logging
import os
import pickle
import signal
import sys
from collections.abc import Callable
from typing import IO, Any

from bot.errors import SetupError

LENGTH_BYTES = 8

log = logging.getLogger("bot.vision.worker")


def framed(message: object) -> bytes:
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return len(data).to_bytes(LENGTH_BYTES) + data


def serve(requests: IO[bytes], answers: IO[bytes], load: Callable[[Any], Any]) -> None:
    reader = None
    while size := int.from_bytes(requests.read(LENGTH_BYTES)):
        request = pickle.loads(requests.read(size))
        try:
            if reader is None:
                reader = load(request)
                answer = reader.describe()
            else:
                answer = reader.read(request)
        except SetupError as error:
            answer = error
        except Exception as error:
            log.exception("The photo models failed")
            answer = SetupError(f"The photo models failed with {type(error).__name__}; the log says where.")
        answers.write(framed(answer))
        answers.flush()


def main(log_level: str, log_format: str, niceness: str) -> None:
    if hasattr(os, "nice"):
        os.nice(int(niceness))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not reach the pipe

    from bot.logs import configure_logging
    from bot.vision.reader import Reader

    configure_logging(log_level, [], as_json=log_format == "json")
    try:
        serve(sys.stdin.buffer, answers, Reader)
    except BrokenPipeError:
        os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
