"""The handicap to suggest for a challenge between unequal ratings."""

from collections.abc import Sequence

from bot import studies
from bot.matches.match import HOST, Person, SuggestedHandicap
from bot.matches.proposals import Proposal
from bot.ratings.ratings import is_provisional
from bot.rules.jinme import JINME
from bot.store import Store

SMALLEST_GAP = 100
_GUEST = HOST + 1


async def for_challenge(
    store: Store, proposal: Proposal, guild_id: int
) -> SuggestedHandicap | None:
    """Only for the standard game, on which handicaps were measured, and for settled ratings."""
    people = [proposal.host, *(guest for guest in proposal.guests if isinstance(guest, Person))]
    is_fresh = len(people) == 2 and not proposal.rematch_of and not proposal.variant
    if (
        not is_fresh
        or proposal.ruleset is not JINME
        or JINME.unusual(JINME.complete(proposal.options))
    ):
        return None
    ratings = []
    for person in people:
        rating = await store.ratings.of(person.user_id or 0, guild_id, JINME.name)
        if rating is None or is_provisional(rating.games):
            return None
        ratings.append(round(rating.mu))
    return suggest(ratings[0] - ratings[1], proposal.order)


def suggest(hosts_lead: int, chosen_order: Sequence[int]) -> SuggestedHandicap | None:
    """The one that leaves the least of the gap. It keeps the colours, if the host chose them."""
    gap, receiver = abs(hosts_lead), _GUEST if hosts_lead > 0 else HOST
    candidates = []
    for handicap in studies.handicaps():
        for order in ((HOST, _GUEST), (_GUEST, HOST)):
            keeps_colours = not chosen_order or chosen_order.index(HOST) == order.index(HOST)
            sign = 1 if order[0] == receiver else -1
            is_a_help = min(sign * handicap.worth.low, sign * handicap.worth.high) > 0
            worth = round(sign * handicap.worth.mean / 10) * 10
            if keeps_colours and is_a_help and abs(gap - worth) < gap:
                candidates.append(SuggestedHandicap(receiver, order, handicap.rules, gap, worth))
    if gap < SMALLEST_GAP:
        return None
    return min(candidates, key=lambda candidate: abs(gap - candidate.worth), default=None)
