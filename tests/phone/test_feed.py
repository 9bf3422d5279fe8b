import asyncio

import aiohttp

from support.browser import PATIENCE
from tablebox.phone.feed import MAX_CONNECTIONS


def listening(table, scenario):
    async def run():
        async with aiohttp.ClientSession() as session, asyncio.timeout(PATIENCE):
            await scenario(lambda: session.ws_connect(table.link.replace("/?", "/live?")))

    asyncio.run(run())


async def news(socket):
    while not (parts := await socket.receive_json()):
        pass  # a heartbeat
    return parts


def test_a_page_gets_everything_once_and_then_only_what_changes(table):
    async def scenario(connect):
        socket = await connect()
        assert {"words", "deck", "game", "history"} <= set(await news(socket))
        table.do("pause")
        changed = await news(socket)
        assert list(changed) == ["table", "offers"]
        assert changed["table"]["paused"]

    listening(table, scenario)


def test_one_page_too_many_closes_the_oldest_and_not_the_newcomer(table):
    async def scenario(connect):
        oldest, *_, newest = [await connect() for _ in range(MAX_CONNECTIONS + 1)]
        while (last := await oldest.receive()).type is aiohttp.WSMsgType.TEXT:
            pass
        # Not `close_code`: aiohttp replaces that if the box has hung up before the reply is sent.
        assert (last.type, last.data) == (aiohttp.WSMsgType.CLOSE, 4002)
        assert (await news(newest))["game"]["phase"] == "play"

    listening(table, scenario)
