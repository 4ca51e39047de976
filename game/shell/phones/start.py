"""Serves phones while they are on, and switches them off when unused. Their code is not loaded before."""

from collections.abc import Callable

from game.engine.input.actions import is_phone
from game.shell.couch import Couch, Role

LONGEST_WAIT = 300.0  # seconds that the port stays open with no phone awake


def while_phones_are_on(couch: Couch) -> Callable[[float], None]:
    serve: Callable[[float], None] | None = None

    def update(dt: float) -> None:
        nonlocal serve
        if not couch.phones.on:
            serve = None
            couch.app.controls.phones.clear()
        elif serve:
            serve(dt)
        else:
            couch.title_menus()  # a phone joins in the lobby, which may still be loading
            from game.shell.phones.serving import Serving

            serve = Serving(couch).update

    return update


class UnusedPort:
    """Closes it at once if no phone is here or expected, and otherwise when none has been awake for long."""

    def __init__(self, couch: Couch) -> None:
        self._couch = couch
        self._waited = 0.0
        self._one_came = False

    def watch(self, dt: float) -> None:
        couch, phones = self._couch, self._couch.phones
        if phones.links or not phones.until_unused:
            self._waited, self._one_came = 0.0, bool(phones.links)
            return
        from game.shell.menus.phone_invitation import phones_are_invited

        seated = any(is_phone(member.device or member.lost_device) for member in couch.party.members)
        # The phones of a game that is paused for supper must find it again afterwards.
        playing = seated and self._one_came and couch.has_open(Role.GAME)
        self._waited = 0.0 if playing else self._waited + dt
        if self._waited > LONGEST_WAIT:
            couch.toasts.show("No phone is here, so phones are switched off", "📴")
            phones.switch_off()
        elif not (seated or phones_are_invited(couch) or couch.app.controls.phones):
            phones.switch_off()
