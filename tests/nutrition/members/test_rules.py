from datetime import date

from bot.nutrition.members.changes import Change
from bot.nutrition.members.rules import Rules
from bot.nutrition.profile import Profile
from bot.nutrition.safety import load_safety


def test_a_proposal_can_be_approved_after_its_group_has_left_the_knowledge_base(kb):
    change = Change(field="groups", value="since-removed")
    rules = Rules(kb.groups, lambda: load_safety(kb))
    assert rules.vetted([change], Profile(), date(2026, 3, 1)) == ([change], [])
