"""Sound, vibration, language and backups."""

from functools import partial
from typing import override

from pygame import Surface

from cabinet import art, language, records, text, theme
from cabinet.art import Size
from cabinet.language import _
from cabinet.screens.base import Menu
from cabinet.ui import icons, skin
from cabinet.ui.widgets import Button, Column, Picture, Row, Text, Tiles, Widget

SWITCH_HEIGHT = 54  # CSS pixels


class Settings(Menu):
    WIDEST = 640

    @override
    def body(self) -> Widget:
        self.title = _("Settings")
        arcade, host = self.arcade, self.arcade.host
        settings = arcade.saves.settings()
        switches = [self._switch(_("Sound"), icons.SOUND, "sound", settings.sound)]
        if host.can_vibrate:
            switches.append(
                self._switch(_("Vibration"), icons.VIBRATE, "vibration", settings.vibration)
            )
        languages = [
            Button(
                name,
                partial(arcade.change_settings, language=code),
                selected=code == language.current(),
            )
            for code, name in language.NAMES.items()
        ]
        full_screen = Button(_("Full screen"), host.toggle_full_screen, icons.FULL_SCREEN)
        backup = _("Scores are kept on this device. Importing a backup adds to them.")
        return Column(
            Tiles(switches, 260),
            full_screen if host.can_fill_screen else None,
            Text(_("Language"), 17, theme.INK, left=True),
            Tiles(languages, 130),
            Text(_("Backups and replay files"), 17, theme.INK, left=True),
            Row(
                Button(_("Export"), self._export, icons.DOWNLOAD),
                Button(_("Import"), host.choose_file, icons.OPEN),
            ),
            Text(backup, 14, left=True),
            gap=12,
        )

    def _export(self) -> None:
        host = self.arcade.host
        name = f"pocket-arcade-{records.day_text(host.today())}.json"
        host.save_file(name, self.arcade.saves.export())

    def _switch(self, label: str, icon: str, setting: str, on: bool) -> Picture:
        def paint(size: Size, density: float) -> Surface:
            surface = skin.slab(size, theme.PANEL, density)
            middle, right = (size[1] - skin.LIP * density) / 2, size[0] - 40 * density
            art.centre(
                surface, icons.icon(icon, round(24 * density), theme.INK), 28 * density, middle
            )
            words = text.render(label, round(skin.LABEL * density))
            surface.blit(words, words.get_rect(left=52 * density, centery=middle))
            track = round(52 * density), round(30 * density)
            art.centre(
                surface,
                art.panel(track, track[1], theme.MINT if on else theme.DEEP_NIGHT),
                right,
                middle,
            )
            knob = right + (11 if on else -11) * density
            art.centre(surface, art.disc(round(24 * density), theme.INK), knob, middle)
            mark = icons.icon(icons.CHECK if on else icons.CLOSE, round(16 * density), theme.NIGHT)
            art.centre(surface, mark, knob, middle)
            return surface

        press = partial(self.arcade.change_settings, **{setting: not on})
        return Picture(label, SWITCH_HEIGHT, paint, press, selected=on, default=setting == "sound")
