"""What a parent can do when no phone comes."""

import sys

from game.shell.couch import Couch
from game.shell.dialogs.notice import Notice

TITLE, PICTURE = "No phone yet?", "🧱"

_WI_FI = (
    "1. Put the phone on the same Wi-Fi as this computer, and not a guest network. Switch off any VPN.",
    "2. If there is “Try another address”, choose it and scan the square again.",
)
_FIREWALLS = {
    "win32": (
        "3. Windows counts new Wi-Fi as Public, and keeps phones out. Open Settings, Network & internet, "
        "Wi-Fi, then your network, and choose Private.",
        "4. Windows asks about its firewall only once, and takes Cancel or a child's account for a no. "
        "As an administrator, search the Start menu for “Allow an app through Windows Firewall”. "
        "Choose Change settings, and tick couch-match (or python) and its Private box.",
    ),
    "darwin": (
        "3. In System Settings, open Privacy & Security, then Local Network, and switch Couch Match on.",
        "4. Under Network, Firewall, Options, allow incoming connections for Couch Match.",
    ),
}


def phone_help(couch: Couch) -> Notice:
    port = couch.phones.host.partition(":")[2]
    firewall = _FIREWALLS.get(sys.platform, (f"3. If this computer has a firewall, let TCP port {port} in.",))
    return Notice(couch, TITLE, PICTURE, "\n\n".join([*_WI_FI, *firewall]))
