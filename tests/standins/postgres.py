"""A real PostgreSQL server on loopback, and PgBouncer in front of it."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

USER = "postgres" if os.geteuid() == 0 else None  # both refuse to run as root


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for_port(port, process):
    while process.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.02)
    raise AssertionError(f"{process.args[0]} ended with {process.returncode}")


class PostgresServer:
    def __enter__(self):
        self.port = free_port()
        self._programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
        self._folder = Path(tempfile.mkdtemp())
        self._numbers = itertools.count()
        if USER:
            shutil.chown(self._folder, USER)
        self._run("initdb", "-D", "data", "-U", "dietbot", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, user=USER, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder}"
        self._run("pg_ctl", "-D", "data", "-w", "-l", "log", "-o", options, "start")

    def stop(self):
        self._run("pg_ctl", "-D", "data", "-m", "immediate", "stop")

    def execute(self, sql, database="postgres"):
        self._run("psql", "-h", "127.0.0.1", "-p", str(self.port), "-U", "dietbot", "-d", database, "-c", sql)

    def new_database(self):
        name = f"test_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return f"postgresql://dietbot@127.0.0.1:{self.port}/{name}?sslmode=disable"

    @contextmanager
    def pooled(self, url):
        """The same database in transaction mode, as Supabase's pooler gives it."""
        port, config = free_port(), self._folder / "pgbouncer.ini"
        (self._folder / "users").write_text('"dietbot" ""\n')
        config.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            f"listen_port = {port}\nunix_socket_dir =\nauth_type = trust\nauth_file = users\n"
            "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )
        with subprocess.Popen(["/usr/sbin/pgbouncer", "-q", config], user=USER, cwd=self._folder) as pooler:
            try:
                wait_for_port(port, pooler)
                yield url.replace(f":{self.port}/", f":{port}/") + "&pgbouncer=true"
            finally:
                pooler.kill()
