"""Drives a Pair or Panel game: presses go to the flow, and its events become beats."""

from functools import partial

from game.engine.input.actions import Action, Button, Device
from game.engine.tween import Timeline, overshoot, span
from game.engine.wording import word
from game.match_game import flow
from game.match_game.flow import Mode, Moment, Phase, result_of, way_of
from game.match_game.host_lines import Cue, Occasion
from game.match_game.screens.beats import Beat
from game.match_game.screens.button_tiles import BUTTONS, place_for
from game.match_game.screens.clock import Clock, paint_badge
from game.match_game.screens.layout import QUESTION, STAGE
from game.match_game.screens.one_press.look import Intro, Look
from game.match_game.screens.one_press.pair import PairLook
from game.match_game.screens.one_press.panel import PanelLook
from game.match_game.screens.pages import for_seats
from game.match_game.screens.phones.room import HEAR_IT, OnTv, WaysOn
from game.match_game.screens.pointing import Tile, is_called, offer_tiles, picker, room_for_prompts
from game.match_game.screens.question_scene import QuestionScene
from game.match_game.screens.reading import Reading
from game.match_game.screens.sprites import motion
from game.match_game.screens.studio import paint_question, paint_sign, paint_studio
from game.match_game.screens.wall_panel import PHONE_STEP, paint_steps
from game.match_game.seating import seats_of
from game.match_game.voice_lines import Call, reading
from game.phones.view import PhoneView
from game.shell.idle import GO_ON, IdleLine
from game.ui.effects import draw_banner
from game.ui.painter import Painter
from game.ui.palette import CORAL, CREAM, SCREEN
from game.ui.prompts import BAR, NEXT, Prompt
from game.ui.rehearsal import Rehearsal

LOOKS: dict[Mode, type[Look]] = {Mode.PAIR: PairLook, Mode.PANEL: PanelLook}
_SIGN_AT_REST = 0.7  # seconds
_HANDOVER = 0.6  # seconds in which a press was still the last player's


