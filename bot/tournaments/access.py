"""Who may organise a tournament, and who may join one."""

from typing import NamedTuple

from bot.matches.refusals import Denied
from bot.text.language import later
from bot.tournaments.tournament import Tournament


class Member(NamedTuple):
    """What a front end knows of whoever asks."""

    user_id: int
    manages_events: bool
    is_timed_out: bool  # by a moderator


def may_organise(member: Member, tournament: Tournament | None = None) -> bool:
    """Without a tournament, whether they may create one."""
    is_theirs = tournament is not None and tournament.organiser_id == member.user_id
    return (is_theirs or member.manages_events) and not member.is_timed_out


def check_organiser(member: Member, tournament: Tournament | None = None) -> None:
    check_may_post(member)
    if not may_organise(member, tournament):
        raise Denied(later("That is for organisers: members with Manage Events or Manage Server."))


def check_may_post(member: Member) -> None:
    """Joining and organising both show in the channel. Withdrawing is always allowed."""
    if member.is_timed_out:
        raise Denied(later("You are timed out in this server, so that has to wait."))
