"""Once a frame: does what the phones ask, and sends each its view."""

from functools import partial
from typing import Protocol, runtime_checkable

from game.engine.input.actions import Device, Via
from game.offers.taking import Press
from game.party.players import Member
from game.phones.link import Link
from game.phones.messages import Tap, Write, to_phone
from game.phones.showing import Receipt, Showing
from game.phones.view import PhoneView
from game.resources.photo_files import Sent
from game.shell.couch import Couch, Role
from game.shell.lobby.taking_seats import welcome_back
from game.shell.phones.joining import Joining
from game.shell.phones.writing import writable
from game.shell.photos.album_screen import AlbumScreen
from game.shell.photos.importing import Importing
from game.shell.screen import Screen
from game.ui.palette import Colour
from game.ui.pictures import data_url

PATIENCE = 20.0  # seconds that the room waits for a sleeping phone, before it counts as a lost pad
_WATCH_SLEEPERS_EVERY = 0.25  # seconds
_PICTURES_A_FRAME = 4
_PICTURE_SIZE = 144
_ACTS_A_FRAME = 2  # for each phone: the page sends its draft and then its tap
_LONGEST_FILE_NAME = 60


@runtime_checkable
class ColoursPlayers(Protocol):
    """A screen that gives each player a colour. A phone wears the one from the highest such screen."""

    def colour_of(self, member: Member) -> Colour: ...


