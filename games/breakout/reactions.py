"""The sounds and effects that answer each event of the rules."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cabinet import art, theme
from cabinet.art import Canvas
from cabinet.easing import ease_out
from cabinet.language import _
from cabinet.rules import Event
from cabinet.sound import Sound
from games.breakout import ball_art, brick_art, power_art, powers, sounds
from games.breakout.grid import PLAIN
from games.breakout.wall import Brick

if TYPE_CHECKING:
    from games.breakout.view import View

WAVE_SECONDS, WAVE_STEPS, MAX_WAVES = 0.28, 7, 6
STRIKE_SECONDS = 0.22
FLASH_SECONDS = 0.14
LOUDEST_CLANG = 600  # the speed
SAME_EVENTS = 3  # that are shown in one tick: two hundred balls must not flood a frame
FLAME = "#ff9a3c"


@dataclass(slots=True)
class Wave:
    """A ring that spreads and fades."""

    x: float
    y: float
    diameter: int
    colour: str
    began: float


class Reactions:
    def __init__(self, view: View) -> None:
        self.view, self.effects, self.field = view, view.effects, view.layout.field
        self.waves: list[Wave] = []
        self.strikes: list[tuple[float, float, float]] = []  # where, and when
        self.flashes: list[tuple[float, float, float]] = []  # of bricks that were hit
        self.seen: dict[str, int] = {}  # in this tick
        self._heard = False  # only the first of a kind in a tick makes a sound
        self.run = 0  # bricks since the paddle

    @property
    def busy(self) -> bool:
        return bool(self.waves or self.strikes or self.flashes)

    def react(self, event: Event) -> None:
        self.seen[event.name] = count = self.seen.get(event.name, 0) + 1
        if count > SAME_EVENTS and event.name != "struck":
            return
        self._heard = count == 1
        x, y = self.field.to_screen(event.x, event.y)
        effects, play = self.effects, self._play
        match event.name:
            case "pressed":
                play(sounds.PRESS)
            case "released":
                play(sounds.RELEASE)
            case "bounced":
                self.run = 0
                play(sounds.THUD)
            case "sprung" | "served" | "netted":
                self.run = 0
                play(sounds.BOING)
                self._wave(x, y, 56, theme.SKY)
                effects.burst(x, y, theme.SKY, 6, size=5, seconds=0.3)
            case "perfect":
                self.run = 0
                play(sounds.PERFECT)
                self._wave(x, y, 110, theme.GOLD)
                effects.burst(x, y, theme.GOLD, 16, speed=380, size=6, seconds=0.4)
                effects.popup(x, y - self.field.px(36), _("Perfect!"), theme.GOLD, size=22)
                effects.shake(3)
            case "wall" | "ceiling":
                play(sounds.WALL)
            case "broken":
                self._broken(x, y, *event.value)
            case "cracked" | "loosened":
                play(sounds.CRACK)
                self._shatter(x, y, event.value, 4)
            case "clang":
                play(sounds.CLANG, min(event.value / LOUDEST_CLANG, 1))
                effects.burst(x, y, "#fff3b0", 3, size=3, seconds=0.2)
            case "bumped":
                play(sounds.BUMP)
                self._wave(x, y, 56, theme.GOLD)
            case "blast":
                play(sounds.BLAST)
                self._wave(x, y, 110, FLAME)
                flame = art.glow(self.field.px(26), FLAME)
                effects.burst(x, y, flame, 6, speed=150, gravity=-200, seconds=0.35)
                effects.shake(5)
            case "fired":
                play(sounds.ZAP)
            case "struck":
                play(sounds.BLAST, pitch=1.6)
                self.strikes.append((x, y, self.view.time))
            case "combo":
                words = _("Combo ×{times}").format(times=event.value)
                effects.popup(x, y + self.field.px(30), words, theme.MINT, size=22, seconds=0.8)
            case "caught":
                pitch = {powers.NARROW: 0.5, powers.GEM: 1.5}.get(event.value, 1)
                play(sounds.CATCH, pitch=pitch)
                self._wave(x, y, 110, theme.GOLD)
            case "lost" | "retired":
                count = 1 if len(self.view.rules.balls) > ball_art.CROWD else 10
                effects.burst(x, y, theme.CORAL if event.name == "lost" else theme.INK, count)
            case "life-lost" | "failed":
                play(sounds.LOSS)
                effects.shake(7)
            case "won":
                self._celebrate(event.value)

    def _play(self, sound: Sound, volume: float = 1, pitch: float = 1) -> None:
        if self._heard:
            self.view.play(sound, volume, pitch)

    def _broken(self, x: float, y: float, brick: Brick, points: int) -> None:
        self._play(sounds.BREAK, pitch=sounds.SCALE[min(self.run, len(sounds.SCALE) - 1)])
        self.run += 1
        self._shatter(x, y, brick, 7)
        if self._heard:
            self.effects.popup(x, y, f"+{points}", size=14)

    def _shatter(self, x: float, y: float, brick: Brick, count: int) -> None:
        shard = brick_art.shard(brick_art.colour_of(brick.kind), self.view.diameter * 3 // 4)
        self.effects.burst(x, y, shard, count, speed=170)
        if not self.view.stage.calm:
            self.flashes.append((x, y, self.view.time))

    def _celebrate(self, bonus: int | None) -> None:
        self._play(sounds.WIN)
        rect = self.field.rect
        for place, kind in enumerate(PLAIN, 1):
            shard = brick_art.shard(brick_art.colour_of(kind), self.field.px(8))
            x = rect.x + rect.w * place / (len(PLAIN) + 1)
            self.effects.burst(x, rect.y + rect.h / 3, shard, 18, speed=330, gravity=380, seconds=1)
        if bonus:
            words = _("Bonus +{points}").format(points=bonus)
            self.effects.popup(*rect.center, words, theme.GOLD, size=28, seconds=1.2)

    def _wave(self, x: float, y: float, diameter: int, colour: str) -> None:
        if not self.view.stage.calm:
            wave = Wave(x, y, self.field.px(diameter), colour, self.view.time)
            self.waves = [*self.waves[1 - MAX_WAVES :], wave]

    def draw(self, screen: Canvas) -> None:
        now = self.view.time
        self.waves = [wave for wave in self.waves if now - wave.began < WAVE_SECONDS]
        for wave in self.waves:
            gone = int((now - wave.began) / WAVE_SECONDS * WAVE_STEPS) / WAVE_STEPS
            diameter = round(wave.diameter * (0.3 + 0.7 * ease_out(gone)))
            width = max(self.field.px(5 * (1 - gone)), 1)
            art.centre(
                screen, ball_art.ring(diameter, width, wave.colour, 1 - gone), wave.x, wave.y
            )
        self.flashes = [flash for flash in self.flashes if now - flash[2] < FLASH_SECONDS]
        for x, y, began in self.flashes:
            wide, high = (self.field.px(2 * half) for half in self.view.board.half)
            flash = art.panel((wide, high), self.field.px(3), theme.INK)
            art.centre(screen, art.faded(flash, 1 - (now - began) / FLASH_SECONDS), x, y)
        self.strikes = [strike for strike in self.strikes if now - strike[2] < STRIKE_SECONDS]
        for x, y, _began in self.strikes:
            bolt = power_art.lightning(self.field.px(70))
            screen.blit(bolt, (x - bolt.width / 2, y - bolt.height))
