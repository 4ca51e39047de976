"""What can be done with one photograph."""

from dataclasses import replace

from game.resources import album
from game.resources.album import MOST_ON_CUBES, Photo
from game.shell.couch import Couch, Screen
from game.shell.dialogs.confirm import Confirm
from game.shell.dialogs.dialog import Dialog
from game.shell.photos.framing import Framing, ask_name
from game.shell.photos.importing import Importing
from game.ui.menu import ON_OFF, Item, Row, Stepper


def photo_options(couch: Couch, opened: Photo) -> Screen:
    stack, importing, picture = couch.app.stack, couch.shared(Importing), opened.picture

    def photo() -> Photo:
        return album.find_photo(picture) or opened

    def put_on_cubes(on: bool) -> None:
        if on and len(album.on_cubes()) == MOST_ON_CUBES:
            couch.app.audio.play("refuse")
            couch.toasts.show("The cubes are full. Take another off first", "🧊")
        else:
            importing.change(replace(photo(), on_cubes=on))

    def remove() -> None:
        stack.pop()
        importing.remove(photo())
        couch.toasts.show("Removed from the game. Your own file is safe", "🗑️")

    def rows() -> list[Row]:
        sure = Confirm(couch, "Remove this photograph?", picture, "Keep it", "remove", remove)
        return [
            Item("Frame it", "✂️", lambda: stack.replace(Framing(couch, [picture]))),
            Item("Name it", "✏️", lambda: stack.replace(ask_name(couch, picture))),
            Stepper("On the cubes", "🧊", ON_OFF, lambda: photo().on_cubes, put_on_cubes),
            Item("Remove it", "🗑️", lambda: stack.push(sure)),
        ]

    return Dialog(couch, "This photograph", picture, rows)
