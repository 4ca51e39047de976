"""Plays the cube scene as a person with a phone would: with taps."""

import json

from game.cubes import flow
from game.cubes.art.scenery import prepare
from game.cubes.computer import hint_for
from game.cubes.screens.play.scene import CubeScene
from game.cubes.stages import built_in_stages
from game.rules.cubes.grid import mirror
from tests.support import corners
from tests.support.phone import seat_phone


def sit_down(rig, state, phones=2, pads=0, stage=None):
    """Phones take the first seats, then pads, then the computer. Returns the scene and the devices."""
    corners.open_screens(rig)
    devices = [seat_phone(rig) for _ in range(phones)]
    for _ in range(pads):
        devices.append(rig.plug())
        rig.seat(devices[-1])
    for phone in devices[:phones]:
        catch_up(phone)  # so that it begins each game with the same pictures
    stage = stage or built_in_stages()[0]
    prepare(stage).result()
    rig.stack.push(scene := CubeScene(rig.couch, rig.couch.party.filled(2)[:2], stage, state))
    return scene, devices


def catch_up(phone):
    """Until it has its view, and every picture in it."""
    view = phone.view
    choices = [choice for group in view["groups"] for choice in group["choices"]]
    named = {view["picture"], *(choice[part] for choice in choices for part in ("picture", "badge"))}
    phone.until(lambda: named - {""} <= {json.loads(text).get("name") for text in phone.received})


def cell(phone, seat, slot):
    return phone.choices("grid")[mirror(slot, seat)]


def push(phone, seat, slot, face=None):
    if not cell(phone, seat, slot)["chosen"]:
        phone.tap(cell(phone, seat, slot))
    if face is not None:
        phone.tap(phone.choices("strip")[face])
    button = phone.choices("buttons")[0]
    phone.tap(button if button["key"] else cell(phone, seat, slot))  # a locked slot is refused


def push_the_middle(phone):
    push(phone, 0, 12)


def take_turn(phone):
    """Whatever the phone offers first, and a good push."""
    scene, labels = phone.rig.top, phone.labels
    seat = scene.seats_of(phone.device)[0]
    if phone.view["title"] == "Your push!":
        push(phone, seat, *hint_for(flow.view(scene.state, seat), scene.aim.lit).push)
    else:
        phone.tap(next((each for each in ("MATCH!", "Push out the corner") if each in labels), labels[0]))


def play_out(rig, scene, phones):
    while True:
        rig.until(
            lambda: rig.top is not scene or scene.phase in ("choosing", "opening", "pushing", "calling")
        )
        if rig.top is not scene:
            return
        waited_for = [phone for phone in phones if scene.phone_view(phone.device).waited_for]
        take_turn(waited_for[0]) if waited_for else rig.wait(0.2)
