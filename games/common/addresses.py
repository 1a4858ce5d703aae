"""The server's LAN addresses, at which phones can reach it, and a request's client address."""

import re
from collections.abc import Callable, Iterator
from ipaddress import IPv4Address, IPv4Network, ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port

# Containers, virtual machines and VPNs have private addresses too, but no phone is on their networks.
VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|u?tun|tap|wg|zt|ppp|bridge\d|vnic|feth)"
    r"|hyper-v|virtual|vmware|vpn|tailscale|wireguard|zerotier|wintun|wi-?fi direct|bluetooth",
    re.IGNORECASE,
)
USUAL_NETWORKS = [IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"), IPv4Network("172.16.0.0/12")]

View = Callable[[HttpRequest], HttpResponseBase]
_reached: set[str] = set()


def note_reached(get_response: View) -> View:
    """Middleware that records which server addresses other devices have reached: better proof than an adapter name."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        # daphne fills both from the socket, not from headers. A request from this computer has the same source and
        # destination address.
        own, caller = request.META.get("SERVER_NAME", ""), request.META.get("REMOTE_ADDR")
        if own != caller:
            _reached.add(own)
        return get_response(request)

    return middleware


def reached() -> frozenset[str]:
    """This computer's addresses that another device has used since the server started."""
    return frozenset(_reached)


def _adapter_addresses() -> Iterator[tuple[IPv4Address, bool]]:
    """Each IPv4 address that another device could connect to, and whether its adapter looks virtual."""
    for adapter in ifaddr.get_adapters():
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                yield address, bool(VIRTUAL_ADAPTER.search(adapter.nice_name))


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest to be the Wi-Fi first. Sends no network traffic."""
    ranks: dict[str, tuple[bool, ...]] = {}
    for address, is_virtual in _adapter_addresses():
        is_unusual = (address not in network for network in USUAL_NETWORKS)
        ranks[str(address)] = (str(address) not in _reached, is_virtual, *is_unusual)
    return sorted(ranks, key=ranks.__getitem__)


def virtual_addresses() -> set[str]:
    return {str(address) for address, is_virtual in _adapter_addresses() if is_virtual}


def is_this_computer(host: str) -> bool:
    """Whether a name or address, with or without a port, works only on this computer."""
    name = (split_domain_port(host)[0] or host).strip("[]")
    try:
        return ip_address(name).is_loopback or ip_address(name).is_unspecified
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")


def is_on_lan(origin: str) -> bool:
    """Whether a phone must be on the server's own network to open this origin."""
    url = urlsplit(origin)
    try:
        return not ip_address(url.hostname or "").is_global
    except ValueError:  # A host name. One that the internet knows has a certificate, or is set as the public address.
        is_local_name = str(url.hostname).endswith((".local", ".lan"))
        return is_local_name or (url.scheme == "http" and origin != settings.PUBLIC_URL)


def is_local_only() -> bool:
    """Whether the server listens only on loopback with no proxy in front, so that no phone can connect."""
    return settings.SERVE_HOST in ("127.0.0.1", "localhost", "::1") and not settings.PUBLIC_URL


def client_address(request: HttpRequest) -> str:
    """The address to count a rate limit against."""
    if settings.TRUST_X_FORWARDED_FOR:
        # The proxy appends the peer address that it saw. Earlier entries come from the client and can be forged.
        forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
        if forwarded:
            return forwarded
    return str(request.META.get("REMOTE_ADDR", ""))
