# The MAX98357A amplifier's lines in the Pi's boot settings.
# shellcheck shell=bash

AMPLIFIER_BEGIN="# $NAME: amplifier"
AMPLIFIER_END="# $NAME: end"

check_amplifier() {
    [[ -f $CARD/config.txt && -f $CARD/overlays/max98357a.dtbo ]] ||
        die "the amplifier needs the max98357a overlay, which this system lacks: use Raspberry Pi OS."
}

has_amplifier() { grep -qs "^$AMPLIFIER_BEGIN" "$CARD/config.txt"; }

amplifier_setting() { # prints True, False or None
    "$PREFIX/current/bin/python" -I -c '
import pathlib, sys
from hogwarts_unit.settings import settings_file
print(settings_file.load(pathlib.Path(sys.argv[1])).settings.audio.amplifier)' "$IN_FORCE"
}

# Serves both --amplifier and audio.amplifier.
set_amplifier() { # true or false
    local text
    if "$1"; then check_amplifier; elif ! has_amplifier; then return 0; fi
    text=$(sed "/^$AMPLIFIER_BEGIN/,/^$AMPLIFIER_END/d" "$CARD/config.txt")
    # [all] ends any section for one model of Pi; no-sdmode leaves GPIO 4 alone.
    if "$1"; then text+="
$AMPLIFIER_BEGIN
[all]
dtoverlay=max98357a,no-sdmode
$AMPLIFIER_END"; fi
    echo "$text" > "$CARD/config.txt.new" # not with put: the boot partition has no file modes
    sync "$CARD/config.txt.new"
    mv -f "$CARD/config.txt.new" "$CARD/config.txt"
    sync
}
