# The MAX98357A amplifier's lines in the Pi's boot settings.
# shellcheck shell=bash

AMPLIFIER_BEGIN="# $NAME: amplifier"
AMPLIFIER_END="# $NAME: end"

check_amplifier() {
    [[ -f $CARD/config.txt && -f $CARD/overlays/max98357a.dtbo ]] ||
        die "the amplifier needs the max98357a overlay, which this system lacks: use Raspberry Pi OS."
}

has_amplifier() { grep -qs "^$AMPLIFIER_BEGIN" "$CARD/config.txt"; }
without_amplifier() { sed "/^$AMPLIFIER_BEGIN/,/^$AMPLIFIER_END/d" "$CARD/config.txt"; }

write_boot_config() { # TEXT. Not with put: the boot partition has no file modes.
    echo "$1" > "$CARD/config.txt.new"
    sync "$CARD/config.txt.new"
    mv -f "$CARD/config.txt.new" "$CARD/config.txt"
    sync
}

# [all] ends any section for one model of Pi; no-sdmode leaves GPIO 4 alone.
add_amplifier() {
    local others
    others=$(without_amplifier)
    write_boot_config "$others
$AMPLIFIER_BEGIN
[all]
dtoverlay=max98357a,no-sdmode
$AMPLIFIER_END"
}

remove_amplifier() {
    local others
    has_amplifier || return 0
    others=$(without_amplifier)
    write_boot_config "$others"
}
