import sys

import pytest

from game.engine.input.actions import Button
from tests.support.listening import buttons, plug_joystick, restart, work

FIELDS = (
    "a:b3,b:b2,x:b1,y:b0,back:b4,start:b5,rightshoulder:b6,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,"
)
ELSEWHERE = "Pad,a:b0,b:b1,leftx:a0,lefty:a1,platform:iOS,"
HERE = {"win32": "Windows", "darwin": "Mac OS X"}.get(sys.platform, "Linux")
WAYS_TO_SAVE = {
    "plain": lambda line: line.encode(),
    "with its platform": lambda line: f"# Pads\n\n{line}platform:{HERE},\n{line[:33]}{ELSEWHERE}".encode(),
    "Notepad": lambda line: f"{line}\r\n".encode("utf-8-sig"),
    "PowerShell": lambda line: f"{line}\r\n".encode("utf-16"),
    "big-endian": lambda line: f"# é\r{line}\r".encode("utf-16-be"),
    "Windows-1252": lambda line: line.replace("Pad", "Manette ©é").encode("cp1252"),
    "spaced": lambda line: f"  {line.replace(',', ', ').rstrip(', ')}".encode(),
    "TextEdit": lambda line: ("{\\rtf1\\ansi\n\\f0\\fs24 \\cf0 " + line + "}").encode(),
    "among rubbish": lambda line: b"\xff\x00\x81,,,\n" + line.encode() + b"\n" + line[:45].encode(),
}


def guid_of(pad):
    return pad.open().get_guid()


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize("name", ["gamecontrollerdb.txt", "GameControllerDB.txt.txt"])
def test_a_users_file_is_read_however_it_was_saved(rig, home, way, name):
    stick = plug_joystick(rig)
    home.mkdir(exist_ok=True)
    (home / name).write_bytes(WAYS_TO_SAVE[way](f"{guid_of(stick)},Pad,{FIELDS}"))
    heard = restart(rig)
    work(rig, stick, 3, "h8")
    assert buttons(heard) == [Button.SOUTH, Button.LEFT]
    assert not rig.couch.toasts.waiting


@pytest.mark.parametrize(
    "text",
    [
        "",
        "<html>",
        "\0" * 999,
        "{guid}",
        "{guid},Pad,",
        "{guid},Pad,a:b1,",
        "{guid},Pad,a:zz,b:b0,leftx:a0,lefty:a1",
    ],
)
def test_a_bad_file_is_mentioned_and_spoils_no_pad(rig, home, text):
    pad = rig.plug(name="Good pad")
    home.mkdir(exist_ok=True)
    (home / "gamecontrollerdb.txt").write_text(text.format(guid=guid_of(pad)))
    heard = restart(rig)
    rig.press(pad, *Button)
    assert buttons(heard) == list(Button)
    assert "no usable line" in rig.couch.toasts.waiting[0][0]


def test_a_folder_of_that_name_is_mentioned(rig, home):
    (home / "gamecontrollerdb.txt").mkdir(parents=True)
    restart(rig)
    assert "not a file" in rig.couch.toasts.waiting[0][0]


def test_a_line_for_buttons_that_the_pad_has_not_got_leads_to_the_set_up(rig, home):
    stick = plug_joystick(rig)
    home.mkdir(exist_ok=True)
    (home / "gamecontrollerdb.txt").write_text(f"{guid_of(stick)},Pad,a:b90,b:b91,leftx:a0,lefty:a1,")
    restart(rig)
    work(rig, stick, 0)
    assert rig.top.phase == "pad-setup"
