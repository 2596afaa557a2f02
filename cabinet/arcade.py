"""The arcade as a whole: its open screens, and what they share."""

from collections.abc import Sequence

from cabinet import addresses, jingles, language
from cabinet.catalogue import Catalogue
from cabinet.errors import BadInput
from cabinet.hosts.base import Frame, Host, Status
from cabinet.housekeeping import Housekeeper
from cabinet.inputs import (
    Away,
    Fetched,
    FileChosen,
    Focus,
    Input,
    Key,
    Notice,
    Resized,
    Return,
    Stick,
    Touch,
    Visit,
)
from cabinet.language import N_, _
from cabinet.saves import Saves
from cabinet.screens.routes import Routes
from cabinet.screens.stack import Stack
from cabinet.speaker import Speaker
from cabinet.stick import deadened
from cabinet.ui.mirror import Mirror
from cabinet.ui.toast import Toast

NOTICES = {
    "copied": N_("Link copied."),
    "saved": N_("Saved as {place}"),
    "failed": N_("That did not work on this device."),
    "drop": N_("Drop the file on this window."),
}
LOADING = Frame(False, True, Status("loading"), Mirror([]), ())


class Arcade:
    def __init__(self, host: Host, catalogue: Catalogue) -> None:
        self.host, self.catalogue = host, catalogue
        self.saves = Saves(host.storage, catalogue)
        self.speaker = Speaker(host)
        self.toast = Toast()
        self.housekeeper = Housekeeper()
        self.screens = Stack(host)
        self.go = Routes(self)
        self.by_keys = False  # the last input came from a keyboard or gamepad
        self._started = False
        self._wanted_language = ""
        self.apply_settings(addresses.parse(host.address).get("lang"))

    def apply_settings(self, locale: str | None = None) -> None:
        settings = self.saves.settings()
        self.speaker.audible, self.speaker.vibrates = settings.sound, settings.vibration
        chosen = locale or settings.language
        self._wanted_language = code = language.choose([chosen] if chosen else self.host.locales)
        pack = language.pack_name(code)
        if pack and not (language.folder() / pack).exists():
            self.host.fetch(pack)
        else:
            language.use(code)
            self._language_settled()

    def change_settings(self, **changes: bool | str) -> None:
        self.saves.change_settings(**changes)
        self.apply_settings(None if "language" in changes else self._wanted_language)

    def _language_arrived(self, fetched: Fetched) -> None:
        if fetched.name != language.pack_name(self._wanted_language):
            return
        if fetched.path:
            language.use(self._wanted_language, fetched.path)
        else:
            self.toast.say(_("That language could not be downloaded. Check your connection."))
        self._language_settled()

    def _language_settled(self) -> None:
        if self._started:
            self.screens.top.enter()
        else:
            self._started = True
            self.go.start(self.host.address)

    def expects_keys(self) -> bool:
        return self.by_keys or not self.host.touch

    def click(self) -> None:
        self.speaker.play(jingles.CLICK)

    def frame(self, seconds: float, inputs: Sequence[Input]) -> Frame:
        for event in inputs:
            try:
                self._handle(event)
            except BadInput as error:
                self.go.complain(error)
        if not self._started:
            return LOADING
        try:
            self.screens.top.update(seconds)
        except BadInput as error:
            self.go.home()
            self.go.complain(error)
        for notice in self.saves.take_notices():
            self.toast.say(notice)
        screen, canvas = self.screens.top, self.host.screen
        changed = [self.toast.update(seconds), self.screens.update(seconds), screen.take_change()]
        if drawn := any(changed):
            self.screens.draw(canvas)
            self.toast.draw(canvas, self.host.viewport)
        if seconds:  # Never hold up the first picture.
            self.speaker.end_frame()
        busy = screen.busy or self.screens.sliding or self.toast.words or self.speaker.busy
        mirror = screen.mirror()._replace(
            announcement=self.toast.words, language=language.current()
        )
        return Frame(drawn, not busy, screen.status(), mirror, self.screens.trail(), screen.nap)

    def _handle(self, event: Input) -> None:
        if isinstance(event, Fetched):
            self._language_arrived(event)
        if not self._started:
            return
        match event:
            case Visit(address):
                if locale := addresses.parse(address).get("lang"):
                    self.apply_settings(locale)
                self.screens.top.away()  # Saves the run, in case the address leads back to it.
                self.go.visit(address)
            case Return(depth):
                self.screens.return_to(depth)
            case FileChosen(text):
                self.go.open_file(text)
            case Notice(outcome, place):
                self.toast.say(_(NOTICES[outcome]).format(place=place))
            case Resized():
                self.housekeeper.before_resize()
                self.screens.resize()
            case Away():
                self.screens.top.away()
            case _:
                if isinstance(event, Key | Focus) or (
                    isinstance(event, Stick) and any(deadened(event))
                ):
                    self.by_keys = True
                elif isinstance(event, Touch) and event.phase == "down":
                    self.by_keys = False
                self.screens.top.handle(event)
