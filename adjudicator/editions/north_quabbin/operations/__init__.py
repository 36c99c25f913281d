"""What the full-scale operations need besides their data."""
