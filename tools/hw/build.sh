#!/usr/bin/env bash
# Remakes everything generated in hw/, and the STL files in build/hw. Run it with tablebox's Python first on PATH.
# Needs openscad, rsvg-convert, ImageMagick and xvfb-run.
set -euo pipefail
cd "$(dirname "$0")/../.."

picture() {
    # Drawn at twice the size and reduced, as OpenSCAD does not smooth its edges.
    xvfb-run -a openscad --quiet -D "view=\"$1\"" --camera "$2" --imgsize 2400,1600 --colorscheme Tomorrow \
        -o "build/hw/$1.png" tools/hw/scene.scad
    convert "build/hw/$1.png" -trim -bordercolor '#f8f8f8' -border 70 -resize 50% -strip "hw/pictures/$1.png"
}

python -m tools.hw.wiring
python -m tools.hw.cardboard hw/cardboard.pdf --preview hw/pictures/cardboard.png
tools/hw/models.sh build/hw
picture table 0,0,85,58,0,14,820
picture sight 0,0,85,56,0,32,780
picture parts 0,0,0,42,0,12,1250