class OnePressScene(QuestionScene):
    def take_up(self) -> None:
        self.timeline = Timeline[Beat](self.settings)
        self.look = LOOKS[self.view.options.mode](self, self.timeline)
        self.pages = for_seats(self.look.pages, self.view.options.seats)
        self._clock = Clock(self.settings, self.audio)
        self._intro: Intro | None = None
        self._called_for = 0.0
        self.step(flow.Reseat(seats_of(self.seats)))
        phase = self.state.phase
        if phase in (Phase.READY, Phase.SCORED):
            self._ask()
        elif phase is Phase.READING:
            self._introduce()
        elif phase is Phase.ANSWERING:
            self._read_question()
        elif phase is Phase.REVEAL:
            self._show_cards()
        else:
            self.look.bring_cards(order := way_of(self.view).reveal_order(self.view, result_of(self.view)))
            self.look.turned = order
            self.timeline.add(Beat.SCORES, 1.0)
            self.timeline.then(self._end)

    @property
    def phase(self) -> str:
        """Only a name for screenshots and tests."""
        return self.timeline.name or ("answering" if self.look.called is None else "next-turn")

    @property
    def idle_line(self) -> IdleLine | None:
        if self.timeline.busy:
            return GO_ON if self.settings.own_pace and self.timeline.skippable else None
        view, current = self.view, self.view.current
        if (called := self.look.called) is not None:
            name = word(self.seats[called].player.name)
            return IdleLine((name, Call.PASS_PAD), Prompt(Button.SOUTH, "I have it", "🎮"))
        up = [turn.seat for turn in view.open_turns] or [
            seat for seat, who in enumerate(view.options.seats) if not (who.computer or who.guest)
        ]
        waiting = [seat for seat in up if not current.hands[seat]]
        if not waiting or (self.look.hurried and current.seconds):
            return None
        buttons = tuple(
            button
            for place, button in enumerate(BUTTONS[: len(current.wall_of(waiting[0]))])
            if any(current.wall_of(seat)[place] for seat in waiting)
        )
        members = [self.seats[seat] for seat in waiting if not view.options.seats[seat].own_board]
        if not members:
            return self.phones_idle_line
        return IdleLine(
            (*(word(member.player.name) for member in members), Call.ONE_PRESS),
            Prompt(buttons, "Pick one", members[0].player.avatar if len(members) == 1 else "👆"),
            tuple(member.device for member in members if member.device),
        )

    @property
    def on_tv(self) -> OnTv:
        look, beat = self.look, self.timeline.name
        return OnTv(
            self._intro.title if self._intro and beat is Beat.GOAL else self.view.current.question.text,
            takes_answers=self.view.phase is Phase.ANSWERING and not beat,
            turned=[seat for seat in look.turned if look.turn_of(seat) == 1],
            counted=look.counted == 1,
            times_up=beat is Beat.TIMES_UP,
        )

    def playing_view(self, device: Device) -> PhoneView:
        timeline = self.timeline
        awaited = self.devices if timeline.endless else ()
        ways_on = WaysOn([NEXT] * timeline.skippable, awaited, [HEAR_IT] * (not timeline.busy))
        return self.phone_views.view(device, ways_on)

    def party_changed(self) -> None:
        if (seats := seats_of(self.seats)) != self.state.options.seats:
            self.step(flow.Reseat(seats))
        self.save()

    def act(self, seats: list[int], action: Action) -> None:
        if action.repeat:
            return
        if self.timeline.busy:
            if not self.skip_beat(self.timeline):
                self.audio.play("key")
        elif action.button is Button.LB:
            self.announce("question", reading(self.view.current.question))
            self.tile_reader.read(self.view.current.wall)
        elif action.button in BUTTONS:
            self._press(seats, action.button)

    def _press(self, seats: list[int], button: Button) -> None:
        view = self.view
        turn = next((turn for turn in view.open_turns if turn.on_pad in seats), None)
        holder = next((seat for seat in seats if not view.options.seats[seat].guest), None)
        seat = turn.seat if turn else holder if view.current.together else None
        if seat is None:
            self.audio.play("key")
        elif turn and not turn.begun:
            if button is Button.SOUTH and self._called_for > _HANDOVER:
                self.audio.play("select")
                self.step(flow.BeginTurn(seat))
        elif (place := place_for(button, view.current.wall_of(seat))) is not None:
            self.step(flow.Pick(seat, place))
        else:
            self.look.muddles[seat].start()
            self.audio.play("hint")
            if not self.audio.voice.speaking:
                self.audio.voice.say(Call.ONE_PRESS)

    def advance(self, dt: float) -> None:
        dt *= self.pace
        if self.state.phase is Phase.ANSWERING and not self.timeline.busy:
            self.run_clock(dt)
            if self.view.current.last_hand_at is None or self.view.open_turns:
                self._clock.update(dt, self.view)
            self._call_sharer(dt)
        self.timeline.update(dt)
        self.look.update(dt)
        self.host.update(dt)

    def _call_sharer(self, dt: float) -> None:
        called = self.look.called
        if called is not None and not self._called_for:
            self.call_on([called], Call.PASS_PAD)
        self._called_for = 0.0 if called is None else self._called_for + dt

    def tell(self, event: flow.Event) -> None:
        match event:
            case flow.HandUp(seat):
                self.look.waves[seat].start()
                self.audio.play("hand" if seat < len(self.view.scores) or self.seats[seat].device else "pop")
                self.rumble(seat, 0.35, 0.1)
            case flow.TimesUp():
                buzz = partial(self.announce, "buzzer", Call.TIMES_UP)
                self.timeline.add(Beat.TIMES_UP, 1.5, buzz, skippable=True, grace=1.0)
            case flow.Revealed():
                self.timeline.then(self._show_cards)
            case flow.Scored():
                self._show_score(event)

    def _ask(self) -> None:
        self.step(self.questions.next(self.state))
        self._introduce()

    def _introduce(self) -> None:
        self.timeline.clear()
        self.look.set_out()
        if intro := self.look.intro():
            self._rehearsal = Rehearsal()
            self._intro, seconds = intro, max(1.8, self.audio.voice.seconds(intro.line))
            self.timeline.add(
                Beat.GOAL, self.to_read(seconds), partial(self.announce, "call", intro.line), skippable=True
            )
        self.timeline.add(Beat.WALL, 0.7, self._read_question)  # a press that was skipping is no pick
        self.timeline.then(partial(self.step, flow.StartClock()))

    def _read_question(self) -> None:
        view, current = self.view, self.view.current
        self.look.set_out()
        self.unread = True
        lines = self.look.reading((reading(current.question),))
        if hand_back := self.call_pads_back():
            lines = (hand_back, *lines)
        how = Call.ON_PHONE if self.all_answer_on_phones else Call.ONE_PRESS
        lines += (how,) * (view.asked == 1 and bool(self.devices))
        self.audio.play("deal")
        if way_of(view).match_point(view):
            self.host.react(Cue.MATCH_POINT, self.host.line_for(Cue.MATCH_POINT), *lines)
        else:
            self.audio.voice.say(*lines)
        little_one = any(seat.little_one for seat in view.options.seats)
        every = little_one and not self.look.hurried
        self.tile_reader.read(tile for tile in current.wall if tile and (every or not tile.picture))

    def _show_cards(self) -> None:
        view, voice, add = self.view, self.audio.voice, partial(self.timeline.add, skippable=True)
        result = result_of(view)
        order = way_of(view).reveal_order(view, result)
        self.look.bring_cards(order)
        add(Beat.BOARDS_UP, 0.5, partial(self.announce, "whoosh"), grace=0.4)
        for seat in order:
            if seat == order[-1]:
                lines = [self.host.line_for(Cue.BREATH)] if self.look.drum_roll else []
                add(Beat.BREATH, max(0.7, voice.seconds(*lines)), partial(self._hold_breath, lines))
            board = view.current.boards[seat]
            said = [word(board)] if board else []
            # A word that has just been said needs no time to be said again.
            again = len(order) > 2 and any(
                view.current.boards[other] == board for other in order[: order.index(seat)]
            )
            add(
                Beat.TURN_BOARD,
                0.5 if again else max(0.8 if len(order) == 2 else 0.7, voice.seconds(*said)),
                partial(self._turn, seat, said),
            )
            if len(order) > 2 and any(seat == max(pair) for pair in result.people_matches):
                line = self.host.line_for(Cue.PEOPLE_MATCH)
                add(Beat.CHEER, 1.5, partial(self._cheer, result.people_matches[0], Cue.PEOPLE_MATCH, [line]))
        self.timeline.then(partial(self.step, flow.Score()))

    def _hold_breath(self, lines: list[str]) -> None:
        self.audio.play("breath")
        self.host.react(Cue.BREATH, *lines)

    def _turn(self, seat: int, said: list[str]) -> None:
        look = self.look
        look.turned.append(seat)
        self.announce("flip", *said)
        matches = way_of(self.view).matches(self.view)
        if len(look.order) > 2 and any(seat in group[1:] for group in matches):
            self.audio.play("match")
            look.confetti.burst(look.centre_of(seat), 16, 800)

    def _cheer(self, seats: tuple[int, ...], occasion: Occasion, lines: list[str]) -> None:
        big = occasion is Cue.PEOPLE_MATCH
        self.audio.play("triple" if big else "point")
        self.host.react(occasion, *lines)
        self.couch.app.shake(22 if big else 8)
        for seat in seats:
            self.look.confetti.burst(self.look.centre_of(seat), 70 if big else 30, 1600)
            self.rumble(seat, 0.9 if big else 0.5, 0.45)

    def _show_score(self, scored: flow.Scored) -> None:
        result, moment, host = scored.result, scored.moment, self.host
        together = len(self.seats) == 2 and bool(result.collectors)
        occasion: Occasion = Cue.PEOPLE_MATCH if together else moment
        lines = [host.line_for(occasion)]
        prizes = self.look.prize_lines(result)
        lines += (
            prizes or [host.line_for(moment)]
            if together and (prizes or moment is not Moment.SCORE)
            else prizes
        )
        if result.collectors:
            begin = partial(self._cheer, result.collectors, occasion, lines)
        else:
            begin = partial(self._shrug, occasion, lines)
        seconds = max(
            2.9 if together else 2.2 if len(self.seats) == 2 else 1.8, self.audio.voice.seconds(*lines) + 0.2
        )
        self.timeline.add(Beat.SCORES, self.to_read(seconds), begin, skippable=True, grace=0.6)
        self.timeline.then(self._end if self.state.phase is Phase.OVER else self._ask)

    def _shrug(self, occasion: Occasion, lines: list[str]) -> None:
        self.audio.play("no_match")
        self.host.react(occasion, *lines)

    def _end(self) -> None:
        self.finish(self.look.finish(), self.rematch)

    def paint(self, paint: Painter) -> None:
        beat, look = self.timeline.name, self.look
        self.click_skips(self.timeline)
        if beat is Beat.GOAL and self._intro:
            if self.timeline.elapsed > _SIGN_AT_REST:
                self._rehearsal.step(paint, self._paint_question)
            paint_studio(paint)
            self._paint_intro(paint, self._intro)
        else:
            paint_studio(paint, (QUESTION, *look.panels))
            self._paint_question(paint)
            self.host.paint(paint, look.host_at, 150, self.seconds)
            waiting = self.view.current.last_hand_at is None or self.view.open_turns
            if not look.cards and waiting:
                self._clock.paint(paint, self.view)
            else:
                paint_badge(paint, "🥁" if self.view.current.result is None else "🎤")
        if self.state.phase is Phase.ANSWERING and not self.timeline.busy:
            self._offer_to_pointer(paint)
        look.confetti.draw(paint)
        if beat is Beat.TIMES_UP:
            paint.dim(0.45 * span(self.timeline.elapsed, 0, 0.2))
            draw_banner(
                paint, self.timeline.elapsed, "Time's Up!", "⏰", colour=CORAL, centre_y=STAGE.centery
            )
        elif self.all_answer_on_phones and not beat:
            if self.stack.top is self and not self.couch.idle.shown:
                paint_steps(paint, (), [PHONE_STEP], (), "Nobody sees your pick", "🤫", BAR)
        elif self.devices:
            main = NEXT if self.timeline.skippable else Prompt(Button.LB, "Hear them", "🔊")
            self.show_prompts(
                paint, [main, Prompt(Button.START, "Pause")], self.devices, room_for_prompts(self)
            )

    def _offer_to_pointer(self, paint: Painter) -> None:
        if is_called(self.view, self.pointer_seats):
            self.click_presses(STAGE, Button.SOUTH)
        elif (seat := picker(self.view, self.pointer_seats)) is not None:
            wall = zip(self.view.current.wall_of(seat), self.look.tile_places(seat), BUTTONS, strict=False)
            tiles = [Tile(answer, rect, (button,)) for answer, rect, button in wall if answer]
            offer_tiles(paint, self, self.view, seat, tiles)

    def _paint_question(self, paint: Painter) -> None:
        look = self.look
        paint_question(paint, look.label, Reading(self.view.current.question.text, (), ()), 1)
        look.paint_reveal(paint) if look.cards else look.paint_answering(paint)

    def _paint_intro(self, paint: Painter, intro: Intro) -> None:
        shown = self.timeline.elapsed
        paint_sign(paint, "The Match Game", Reading(intro.title, (), ()), shown, 0, self.seconds)
        for index, picture in enumerate(intro.pictures):
            pop = overshoot(motion(paint, span(shown, 0.3 + index * 0.15, 0.6 + index * 0.15)))
            x = SCREEN.centerx + (index - (len(intro.pictures) - 1) / 2) * 200
            centre = (x, 790 + paint.sway(shown - index * 0.2, 1.2, 10))
            if pop:
                paint.disc(centre, 94, CREAM)
                paint.picture(picture, centre, 136, pop)
        self.host.paint(paint, (1700, 820), 150, self.seconds)
