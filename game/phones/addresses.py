"""The addresses that the game may listen on."""

import re
from ipaddress import IPv4Address, IPv4Network

# In the order in which home routers use them. The last is what a computer takes when there is no router.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16")))
_NO_ROUTER = _PRIVATE[-1]
# Virtual machines, containers, VPNs and links to one device, as Linux and macOS and then Windows name them.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vboxnet|vmnet|vmenet|vnic|lx[cd]br|incusbr|mpqemubr|podman|cni|flannel|waydroid"
    r"|bridge1\d\d|u?tun|tap|wg|zt|feth|ppp|ipsec|ham\d|awdl|llw|anpi)"
    r"|virtual|vmware|vethernet|hyper-v|wsl|parallels|loopback|bluetooth"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|mullvad|proton|anyconnect|fortinet|pangp",
    re.IGNORECASE,
)


def is_private(address: str) -> bool:
    """Says whether it is one address of a home network, or this computer's loopback."""
    try:
        parsed = IPv4Address(address)
    except ValueError:
        return False
    return parsed.is_loopback or any(parsed in network for network in _PRIVATE)


def to_listen_on(only: str | None, reached: str = "") -> list[str]:
    """Lists the addresses to choose from. Raises OSError, with words for the TV, if there is none."""
    own = private_addresses(reached)
    if only is None:
        if not own:
            raise OSError("This computer is not on a home network")
        return own
    if only in own or (is_private(only) and IPv4Address(only).is_loopback):
        return [only]
    has = ", ".join(own) or "none"
    raise OSError(f"{only} is not this computer's address on a home network. It has {has}")


def private_addresses(reached: str = "") -> list[str]:
    """Lists this computer's addresses, the likeliest first. No packet is sent to find out.

    First is any on the network where a phone `reached` it before, since a router may give it another number.
    """
    import ifaddr

    def rank(address: IPv4Address, names: tuple[str, ...]) -> tuple[object, ...]:
        known = str(address).rpartition(".")[0] == reached.rpartition(".")[0]
        is_a_router = address.packed[-1] == 1  # of a network that this computer makes for itself
        network = next(place for place, each in enumerate(_PRIVATE) if address in each)
        virtual = any(map(_VIRTUAL.search, names))
        return (
            str(address) != reached,
            not known,
            virtual,
            address in _NO_ROUTER,
            is_a_router,
            network,
            address,
        )

    found = [
        (IPv4Address(ip.ip), (adapter.nice_name, ip.nice_name))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and any(IPv4Address(ip.ip) in network for network in _PRIVATE)
    ]
    return list(dict.fromkeys(str(address) for address, _ in sorted(found, key=lambda each: rank(*each))))
