"""A card, the machine that it goes into, and the game on it as a phone sees it."""

import asyncio
import json
import re
import shutil
import subprocess
import uuid
import zipfile
from urllib.request import Request, urlopen

import aiohttp
from boot.machine import GAME_PORT, PATIENCE, Machine

# Like Imager's, with the two lists that would replace those of a cloud-config in vendor-data.
USER_DATA = """#cloud-config
hostname: tablebox
users: [{name: parent, groups: sudo, shell: /bin/bash}]
bootcmd:
  # What Pi OS does on making the user, after our hook.
  - cloud-init-per once prompt systemctl enable --now --no-block getty@tty1 && touch /run/imager-bootcmd
runcmd: [[touch, /run/imager-runcmd]]
ssh_genkeytypes: []
"""
NETWORK_CONFIG = """network:
  version: 2
  renderer: NetworkManager
  ethernets:
    eth0: {dhcp4: true, optional: true}
  wifis:
    wlan0: {dhcp4: true, optional: true, access-points: {home: {password: homehome}}}
"""
IMAGER_FILES = {
    "meta-data": "instance-id: imager\ndsmode: local\n",
    "network-config": NETWORK_CONFIG,
    "user-data": USER_DATA,
}
INSTALLER_HAS_ENDED = "[[ $(systemctl is-active tablebox-install) != activating ]]"
# After the first start cloud-init has nothing to do, and takes a third of a boot to find that out.
QUICKLY = "cloud-init=disabled"
# The game logs only what goes wrong. Python's own warnings count too.
_COMPLAINT = re.compile(r" tablebox\[\d+\]: (tablebox: .*|Traceback.*|Fatal Python error.*|.*\wWarning: .*)")


class Bench:
    def __init__(self, root, folder, records, disk=None):
        """Starts from `disk`, which is left as it is, or from a card fresh out of Imager."""
        self._root, self._folder, self._records = root, folder, records
        self.disk, self._card = folder / "disk.qcow2", folder / "card.img"
        self._machines, self._expected = [], ["No GPIO header here"]
        self.began_with_old_version = False
        base = ("-F", "qcow2", "-b", disk) if disk else ("-F", "raw", "-b", root / "root.img")
        _run("qemu-img", "create", "-q", "-f", "qcow2", *base, self.disk)
        _run("/usr/sbin/mkfs.vfat", "-F", "32", "-n", "bootfs", "-C", self._card, 512 * 1024)
        for name, text in IMAGER_FILES.items():
            (folder / name).write_text(text)
            self.copy_to_card(folder / name)

    def copy_to_card(self, *paths):
        _run("mcopy", "-s", "-D", "o", "-i", self._card, *paths, "::")

    def unzip_to_card(self, bundle):
        unzipped = self._folder / "unzipped"
        with zipfile.ZipFile(bundle) as archive:
            archive.extractall(unzipped)
        self.copy_to_card(*unzipped.iterdir())
        shutil.rmtree(unzipped)

    def power_on(self, **options):
        records = self._records / f"boot-{len(self._machines) + 1}"
        self._machines.append(Machine(self._root, self.disk, self._card, records, **options))
        return self._machines[-1]

    def expect_in_log(self, *complaints):
        self._expected += complaints

    def check_log(self):
        """Once closed. The last journal holds those of the earlier boots too."""
        log = (self._machines[-1].records / "journal.txt").read_text()
        if self.began_with_old_version:  # whose faults are past mending
            log = log.rpartition("== Setting up the service")[2]
        assert "tablebox[" in log
        assert [line for line in _COMPLAINT.findall(log) if not any(part in line for part in self._expected)] == []

    def close(self):
        for machine in self._machines:
            try:
                if machine.is_on:
                    machine.screenshot("last")
                    machine.keep_journal()
            finally:
                machine.cut_power()


class Game:
    def __init__(self, machine, seconds=180):
        """Waits until systemd has been told that it is ready, and its page is listening."""
        self.machine = machine
        machine.until(f"systemctl --quiet is-active tablebox && ss -Hltn 'sport = {GAME_PORT}' | grep -q .", seconds)
        machine.until("ip address | grep -q 10.0.2.15")
        self.key = machine.run("cat /var/lib/tablebox/phone.key")

    def fetch(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(self._address(path), data), timeout=PATIENCE) as response:
            return response.read()

    def _address(self, path):
        return f"http://127.0.0.1:{self.machine.port}{path}?key={self.key}"

    @property
    def state(self):
        return json.loads(self.fetch("/state"))

    @property
    def page_state(self):
        """What the phone's page is sent on opening."""

        async def listen():
            async with aiohttp.ClientSession() as session, session.ws_connect(self._address("/live")) as feed:
                while not (state := await feed.receive_json()):
                    pass
                return state

        return asyncio.run(listen())

    def do(self, verb, **fields):
        """Returns once the box has said that the move is saved."""
        order = {"id": uuid.uuid4().hex, "seen": self.state["seen"], "command": {"do": verb, **fields}}
        reply = json.loads(self.fetch("/command", order))
        assert reply["ok"] and reply["saved"], reply

    def begin(self):
        self.fetch("/settings", {"language": "en"})
        self.do("new", heroes=["Ana", "Bo"], mode="written")
        self.machine.sleep(2)


def console_says(words):
    """A shell test."""
    return f"tr -s ' ' </dev/vcs1 | grep -aq '{words}'"


def _run(*command):
    subprocess.run([str(word) for word in command], check=True, stdout=subprocess.DEVNULL)
