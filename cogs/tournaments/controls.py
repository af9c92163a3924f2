"""The controls of a tournament's messages."""

from discord.ext import commands

from bot.store.tournament_rows import Phase, Result
from bot.tournaments import access, entries, results, rounds
from bot.tournaments.service import UnknownTournament
from bot.tournaments.tournament import Tournament
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.tournaments import actions, choosing
from cogs.tournaments.delivery import TournamentDelivery
from cogs.tournaments.screens import private
from cogs.tournaments.screens.controls import Request, Verb
from cogs.tournaments.screens.live import NAMED_ON_THE_CARD


async def _clicked(ctx: Context) -> Tournament:
    request = Request.of(ctx.control)
    tournament = await choosing.by_id(ctx, request.tournament_id)
    if tournament.token != request.token:
        raise UnknownTournament
    return tournament


async def _clicked_by_an_organiser(ctx: Context) -> Tournament:
    tournament = await _clicked(ctx)
    actions.check_organiser(ctx, tournament)
    return tournament


class TournamentControls(commands.Cog):
    def __init__(self, delivery: TournamentDelivery) -> None:
        self._delivery = delivery

    @on_click(Verb.JOIN)
    async def join(self, ctx: Context) -> None:
        tournament, say = await _clicked(ctx), ctx.language.say
        access.check_may_post(actions.member_of(ctx))
        await ctx.remember_locale()
        joined = await ctx.services.tournaments.change(tournament.id, entries.join, ctx.person)
        is_late = bool(joined.pairings)
        words = say("You play from the next round.") if is_late else say("You have joined.")
        await self._show_on_the_card(ctx, joined, words)

    @on_click(Verb.LEAVE)
    async def leave(self, ctx: Context) -> None:
        tournament = await _clicked(ctx)
        if tournament.phase is Phase.SIGN_UP:
            await ctx.services.tournaments.change(tournament.id, entries.withdraw, ctx.user_id)
            await self._show_on_the_card(ctx, tournament, ctx.language.say("You have withdrawn."))
        else:
            await actions.ask_withdraw(ctx, tournament)

    @on_click(Verb.WITHDRAW)
    async def withdraw(self, ctx: Context) -> None:
        await actions.withdraw(ctx, await _clicked(ctx))

    @on_click(Verb.START)
    async def start(self, ctx: Context) -> None:
        tournament = await _clicked_by_an_organiser(ctx)
        await ctx.services.tournaments.change(tournament.id, rounds.start_now)

    @on_click(Verb.ASK_CANCEL)
    async def ask_cancel(self, ctx: Context) -> None:
        await actions.ask_cancel(ctx, await _clicked(ctx))

    @on_click(Verb.CANCEL)
    async def cancel(self, ctx: Context) -> None:
        await actions.cancel(ctx, await _clicked(ctx))

    @on_click(Verb.ASK_RULE)
    async def ask_ruling(self, ctx: Context) -> None:
        request = Request.of(ctx.control)
        tournament = await _clicked_by_an_organiser(ctx)
        results.check_awaits_ruling(tournament, request.number)
        pairing = tournament.pairings[request.number]
        await actions.ask_ruling(ctx, tournament, pairing, Result(request.word))

    @on_click(Verb.CONFIRM_RULE)
    async def confirm_ruling(self, ctx: Context) -> None:
        request = Request.of(ctx.control)
        tournament = await _clicked_by_an_organiser(ctx)
        new, old = request.word.split("-")
        ruling = request.number, Result(new), ctx.person, Result(old) if old else None
        await ctx.services.tournaments.change(tournament.id, results.confirm_ruling, *ruling)
        await actions.acknowledge(ctx, tournament, ctx.language.say("The result is set."))

    @on_click(Verb.RULE)
    async def rule_from_an_older_request(self, ctx: Context) -> None:
        request = Request.of(ctx.control)
        tournament = await _clicked_by_an_organiser(ctx)
        ruling = request.number, Result(request.word), ctx.person
        await ctx.services.tournaments.change(tournament.id, results.answer_request, *ruling)

    @on_click(Verb.PLACE, answers=True)
    async def place(self, ctx: Context) -> None:
        display = await actions.display(ctx, await _clicked(ctx))
        await ctx.reply(private.standings(display, ctx.user_id))

    @on_click(Verb.PAGE)
    async def turn_page(self, ctx: Context) -> None:
        display = await actions.display(ctx, await _clicked(ctx))
        await ctx.edit_reply(
            private.standings(display, ctx.user_id, Request.of(ctx.control).number)
        )

    @on_click(Verb.GAMES)
    async def games(self, ctx: Context) -> None:
        display = await actions.display(ctx, await _clicked(ctx))
        await ctx.reply_or_edit(private.games(display, Request.of(ctx.control).number))

    @on_click(Verb.LIST)
    async def tournaments(self, ctx: Context) -> None:
        known = await ctx.services.tournaments.in_server(ctx.guild_id)
        await ctx.edit_reply(
            private.tournaments(known, Request.of(ctx.control).number, ctx.language)
        )

    async def _show_on_the_card(self, ctx: Context, tournament: Tournament, words: str) -> None:
        """The words are said privately only where the card's list of names would not say it."""
        self._delivery.writer(tournament.id).answer(ctx.interaction)
        card_shows_it = not tournament.pairings and len(tournament.active) <= NAMED_ON_THE_CARD
        if ctx.from_private_message or not card_shows_it:
            await actions.acknowledge(ctx, tournament, words)
