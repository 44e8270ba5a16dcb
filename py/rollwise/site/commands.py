"""The `serve` and `site` commands. The builder is imported only when one of them runs."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Any


def add_to(subparsers: argparse._SubParsersAction[Any]) -> None:
    serve = subparsers.add_parser("serve", help="run the app and a relay on this computer")
    serve.add_argument("--port", type=int, help="default: 8000, or any free port if that is taken")
    serve.add_argument("--lan", action="store_true", help="let phones on the local network in")
    serve.set_defaults(run=_serve)

    site = subparsers.add_parser("site", help="write the app to a folder, for any static host")
    site.add_argument("folder", metavar="DIR")
    site.set_defaults(run=_write)

    for command in (serve, site):
        about = "add a game, from its folder or wheel; may be repeated"
        command.add_argument("--game", action="append", default=[], metavar="PATH", help=about)


def _serve(arguments: argparse.Namespace) -> None:
    from rollwise.site import builder, relay, server

    with server.listen(arguments.port, lan=arguments.lan) as listener, relay.running() as port:
        invites_to = listener.network_address or builder.OWN_ADDRESS
        listener.site = builder.build(games=list(map(Path, arguments.game)), relay=invites_to)
        listener.relay_port = port
        print(listener.greeting(), flush=True)
        try:
            listener.serve_forever()
        except KeyboardInterrupt:
            print("\nStopped.")


def _write(arguments: argparse.Namespace) -> None:
    from rollwise.site import builder, folder

    folder.write(builder.build(games=list(map(Path, arguments.game))), Path(arguments.folder))
    print(f"Wrote the site to {arguments.folder}")
