"""The one list of rule systems. Their dawn and dusk run in this order."""

from domain.core.ruleset import CORE
from domain.fate.ruleset import FATE
from domain.frontier.ruleset import FRONTIER
from domain.fs3.ruleset import FS3
from domain.rulesets import Rulebook
from domain.twtw.ruleset import TWTW

RULEBOOK = Rulebook(
    CORE,
    FATE,
    FS3,
    TWTW,
    FRONTIER,
)
