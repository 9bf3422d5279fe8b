"""The phone's server as the main loop knows it. The web libraries are loaded, and run, on its own thread."""

import logging
import time
from contextlib import suppress
from functools import partial
from math import inf
from threading import Event, Thread
from typing import TYPE_CHECKING

from tablebox.box.parts import Box
from tablebox.errors import Refused
from tablebox.remote.address import host_for
from tablebox.remote.key import Key
from tablebox.text import Text, say

if TYPE_CHECKING:
    from tablebox.remote.site import Site

_HOST_SECONDS = 3  # how long an address is trusted: Wi-Fi and the hotspot come up after the box
_STOP_WAIT = 3

log = logging.getLogger(__name__)


class Remote:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._settings = box.preferences.settings.phone
        self._key = Key(box.folder.key)
        self._site: Site | None = None  # set while listening
        self._host, self._host_at = "", -inf
        self._stopping = Event()
        self._thread = Thread(target=self._run, name="phone", daemon=True)

    def start(self) -> None:
        if self._settings.enabled:
            self._thread.start()

    def link(self) -> str:
        if (site := self._site) is None:
            return ""
        if time.monotonic() - self._host_at > _HOST_SECONDS:
            self._host, self._host_at = host_for(self._settings.address), time.monotonic()
        return f"http://{self._host}:{site.port}/?key={self._key.value}"

    def renew_key(self) -> None:
        self._key.renew()
        self._box.chores.in_background(self._key.save)
        if site := self._site:
            site.feed.drop_pages()

    def publish(self) -> None:
        if site := self._site:
            site.feed.publish()

    def stop(self) -> None:
        self._stopping.set()
        if site := self._site:
            site.stop()
            self._thread.join(_STOP_WAIT)

    def _run(self) -> None:
        try:
            self._key.save()
        except Refused as refusal:
            self._announce(refusal.reason)
        try:
            from tablebox.remote.site import Site

            Site(self._box, self._key, self.renew_key).serve(self._settings, self._listening, self._announce)
        except Exception as error:  # the buttons run the evening without the page
            log.debug("The phone's server stopped", exc_info=True)
            self._announce(say("phone.cannot_listen", address=self._settings.address, cause=str(error)))
        finally:
            self._site = None

    def _listening(self, site: "Site") -> None:
        self._site = site
        if self._stopping.is_set():
            site.stop()
            return
        with suppress(OSError):  # nobody may be reading
            print(f"{self.link()}\n", end="", flush=True)  # one write, so that no other line cuts in

    def _announce(self, problem: Text) -> None:
        self._box.chores.post(partial(self._box.notices.announce, problem))
