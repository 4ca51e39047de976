"""What can be done with one photograph, and with many at once."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.offers.offer import ON_OFF, Offer, stepper
from game.resources import album
from game.resources.album import MOST_ON_CUBES, MOST_PHOTOS, Photo
from game.shell.couch import Couch
from game.shell.dialogs.confirm import Confirm
from game.shell.dialogs.dialog import Dialog
from game.shell.photos.browser import PhotoBrowser
from game.shell.photos.framing import Framing, ask_name
from game.shell.photos.importing import Importing
from game.shell.screen import Screen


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

    def removing(label: str, photos: Sequence[Photo]) -> Offer:
        title, stay = "Remove this photograph?", "Keep it"
        safe = "Removed from the game. Your own file is safe"
        if len(photos) > 1:
            title, stay = "Remove these photographs?", f"Keep all {len(photos)}"
            safe = "Removed from the game. Your own files are safe"

        def remove() -> None:
            stack.pop()
            for each in photos:
                importing.remove(each)
            couch.party.replace_lost_pictures()
            couch.toasts.show(safe, "🗑️")

        return Offer(label, "🗑️", lambda: stack.push(Confirm(couch, title, picture, stay, "Remove", remove)))

    def rows() -> list[Offer]:
        batch, everything = importing.came_with(picture), album.photos()
        listed: list[Offer] = [
            Offer("Frame it", "✂️", lambda: stack.replace(Framing(couch, [picture]))),
            Offer("Name it", "✏️", lambda: stack.replace(ask_name(couch, picture))),
            stepper("On the cubes", "🧊", ON_OFF, photo().on_cubes, put_on_cubes),
            removing("Remove it", [photo()]),
        ]
        if 1 < len(batch) < len(everything):
            listed.append(removing("Remove all that came with it", batch))
        if len(everything) > 1:
            listed.append(removing("Remove every photograph", everything))
        return listed

    return Dialog(couch, "This photograph", picture, rows)


def large_drop_options(couch: Couch, paths: list[Path]) -> Screen:
    stack, room = couch.app.stack, MOST_PHOTOS - len(album.photos())

    def add() -> None:
        stack.pop()
        couch.shared(Importing).take(paths)

    rows = [
        Offer("Choose some", "👆", lambda: stack.replace(PhotoBrowser(couch, paths[0].parent))),
        Offer("Add them all" if len(paths) <= room else "Add as many as fit", "➕", add),
        Offer("Add none", "↩️", stack.pop),
    ]
    note = f"You dropped {len(paths):,} pictures. The game has room for {room} more."
    return Dialog(couch, "That's a lot of pictures!", "📸", lambda: rows, note)
