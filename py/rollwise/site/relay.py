"""The relay that `serve` runs, on loopback. It keeps what it is sent on disk."""

import asyncio
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE, Popen

from rollwise.errors import RollwiseError
from rollwise.site.project import Project
from rollwise.site.server import LOOPBACK

_EVENTS_A_MINUTE = 6_000
_SUBSCRIPTIONS = 20


@contextmanager
def running(
    folder: Path | None = None, port: int = 0, events_a_minute: int = _EVENTS_A_MINUTE
) -> Iterator[int]:
    """Gives its port. It has a process of its own, as the library takes over an event loop."""
    folder, port = folder or Project.find().cache / "relay", port or free_port()
    folder.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", __name__, str(folder.resolve()), str(port)]
    command.append(str(events_a_minute))
    with Popen(command, stdin=PIPE, stdout=PIPE, cwd=Project.find().package.parent) as process:
        if not (process.stdout and process.stdout.readline()):
            raise RollwiseError(f"The relay could not start. Its data is in {folder}.")
        yield port


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


async def _serve(folder: str, port: int, events_a_minute: int) -> None:
    """Until its input closes, which it does however the parent ends."""
    import nostr_sdk

    nostr_sdk.uniffi_set_event_loop(asyncio.get_running_loop())
    limit = nostr_sdk.RateLimit(max_reqs=_SUBSCRIPTIONS, notes_per_minute=events_a_minute)
    builder = nostr_sdk.LocalRelayBuilder().addr(LOOPBACK).port(port).rate_limit(limit)
    relay = builder.database(await nostr_sdk.NostrLmdb.open(folder)).build()
    await relay.run()
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)
    relay.shutdown()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(sys.argv[1], int(sys.argv[2]), int(sys.argv[3])))
