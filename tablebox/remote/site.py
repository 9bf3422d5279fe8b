"""The web application: its routes, and its life on the phone's thread."""

import asyncio
import logging
import os
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from tablebox.box.parts import Box
from tablebox.remote import guard
from tablebox.remote.campaigns import Campaigns
from tablebox.remote.desk import MAX_JSON_BYTES, Desk
from tablebox.remote.feed import Feed
from tablebox.remote.files import Files
from tablebox.remote.key import Key
from tablebox.remote.orders import Orders
from tablebox.remote.setup import Setup
from tablebox.remote.uploads import Uploads
from tablebox.settings import Phone
from tablebox.text import Text, say


class Site:
    def __init__(self, box: Box, key: Key, renew_key: Callable[[], None]) -> None:
        self.port = 0
        self._runner = asyncio.Runner()
        self._loop = self._runner.get_loop()
        self._stopped = asyncio.Event()
        self.feed = Feed(box, self._loop)
        desk = Desk(box, self.feed.publish)
        self._app = web.Application(middlewares=[guard.middleware(key, desk)], client_max_size=MAX_JSON_BYTES)
        self._app.on_response_prepare.append(guard.add_headers)
        parts = (
            Files(box.folder, key),
            self.feed,
            Orders(desk, self.feed.run),
            Setup(desk, key, renew_key),
            Uploads(desk),
            Campaigns(desk),
        )
        for part in parts:
            self._app.add_routes(part.routes())

    def serve(self, settings: Phone, listening: Callable[["Site"], None], announce: Callable[[Text], None]) -> None:
        """Blocks until `stop`."""
        with self._runner:
            self._runner.run(self._serve(settings, listening, announce))

    def stop(self) -> None:
        """From any thread."""
        self.feed.drop_pages()
        with suppress(RuntimeError):  # already stopped
            self._loop.call_soon_threadsafe(self._stopped.set)

    async def _serve(
        self, settings: Phone, listening: Callable[["Site"], None], announce: Callable[[Text], None]
    ) -> None:
        # No log of requests, even malformed ones: its lines would hold the key.
        silent = logging.Logger("requests", logging.CRITICAL)
        runner = web.AppRunner(self._app, logger=silent, access_log=None, auto_decompress=False, shutdown_timeout=0.3)
        await runner.setup()
        address = settings.address or "0.0.0.0"
        try:
            try:
                await web.TCPSite(runner, address, settings.port).start()
            except OSError as error:
                await web.TCPSite(runner, address, 0).start()
                announce(say("phone.port_taken", port=settings.port, cause=os.strerror(error.errno or 0)))
            self.port = runner.addresses[0][1]
            listening(self)
            await self._stopped.wait()
        finally:
            await runner.cleanup()
