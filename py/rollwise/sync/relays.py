"""The relays that a live table meets on."""

import re
from dataclasses import replace

from rollwise.errors import RollwiseError
from rollwise.sync.outgoing import shared
from rollwise.table.transaction import Transaction

# Public relays come and go within months. These are from the list that Trystero 0.26 keeps tested
# (github.com/dmotz/trystero). Going live tries each, and uses the first few that work.
CANDIDATES = (
    "wss://nos.lol",
    "wss://nostr.robosats.org",
    "wss://relay.routstr.com",
    "wss://nostr.stakey.net",
    "wss://relay.degmods.com",
    "wss://relay.nostrmap.net",
    "wss://relay.kaleidoswap.com",
    "wss://relay.nostr.dev.br",
    "wss://nostr.chaima.info",
    "wss://nostr.red5d.dev",
    "wss://relay.layer.systems",
    "wss://relay.bullishbounty.com",
)
USUAL_RELAYS = 3
MOST_RELAYS = 5

_ADDRESS = re.compile(
    r"(?:(wss?|https?)://)?(localhost|[a-z0-9-]+(?:\.[a-z0-9-]+)+)(:[0-9]{1,5})?(/[\w./~-]*)?",
    re.IGNORECASE | re.ASCII,
)
_THIS_COMPUTER = ("localhost", "127.0.0.1")


def read_relays(text: str) -> list[str]:
    """Addresses as people paste them: in any list, with or without `wss://`."""
    words = filter(None, re.split(r"[\s,;]+", text))
    relays = list(dict.fromkeys(map(_read_relay, words)))
    if len(relays) > MOST_RELAYS:
        raise RollwiseError(f"Name up to {MOST_RELAYS} relays.", "relays")
    return relays


def _read_relay(word: str) -> str:
    if len(word) > 200 or not (match := _ADDRESS.fullmatch(word)):
        raise RollwiseError(
            f"“{word[:60]}” is not a relay's address, such as wss://nos.lol.", "relays"
        )
    scheme, host, port, path = match.groups("")
    host = host.lower()
    is_plain = scheme.lower() in ("ws", "http") or (not scheme and host in _THIS_COMPUTER)
    if is_plain and host not in _THIS_COMPUTER:
        raise RollwiseError(f"A browser reaches {host} only by wss://, not {scheme}://.", "relays")
    return f"{'ws' if is_plain else 'wss'}://{host}{port}{path.rstrip('/')}"


def move(tx: Transaction, relays: list[str]) -> None:
    """The relays that it leaves are told where it has gone, as the players are still on them."""
    sharing, new = shared(tx), tuple(read_relays(" ".join(relays)))
    old = dict.fromkeys(each for each in (*sharing.old_relays, *tx.table.relays) if each not in new)
    told = tuple(old)[-MOST_RELAYS:] if sharing.heard else ()
    tx.put_table(replace(tx.table, relays=new, sharing=replace(sharing, old_relays=told)))


def moved(tx: Transaction, relay: str) -> None:
    sharing = shared(tx)
    old = tuple(each for each in sharing.old_relays if each != relay)
    tx.put_table(replace(tx.table, sharing=replace(sharing, old_relays=old)))
