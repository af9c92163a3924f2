"""Keeps each study's message current, and says when its result is there."""

import logging
from dataclasses import replace

import discord

from bot.lab.service import Studies
from bot.members.preferences import Preferences
from bot.render.look import Look, Theme
from bot.rules.jinme import JINME
from bot.runtime.searches import Searches, Urgency
from bot.runtime.tasks import Tasks
from bot.store.rows import NO_SERVER
from bot.store.studies import StudyRun, StudyStage
from bot.text.language import language_for
from bot.variants.variant import Variant
from cogs.screens.links import link_to
from cogs.transport import failures
from cogs.transport.channel import Channel, unless_out_of_reach
from cogs.transport.payload import Payload
from cogs.transport.rate_limits import RateLimiter
from cogs.transport.renderer import Renderer
from cogs.transport.worker import MessageWorker
from cogs.variants import study_screens as screens

log = logging.getLogger(__name__)

_LOST = 0
_SECONDS_TO_FINISH = 1


class StudyPosts(MessageWorker):
    def __init__(
        self,
        client: discord.Client,
        studies: Studies,
        preferences: Preferences,
        searches: Searches,
        renderer: Renderer,
        limiter: RateLimiter,
    ) -> None:
        super().__init__("the studies' messages", Tasks(), limiter.pacing())
        self._client = client
        self._studies = studies
        self._store = studies.store
        self._preferences = preferences
        self._searches = searches
        self._renderer = renderer
        self._due: dict[str, None] = {}  # the runs' tokens, in order

    def changed(self, token: str) -> None:
        self._due[token] = None
        self.wake()

    async def close(self) -> None:
        self._due.clear()
        await self._tasks.close(_SECONDS_TO_FINISH)

    async def catch_up(self) -> None:
        errors = []
        for token in list(self._due):
            self._due.pop(token, None)
            try:
                if run := await self._store.run(token):
                    await self._serve(run)
            except Exception as error:  # the others go first
                self._due[token] = None
                errors.append(error)
        if errors:
            raise errors[0]

    async def _serve(self, run: StudyRun) -> None:
        if run.guild_id != NO_SERVER and not self._client.get_guild(run.guild_id):
            await self._store.delete_run(run)  # the bot has been removed, so the work stops too
            return
        variant, look = await self._studies.variant_of(run), await self._look(run)
        if variant and run.stage == StudyStage.RUNNING:
            await self._show_progress(run, variant, look)
        else:
            await self._show_end(run, variant, look)

    async def _show_progress(self, run: StudyRun, variant: Variant, look: Look) -> None:
        """Once the message is lost, the study goes on unseen until its end."""
        if run.message_id != _LOST:
            is_compiling = self._searches.is_compiling(JINME.name)
            screen = screens.under_way(run, variant, look.language, is_compiling=is_compiling)
            await self._write(run, Payload(screen), may_post=run.message_id is None)

    async def _show_end(self, run: StudyRun, variant: Variant | None, look: Look) -> None:
        payload = await self._result(run, variant, look) if variant else None
        was_shown = bool(run.message_id)
        stopped = Payload(screens.stopped(variant, look.language))
        message_id = await self._write(run, payload or stopped, may_post=payload is not None)
        await self._store.delete_run(run)
        if variant and payload and message_id and run.user_id and (was_shown or run.spent):
            link = link_to(run.guild_id, run.channel_id, message_id)
            news = Payload(screens.ready(run, variant, link, look.language))
            with unless_out_of_reach():
                await Channel(self._client, run.channel_id).send(news, f"{run.token} ready")

    async def _result(self, run: StudyRun, variant: Variant, look: Look) -> Payload | None:
        study = await self._studies.known(run.guild_id, run.user_id or 0, variant.rules)
        if not study or run.stage != StudyStage.DONE:
            return None
        text_mode = run.user_id and (await self._preferences.member(run.user_id)).text_mode
        screen = screens.result(variant, study, look, text_mode=bool(text_mode))
        payload = await Payload.of(screen, self._renderer)
        animation = await self._searches.run(Urgency.BACKGROUND, screens.animate, study, look)
        return replace(payload, pictures=[*payload.pictures, animation])

    async def _write(self, run: StudyRun, payload: Payload, *, may_post: bool) -> int:
        """The id of the message that shows it, or `_LOST`."""
        channel, message_id = Channel(self._client, run.channel_id), _LOST
        try:
            if run.message_id and await channel.edit_if_possible(run.message_id, payload):
                return run.message_id
            if may_post:
                message_id = await channel.send(payload, f"{run.token} {run.stage}")
        except discord.HTTPException as error:
            if failures.is_transient(error):
                raise
            log.warning("study %s is not shown (%s)", run.token, failures.describe(error))
        await self._store.set_message(run, message_id)
        return message_id

    async def _look(self, run: StudyRun) -> Look:
        if run.guild_id == NO_SERVER:
            member = await self._preferences.member(run.user_id or 0)
            return Look(language_for(member.language, run.locale), member.theme_or(Theme.CLASSIC))
        server = await self._preferences.server(run.guild_id)
        return Look(language_for(server.language, run.locale), Theme(server.theme))
