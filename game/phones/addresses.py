"""The addresses that the game may listen on."""

from ipaddress import IPv4Address, IPv4Network

# In the order in which home routers use them. The last is what a computer takes when there is no router.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16")))


def is_private(address: str) -> bool:
    """Whether it is one address of a home network, or this computer's loopback."""
    try:
        parsed = IPv4Address(address)
    except ValueError:
        return False
    return parsed.is_loopback or any(parsed in network for network in _PRIVATE)


def private_addresses() -> list[str]:
    """This computer's, the likeliest first."""
    import ifaddr

    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    return [str(address) for network in _PRIVATE for address in sorted(found) if address in network]
