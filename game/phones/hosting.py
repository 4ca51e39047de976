"""Switches the server on and off. Until it is switched on, none of it is loaded and no socket is open."""

from collections.abc import Iterable
from concurrent.futures import Future
from functools import cached_property
from typing import TYPE_CHECKING

from game import background
from game.engine.input.actions import Device

if TYPE_CHECKING:
    from game.phones.admission import Admission
    from game.phones.link import Link


class Phones:
    def __init__(self, reached: str = "") -> None:
        self._reached = reached  # as the program started, so that the order holds all evening
        self.only_address: str | None = None  # with none, this computer's private addresses are offered
        self.addresses: list[str] = []
        self.links: dict[Device, Link] = {}  # the phones that are awake; the server changes it
        self.until_unused = False  # they are on, and are to go off when no phone is using them
        self._choice = 0
        self._listening = Future[str]()
        self._stop: Future[None] | None = None

    @cached_property
    def admission(self) -> "Admission":
        from game.phones.admission import Admission

        return Admission()

    @property
    def on(self) -> bool:
        return self._stop is not None

    @property
    def listening(self) -> bool:
        return self.on and self._listening.done() and not self.fault

    @property
    def fault(self) -> str:
        """Says why the server could not start."""
        error = self._listening.exception() if self._listening.done() else None
        return "" if error is None else getattr(error, "strerror", None) or str(error)

    @property
    def host(self) -> str:
        """Gives the address and port. It waits until the server listens, and raises if that cannot be."""
        return self._listening.result()

    @property
    def join_address(self) -> str:
        """A browser sends nobody what follows the "#", so the secret is in no request for a file."""
        return f"http://{self.host}/#{self.admission.secret}"

    def switch_on(self, until_unused: bool = False) -> None:
        if not self.on:
            self.until_unused = until_unused
        if not self.on or self.fault:
            self.links, self._listening, self._stop = {}, Future(), Future()
            background.phones.submit(
                self._serve, self._choice, self.admission, self.links, self._listening, self._stop
            )

    def switch_off(self) -> None:
        """Closes the port. Phones that were in come back by themselves if it is opened again."""
        if self._stop:
            self._stop.set_result(None)
            self.links, self._stop, self.until_unused = {}, None, False
            self.admission.change_secrets()
            self.admission.is_open = True

    def use_next_address(self) -> None:
        self._choice += 1
        until_unused = self.until_unused
        self.switch_off()
        self.switch_on(until_unused)

    def expect(self, devices: Iterable[Device]) -> None:
        """These phones were playing a game that is being continued, and their tokens are good again."""
        if expected := set(devices):
            self.admission.known |= expected - self.admission.removed

    def remove(self, device: Device) -> None:
        from game.phones.messages import Reason

        self.admission.remove(device)
        if link := self.links.get(device):
            link.send_away(Reason.REMOVED)

    def _serve(
        self,
        choice: int,
        admission: "Admission",
        links: "dict[Device, Link]",
        listening: Future[str],
        stop: Future[None],
    ) -> None:
        try:
            import segno  # noqa: F401  (or the frame that first shows the square would load it)

            from game.phones import addresses, server

            self.addresses = addresses.to_listen_on(self.only_address, self._reached)
            server.run(self.addresses[choice % len(self.addresses)], admission, links, listening, stop)
        except Exception as error:
            if not listening.done():
                listening.set_exception(error)
