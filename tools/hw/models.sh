#!/usr/bin/env bash
# Builds the printable parts: tools/hw/models.sh FOLDER [-D name=value]...   (the names are in hw/sizes.scad)
set -euo pipefail
hw=$(dirname "$0")/../../hw
folder=${1:?a folder for the STL files}
sizes=("${@:2}")

build() {
    local log
    log=$(openscad --hardwarnings -o "$folder/$1.stl" "${sizes[@]}" "${@:3}" "$hw/$2.scad" 2>&1) || { echo "$log"; exit 1; }
    # OpenSCAD counts the space around a part as a volume too.
    [[ ! $log =~ Volumes:\ +([0-9]+) || ${BASH_REMATCH[1]} == 2 ]] || { echo "$1 is not in one piece"; exit 1; }
    echo "$folder/$1.stl"
}

mkdir -p "$folder"
build tray tray
build arm arm
build console-shell console
build console-base console -D 'part="base"'
