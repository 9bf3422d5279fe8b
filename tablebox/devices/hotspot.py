"""The box's own Wi-Fi network, through NetworkManager. systemd/hotspot.sh makes its profile. All of it is slow."""

import os
import re
import subprocess
from contextlib import suppress

from msgspec import Struct

from tablebox.common.errors import Refused
from tablebox.common.text import say

PROFILE = "tablebox-hotspot"
_NAME, _PASSWORD, _ENABLED = "802-11-wireless.ssid", "802-11-wireless-security.psk", "connection.autoconnect"
_COMMAND_SECONDS = 120  # nmcli gives up on a connection after 90
_PASSWORD_TRIES = 3


class Hotspot(Struct, frozen=True):
    name: str
    password: str
    device: str
    is_enabled: bool  # it comes up whenever no known network is in range
    is_up: bool
    is_radio_idle: bool  # neither on a network nor joining one

    @property
    def code(self) -> str:
        """What a phone's camera takes as an offer to join."""
        name, password = (re.sub(r'([\\;,:"])', r"\\\1", text) for text in (self.name, self.password))
        return f"WIFI:T:WPA;S:{name};P:{password};;"


def read() -> Hotspot | None:
    """None on a machine with no Wi-Fi, or no profile."""
    try:
        profile = _own_profile()
        radios = [row for row in _table("TYPE,DEVICE,STATE,CONNECTION", "device") if row[0] == "wifi"]
    except Refused:
        return None
    if not (radios := [row for row in radios if row[2] != "unmanaged"]):
        return None
    _, device, state, connection = max(radios, key=lambda row: row[3] == PROFILE)
    is_up = connection == PROFILE and state == "connected"
    return Hotspot(profile[_NAME], profile[_PASSWORD], device, profile[_ENABLED] == "yes", is_up, not connection)


def turn_on() -> None:
    _nmcli("radio", "wifi", "on")
    _nmcli("connection", "modify", PROFILE, _ENABLED, "yes")
    _nmcli("connection", "up", PROFILE)


def turn_off() -> None:
    """NetworkManager then joins a known network by itself."""
    _nmcli("connection", "modify", PROFILE, _ENABLED, "no")
    if (hotspot := read()) and hotspot.is_up:
        _nmcli("connection", "down", PROFILE)


def has_guests(hotspot: Hotspot) -> bool:
    return "Station" in _run("iw", "dev", hotspot.device, "station", "dump")


def look_for_home() -> None:
    """A radio cannot scan while it is a hotspot. Stop, join a known network if there is one, or else start again."""
    known = {
        uuid: _profile(uuid, _NAME)[_NAME]
        for kind, uuid, automatic, name in _table("TYPE,UUID,AUTOCONNECT,NAME", "connection")
        if kind == "802-11-wireless" and automatic == "yes" and name != PROFILE
    }
    if not known:
        return
    _nmcli("connection", "down", PROFILE)
    in_range = [name for (name,) in _table("SSID", "device", "wifi", "list", "--rescan", "yes")]
    homes = [uuid for uuid, name in known.items() if name in in_range]
    if not homes and (hotspot := read()) and not hotspot.is_radio_idle:
        return  # NetworkManager is joining a network that the list did not have yet
    for uuid in homes:
        with suppress(Refused):
            _nmcli("connection", "up", uuid)
            return
    _nmcli("connection", "up", PROFILE)


def _own_profile() -> dict[str, str]:
    """Around the start of a connection, nmcli now and then leaves the password blank, and reports no error."""
    for _ in range(_PASSWORD_TRIES):
        profile = _profile(PROFILE, _NAME, _PASSWORD, _ENABLED)
        if profile[_PASSWORD]:
            break
    return profile


def _profile(profile: str, *fields: str) -> dict[str, str]:
    lines = _nmcli("--show-secrets", "--fields", ",".join(fields), "connection", "show", profile).splitlines()
    return dict.fromkeys(fields, "") | dict(line.partition(":")[::2] for line in lines)


def _table(fields: str, *command: str) -> list[list[str]]:
    """Only the last field may hold a colon."""
    return [line.split(":", fields.count(",")) for line in _nmcli("--fields", fields, *command).splitlines()]


def _nmcli(*arguments: str) -> str:
    return _run("nmcli", "--terse", "--escape", "no", *arguments)


def _run(*command: str) -> str:
    english = os.environ | {"LC_ALL": "C.UTF-8"}
    try:
        done = subprocess.run(
            command,
            env=english,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_COMMAND_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Refused(say("devices.wifi_failed", cause=str(error))) from error
    if done.returncode:
        raise Refused(say("devices.wifi_failed", cause=done.stderr.strip().partition("\n")[0]))
    return done.stdout
