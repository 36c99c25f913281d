"""How units get about: paths, transports, carriers and flight. The movement phases are built from these."""
