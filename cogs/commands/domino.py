"""`/domino`, and the controls of the table and the hands."""

from discord import app_commands

from bot.matches import lobby, play
from bot.matches.clock import Pace
from bot.matches.match import Match
from bot.matches.refusals import Denied
from bot.rules.domino import DOMINO, MODES, Move, Play
from bot.rules.domino.moves import most_pips_first
from bot.rules.refusals import Refusal
from bot.text import markup
from bot.text.domino.words import Words
from bot.text.language import Language, later
from cogs.commands import turns
from cogs.commands.choosing import DOMINO_GAMES
from cogs.commands.exchange import Exchange
from cogs.commands.guard import words_for
from cogs.commands.lobbies import PACE, act, propose
from cogs.commands.routing import Option, click, slash
from cogs.screens import hand
from cogs.screens.controls import Action
from cogs.screens.stage import Stage

MODE = Option(later("Which domino game"), MODES)


def _label(move: Move, language: Language) -> str:
    words = Words(language)
    effect = f" · {words.effect(move)}" if isinstance(move, Play) else ""
    return markup.shorten(words.move(move) + effect, 100)


@slash(
    "domino start",
    later("Open a domino table for two to four players"),
    public=True,
    mode=MODE,
    limit=Option(later("Play rounds until a total passes this. Leave it out for one round")),
    pace=PACE,
)
async def start(
    exchange: Exchange,
    mode: str = "fourset",
    limit: app_commands.Range[int, 0, 1000] = 0,
    pace: str | None = None,
) -> None:
    rules, chosen_pace = {"mode": mode, "limit": limit}, Pace(pace or exchange.server.pace)
    await propose(exchange, lobby.Proposal(DOMINO, rules, chosen_pace, exchange.person))


@slash(
    "domino play",
    later("Play, draw or pass in your domino game"),
    move=turns.move_option(DOMINO_GAMES.to_move_in, _label, most_pips_first),
    game=DOMINO_GAMES.to_move_in.option,
)
async def play_typed(exchange: Exchange, move: str, game: str | None = None) -> None:
    before = await DOMINO_GAMES.to_move_in.choose(exchange, game)
    await _hear_from(exchange, before)
    await _after_playing(exchange, before, await turns.make_move(exchange, before, move))


@slash("domino hand", later("See your hand, privately"), game=DOMINO_GAMES.running.option)
async def show_hand(exchange: Exchange, game: str | None = None) -> None:
    match = await DOMINO_GAMES.running.choose(exchange, game)
    await _hear_from(exchange, match)
    await _show_hand(exchange, match)


@slash(
    "domino table",
    later("Post the table again at the bottom of the channel"),
    public=True,
    game=DOMINO_GAMES.watched.option,
)
async def table(exchange: Exchange, game: str | None = None) -> None:
    await turns.call_up(exchange, await DOMINO_GAMES.watched.choose(exchange, game))


@slash("domino leave", later("Leave your domino game or lobby"), game=DOMINO_GAMES.seated_in.option)
async def leave(exchange: Exchange, game: str | None = None) -> None:
    match = await DOMINO_GAMES.seated_in.choose(exchange, game)
    if match.game:
        await turns.ask_give_up(exchange, match)
    else:
        await exchange.app.matches.change(match.id, lobby.leave, exchange.user_id)
        await exchange.tell(exchange.language.say("You have left the lobby."))


@slash(
    "domino hint",
    later("See a good move, in a game against the computer"),
    game=DOMINO_GAMES.to_move_in.option,
)
async def hint(exchange: Exchange, game: str | None = None) -> None:
    match = await DOMINO_GAMES.to_move_in.choose(exchange, game)
    suggested = await turns.find_hint(exchange, match)
    label, say = _label(suggested, exchange.language), exchange.language.say
    await exchange.tell(say("A good move: {move}", move=f"{label} (`{suggested}`)"))


@click(Action.HAND, answers=True)
async def my_hand(exchange: Exchange) -> None:
    await _show_hand(exchange, await exchange.open_match())


@click(Action.REFRESH)
async def refresh(exchange: Exchange) -> None:
    match = await exchange.open_match()
    await _hear_from(exchange, match)
    await _show_hand(exchange, match)


@click(Action.PLAY)
async def play_clicked(exchange: Exchange) -> None:
    before = await exchange.open_match()
    await _hear_from(exchange, before)
    try:
        after = await turns.make_move(exchange, before, exchange.choice)
    except Refusal as refusal:
        await _show_hand(exchange, before, refusal)
    else:
        await _after_playing(exchange, before, after)


@click(Action.PICK_TILE)
async def pick_tile(exchange: Exchange) -> None:
    tile, page = exchange.choice.split()
    if found := await _on_turn(exchange):
        await exchange.show(hand.plays_with(*found, tile, int(page)))


@click(Action.ASK_PASS)
async def ask_pass(exchange: Exchange) -> None:
    if found := await _on_turn(exchange):
        await exchange.show(hand.confirm_pass(found[0]))


@click(Action.BACK)
async def come_back(exchange: Exchange) -> None:
    await act(exchange, play.come_back)
    if exchange.from_private_message:
        await _show_hand(exchange, await exchange.open_match())


async def _on_turn(exchange: Exchange) -> tuple[Stage, int] | None:
    """The game and the seat, if the clicked hand may move. If not, it is refreshed."""
    match = await exchange.open_match()
    try:
        _, seat = play.on_turn(match, exchange.user_id, exchange.control.version)
    except Refusal as refusal:
        await _show_hand(exchange, match, refusal)
        return None
    return await exchange.stage(match), seat


async def _hear_from(exchange: Exchange, match: Match) -> None:
    if exchange.in_dm and (seat := match.seat_of(exchange.user_id)) is not None:
        (await exchange.courier(match)).direct(match.players[seat]).reopen()


async def _after_playing(exchange: Exchange, before: Match, after: Match) -> None:
    courier = await exchange.courier(after)
    direct = courier.direct(after.number_of(exchange.user_id) or 0)
    if not exchange.in_dm or not await direct.carries_hand(after):
        await _show_hand(exchange, after)
    elif not direct.is_shown_in(exchange.interaction.message):  # which delivery updates
        name = Words(exchange.language).move(turns.own_last_move(before, after))
        await exchange.show(await turns.played(exchange, after, name))


async def _show_hand(exchange: Exchange, match: Match, refusal: Refusal | None = None) -> None:
    """In the message that was clicked, or that this exchange has promised."""
    if (seat := match.seat_of(exchange.user_id)) is None:
        play.seated(match, exchange.user_id)
        raise Denied(later("That game hasn't started yet."))
    courier, number = await exchange.courier(match), match.players[seat]
    courier.table.notice_permissions(exchange.interaction)
    remark = f"⚠️ {words_for(refusal, exchange.language)}" if refusal else ""
    direct = courier.direct(number)
    if direct.is_shown_in(exchange.interaction.message) and await direct.carries_hand(match):
        direct.loan, direct.remark = exchange.interaction, remark
        direct.refresh()
    else:
        courier.private_hand(number).add(exchange.interaction, exchange.language, remark)
