"""The camera's picture, with the tray's outline to drag and a mark on each marble found."""

import pygame

from tablebox.art import INK
from tablebox.screen.box import Box
from tablebox.screen.canvas import Canvas, Corner
from tablebox.screen.prompts.sheet import sheet, with_choices
from tablebox.screen.theme import AMBER, BODY, CREAM, GOLD, LARGE, MINT, QUIET
from tablebox.view import Prompt, View
from tablebox.vision.sight import Survey, tally

_HANDLE = 30


def draw(canvas: Canvas, view: View, prompt: Prompt, room: Box) -> None:
    frame, words = with_choices(canvas, prompt, sheet(canvas, room), 52).cut_lead(0.52, 8)
    title, words = words.cut_top(canvas.height_of(prompt.title, words.at_most(h=40), LARGE + 1), 2)
    canvas.text(prompt.title, title, LARGE + 1, GOLD)
    survey = prompt.survey
    if survey is None:
        canvas.panel(frame, QUIET)
        canvas.icon_in("camera", frame.at_most(64, 64))
    else:
        _picture(canvas, survey, frame)
        counts, words = words.cut_top(24, 2)
        found = tally(survey.tokens)
        pairs = (("karma", found.black), ("pearl", found.white))
        for (marble, count), cell in zip(pairs, counts.at_most(140).grid(2, 2), strict=True):
            picture, number = cell.cut_left(24, 4)
            canvas.icon_in(marble, picture)
            canvas.text(count, number, 20, align="left", lines=1)
    text = canvas.words(*prompt.text)
    warnings = canvas.words(*(warning for warning in survey.warnings if warning not in prompt.text)) if survey else ""
    share = len(warnings) / max(len(warnings) + len(text), 1)
    alert, words = words.cut_bottom(words.h * share, 0)
    canvas.text(text, words, BODY)
    canvas.text(warnings, alert, BODY, AMBER)


def _picture(canvas: Canvas, survey: Survey, room: Box) -> None:
    size = (survey.picture.width, survey.picture.height)
    scale = min(room.w / size[0], room.h / size[1])
    frame = Box.around(room.cx, room.cy, size[0] * scale, size[1] * scale)
    # Each picture is seen once, so it stays out of the cache.
    seen = pygame.image.frombuffer(survey.picture.rgb, size, "RGB").convert()
    shown = pygame.transform.smoothscale(seen, (canvas.pixels(frame.w), canvas.pixels(frame.h)))
    canvas.put(shown, frame.cx, frame.cy)
    diameter = max(survey.calibration.diameter * scale, 6) if survey.calibration else 8
    for token in survey.tokens:
        x, y = frame.x + token.x * scale, frame.y + token.y * scale
        canvas.icon(f"found_{token.colour}", x, y, min(diameter * 1.25, 40))
    if survey.calibration is None:
        return
    outline = survey.calibration.outline
    points = [(x * scale * canvas.unit, y * scale * canvas.unit) for x, y in outline]
    for colour, width in ((INK, 4), (MINT, 2)):
        pygame.draw.lines(shown, colour, True, points, canvas.pixels(width))
    for number, (x, y) in enumerate(outline):
        x, y = frame.x + min(max(x, 0), size[0]) * scale, frame.y + min(max(y, 0), size[1]) * scale
        canvas.icon("bead", x, y, 7 if survey.calibration.is_round else 14, CREAM)
        canvas.target(Box.around(x, y, _HANDLE, _HANDLE), Corner(number, frame, size))
