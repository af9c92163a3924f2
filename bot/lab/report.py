"""A study in words for the command line, which speaks English."""

from bot.studies import Share, Study


def heading(study: Study) -> str:
    rules = ", ".join(f"{key} {value}".lower() for key, value in study.rules.items())
    return f"{study.game} ({rules or 'standard rules'})"


def method(study: Study) -> str:
    return (
        f"Games: {study.games} at {study.level}, {study.distinct_games} distinct, seed {study.seed}"
    )


def shares(study: Study) -> dict[str, Share]:
    """Each seat's share of the points, then what the stronger level takes from the weaker."""
    named = {f"Seat {seat}": share for seat, share in enumerate(study.shares)}
    if study.depth:
        named["Depth: {} against {}".format(*study.depth_levels)] = study.depth
    return named


def measures(study: Study) -> dict[str, str]:
    return {
        "Draws": f"{study.draws:.0%} of games",
        "Length": f"{study.moves:.1f} moves",
        "Choices a turn": f"{study.choices:.1f}",
        "Last change of lead": f"{study.last_lead_change:.0%} of the way through",
        **{f"Use of {twist}": f"{used:.0%} of games" for twist, used in study.uses.items()},
    }


def report(study: Study) -> str:
    figures = {**shares(study), **measures(study)}
    width = max(map(len, figures))
    rows = (f"{name:{width}}  {figure}" for name, figure in figures.items())
    key = "Shares are of the points, with 95% intervals. Seat 0 moves first."
    return "\n".join((heading(study), method(study), "", *rows, "", key))
