"""Two ways round slow imports that the device has no use for. Together they are a quarter of its start."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import ModuleType


def skip_pygames_graphics() -> None:
    """pygame's __init__ loads them all, so it is left unrun. But on Windows it also finds the DLLs."""
    if sys.platform != "win32" and "pygame" not in sys.modules and (spec := find_spec("pygame")):
        sys.modules["pygame"] = module_from_spec(spec)


@contextmanager
def plug_ins_on_need() -> Iterator[None]:
    """gpiozero loads importlib.metadata to look for plug-ins, but asks for its backport first."""
    stand_in = ModuleType("importlib_metadata")
    vars(stand_in)["entry_points"] = lambda **query: import_module("importlib.metadata").entry_points(**query)
    sys.modules.setdefault(stand_in.__name__, stand_in)
    try:
        yield
    finally:
        if sys.modules[stand_in.__name__] is stand_in:
            del sys.modules[stand_in.__name__]
