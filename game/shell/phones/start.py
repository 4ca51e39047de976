"""Serves phones while they are on. Its code is not loaded before."""

from collections.abc import Callable

from game.shell.couch import Couch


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
            from game.shell.phones.serving import Serving

            serve = Serving(couch).update

    return update
