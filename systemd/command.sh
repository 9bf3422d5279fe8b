#!/bin/sh
# The `tablebox` command of an installed box: the same program, on the service's data.
set -u
program=/opt/tablebox/current/bin/tablebox
export TABLEBOX_DATA=/var/lib/tablebox

case ${1:-run} in
    count | watch | roll | odds | -h | --help | --version) exec "$program" "$@" ;;
esac
[ "$(id -u)" = 0 ] || exec sudo "$0" "$@"

case ${1:-run} in
    doctor | run | -*)
        # As the service's user, so that it meets the same locked doors. The extra group lets a report quote the log.
        cd /tmp || exit
        groups=$(id -G tablebox | tr ' ' ,),$(getent group systemd-journal | cut -d: -f3)
        HOME=$TABLEBOX_DATA exec setpriv --reuid tablebox --regid tablebox --groups "$groups" "$program" "$@"
        ;;
    *)
        # These take files from the caller's own folders. Whatever they add to the data must stay the service's.
        trap 'chown -hR tablebox: "$TABLEBOX_DATA"' EXIT
        trap 'exit 130' HUP INT TERM
        "$program" "$@"
        ;;
esac
