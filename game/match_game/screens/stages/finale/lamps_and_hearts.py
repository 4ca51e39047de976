"""The row of lamps to light and the row of hearts to keep, and what happens to each."""

from pygame import Vector2

from game.engine.tween import arc, ease_in_out, overshoot, span
from game.match_game.art.bending import bent
from game.match_game.art.light import glow
from game.rules.match_game.show import HEARTS, Finale
from game.ui.effects import paint_sunburst
from game.ui.painter import Image, Painter, canvas
from game.ui.palette import GOLD, INK, NIGHT, SCREEN, WHITE, mix
from game.ui.pictures import picture
from game.ui.prizes import paint_unearned
from game.ui.surface_cache import cached_surfaces

MIDDLE = Vector2(SCREEN.centerx, 548)
_LAMP, _HEART = 80, 140  # a lamp's radius, and a heart's size
_LARGE_HEART = 300
_AMBER = (244, 132, 12)
_FIRST_STAR_AT, _EACH_STAR = 0.7, 0.6  # seconds


def lamp_place(finale: Finale, lamp: int) -> Vector2:
    return Vector2(SCREEN.centerx + (lamp - (finale.lamps - 1) / 2) * 176, 296)


def _heart_place(finale: Finale, heart: int) -> Vector2:
    return Vector2(SCREEN.centerx + (heart - (finale.all_hearts - 1) / 2) * 160, 790)


def paint_lamps(paint: Painter, finale: Finale, seconds: float, newest_for: float | None = None) -> None:
    """The latest lamp bursts into light, if it has been lit for only `newest_for` seconds."""
    for lamp in range(finale.lamps):
        centre = lamp_place(finale, lamp)
        if lamp >= finale.lit:
            paint.disc(centre, _LAMP, mix(GOLD, INK, 0.45))
            paint.disc(centre, _LAMP - 7, NIGHT)
            paint_unearned(paint, "💡", centre, 112)
            continue
        swell = 0.0
        if lamp == finale.lit - 1 and newest_for is not None:
            paint_sunburst(paint, centre, 190, GOLD, newest_for)
            swell = 0.7 * arc(paint.motion(span(newest_for, 0, 0.6)))
        paint.sprite(glow(300, GOLD), centre)
        paint.disc(centre, _LAMP, WHITE)
        paint.disc(centre, _LAMP - 7, _AMBER)
        paint.picture("💡", centre, 120, 1 + swell, paint.sway(seconds + lamp, 2.6, 4))


def paint_hearts(paint: Painter, finale: Finale, seconds: float) -> None:
    """The last one beats fast."""
    for heart in range(finale.all_hearts):
        centre = _heart_place(finale, heart)
        if heart >= finale.hearts:
            paint.picture("🩶", centre, _HEART // 2)
        elif finale.hearts == 1:
            paint.picture("❤️", centre, _HEART, 1.08 + paint.sway(seconds, 0.6, 0.08))
        else:
            paint.picture("❤️", centre + Vector2(0, paint.sway(seconds - heart * 0.2, 1.8, 5)), _HEART)


def paint_spark(paint: Painter, finale: Finale, flown: float) -> None:
    """It flies from the match to the lamp that `finale` has just lit."""
    t = ease_in_out(paint.motion(flown))
    for behind in (0.24, 0.12, 0):
        along = max(0.0, t - behind)
        at = MIDDLE.lerp(lamp_place(finale, finale.lit - 1), along) + Vector2(130 * arc(along), 0)
        paint.sprite(glow(300, GOLD), at, 1 - 3 * behind)
    paint.picture("✨", at, 130)


def paint_heart_rising(paint: Painter, finale: Finale, risen: float) -> None:
    """The heart that `finale` has just lost comes to the middle."""
    t = ease_in_out(paint.motion(risen))
    at = _heart_place(finale, finale.hearts).lerp(MIDDLE, t)
    paint.picture("❤️", at, _LARGE_HEART, (_HEART + (_LARGE_HEART - _HEART) * t) / _LARGE_HEART)


@cached_surfaces(megabytes=0.5)
def _half_heart(right: bool) -> Image:
    sheet = canvas((_LARGE_HEART // 2, _LARGE_HEART))
    sheet.picture("💔", (0 if right else _LARGE_HEART // 2, _LARGE_HEART // 2), _LARGE_HEART)
    return sheet.finished()


def paint_heart_breaking(paint: Painter, seconds: float) -> None:
    """Its halves part, hang for a moment, and fall."""
    still = paint.settings.reduced_motion
    parted, fallen = (0.0, 0.0) if still else (overshoot(span(seconds, 0, 0.25)), span(seconds, 0.8, 1.5))
    for side in (-1, 1):
        half = _half_heart(right=side > 0)
        at = MIDDLE + Vector2(side * (half.width / 2 + 16 * parted + 110 * fallen), 330 * fallen * fallen)
        paint.sprite(bent(half, -side * (8 * parted + 50 * fallen)), at, 1 - fallen)


def seconds_to_turn(stars: int) -> float:
    return _FIRST_STAR_AT + stars * _EACH_STAR + 1.1


def stars_turned(seconds: float) -> int:
    return max(0, int((seconds - _FIRST_STAR_AT) // _EACH_STAR) + 1)


def paint_stars_turning(paint: Painter, finale: Finale, seconds: float) -> None:
    """The hearts that everybody has pop up. Then each star turns over, and drops in beside them."""
    stars = finale.all_hearts - HEARTS
    for heart in range(finale.all_hearts):
        place = _heart_place(finale, heart)
        if heart < HEARTS:
            paint.picture("❤️", place, _HEART, overshoot(paint.motion(span(seconds, heart * 0.2, 0.6))))
            continue
        star = heart - HEARTS
        since = seconds - _FIRST_STAR_AT - star * _EACH_STAR
        turned, dropped = paint.motion(span(since, 0, 0.35)), ease_in_out(paint.motion(span(since, 0.6, 1)))
        at = (MIDDLE + Vector2((star - (stars - 1) / 2) * 270, -10)).lerp(place, dropped)
        if not dropped:
            paint.sprite(glow(300, GOLD), at)
        image, size = picture("❤️" if turned > 0.5 else "⭐", 220), 220 - (220 - _HEART) * dropped
        paint.stretched(image, image.get_rect(size=(size * abs(1 - 2 * turned), size)).move_to(center=at))
