"""`python -m swesimp`."""

from swesimp.app.cli import main

main()
