"""The only place that wires things together: settings, URLs, the Celery app and the processes."""
