"""usage."""

import typer

app = typer.Typer()
