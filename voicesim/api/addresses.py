"""Where other devices can reach this server."""

import socket
from ipaddress import ip_address

import psutil
from starlette.requests import Request


def addresses_for_phones(request: Request) -> list[str]:
    """Likeliest first. Empty if the server listens on loopback only, or there is no network."""
    url = request.url
    if not _is_local(url.hostname or ""):
        return [f"{url.scheme}://{url.netloc}"]
    port = (request.scope.get("server") or ("", None))[1]
    listening = {
        found.laddr.ip
        for found in psutil.Process().net_connections("tcp")
        if found.status == psutil.CONN_LISTEN and found.laddr and found.laddr.port == port
    }
    if not listening & {"0.0.0.0", "::"}:
        return []
    return [f"{url.scheme}://{address}:{port}" for address in _network_addresses()]


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _network_addresses() -> list[str]:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    usable = [a for a in found if not (ip_address(a).is_loopback or ip_address(a).is_link_local)]
    # Containers and virtual machines mostly take addresses in 172.16/12.
    return sorted(usable, key=lambda address: address.startswith("172."))