class Serving:
    """A frame makes two views at most: for one phone that has tapped or arrived, and for one in turn.

    They are put off for one frame if it has had a message to act on.
    """

    def __init__(self, couch: Couch) -> None:
        self._couch = couch
        self._joining = Joining(couch)
        self._turn = 0
        self._expecting: dict[Device, None] = {}  # the longest wait first
        self._put_off = False
        self._unwatched = 0.0  # seconds
        self._top: object = None
        self._screens_seen = 0
        self._asleep_on_turn: dict[Device, float] = {}
        self._awake: dict[Device, Link] = {}
        self._receipts: dict[Device, Receipt] = {}  # they outlast a connection

    def update(self, dt: float) -> None:
        couch = self._couch
        admission = couch.phones.admission
        admission.seated = {each.device or each.lost_device or "" for each in couch.party.members}
        known = admission.known
        awake = {device: link for device, link in couch.phones.links.copy().items() if device in known}
        before, self._awake = self._awake, awake
        present = couch.app.controls.phones
        present.intersection_update(known)
        present.update(awake)
        busy = False
        for device, link in awake.items():
            if not couch.app.running:
                return
            if new := link is not before.get(device):
                self._give_seat_back(device)
                self._remember_address(link.reached)
            if new or any(isinstance(each, Tap) or each.done for each in link.heard.copy()):
                self._expecting.setdefault(device)
            if link.heard or link.photos:
                busy = True
                self._answer(device, link)
        self._put_off = busy and not self._put_off
        if awake and couch.app.running and not self._put_off:
            for device in self._next_to_show():
                self._show(device, awake[device])
        self._unwatched += dt
        if self._unwatched >= _WATCH_SLEEPERS_EVERY:
            self._wait_for_sleepers(present - awake.keys(), self._unwatched)
            self._unwatched = 0.0

    def _next_to_show(self) -> set[Device]:
        self._turn += 1
        first = [device for device in self._expecting if device in self._awake]
        devices = {*first[:1], list(self._awake)[self._turn % len(self._awake)]}
        self._expecting = dict.fromkeys(device for device in first if device not in devices)
        return devices

    def _remember_address(self, reached: str) -> None:
        settings = self._couch.app.settings
        if reached not in ("", settings.phone_address):
            settings.phone_address = reached
            settings.save(self._couch.store)

    def _give_seat_back(self, device: Device) -> None:
        """The computer may have been playing for it."""
        party = self._couch.party
        if member := next((each for each in party.away if each.lost_device == device), None):
            party.come_back(member, device)
            welcome_back(self._couch, member)

    def _wait_for_sleepers(self, asleep: set[Device], dt: float) -> None:
        self._asleep_on_turn = {
            device: self._asleep_on_turn.get(device, 0.0) + (dt if self._view(device).waited_for else 0.0)
            for device in asleep
            if self._couch.app.running and self._couch.party.holder(device)
        }
        lost = {device for device, seconds in self._asleep_on_turn.items() if seconds > PATIENCE}
        self._couch.app.controls.phones -= lost

    def _answer(self, device: Device, link: Link) -> None:
        couch = self._couch
        couch.app.note_press()
        couch.idle.restart()
        acts = 0
        while link.heard and couch.app.running and acts < _ACTS_A_FRAME:
            message = link.heard.popleft()
            if not (link.heard and _overtakes(link.heard[0], message)):
                self._act(device, message)
                acts += 1
        importing = couch.shared(Importing)
        if link.photos and not importing.busy:
            name, content = link.photos.popleft()
            sent = Sent(writable(name, _LONGEST_FILE_NAME).text, content)
            importing.receive(sent, device, partial(_tell_of_photo, link))

    def _act(self, device: Device, message: Tap | Write) -> None:
        if isinstance(message, Write):
            self._write(device, message)
            return
        showing = self._showing(device)
        self._couch.app.pointer.hide()  # as a pad's press does, or the TV would go on offering clicks
        self._couch.taking.latest = Press(device, Via.PHONE)
        if tap := showing.taps.get(message.key):
            tap()

    def _write(self, device: Device, message: Write) -> None:
        """What had to be changed stays a draft, so that the writer sees it before it is sent."""
        box = self._view(device).box
        if not box or box.key != message.box:
            return
        text, declined = writable(message.text, box.longest, box.fits)
        if message.done and not (text or declined or box.may_be_empty):
            declined = "Write something first."
        self._receipts[device] = Receipt(message.number, box.key, declined)
        box.write(text, message.done and not declined)

    def _show(self, device: Device, link: Link) -> None:
        """Pictures go over the phone's own connection, so no stranger can ask for one."""
        showing = self._showing(device)
        link.takes_photos = bool(self._couch.opened(AlbumScreen))
        if showing.text != link.shown:
            link.shown = showing.text
            link.send(showing.text)
        for name in [name for name in showing.pictures if name not in link.has_pictures][:_PICTURES_A_FRAME]:
            link.has_pictures.add(name)
            link.send(to_phone("picture", name=name, url=data_url(showing.pictures[name], _PICTURE_SIZE)))

    @property
    def _screen(self) -> Screen:
        return self._couch.opened(Screen)[-1]

    def _view(self, device: Device) -> PhoneView:
        couch = self._couch
        gathering = couch.has_open(Role.LOBBY)
        needs_no_seat = couch.opened(AlbumScreen) and not couch.lost_devices
        if gathering and not (couch.party.holder(device) or needs_no_seat):
            return self._joining.view(device)
        return self._screen.phone_view(device)

    def _showing(self, device: Device) -> Showing:
        party = self._couch.party
        if self._screen is not self._top:
            self._top, self._screens_seen = self._screen, self._screens_seen + 1
        member = party.holder(device)
        from_the_top = reversed(self._couch.screens)
        colouring = next((screen for screen in from_the_top if isinstance(screen, ColoursPlayers)), None)
        colour = colouring.colour_of(member) if colouring and member else None
        player, receipt = member.player if member else None, self._receipts.get(device, Receipt())
        return Showing(self._view(device), self._screens_seen, player, colour, receipt)


def _tell_of_photo(link: Link, fault: str) -> None:
    link.send(to_phone("photo", step="refused" if fault else "taken", words=fault))


def _overtakes(later: Tap | Write, earlier: Tap | Write) -> bool:
    """Of two drafts that arrive together, only the later matters."""
    return (
        isinstance(later, Write)
        and isinstance(earlier, Write)
        and later.box == earlier.box
        and not earlier.done
    )
