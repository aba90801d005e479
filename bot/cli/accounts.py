"""Web accounts."""

import typer

app = typer.Typer()
