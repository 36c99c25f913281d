"""What the service knows of itself."""

from django.db import models


class Heartbeat(models.Model):
    """When one of the service's processes last showed that it works."""

    class Part(models.TextChoices):
        LISTENER = "listener"
        MAILBOX = "mailbox"
        SCHEDULER = "scheduler"
        WORKER = "worker"

    part = models.CharField(max_length=20, primary_key=True, choices=Part)
    beat_at = models.DateTimeField()
    address = models.CharField(max_length=100, blank=True)  # HOST:PORT, if it listens

    def __str__(self) -> str:
        return self.part


class Tick(models.Model):
    """When the deadlines were last swept. Its one row outlives a restart, and so measures an outage."""

    swept_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"the sweep at {self.swept_at}"
