"""Where a phone can reach the box. The kernel is asked about its interfaces; nothing is sent."""

import socket
import struct
import sys
from collections.abc import Mapping
from contextlib import suppress

_EVERYWHERE = ("", "0.0.0.0", "::")
_SIOCGIFFLAGS, _SIOCGIFADDR, _IFF_RUNNING = 0x8913, 0x8915, 0x40
# Wi-Fi first, since that is where the phone is; then cable. Bridges and tunnels come last.
_PREFERRED = ("wl", "ap", "eth", "en", "usb")


def host_for(address: str) -> str:
    """The host to put in a link, for a server listening on `address`."""
    if address in _EVERYWHERE:
        return best_of(interfaces())
    return f"[{address}]" if ":" in address else address


def best_of(addresses: Mapping[str, str]) -> str:
    def rank(name: str) -> tuple[bool, int]:
        kind = next((place for place, start in enumerate(_PREFERRED) if name.startswith(start)), len(_PREFERRED))
        return addresses[name].startswith("169.254."), kind

    outward = [name for name, address in addresses.items() if not address.startswith("127.")]
    return addresses[min(outward, key=rank)] if outward else "127.0.0.1"


def interfaces() -> dict[str, str]:
    """The IPv4 address of each interface that is up. Linux only."""
    found: dict[str, str] = {}
    if sys.platform == "linux":
        from fcntl import ioctl

        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                request = struct.pack("256s", name.encode())
                with suppress(OSError):  # it has no address
                    if struct.unpack_from("H", ioctl(handle, _SIOCGIFFLAGS, request), 16)[0] & _IFF_RUNNING:
                        found[name] = socket.inet_ntoa(ioctl(handle, _SIOCGIFADDR, request)[20:24])
    return found
