"""NetworkManager and one radio, as nmcli and iw print them."""

from subprocess import CompletedProcess
from types import SimpleNamespace

from tablebox.devices import hotspot


class FakeWifi:
    def __init__(self, monkeypatch):
        self.connection, self.enabled, self.password = "home", "no", "m3kq7hx2ab9d"
        self.in_range = self.accepts_us = True  # the home network
        self.phones, self.refusal = 0, ""
        self.joins_during_scan = False  # by itself, before nmcli lists the network
        self.blank_passwords = 0  # how many more times nmcli leaves it out
        self.joined, self.problems = [], []
        monkeypatch.setattr(hotspot, "subprocess", SimpleNamespace(**vars(hotspot.subprocess) | {"run": self._run}))

    def _run(self, command, **_):
        answer = None if self.refusal else self._answer(command)
        return CompletedProcess(command, 4 if answer is None else 0, answer or "", self.refusal)

    def _answer(self, command):
        match command:
            case ("iw", "dev", "wlan0", "station", "dump"):
                return "Station 02:00:00:00:02:00 (on wlan0)\n" * self.phones
            case (*_, "TYPE,DEVICE,STATE,CONNECTION", "device"):
                state = "connected" if self.connection else "disconnected"
                return f"wifi:wlan0:{state}:{self.connection}\nethernet:eth0:unavailable:\n"
            case (*_, "TYPE,UUID,AUTOCONNECT,NAME", "connection"):
                return f"802-11-wireless:home:yes:Chez: nous\n802-11-wireless:1234:{self.enabled}:tablebox-hotspot\n"
            case (*_, "show", "home"):
                return "802-11-wireless.ssid:Chez: nous\n"
            case (*_, "show", "tablebox-hotspot"):
                secret = f"802-11-wireless-security.psk:{'' if self.blank_passwords > 0 else self.password}"
                self.blank_passwords -= 1
                return f"802-11-wireless.ssid:tablebox\n{secret}\nconnection.autoconnect:{self.enabled}\n"
            case (*_, "--rescan", "yes") if self.joins_during_scan:
                self.connection = "home"
            case (*_, "--rescan", "yes"):
                return "Neighbour\n" + "Chez: nous\n" * (self.in_range and self.connection != "tablebox-hotspot")
            case (*_, "modify", "tablebox-hotspot", "connection.autoconnect", enabled):
                self.enabled = enabled
            case (*_, "down", "tablebox-hotspot"):
                self.connection = ""
            case (*_, "up", name) if name != "home" or self.accepts_us:
                self.connection = name
                self.joined.append(name)
            case (*_, "radio", "wifi", "on"):
                pass
            case _:
                return None
        return ""
