"""The addresses that the game may listen on."""

from ipaddress import IPv4Address, IPv4Network

# In the order in which home routers use them. The last is what a computer takes when there is no router.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16")))


def is_private(address: str) -> bool:
    """Says whether it is one address of a home network, or this computer's loopback."""
    try:
        parsed = IPv4Address(address)
    except ValueError:
        return False
    return parsed.is_loopback or any(parsed in network for network in _PRIVATE)


def to_listen_on(only: str | None) -> list[str]:
    """Lists the addresses to choose from. Raises OSError, with words for the TV, if there is none."""
    own = private_addresses()
    if only is None:
        if not own:
            raise OSError("This computer is not on a home network")
        return own
    if only in own or (is_private(only) and IPv4Address(only).is_loopback):
        return [only]
    has = ", ".join(own) or "none"
    raise OSError(f"{only} is not this computer's address on a home network. It has {has}")


def private_addresses() -> list[str]:
    """Lists this computer's addresses, the likeliest first."""
    import ifaddr

    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    return [str(address) for network in _PRIVATE for address in sorted(found) if address in network]
