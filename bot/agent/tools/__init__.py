"""What a model can call. A tool is offered, and run, only where the member's own message allows it."""

import logging
from collections.abc import Sequence

from pydantic import ValidationError

from bot.agent.models.wire import Call
from bot.agent.tools import foods, personal, sources, writing
from bot.agent.tools.base import Bench, Result, Tool, refusal

log = logging.getLogger(__name__)

TOOLS = (*sources.TOOLS, *foods.TOOLS, *personal.TOOLS, *writing.TOOLS)


def allowed(bench: Bench) -> list[Tool]:
    return [tool for tool in TOOLS if tool.is_allowed(bench)]


async def run(call: Call, offered: Sequence[Tool], bench: Bench) -> Result:
    tool = next((tool for tool in offered if tool.name == call.name), None)
    if tool is None:
        return refusal("That tool is not available. Nothing was changed.")
    if (given := call.parsed()) is None:
        return refusal("The arguments are not a complete JSON object.")
    try:
        arguments = tool.arguments.model_validate({k: v for k, v in given.items() if v is not None})
    except ValidationError as error:
        problem = error.errors()[0]
        return refusal(f"Bad argument {'.'.join(map(str, problem['loc']))}: {problem['msg']}.")
    try:
        return await tool.run(bench, arguments)
    except Exception as error:  # its text could hold the member's words
        log.error("The tool %s failed (%s).", tool.name, type(error).__name__)
        return refusal("The tool failed.")
