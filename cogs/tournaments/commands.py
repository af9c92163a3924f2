"""`/tournament`."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.matches.clocks.clock import Pace
from bot.matches.refusals import Denied
from bot.rules.protocol import Options
from bot.store.tournament_rows import Format, Result
from bot.text.language import later
from bot.tournaments import access, entries, export, lookup, rounds
from bot.tournaments.plans import Plan
from bot.tournaments.tournament import LONGEST_NAME, MOST_SWISS_ROUNDS
from cogs.framework.context import Context
from cogs.framework.translator import worded_choices
from cogs.framework.tree import PUBLIC, with_context
from cogs.framework.venues import venue_here
from cogs.options.rule_options import rule_options
from cogs.options.variant_option import VariantText, rules_chosen, variant_option
from cogs.play.lobby import pace_option
from cogs.screens.registry import KINDS
from cogs.screens.screen import Download, Screen
from cogs.tournaments import actions, choosing, roles
from cogs.tournaments.delivery import TournamentDelivery
from cogs.tournaments.screens import private, words
from cogs.transport.payload import may_attach

# Shown in place of the options' names.
_OPTION_NAMES = (
    *(later("name"), later("format"), later("rounds"), later("starts"), later("role")),
    *(later("tournament"), later("result")),
)


@app_commands.guild_only()
class TournamentCommands(
    commands.GroupCog,
    group_name="tournament",
    group_description=later("Swiss tournaments, leagues and knockouts"),
):
    def __init__(self, delivery: TournamentDelivery) -> None:
        self._delivery = delivery

    @app_commands.command(
        description=later("Open a tournament for members to join (for organisers)"), extras=PUBLIC
    )
    @app_commands.describe(
        name=later("The tournament's name"),
        game=later("The game to play"),
        format=later("Swiss, unless you choose another"),
        rounds=later("For a Swiss. Leave it out to suit the number of players"),
        starts=later("A delay, such as 2h or 3d. Leave it out to start by the button"),
        role=later("A role for the winner"),
    )
    @app_commands.choices(
        game=[app_commands.Choice(name=kind.name, value=key) for key, kind in KINDS.items()],
        format=worded_choices({f.value: partial(words.format_line, f) for f in Format}),
    )
    @pace_option
    @variant_option()
    @rule_options(*KINDS)
    @with_context
    async def create(
        self,
        ctx: Context,
        *,
        name: app_commands.Range[str, 1, LONGEST_NAME],
        game: str,
        format: str = Format.SWISS.value,
        pace: str | None = None,
        rounds: app_commands.Range[int, 1, MOST_SWISS_ROUNDS] | None = None,
        starts: str | None = None,
        role: discord.Role | None = None,
        variant: VariantText | None = None,
        rules: Options,
    ) -> None:
        interaction, ruleset = ctx.interaction, KINDS[game].ruleset
        actions.check_organiser(ctx)
        venue = await venue_here(ctx)
        if role and isinstance(interaction.user, discord.Member):
            roles.check(role, interaction.user)
        options, variant_name = await rules_chosen(ctx, game, variant, rules)
        plan = Plan(
            name,
            ruleset,
            options,
            organiser_id=ctx.user_id,
            format=Format(format),
            pace=Pace(pace or ctx.server.pace),
            rounds=rounds,
            starts=starts,
            role_id=role.id if role else None,
            variant=variant_name,
        )
        tournament = await ctx.services.tournaments.create(plan, venue)
        self._delivery.writer(tournament.id).answer(interaction)

    @app_commands.command(description=later("See the standings, and your own place"))
    @choosing.tournament_option
    @with_context
    async def standings(self, ctx: Context, tournament: str | None = None) -> None:
        chosen = await choosing.tournament(ctx, tournament)
        writer = self._delivery.writer(chosen.id)
        if writer.refused_in and access.may_organise(actions.member_of(ctx), chosen):
            channel_id = (await venue_here(ctx)).channel_id
            tournaments = ctx.services.tournaments
            chosen = await tournaments.change(chosen.id, rounds.move_to_channel, channel_id)
            writer.try_again()
        writer.wake()
        await ctx.reply(private.standings(await actions.display(ctx, chosen), ctx.user_id))

    @app_commands.command(
        name="list", description=later("List this server's tournaments, or the games of one")
    )
    @app_commands.describe(tournament=later("The tournament whose games to list"))
    @choosing.tournament_option
    @with_context
    async def list_tournaments(self, ctx: Context, tournament: str | None = None) -> None:
        if tournament:
            chosen = await choosing.tournament(ctx, tournament)
            await ctx.reply(private.games(await actions.display(ctx, chosen), 0))
        else:
            known = await ctx.services.tournaments.in_server(ctx.guild_id)
            await ctx.reply(private.tournaments(known, 0, ctx.language))

    @app_commands.command(description=later("Leave a tournament"))
    @choosing.tournament_option
    @with_context
    async def withdraw(self, ctx: Context, tournament: str | None = None) -> None:
        await actions.ask_withdraw(ctx, await choosing.tournament(ctx, tournament, open_first=True))

    @app_commands.command(
        name="export", description=later("Download a tournament's tables and game records")
    )
    @choosing.tournament_option
    @with_context
    async def download(self, ctx: Context, tournament: str | None = None) -> None:
        chosen = await choosing.tournament(ctx, tournament)
        if not chosen.pairings:
            raise Denied(later("No game has begun yet."))
        if not may_attach(ctx.interaction):
            raise Denied(later("I lack Attach Files in this channel. Try it in another."))
        display = await actions.display(ctx, chosen)
        text, names = display.heading, display.plain_names
        variant = chosen.variant.plain(ctx.language) if chosen.variant else ""
        files = [
            Download("standings.csv", export.standings_csv(chosen, names)),
            Download("games.csv", export.games_csv(chosen, names, variant)),
        ]
        try:
            store = ctx.services.tournaments.store
            if records := await export.records_zip(store, chosen, names, variant):
                files.append(Download("records.zip", records))
        except export.ArchiveTooLarge:
            text += "\n" + ctx.language.say(
                "The records are too large to attach. `/games export` gives one at a time."
            )
        await ctx.reply(Screen(text, downloads=files))

    @app_commands.command(description=later("Set or correct a game's result (for organisers)"))
    @app_commands.describe(result=later("How it ends"))
    @app_commands.choices(
        result=worded_choices({r.value: partial(words.ruling_line, r) for r in words.RULINGS})
    )
    @choosing.game_option
    @choosing.tournament_option
    @with_context
    async def result(
        self,
        ctx: Context,
        game: str,
        result: str,
        tournament: str | None = None,
    ) -> None:
        chosen, pairing = await choosing.game(ctx, game, tournament)
        actions.check_organiser(ctx, chosen)
        by_seat = lookup.result_by_seat(chosen, pairing, game, Result(result))
        await actions.ask_ruling(ctx, chosen, pairing, by_seat)

    @app_commands.command(description=later("Take a player out of a tournament (for organisers)"))
    @app_commands.describe(player=later("Who must go"))
    @choosing.tournament_option
    @with_context
    async def remove(
        self, ctx: Context, player: discord.User, tournament: str | None = None
    ) -> None:
        chosen = await choosing.tournament(ctx, tournament, open_first=True)
        actions.check_organiser(ctx, chosen)
        await ctx.services.tournaments.change(chosen.id, entries.remove, player.id, ctx.person)
        await actions.acknowledge(ctx, chosen, ctx.language.say("The player is removed."))

    @app_commands.command(description=later("Call a tournament off (for organisers)"))
    @choosing.tournament_option
    @with_context
    async def cancel(self, ctx: Context, tournament: str | None = None) -> None:
        await actions.ask_cancel(ctx, await choosing.tournament(ctx, tournament, open_first=True))
