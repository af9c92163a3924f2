"""Rules of thumb. They shortlist the search's moves, and play every seat of a guessed round."""

from functools import cache

from bot.ai.domino.bits import BitPlay, Bits, each_bit, ends_left_open
from bot.ai.domino.playout import Playout

# The points that make up a play's score, fitted by self-play at two-player Four Set.
GOING_OUT = 1000
EACH_TILE = 60
EACH_DOUBLE = 60
EACH_PIP = 4
EACH_END_OPENED = -21
EACH_PARTNER_LEFT = -21  # a kept tile that shares a number with one laid, and could have paired
ALL_KEPT_TILES_FIT = 72
EACH_OTHER_TILE_THAT_FITS = -4

# The points that make up a draw's score.
EACH_FITTING_TILE_OF_THE_COLOUR = 6
COLOUR_HELD = 10


def finish(playout: Playout) -> None:
    """Plays the round to its end."""
    while not playout.is_over:
        plays = playout.plays()
        if not plays and (colours := playout.drawable()):
            scores = draw_scores(playout, colours)
            playout.draw(colours[scores.index(max(scores))])
        elif not plays or _wins_by_passing(playout):
            playout.pass_turn()
        elif len(plays) == 1:
            playout.lay(plays[0])
        else:
            scores = play_scores(playout, plays)
            playout.lay(plays[scores.index(max(scores))])


def play_scores(playout: Playout, plays: list[BitPlay]) -> list[int]:
    """How good each play looks, judging only by the mover's own hand and the open ends."""
    bits, hand = playout.bits, playout.hands[playout.turn]
    fits, not_held = bits.fits, ~hand
    scores = []
    joined, still_fitting = None, 0
    for end, tiles, opens in plays:
        if end != joined:
            joined, still_fitting = end, bits.fitting(ends_left_open(playout.ends, end))
        if not (kept := hand ^ tiles):
            scores.append(GOING_OUT)
            continue
        tile_score, partners = _score_and_partners(bits, tiles)
        fitting = still_fitting | fits[opens[0]] | fits[opens[-1]]
        scores.append(
            tile_score
            + EACH_END_OPENED * len(opens)
            + EACH_PARTNER_LEFT * (kept & partners).bit_count()
            + ALL_KEPT_TILES_FIT * (kept & fitting).bit_count() // kept.bit_count()
            + EACH_OTHER_TILE_THAT_FITS * (fitting & not_held).bit_count()
        )
    return scores


@cache  # bounded by the ways to pick one or two tiles
def _score_and_partners(bits: Bits, tiles: int) -> tuple[int, int]:
    score = partners = 0
    for bit in each_bit(tiles):
        tile = bits.tile[bit]
        score += EACH_TILE + EACH_DOUBLE * tile.is_double + EACH_PIP * tile.pips
        partners |= bits.numbers[tile.low] | bits.numbers[tile.high]
    return score, partners


def draw_scores(playout: Playout, colours: list[int]) -> list[int]:
    """Best is a pile whose tiles may join the ends, in a colour that is already held."""
    bits, hand = playout.bits, playout.hands[playout.turn]
    fitting = bits.fitting(playout.ends)
    return [
        EACH_FITTING_TILE_OF_THE_COLOUR * (fitting & tiles).bit_count()
        + COLOUR_HELD * bool(hand & tiles)
        for tiles in (bits.colours[colour] for colour in colours)
    ]


def _wins_by_passing(playout: Playout) -> bool:
    """This looks at every hand, so that the search never counts on a rival missing the chance."""
    if playout.passes < len(playout.hands) - 1:
        return False
    penalties = playout.penalties()
    return penalties.pop(playout.turn) < min(penalties)
