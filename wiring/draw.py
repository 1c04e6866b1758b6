"""Draws this folder's pictures from the unit's default pins.

pip install . schemdraw==0.23
python wiring/draw.py
"""

from dataclasses import dataclass
from pathlib import Path

import schemdraw
import schemdraw.elements as elm
from schemdraw.types import Halign

from hogwarts_unit.settings.settings_file import Pins

# fmt: off
# The 40 pins in order, two to a row; a number is a GPIO in BCM numbering.
HEADER: tuple[int | str, ...] = (
    "3.3 V", "5 V",     2, "5 V",       3, "ground",    4, 14,          "ground", 15,
    17, 18,             27, "ground",   22, 23,         "3.3 V", 24,    10, "ground",
    9, 25,              11, 8,          "ground", 7,    0, 1,           5, "ground",
    6, 12,              13, "ground",   19, 16,         26, 20,         "ground", 21,
)
# fmt: on
INK, FAINT, AMPLIFIER_COLOUR = "#222222", "#777777", "#00707a"
AMPLIFIER = {"Vin": 2, "BCLK": 12, "LRC": 35, "DIN": 40, "GND": 39}  # fixed by the Pi's I2S hardware
FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Part:
    name: str
    gpio: int | str
    ground: int  # one each, so that no wires need joining
    colour: str

    @property
    def pin(self) -> int:
        return HEADER.index(self.gpio) + 1


PINS = Pins()
SWITCH = Part("Switch", PINS.switch, 6, "#444444")
LED = Part("LED", PINS.led, 30, "#a05a00")
PARTS = (
    SWITCH,
    Part("Hat", PINS.hat, 9, "#7b3fa0"),
    Part("Fluffy", PINS.fluffy, 14, "#c0272d"),
    Part("Chess", PINS.chess, 20, "#1f5fbf"),
    Part("Mirror", PINS.mirror, 25, "#1d7a3a"),
    LED,
)


def purpose(pin: int) -> str:
    signal = HEADER[pin - 1]
    return f"GPIO {signal}" if isinstance(signal, int) else signal


def write(sheet: schemdraw.Drawing, text: str, x: float, y: float, align: Halign, colour: str = INK) -> None:
    label = elm.Element().right().at((x, y)).zorder(9)
    label.segments.append(schemdraw.SegmentText((0, 0), text, align=(align, "center"), color=colour))
    sheet.add(label)


def new_sheet() -> schemdraw.Drawing:
    sheet = schemdraw.Drawing(canvas="svg", show=False)
    sheet.config(font="Arial, sans-serif", fontsize=13, color=INK, bgcolor="white", margin=0.5)
    return sheet


