"""What `pocket-arcade new` writes, in the browser, with no other file edited."""

from tests.browser.pages import wait_for
from tests.browser.servers import serving
from tests.site.commands import arcade


def press(page, label, screen):
    page.get_by_role("button", name=label).first.click()
    return wait_for(page, screen)


def test_it_has_a_card_pause_resume_ranking_and_replays(new_page, tmp_path):
    arcade("new", "space_race", cwd=tmp_path)
    # A run that never ends by itself, since a busy machine cannot press in time.
    rules = tmp_path / "games/space_race/rules.py"
    patient = "self.runner, self.score = GRACE + 1, 7"
    rules.write_text(rules.read_text().replace("self.runner += FIRST_SPEED + self.score", patient))
    arcade("build", "--games", "flappy,space_race", "--title", "Ours", cwd=tmp_path)
    with serving({"/": tmp_path / "build/site"}) as server:
        page = new_page(server.url("/"))
        page.goto(server.url("/"))
        wait_for(page, "menu")
        assert page.get_by_role("heading").text_content() == "Ours"
        press(page, "Space Race", "ready")
        page.keyboard.press("Space")
        page.wait_for_function("() => arcade.status().tick > 30")
        page.keyboard.press("p")
        paused = wait_for(page, "paused")

        page.reload()
        assert wait_for(page, "paused") == paused
        press(page, "Resume", "playing")
        page.wait_for_function("tick => arcade.status().tick > tick", arg=paused["tick"])
        page.keyboard.press("Space")
        ended = wait_for(page, "over")

        press(page, "Replay", "playing")
        assert wait_for(page, "over") == ended
        press(page, "Back", "over")
        press(page, "Ranking", "menu")
        assert page.get_by_role("button", name="7").count() == 1
