"""Where phones can find this computer, and where a request came from."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr
from django.conf import settings
from django.http import HttpRequest

# Containers, virtual machines and VPNs have private addresses too, but no phone is on their networks.
VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|u?tun|tap|wg|zt|ppp)"
    r"|hyper-v|virtualbox|vmware|vpn|tailscale|wireguard|zerotier|wintun",
    re.IGNORECASE,
)
USUAL_NETWORKS = [IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"), IPv4Network("172.16.0.0/12")]


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest to be the Wi-Fi first. Contacts nothing."""
    ranks: dict[str, tuple[bool, list[bool]]] = {}
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(VIRTUAL_ADAPTER.search(adapter.nice_name))
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                ranks[str(address)] = (is_virtual, [address not in network for network in USUAL_NETWORKS])
    return sorted(ranks, key=ranks.__getitem__)


def client_address(request: HttpRequest) -> str:
    """The address to count a rate limit against."""
    if settings.TRUST_X_FORWARDED_FOR:
        # The proxy appends what it saw; anything before that is the client's own claim.
        forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
        if forwarded:
            return forwarded
    return str(request.META.get("REMOTE_ADDR", ""))
