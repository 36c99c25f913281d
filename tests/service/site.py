"""The whole service in processes of its own, with a mail server to catch what it sends."""

import contextlib
import json
import os
import signal
import smtplib
import socket
import subprocess
import sys
import time
import urllib.request
import uuid
from email import message_from_bytes, policy
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import redis
from aiosmtpd.controller import Controller

from tests.service.mails import compose

ROOT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(ROOT / "manage.py"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return value


class Site(contextlib.ExitStack):
    """On PostgreSQL and Redis if DATABASE_URL and REDIS_URL are set, with a database and a queue of its own."""

    def __init__(self, folder, *, manage=MANAGE, mail_server=True):
        super().__init__()
        self.folder, self.manage = folder, manage
        self.port, self.smtp_port = free_port(), free_port()
        self.delivered, self.process = [], None
        name = f"adjudicator_{uuid.uuid4().hex}"
        self.env = os.environ | {"ADJUDICATOR_DATA": str(folder / "data"), "ADJUDICATOR_QUEUE": name}
        self.env.pop("DJANGO_SETTINGS_MODULE", None)
        if server := os.environ.get("DATABASE_URL"):
            database = self.enter_context(psycopg.connect(server, autocommit=True))
            database.execute(f"CREATE DATABASE {name}")
            self.callback(database.execute, f"DROP DATABASE {name} WITH (FORCE)")
            self.env["DATABASE_URL"] = urlsplit(server)._replace(path=f"/{name}").geturl()
        if broker := os.environ.get("REDIS_URL"):
            client = self.enter_context(redis.from_url(broker))
            self.callback(lambda: [client.delete(key) for key in client.scan_iter(f"*{name}*")])
        if mail_server:
            sink = Controller(self, hostname="127.0.0.1", port=free_port())
            sink.start()
            self.callback(sink.stop)
            self.env["EMAIL_URL"] = f"smtp://127.0.0.1:{sink.port}"
        self.callback(self.kill)

    async def handle_DATA(self, server, session, envelope):
        self.delivered.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
        return "250 OK"

    def start(self):
        command = [*self.manage, "serve", "--port", str(self.port), "--smtp-port", str(self.smtp_port)]
        self.process = subprocess.Popen(command, env=self.env, cwd=self.folder, start_new_session=True)
        wait_for(lambda: self.process.poll() is not None or self.get("/health/"))
        assert self.process.poll() is None

    def kill(self):
        """Every process of the site at once, with no chance to tidy up."""
        if self.process:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None

    def run(self, *arguments):
        return subprocess.run([*self.manage, *arguments], env=self.env, cwd=self.folder, capture_output=True, text=True)

    def get(self, path):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with contextlib.suppress(OSError), opener.open(f"http://127.0.0.1:{self.port}{path}", timeout=10) as response:
            return response.read().decode()
        return None

    def record(self, game):
        return json.loads(self.get(f"/api/games/{game}/record/"))

    def inbox(self, address):
        return [mail for recipients, mail in self.delivered if address in recipients]

    def send(self, sender, recipient, raw):
        with smtplib.SMTP("127.0.0.1", self.smtp_port, "example.org", timeout=30) as smtp:
            smtp.sendmail(sender, [recipient], raw)

    def reply(self, sender, text):
        to = str(self.inbox(sender)[-1]["Reply-To"])
        self.send(sender, to, compose(sender, to, text))
