"""The piano: its board, the melody that it plays, and the clock."""

from math import ceil
from typing import override

from pygame import Surface

from cabinet import art, text, theme
from cabinet.art import Canvas, Size
from cabinet.easing import approach, lerp
from cabinet.language import _
from cabinet.rules import TICKS_PER_SECOND, Event
from cabinet.view import BaseView, Stage
from games.tiles import hall, keyboard, sounds
from games.tiles.board import STRIKE_SECONDS, Board, Strike
from games.tiles.keys import layouts
from games.tiles.layout import lay_out
from games.tiles.melody import place_in_recital
from games.tiles.rules import Rules

SLIDE_HALF_LIFE_SECONDS = 0.018  # a row has all but arrived before the fastest next tap
REWIND_HALF_LIFE_SECONDS = 0.06
BLINK_SECONDS = 0.36  # under three flashes a second
WARNING_TICKS = 3 * TICKS_PER_SECOND
FINAL_CHORD = (60, 64, 67, 72, 76)


class View(BaseView[Rules]):
    SOUNDS = (*sounds.PIANO.values(), sounds.CLASH, sounds.CHIME, sounds.CLOCK)
    OUTRO_SECONDS = 1.3

    def __init__(self, rules: Rules, stage: Stage) -> None:
        super().__init__(rules, stage)
        self.layout = lay_out(stage.viewport, rules.columns, rules.rows)
        self.board = Board(rules, self.layout)
        self.key_names = () if stage.spectating else layouts(rules.columns)[0]
        self._melody, self._next_note = place_in_recital(stage.setup.seed, rules.score)
        self._previous_scroll = self._eased_scroll = rules.scroll
        self._outro_seconds = 0.0

    @override
    def remember(self) -> None:
        self._previous_scroll = self.rules.scroll
        left = self.rules.ticks_left
        if left and left <= WARNING_TICKS and left % TICKS_PER_SECOND == 0:
            self.play(sounds.CLOCK)

    @override
    def react(self, event: Event) -> None:
        board = self.board.rect
        match event.name:
            case "cleared":
                self._sound_note(int(event.x), int(event.y), event.value)
            case "faster" | "lap":
                words = _("Faster!") if event.name == "faster" else _("10 more seconds!")
                y = board.top + self.layout.px(60)
                self.effects.popup(board.centerx, y, words, theme.GOLD, size=28, seconds=0.8)
                self.play(sounds.CHIME, 0.4)
            case "finished":
                for note in FINAL_CHORD:
                    self._play_note(note, 0.5)
                for colour in keyboard.NOTE_COLOURS:
                    self.effects.burst(*board.center, colour, 12, speed=520, size=11, seconds=1.1)
            case "wrong" | "missed" | "late":
                self.play(sounds.CLASH)
                self.effects.shake(6)

    def _sound_note(self, column: int, row: int, score: int) -> None:
        seed = self.stage.setup.seed
        melody, index = place_in_recital(seed, score - 1)
        self._melody, self._next_note = place_in_recital(seed, score)
        self._play_note(melody.notes[index])
        colour = keyboard.note_colour(melody.notes[index])
        self.board.strikes[row] = Strike(colour)
        x, y = self.board.place(column, row).clip(self.board.rect).center
        self.effects.burst(x, y, keyboard.quaver(self.layout.px(22), colour), 4, gravity=-500)

    def _play_note(self, note: int, volume: float = 1.0) -> None:
        sound, pitch = sounds.piano(note)
        self.play(sound, volume, pitch)

    @override
    def update(self, seconds: float) -> None:
        rules = self.rules
        self.board.update(seconds)
        self._outro_seconds += seconds * rules.over
        # At the end the board runs back, until the tile at fault is in full view.
        target = rules.scroll
        if rules.fault:
            target = min(max(target, rules.fault.row + 1 - rules.rows), rules.fault.row)
        half_life = REWIND_HALF_LIFE_SECONDS if rules.over else SLIDE_HALF_LIFE_SECONDS
        self._eased_scroll = approach(self.board.scroll, target, seconds, half_life)

    @override
    def still(self) -> bool:
        return self.rules.start_tick is None

    @override
    def draw(self, screen: Canvas, blend: float) -> None:
        rules = self.rules
        scrolling = rules.pace.scrolls and not rules.over
        scroll = (
            lerp(self._previous_scroll, rules.scroll, blend) if scrolling else self._eased_scroll
        )
        blinking = self._outro_seconds < self.OUTRO_SECONDS and not self.stage.calm
        dark = blinking and self._outro_seconds % BLINK_SECONDS > BLINK_SECONDS * 0.7
        screen.blit(hall.backdrop(self.layout))
        self.board.draw(screen, scroll, fault_lit=not dark)
        self._draw_lid(screen)
        self._draw_slip(screen)

    def _draw_lid(self, screen: Canvas) -> None:
        """The title, and a bar along the felt for the time left or the way gone."""
        rules, melody, felt = self.rules, self._melody, hall.felt(self.layout)
        words = f"{_(melody.title)} · {_(melody.composer)}"
        title = text.render(words, self.layout.px(15), hall.BRASS, fit=felt.w - self.layout.px(20))
        art.centre(screen, title, felt.centerx, (self.layout.lid_top + felt.top) / 2)
        if rules.pace.ticks:
            share = (rules.ticks_left or 0) / rules.pace.ticks
        elif rules.pace.finish:
            share = rules.score / rules.pace.finish
        else:
            share = self._next_note / len(melody.notes)
        bar = art.panel(felt.size, 0, theme.GOLD)
        screen.blit(bar, felt, (0, 0, felt.w * share, felt.h))

    def _draw_slip(self, screen: Canvas) -> None:
        """Under each column, its key's name, or else a lamp. Either lights as its column plays."""
        layout, rules = self.layout, self.rules
        y = self.board.rect.bottom + layout.slip_height * 0.53
        side = layout.slip_height * 2 // 3
        lit = {
            rules.black(row): strike.colour
            for row, strike in self.board.strikes.items()
            if strike.age < STRIKE_SECONDS
        }
        for column in range(rules.columns):
            x = layout.left + (column + 0.5) * layout.cell[0]
            if column in lit:
                art.centre(screen, art.glow(side * 3, lit[column]), x, y)
            if self.key_names:
                art.centre(screen, keyboard.key_name(self.key_names[column], side), x, y)
            else:
                art.centre(screen, art.disc(side // 3, lit.get(column, hall.BRASS)), x, y)

    @override
    def readouts(self) -> list[tuple[str, str]]:
        rules = self.rules
        if rules.pace.finish:
            tiles = f"{rules.score}/{rules.pace.finish}"
            return [(_("Tiles"), tiles), (_("Time"), text.clock(rules.elapsed, 1))]
        ticks = rules.elapsed
        if rules.ticks_left is not None:
            ticks = ceil(rules.ticks_left / TICKS_PER_SECOND) * TICKS_PER_SECOND
        return [*super().readouts(), (_("Time"), text.clock(ticks))]

    @override
    def verdict(self) -> str:
        if self.rules.fault:
            return _("Missed a black tile") if self.rules.missed else _("That tile was white")
        return _("Bravo!") if self.rules.won else _("Out of time")

    @override
    def badge(self, size: Size) -> Surface | None:
        return self.board.excerpt(size) if self.rules.fault else None
