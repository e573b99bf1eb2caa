"""Starts the driver. The rest is imported, so that it loads from compiled files."""

from spar_serve import main

main()
