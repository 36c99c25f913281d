"""Our own maps of the boards."""
