"""Where the owner's sounds are changed: on the disk, then in the device, then on every phone."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request

from hogwarts_unit.recordings.added import Added
from hogwarts_unit.recordings.built_in_sounds import FILES
from hogwarts_unit.recordings.limits import Unfit
from hogwarts_unit.recordings.pieces import Pieces
from hogwarts_unit.table.parts import Table
from hogwarts_unit.table.uploads import Uploads
from hogwarts_unit.unit.commands import ListTakes, ReloadSounds, Take


class Studio:
    def __init__(self, table: Table, announce: Callable[[], None]) -> None:
        self._device, self.announce = table.device, announce
        self._changing = asyncio.Lock()
        self.added, self.pieces = Added(table.state_dir), Pieces(table.state_dir)
        self.uploads = Uploads(table.state_dir)

    async def takes(self) -> tuple[Take, ...]:
        return (await self._device.ask(ListTakes())).takes

    async def change(self, work: Callable[[], None]) -> None:
        """Returns once the takes that `work` leaves on the disk would play."""
        async with self._changing:
            try:
                with explained():
                    await run_in_threadpool(work)
            finally:  # even half a change is on the disk
                await self._device.ask(ReloadSounds())
                self.announce()


def studio_of(request: Request) -> Studio:
    studio: Studio = request.app.state.studio
    return studio


def known_sound(name: str) -> str:
    if name not in FILES:
        raise HTTPException(404, "There is no such sound. Use a name from /api/sounds.")
    return name


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except Unfit as unfit:
        raise HTTPException(422, f"That recording cannot be used: {unfit}") from unfit
    except OSError as error:
        cause = f"The box could not do that ({error.strerror or error})."
        raise HTTPException(507, f"{cause} Check that its card is not full, and try again.") from error