def header() -> schemdraw.Drawing:
    uses = {pin: (f"Amplifier {name}", AMPLIFIER_COLOUR) for name, pin in AMPLIFIER.items()}
    uses |= {part.pin: (part.name, part.colour) for part in PARTS}
    uses |= {part.ground: (f"{part.name} ground", part.colour) for part in PARTS}
    pitch = 0.8
    sheet = new_sheet()
    sheet.add(elm.Rect((-0.9, 0.5), (0.9, -19 * pitch - 0.5), fill="#eeeeee").at((0, 0)))
    write(sheet, "Seen from above, with the SD card at this end", 0, 1.6, "center")
    write(sheet, "inner row", -1.1, 0.9, "right", FAINT)
    write(sheet, "board's edge", 1.1, 0.9, "left", FAINT)
    for pin in range(1, len(HEADER) + 1):
        side = -1 if pin % 2 else 1
        align: Halign = "right" if pin % 2 else "left"
        x, y = side * pitch / 2, -((pin - 1) // 2) * pitch
        use, colour = uses.get(pin, ("", FAINT))
        sheet.add(elm.Dot(radius=0.33).at((x, y)).color(colour).fill(colour if use else "white"))
        write(sheet, str(pin), x, y, "center", "white" if use else FAINT)
        write(sheet, purpose(pin), side * 1.1, y, align, colour)
        if use:
            write(sheet, use, side * 3, y, align, colour)
    return sheet


def pi_with(sheet: schemdraw.Drawing, rows: dict[int, float]) -> None:
    """The Pi as a block that ends at x = 0, with each of these pins at its height."""
    top, bottom = max(rows.values()), min(rows.values())
    sheet.add(elm.Rect((-4.2, top + 1.4), (0, bottom - 0.6), fill="#eef6ee").at((0, 0)))
    write(sheet, "Raspberry Pi", -2.1, top + 0.9, "center")
    for pin, y in rows.items():
        write(sheet, purpose(pin), -3.9, y, "left", FAINT)
        write(sheet, f"pin {pin}", -0.3, y, "right")
        sheet.add(elm.Dot().at((0, y)))


def controls() -> schemdraw.Drawing:
    heights = {part: -2.2 * row for row, part in enumerate(PARTS)}
    sheet = new_sheet()
    pi_with(sheet, {pin: y for p, top in heights.items() for pin, y in ((p.pin, top), (p.ground, top - 0.9))})
    for part, y in heights.items():
        if part is LED:
            sheet.add(elm.ResistorIEC().endpoints((0, y), (3.5, y)).label("330 Ω").color(part.colour))
            sheet.add(elm.LED().endpoints((3.5, y), (7, y)).color(part.colour))
            write(sheet, "long leg", 4.8, y + 0.3, "right", part.colour)
        else:
            contact = elm.Switch() if part is SWITCH else elm.Button()
            sheet.add(contact.endpoints((0, y), (7, y)).color(part.colour))
        sheet.add(elm.Wire("|-").at((7, y)).to((0, y - 0.9)).color(part.colour))
        write(sheet, part.name, 7.4, y, "left", part.colour)
    return sheet


def amplifier() -> schemdraw.Drawing:
    heights = {name: -1.0 * row for row, name in enumerate(AMPLIFIER)}
    sheet = new_sheet()
    pi_with(sheet, {AMPLIFIER[name]: y for name, y in heights.items()})
    sheet.add(elm.Rect((3, 1.4), (6.6, -4.6), fill="#e8f4f5").at((0, 0)))
    write(sheet, "MAX98357A", 4.8, 0.9, "center")
    for name, y in heights.items():
        sheet.add(elm.Line().endpoints((0, y), (3, y)).color(AMPLIFIER_COLOUR).dot())
        write(sheet, name, 3.3, y, "left")
    for terminal, y in (("+", -1.75), ("\N{MINUS SIGN}", -2.25)):
        write(sheet, terminal, 6.3, y, "right")
        sheet.add(elm.Line().endpoints((6.6, y), (8, y)).idot())
    sheet.add(elm.Speaker().right().at((8, -1.75)))
    write(sheet, "4 Ω, 3 W", 8.3, -3.4, "center")
    return sheet


def long_wire() -> schemdraw.Drawing:
    hat = PARTS[1]
    sheet = new_sheet()
    pi_with(sheet, {1: 0, hat.pin: -2, hat.ground: -4})
    sheet.add(elm.Line().endpoints((0, 0), (1.5, 0)))
    sheet.add(elm.ResistorIEC().endpoints((1.5, 0), (1.5, -2)).label("10 kΩ", loc="bottom").dot())
    sheet.add(elm.Capacitor().endpoints((1.5, -2), (1.5, -4)).label("100 nF", loc="bottom").dot())
    sheet.add(elm.Line().endpoints((0, -2), (3, -2)))
    sheet.add(elm.ResistorIEC().endpoints((3, -2), (6, -2)).label("1 kΩ"))
    sheet.add(elm.Line().endpoints((0, -4), (6, -4)))
    for y in (-2, -4):
        sheet.add(elm.Line().endpoints((6, y), (10, y)).linestyle("--").color(hat.colour))
    write(sheet, "long wires, twisted", 7.6, -3, "center", hat.colour)
    sheet.add(elm.Button().endpoints((10, -2), (10, -4)).color(hat.colour))
    write(sheet, hat.name, 10.8, -2, "left", hat.colour)
    return sheet


if __name__ == "__main__":
    for draw in (header, controls, amplifier, long_wire):
        draw().save(str(FOLDER / f"{draw.__name__.replace('_', '-')}.svg"))
