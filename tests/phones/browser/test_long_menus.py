from game.match_game.flow import Mode
from game.shell.title.title import Title
from tests.support import grown_ups

_IN_SIGHT = (
    "each => each.getBoundingClientRect().bottom <= innerHeight && each.getBoundingClientRect().top >= 0"
)


def test_a_long_menu_says_that_there_is_more_and_keeps_back_in_sight(rig, new_phone):
    rig.stack.push(Title(rig.couch))
    phone = new_phone((320, 450)).scan()
    grown_ups.by_phone(phone, "Settings")
    rig.finish_sliding()
    rig.draw()
    phone.until_shown("#more")
    phone.until(phone.choice("Back").is_visible)
    phone.page.tap("#more")
    phone.until(lambda: phone.page.evaluate("sheet.scrollTop") > 100)
    phone.until(lambda: phone.page.evaluate("sheet.scrollTop = 1e4, more.hidden"))
    assert phone.choice("Back").evaluate(_IN_SIGHT)


def test_a_menus_new_rows_come_into_sight(rig, new_phone):
    rig.stack.push(Title(rig.couch))
    phone = new_phone((320, 450))
    phone.sit_down("Nana")
    rig.stack.push(setup := rig.couch.screens_of(rig.couch.games[1]).setup(rig.couch))
    setup.mode = Mode.TEAM
    setup.party_changed()
    phone.tap("More options")
    assert phone.choice("Pick").evaluate(_IN_SIGHT)


def test_a_long_word_on_a_tile_is_not_broken(rig, new_phone):
    rig.stack.push(Title(rig.couch))
    phone = new_phone().scan()
    for size in phone.at_every_size():
        for count in (4, 6):
            lines = phone.page.evaluate(
                """async (count) => {
                    const { showGroups } = await import("/groups.js");
                    const choice = { key: "k", label: "hippopotamus", picture: "p", badge: "", colour: null };
                    showGroups([{ style: "tiles", title: "", choices: Array(count).fill(choice) }]);
                    await document.fonts.ready;
                    const range = document.createRange();
                    range.selectNodeContents(document.querySelector(".tiles .label"));
                    return range.getClientRects().length;
                }""",
                count,
            )
            assert lines == 1, (size, count)
