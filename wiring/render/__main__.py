"""Renders the pictures of the two castles into docs/images.

It needs openscad, rsvg-convert and LLVM 19, whose library DRJIT_LIBLLVM_PATH may have to name. Then:

pip install . manifold3d mitsuba pillow reportlab
python -m wiring.render
"""

from pathlib import Path

from PIL import Image

from wiring.render import cardboard, printed
from wiring.render.studio import photograph

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SAMPLES = 9


def both() -> Image.Image:
    shapes = [*printed.closed(lit=True), *cardboard.castle((215, 10, 0))]
    return photograph(shapes, (170, -820, 470), (112, 70, 98), 29, (1400, 860), SAMPLES)


def close_up() -> Image.Image:
    """The Mirror before and after the sparkle, and the walls from behind with the deck off."""
    views = [(printed.closed(lit), (-50, -420, 235), (0, 77, 104), 13) for lit in (False, True)]
    views.append((printed.opened(), (-110, 400, 600), (0, 72, 45), 20))
    strip = Image.new("RGB", (420 * len(views), 460))
    for number, view in enumerate(views):
        strip.paste(photograph(*view, (420, 460), SAMPLES), (420 * number, 0))
    return strip


if __name__ == "__main__":
    both().save(IMAGES / "castles.jpg", quality=86, subsampling=0)
    close_up().save(IMAGES / "castle-details.jpg", quality=86, subsampling=0)
