from tests.agent.modelled import app, limits, model

__all__ = ["app", "limits", "model"]
