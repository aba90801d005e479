"""sync and notices."""

import typer

app = typer.Typer()
