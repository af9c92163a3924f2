"""The games' rules: pure, immutable and without I/O."""

from bot.rules.domino import DOMINO
from bot.rules.jinme import JINME

RULESETS = {ruleset.name: ruleset for ruleset in (JINME, DOMINO)}
