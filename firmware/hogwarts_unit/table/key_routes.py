"""The routes by which phones are let in and shut out."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hogwarts_unit.table import links
from hogwarts_unit.table.http import reply, table_of


async def join(request: Request) -> Response:
    gate = table_of(request).gate
    if gate is None or request.state.key:
        return reply({"step": "joined", "buttons": [], "done": 0})
    return gate.join(request)


def link(request: Request) -> Response:
    import segno  # only tables that share their link pay for it

    gate, (host, port) = table_of(request).gate, request.scope["server"]
    found = links.links(port, gate.key, host) if gate else []
    codes = [segno.make_qr(link).svg_data_uri(scale=6, light="white") for link in found]
    return reply({"links": found, "qr": codes})


def shut_out_others(request: Request) -> Response:
    gate = table_of(request).gate
    if gate is None:
        raise HTTPException(409, "Only this computer can see the page, so there is nobody to shut out.")
    try:
        gate.replace_key()
    except OSError as error:
        raise HTTPException(
            507, "The box could not keep a new key, so nothing has changed. Its card may be full."
        ) from error
    answer = link(request)
    answer.headers.update(gate.key_header())
    return answer


ROUTES = [
    Route("/api/join", join, methods=["POST"]),
    Route("/api/link", link),
    Route("/api/link/new", shut_out_others, methods=["POST"]),
]
