"""A phone's part in running a printed game: going on, the MC's powers, and saying who matched."""

from dataclasses import replace
from functools import partial

from game.engine.input.actions import Button, Device
from game.match_game.flow import Phase
from game.match_game.screens.beats import Beat
from game.match_game.screens.phones.room import HEAR_IT, Room, WaysOn
from game.match_game.screens.settle import Settle
from game.match_game.screens.show import Show
from game.phones.view import Group, PhoneView, Style
from game.ui.prompts import NEXT, Prompt

_ASK_HOST = Prompt(Button.SELECT, "Stop and ask the host", "🎤")


def ways_on(show: Show, device: Device) -> WaysOn:
    scene, phase = show.scene, show.view.phase
    mc = scene.mc.device if scene.mc else None
    is_mc, can_go_on = device == mc, show.can_go_on
    prompts, asides = [], [_ASK_HOST]
    if show.timeline.skippable and device in can_go_on:
        prompts.append(Prompt(Button.SOUTH, "That's right", "👍") if show.beat is Beat.AGREE else NEXT)
    holder = scene.party.holder(device)
    if show.beat is Beat.AGREE and (device in can_go_on or not (holder and holder.player.little_one)):
        prompts.append(Prompt(Button.NORTH, "Fix the matches", "🔗"))
    if phase in (Phase.READING, Phase.ANSWERING):
        # It takes the place of the MC's "Next", where a second tap must do no harm.
        (prompts if is_mc and not prompts else asides).insert(0, HEAR_IT)
        if is_mc and phase is Phase.ANSWERING and not show.beat:
            prompts.append(Prompt(Button.NORTH, "Time's Up", "⏰"))
        if is_mc:
            prompts.append(Prompt(Button.WEST, "Skip the question", "⏭️"))
    return WaysOn(prompts, can_go_on if show.timeline.endless else (), asides)


def settling_view(room: Room, device: Device, settling: Settle) -> PhoneView:
    chosen = settling.chosen_on(device)
    boards = [
        replace(board, tap=partial(settling.choose, seat, device), chosen=seat == chosen)
        for seat, board in enumerate(room.boards())
    ]
    return PhoneView(
        "Who matched?",
        "🔗",
        "Tap a board." if chosen is None else "Tap another to join them, or to part them.",
        groups=[Group(Style.TILES, boards), room.buttons(device, settling.ways_out(chosen))],
        moment=room.moment,
        waited_for=room.held_up_by(device, room.scene.devices),
    )
