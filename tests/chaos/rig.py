"""A site in production, part by part: a PostgreSQL database of its own, a Redis of its own, and a mail server."""

import asyncio
import contextlib
import multiprocessing
import os
import random
import runpy
import secrets
import shutil
import smtplib
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from email import message_from_bytes, policy
from pathlib import Path
from urllib.parse import urlsplit

import django
import psycopg
import redis
from aiosmtpd.controller import Controller

from deploy import processes
from tests.service.site import wait_for

SERVER = os.environ.get("DATABASE_URL") or "postgres://postgres@127.0.0.1:5432/postgres"


def what_is_missing():
    if not shutil.which("redis-server"):
        return "This needs redis-server on the PATH."
    try:
        psycopg.connect(SERVER, connect_timeout=10).close()
    except psycopg.Error:
        return "This needs DATABASE_URL to name a PostgreSQL server on which it may create databases."
    return None


def steady_port():
    """Below those that the kernel hands out, so that it is still free when a killed process comes back."""
    while True:
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", random.randrange(20_000, 32_000))) as it:
            return it.getsockname()[1]


class MailServer:
    """Keeps each mail with its recipient. It fails the next few as `troubles` lists."""

    HANG_SECONDS = 10

    def __init__(self):
        self.received, self.troubles = [], []

    async def handle_DATA(self, server, session, envelope):
        trouble = self.troubles.pop(0) if self.troubles else None
        if trouble == "refuse":
            return "451 Try again later"
        if trouble != "hang":
            self.received.append((envelope.rcpt_tos[0], envelope.content))
        if trouble:  # "keep and hang" leaves the sender unable to know that the mail arrived
            await asyncio.sleep(self.HANG_SECONDS)
            return "451 Too late"
        return "250 OK"

    def read(self, since=0):
        return [(to, message_from_bytes(raw, policy=policy.default)) for to, raw in self.received[since:]]


class Redis:
    def __init__(self, folder):
        self.password, self._folder, self._port, self._process = secrets.token_hex(12), folder, steady_port(), None
        self.url = f"redis://:{self.password}@127.0.0.1:{self._port}/0"

    def start(self):
        flags = ["--bind", "127.0.0.1", "--port", str(self._port), "--requirepass", self.password, "--save", ""]
        self._process = subprocess.Popen(["redis-server", *flags], cwd=self._folder, stdout=subprocess.DEVNULL)
        wait_for(self._answers)

    def _answers(self):
        assert self._process.poll() is None, "Redis did not start"
        with contextlib.suppress(redis.ConnectionError), redis.from_url(self.url) as client:
            return client.ping()
        time.sleep(0.02)
        return False

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()

    def flush(self):
        with redis.from_url(self.url) as client:
            client.flushall()


class Rig(contextlib.ExitStack):
    def __init__(self, start_method="spawn", copy_of=None):
        super().__init__()
        self.context, self.running = multiprocessing.get_context(start_method), {}
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="adjudicator-rig-")))
        self.log = self.folder / "log"
        self.port, self.smtp_port = steady_port(), steady_port()

        self.database = f"adjudicator_{secrets.token_hex(8)}"
        self._server = self.enter_context(psycopg.connect(SERVER, autocommit=True))
        self._server.execute(f"CREATE DATABASE {self.database}" + (f" TEMPLATE {copy_of.database}" if copy_of else ""))
        self.callback(self._server.execute, f"DROP DATABASE {self.database} WITH (FORCE)")

        self.redis = Redis(self.folder)
        self.callback(self.redis.kill)
        self.redis.start()

        self.mail = MailServer()
        sink = Controller(self.mail, hostname="127.0.0.1", port=steady_port(), ready_timeout=60)
        sink.start()
        self.callback(sink.stop)
        self.env = {
            "DJANGO_SETTINGS_MODULE": "deploy.settings",
            "CELERY_SKIP_CHECKS": "1",
            "ADJUDICATOR_PRODUCTION": "true",
            "ADJUDICATOR_DATA": str(self.folder / "data"),
            "ADJUDICATOR_URL": "https://referee.example.org",
            "ADJUDICATOR_ADDRESS": "referee@example.org",
            "CHECK_SENDERS": "false",
            "SECRET_KEY": secrets.token_urlsafe(50),
            "DATABASE_URL": urlsplit(SERVER)._replace(path=f"/{self.database}").geturl(),
            "REDIS_URL": self.redis.url,
            "EMAIL_URL": f"smtp://127.0.0.1:{sink.port}",
            "IMAP_URL": "",
        }
        self.callback(lambda: [self.kill(name) for name in list(self.running)])

    def start(self, name, prepare=None):
        """`name` is a part and may have a number, as in "worker 2". `prepare` is first run in the new process."""
        module = processes.modules(port=self.port, smtp_port=self.smtp_port)[name.split()[0]]
        self.running[name] = self.context.Process(target=_run, args=(self.env, self.log, module, prepare))
        self.running[name].start()

    def kill(self, name):
        process = self.running.pop(name)
        process.terminate() if name == "web" else process.kill()  # gunicorn has a child to stop
        process.join()

    def call(self, function, *arguments):
        """In a process that has the site's settings."""
        with ProcessPoolExecutor(1, self.context, _set_up, (self.env,)) as pool:
            return pool.submit(function, *arguments).result()

    def send(self, sender, recipient, raw):
        """Whether the listener acknowledged it."""
        try:
            with smtplib.SMTP("127.0.0.1", self.smtp_port, "example.org", timeout=60) as smtp:
                smtp.sendmail(sender, [recipient], raw)
        except OSError:
            return False
        return True

    def listens(self):
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.smtp_port)):
            return True
        return False

    def drop_connections(self):
        """Only those to the rig's own database."""
        query = (
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE datname = %s AND backend_type = 'client backend'"
        )
        self._server.execute(query, [self.database])


def _set_up(environment):
    os.environ.update(environment, LOG_LEVEL="warning")
    django.setup()


def _run(environment, log, module, prepare):
    file = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    for stream in (1, 2):
        os.dup2(file, stream)
    os.environ.update(environment)
    if prepare:
        prepare()
    sys.argv = module
    runpy.run_module(module[0], run_name="__main__")
