"""The processes that make up the service."""

import os

from deploy.data import ROOT

WEB_PORT, SMTP_PORT = 8000, 8025
_CELERY = ["celery", "--app=deploy.celery", "--quiet"]


def modules(host: str = "127.0.0.1", port: int = WEB_PORT, smtp_port: int = SMTP_PORT) -> dict[str, list[str]]:
    """For each, what follows `python -m`."""
    gunicorn = ["gunicorn", "deploy.wsgi", "--preload", "--threads=4", "--log-level=warning", "--no-control-socket"]
    return {
        "web": [*gunicorn, f"--bind={authority(host, port)}"],
        "listener": ["deploy.manage", "listen", f"--host={host}", f"--port={smtp_port}"],
        "worker": [*_CELERY, "worker", "--pool=solo", "--without-mingle", "--without-gossip", "--without-heartbeat"],
        "scheduler": [*_CELERY, "beat"],
        "mailbox": ["deploy.manage", "fetch"],
    }


def authority(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def environment() -> dict[str, str]:
    variables = {"CELERY_SKIP_CHECKS": "1", **os.environ}
    if (ROOT / "manage.py").exists():  # a checkout need not be installed
        variables["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    return variables
