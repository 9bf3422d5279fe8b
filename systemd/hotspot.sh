#!/usr/bin/env bash
# A Wi-Fi network of the box's own, for the GM's phone. It comes up at boot when no known network is in range.
#
#   sudo systemd/hotspot.sh COUNTRY    set it up, or show its password again (COUNTRY: FR, BE, CH, CA…)
#   sudo systemd/hotspot.sh prepare    only give it a password, and leave it to the menu to turn on
#   sudo systemd/hotspot.sh off        remove it
set -euo pipefail

PROFILE=tablebox-hotspot
NETWORK=tablebox

fail() { echo "tablebox: $1" >&2; exit 2; }
exists() { nmcli connection show "$PROFILE" >/dev/null 2>&1; }

# No 0, 1, i, l or o: it will be read off a screen and typed on a phone.
new_password() { head -c 4096 /dev/urandom | LC_ALL=C tr -dc a-hjkmnp-z2-9 | cut -c 1-12; }

prepare() {
    command -v nmcli >/dev/null || fail "the hotspot needs NetworkManager, and nmcli was not found."
    exists || nmcli connection add type wifi con-name "$PROFILE" \
        connection.autoconnect no connection.autoconnect-priority -100 \
        wifi.ssid "$NETWORK" wifi.mode ap wifi.band bg \
        wifi-sec.key-mgmt wpa-psk wifi-sec.proto rsn wifi-sec.pairwise ccmp wifi-sec.group ccmp \
        wifi-sec.pmf disable wifi-sec.psk "$(new_password)" \
        ipv4.method shared ipv4.addresses 10.42.0.1/24 ipv6.method disabled >/dev/null
}

# Around the start of a connection, nmcli now and then leaves it blank, and reports no error.
saved_password() {
    for _ in 1 2 3; do
        nmcli --show-secrets --escape no --get-values 802-11-wireless-security.psk connection show "$PROFILE" |
            grep . && return
    done
    fail "NetworkManager did not give the hotspot's password. Run this again."
}

set_up() {
    local country=$1 password
    prepare
    [[ $(nmcli --get-values TYPE device) == *wifi* ]] || fail "the hotspot needs Wi-Fi, and this machine has none."
    # The radio stays off until it knows which country's channels it may use.
    if command -v raspi-config >/dev/null; then
        raspi-config nonint do_wifi_country "$country" || fail "$country was not accepted as a Wi-Fi country."
    fi
    nmcli radio wifi on
    # It is not brought up now, which would cut the SSH connection this is running over.
    nmcli connection modify "$PROFILE" connection.autoconnect yes
    password=$(saved_password)
    echo "Away from a known Wi-Fi network, the box makes its own. Write this down:"
    echo "  network:  $NETWORK"
    echo "  password: $password"
}

case ${1:-} in
    prepare) prepare ;;
    off) if exists; then nmcli connection delete "$PROFILE"; fi ;;
    [A-Za-z][A-Za-z]) set_up "${1^^}" ;;
    *) fail "give the two letters of your country, such as FR, or off." ;;
esac
