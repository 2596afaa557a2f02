"""The buttons around the table, and the same things for keys and gamepads."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from cabinet import theme
from cabinet.controls import Button
from cabinet.language import _
from games.pool import actions, hand, words
from games.pool.physics import CUE
from games.pool.view import View

CHOICE = (230, 48)  # CSS pixels

FLAG = "M7 21V4l12 4.5L7 13"
SIGHT = "M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0M12 2v5M12 17v5M2 12h5M17 12h5M12 12v.1"
PUSH = "M2 12a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M12.5 12H22M18 8l4 4-4 4"
UNDO = "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-4"
RACK = "M12 4 3 20h18ZM12 12v.1M9.5 16.5v.1M14.5 16.5v.1"
_LENS = "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5 21 21M8 10.5h5"
ZOOM_OUT, ZOOM_IN = _LENS, f"{_LENS}M10.5 8v5"


class Tool(NamedTuple):
    key: str
    button: Button
    shown: bool = True  # otherwise the view draws it, and a finger uses it directly


def available(view: View, send: Callable[..., None]) -> list[Tool]:
    aim, plan, rules = view.aim, view.plan, view.rules
    match = rules.match
    if not rules.waiting or rules.computer_to_play:
        return []
    if match.choices:
        width, height = map(plan.px, CHOICE)
        pitch = height + plan.px(theme.GAP)
        balls = map(view.camera.to_screen, match.layout.values())
        stack = plan.clear_place((width, pitch * len(match.choices)), balls)
        return [
            Tool(
                str(row + 1),
                Button(
                    _(words.CHOICES[choice]),
                    Rect(stack.x, stack.y + pitch * row, width, height),
                    partial(send, actions.CHOOSE, int(choice)),
                    primary=row == 0,
                ),
            )
            for row, choice in enumerate(match.choices)
        ]
    tools = []
    if aim.movable:
        around = plan.spin.move_to(center=view.camera.to_screen(aim.layout[CUE]))
        move = Button(_("Move a ball"), around, partial(hand.pick_up, aim, CUE))
        tools.append(Tool("m", move, shown=False))
    if match.mode != "classic":
        spin = Button(_("Spin"), plan.spin, partial(view.desk.toggle_picker, view.camera))
        tools.append(Tool("s", spin, shown=False))
    if match.may_push:
        pushing = aim.call == actions.PUSH_OUT
        push = Button(_("Push out"), plan.tools[-1], aim.next_call, PUSH, pushing)
        tools.append(Tool("c", push))
    elif aim.calls and match.mode == "snooker":
        tools.append(Tool("c", Button(_("Nominate"), plan.tools[-1], aim.next_call, SIGHT)))
    elif aim.calls:
        tools.append(Tool("c", Button(_("Call a pocket"), plan.tools[-1], aim.next_call, FLAG)))
    if match.mode == "practice":
        rerack = Button(_("Rack again"), plan.tools[-2], partial(send, actions.RERACK), RACK)
        undo = Button(_("Undo"), plan.tools[-1], partial(send, actions.UNDO), UNDO)
        tools += [Tool("u", undo), Tool("r", rerack)]
    if plan.zooms:
        icon = ZOOM_OUT if aim.zoomed else ZOOM_IN
        tools.append(Tool("z", Button(_("Zoom"), plan.tools[0], aim.toggle_zoom, icon, aim.zoomed)))
    return tools
