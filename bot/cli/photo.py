"""photo."""

import typer

app = typer.Typer()
