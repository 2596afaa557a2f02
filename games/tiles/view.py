"""The piano: its board, the melody that it plays, and the clock."""

from math import ceil
from typing import override

from pygame import Surface

from cabinet import art, text, theme
from cabinet.art import Canvas, Size
from cabinet.easing import approach, clamp, lerp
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
SETTLED_ROWS = 0.002  # less than a pixel
QUAVER_SIZE = 26  # CSS pixels
FINAL_CHORD = (60, 64, 67, 72, 76)


class View(BaseView[Rules]):
    SOUNDS = (*sounds.PIANO.values(), sounds.CLASH, sounds.CHIME, sounds.CLOCK)
    OUTRO_SECONDS = 1.3

    def __init__(self, rules: Rules, stage: Stage) -> None:
        super().__init__(rules, stage)
        self.layout = lay_out(stage.viewport, rules.columns, rules.rows)
        self.board = Board(rules, self.layout)
        self.key_names = layouts(rules.columns)[0]  # the controls switch to the set last used
        self._melody, self._next_note = place_in_recital(stage.setup.seed, rules.score)
        self._previous_scroll = self._eased_scroll = rules.scroll
        self._outro_seconds = 0.0
        # In the all-white row below the first tile, and clear of the keys' names.
        rise = max(self.layout.cell[1] // 2, self.layout.px(32 if stage.by_keys() else 0))
        self.HINT_HEIGHT = (self.board.rect.bottom - rise) / self.viewport.size[1]

    @override
    def remember(self) -> None:
        self._previous_scroll = self.rules.scroll

    @override
    def react(self, event: Event) -> None:
        board = self.board.rect
        match event.name:
            case "cleared":
                self._sound_note(int(event.x), int(event.y), event.value)
            case "false start":
                self.board.strikes[0] = Strike(theme.GOLD)  # points out the tile to start with
                self.play(sounds.CLOCK, 0.5, 0.5)
            case "faster" | "lap":
                self._announce(
                    _("Faster!") if event.name == "faster" else _("10 more seconds!"), 30
                )
                self.play(sounds.CHIME, 0.4)
            case "countdown":
                self._announce(str(event.value), 54)
                self.play(sounds.CLOCK)
            case "finished":
                for note in FINAL_CHORD:
                    self._play_note(note, 0.5)
                for colour in keyboard.NOTE_COLOURS:
                    quaver = keyboard.quaver(self.layout.px(QUAVER_SIZE), colour)
                    self.effects.burst(*board.center, quaver, 6, speed=560, seconds=1.1)
            case "wrong" | "missed" | "late":
                self.play(sounds.CLASH)
                self.effects.shake(6)

    def _announce(self, words: str, size: float) -> None:
        x, y = self.board.rect.centerx, self.board.rect.top + self.layout.px(40 + size / 2)
        self.effects.popup(x, y, words, theme.GOLD, size=size, seconds=0.8)

    def _sound_note(self, column: int, row: int, score: int) -> None:
        seed = self.stage.setup.seed
        melody, index = place_in_recital(seed, score - 1)
        self._melody, self._next_note = place_in_recital(seed, score)
        self._play_note(melody.notes[index])
        colour = keyboard.note_colour(melody.notes[index])
        self.board.strikes[row] = Strike(colour)
        quaver = keyboard.quaver(self.layout.px(QUAVER_SIZE), colour)
        x, y = self.board.place(column, row).clip(self.board.rect).center
        self.effects.burst(x, y, quaver, 4, speed=300, gravity=-500)

    def _play_note(self, note: int, volume: float = 1.0) -> None:
        sound, pitch = sounds.piano(note)
        self.play(sound, volume, pitch)

    @override
    def update(self, seconds: float) -> None:
        rules, target = self.rules, self._resting_scroll()
        self.board.update(seconds)
        self._outro_seconds += seconds * rules.over
        if self._scrolling() or abs(self._eased_scroll - target) < SETTLED_ROWS:
            self._eased_scroll = target
        half_life = REWIND_HALF_LIFE_SECONDS if rules.fault else SLIDE_HALF_LIFE_SECONDS
        self._eased_scroll = approach(self._eased_scroll, target, seconds, half_life)

    def _scrolling(self) -> bool:
        return self.rules.pace.scrolls and not self.rules.over

    def _resting_scroll(self) -> float:
        """At the end the board runs back, until the tile at fault is in full view."""
        scroll, fault = self.rules.scroll, self.rules.fault
        return clamp(scroll, fault.row + 1 - self.rules.rows, fault.row) if fault else scroll

    @override
    def still(self) -> bool:
        rules = self.rules
        if self.board.rippling or self._eased_scroll != self._resting_scroll():
            return False
        if rules.over:
            return self._outro_seconds >= self.OUTRO_SECONDS
        return rules.start_tick is None or not (rules.pace.scrolls or rules.pace.ticks)

    @override
    def draw(self, screen: Canvas, blend: float) -> None:
        scroll = self._eased_scroll
        if self._scrolling():
            scroll = lerp(self._previous_scroll, self.rules.scroll, blend)
        blinking = self._outro_seconds < self.OUTRO_SECONDS and not self.stage.calm
        dark = blinking and self._outro_seconds % BLINK_SECONDS > BLINK_SECONDS * 0.7
        screen.blit_around(hall.backdrop(self.layout), self.board.rect)
        self.board.draw(screen, scroll, fault_lit=not dark)
        self._draw_lid(screen)
        self._draw_slip(screen)

    def _draw_lid(self, screen: Canvas) -> None:
        """The title, and a bar along the felt for the time left or the way gone."""
        rules, melody, layout, felt = self.rules, self._melody, self.layout, self.layout.felt
        if rules.tick or not layout.crowded:
            lines = (melody.title, 16, theme.GOLD, -8), (melody.composer, 11, theme.MUTED, 9)
            for words, size, colour, drop in lines:
                line = text.render(_(words), layout.px(size), colour, fit=layout.title_width)
                art.centre(screen, line, felt.centerx, layout.title_y + drop * layout.density)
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
            if self.stage.by_keys() and not self.stage.spectating:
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
    def badge(self, size: Size) -> Surface:
        return self.board.excerpt(size) if self.rules.fault else keyboard.phrase(size)
