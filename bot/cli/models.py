"""usage."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from bot.adapters.terminal import write, write_json
from bot.cli.common import Json, run_app

if TYPE_CHECKING:
    from bot.app import App

app = typer.Typer()

_HEAVIEST = 5


def _of(tokens: int, budget: int) -> str:
    return f"{tokens:,} of {budget:,} tokens" if budget else f"{tokens:,} tokens (no limit)"


@app.command()
def usage(
    days: Annotated[int, typer.Option(min=1, max=3660, help="How many days, today included.")] = 7,
    as_json: Json = False,
) -> None:
    """Show the language models' calls and tokens for each UTC day, against the budgets."""

    async def work(product: "App") -> bool:
        from bot.agent.models.budget import Budget
        from bot.storage.usage import UsageStore

        settings, store = product.settings.model, UsageStore(product.database)
        budget = Budget(settings, store)
        rows = await budget.usage(days)
        if as_json:
            for row in rows:
                write_json(asdict(row) | {"day": row.day.isoformat()})
            return True
        write(f"Today: {_of(sum(r.tokens for r in rows if r.day == budget.today), settings.daily_tokens)}")
        for user_id, tokens in await store.heaviest(budget.today, _HEAVIEST):
            write(f"  member {user_id}: {_of(tokens, settings.user_daily_tokens)}")
        if rows:
            write(f"\n{'Day':<10} {'Calls':>7} {'Prompt':>12} {'Completion':>12}  Model")
        for r in rows:
            write(f"{r.day} {r.calls:>7,} {r.prompt_tokens:>12,} {r.completion_tokens:>12,}  {r.model}")
        if not settings.is_set:
            write("No model is set up: see AI_API_URL and GEMINI_API_KEY.")
        return True

    run_app(work)
