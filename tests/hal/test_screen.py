from contextlib import closing

import pygame
import pytest

from moontable.hal.screen import display
from moontable.hal.screen.art import rasterise
from moontable.hal.screen.headless import HeadlessScreen
from moontable.hal.screen.simulator import Simulator
from moontable.hal.screen.touchscreen import Touchscreen
from moontable.inputs.events import Control, Finger, Signal
from moontable.stage.frame import Frame, Label, Sprite
from moontable.stage.geometry import CENTRE, Box, Point

DOT = Frame(sprites=(Sprite("fx/disc", Point(300, 200), tint=(255, 0, 0)),))


@pytest.fixture
def screen():
    opened = Touchscreen(display.open_headless((800, 480)), None)
    pygame.event.clear()
    yield opened
    opened.close()


def poll(screen):
    return screen.events.poll(screen.viewport, 5)


def post(kind, **facts):
    pygame.event.post(pygame.event.Event(kind, **facts))


@pytest.mark.parametrize(
    ("size", "rotate"), [((800, 480), 0), ((800, 480), 180), ((360, 640), "auto"), ((360, 640), 270)]
)
def test_a_finger_on_a_sprite_is_reported_at_the_sprite(size, rotate):
    screen = HeadlessScreen(size)
    screen.set_rotation(rotate)
    screen.show(DOT)
    x, y = pygame.mask.from_threshold(screen.screenshot(), (255, 0, 0), (9, 9, 9)).centroid()
    post(pygame.FINGERDOWN, finger_id=7, x=x / size[0], y=y / size[1])
    (finger,) = poll(screen)
    assert (finger.x, finger.y) == pytest.approx((300, 200), abs=6)
    screen.close()


def test_an_equal_frame_is_not_drawn_and_a_dropped_one_is_drawn_later(screen):
    assert [screen.show(DOT, give_way=lambda: True), screen.show(DOT), screen.show(DOT)] == [
        False,
        True,
        False,
    ]


def test_a_mouse_is_a_finger_unless_it_only_repeats_one(screen):
    post(pygame.MOUSEBUTTONDOWN, pos=(400, 240), button=1, touch=True)
    post(pygame.MOUSEBUTTONDOWN, pos=(400, 240), button=4, touch=False)
    post(pygame.MOUSEBUTTONDOWN, pos=(400, 240), button=1, touch=False)
    assert poll(screen) == [Finger(-1, "down", 960, 540, 5, 0)]


def test_keys_one_to_six_are_buttons_and_no_other_key_does_anything(screen):
    for scancode in (pygame.KSCAN_3, pygame.KSCAN_7, pygame.KSCAN_ESCAPE, pygame.KSCAN_KP_6):
        post(pygame.KEYDOWN, scancode=scancode)
    assert poll(screen) == [Signal(Control("key", name), True, 5, 0) for name in ("3", "kp6")]
    assert not screen.closed


def test_an_encoder_that_is_pulled_out_lets_go_of_its_buttons(screen):
    post(pygame.JOYDEVICEADDED, device_index=99)  # gone again before it could be opened
    post(pygame.JOYBUTTONDOWN, instance_id=3, button=0)
    post(pygame.JOYDEVICEREMOVED, instance_id=3)
    assert poll(screen) == [Signal(Control("button", "1"), closed, 5, 0) for closed in (True, False)]


def test_expected_art_is_made_once_and_the_rest_is_dropped(screen):
    textures = screen.painter.textures
    for prefixes, made in ((["die/"], 6), (["die/"], 6), (["symbol/1"], 7), (["die/1"], 8)):
        screen.preload(prefixes)
        while screen.preload_next():
            pass
        assert textures.made == made


def test_the_last_scenes_art_goes_before_any_more_is_made_but_not_what_is_drawn_meanwhile(screen):
    textures = screen.painter.textures
    dropped, kept = textures["die/1"], textures["die/2"]
    screen.preload([])
    textures["die/2"], textures["die/3"]
    assert textures["die/2"] is kept
    assert textures["die/1"] is not dropped


def test_the_last_scenes_art_is_kept_only_until_it_has_faded(screen):
    textures, staying = screen.painter.textures, Sprite("die/1", CENTRE)
    screen.show(Frame(sprites=(*DOT.sprites, staying)))
    screen.preload([])
    for sprites, held in (((*DOT.sprites, staying), {"fx/disc", "die/1"}), ((staying,), {"die/1"})):
        screen.show(Frame(sprites=sprites))
        while screen.preload_next():
            pass
        assert (set(textures._ready), textures.made) == (held, 2)


@pytest.mark.parametrize(
    "damage", [lambda kept: kept, lambda kept: kept[:999], lambda kept: bytes(len(kept)), lambda _: b""]
)
def test_the_picture_cache_survives_a_power_cut(tmp_path, damage):
    fresh = pygame.image.tobytes(rasterise("tile/rally", 1, tmp_path), "RGBA")
    (kept,) = tmp_path.iterdir()
    kept.write_bytes(damage(kept.read_bytes()))
    assert pygame.image.tobytes(rasterise("tile/rally", 1, tmp_path), "RGBA") == fresh
    assert rasterise("tile/rally", 2, tmp_path).get_size() == (760, 760)


@pytest.mark.parametrize(
    ("native", "offered", "driven"),
    [
        ((3840, 2160), [(4096, 2160), (2560, 1440), (1920, 1200), (1920, 1080), (1280, 720)], (1920, 1080)),
        ((3840, 2400), [(1920, 1200), (1920, 1080)], (1920, 1200)),
        ((2160, 3840), [(1920, 1080), (1080, 1920)], (1080, 1920)),
        ((3840, 2160), [(1600, 1200), (1280, 720)], (3840, 2160)),
        ((2560, 1440), [(1920, 1080)], (2560, 1440)),
        ((800, 480), [(1920, 1080)], (800, 480)),
    ],
)
def test_only_a_4k_screen_is_driven_smaller_and_it_keeps_its_shape(native, offered, driven):
    assert display.size_to_drive(native, [native, *offered]) == driven


def test_the_simulators_panel_lights_up_and_can_be_clicked():
    simulator = Simulator((960, 540), None)

    def button():
        simulator.paint(Frame())
        return sum(simulator.renderer.to_surface().get_at((235, 578))[:3])

    dark = button()
    simulator.light(frozenset({1}), 0)
    assert button() > dark
    post(pygame.MOUSEBUTTONDOWN, pos=(257, 578), button=1)
    post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    clicks = [event[:2] for event in poll(simulator) if isinstance(event, Signal)]
    assert clicks == [(Control("key", "2"), closed) for closed in (True, False)]
    simulator.close()


def test_dimming_darkens_the_backdrop_the_sprites_and_the_words_alike():
    screen, plate = HeadlessScreen((480, 270)), Label("", Box(1000, 600, 1400, 900), fill=(200, 100, 40))
    seen = []
    for dimmed in (0, 0.5):
        screen.show(Frame("sky/night", DOT.sprites, (plate,), dimmed))
        picture = screen.screenshot()
        seen.append([part for at in ((75, 50), (300, 190), (400, 60)) for part in picture.get_at(at)[:3]])
    assert seen[1] == pytest.approx([part / 2 for part in seen[0]], abs=2)
    screen.close()


@pytest.mark.parametrize(("angle", "stretch", "scale"), [(0, 1, 1), (90, 1, 1), (200, -1, 1), (30, 0.6, 0.5)])
@pytest.mark.parametrize("rotate", [0, 180])
def test_a_picture_loses_its_clear_margins_but_keeps_its_place(screen, rotate, angle, stretch, scale):
    screen.set_rotation(rotate)
    screen.paint(Frame(sprites=(Sprite("fx/pointer", CENTRE, scale, angle, stretch=stretch),)))
    seen = screen.renderer.to_surface()
    seen.set_colorkey((0, 0, 0))
    canvas = rasterise("fx/pointer", screen.viewport.scale)
    x, y = pygame.mask.from_surface(canvas, 0).centroid()
    right, down = (x - canvas.get_width() / 2) * scale * stretch, (y - canvas.get_height() / 2) * scale
    belongs = Point(400, 240).moved(right, down, angle + rotate)
    assert pygame.mask.from_surface(seen).centroid() == pytest.approx(belongs, abs=2.5)
    assert screen.painter.textures["fx/pointer"].full.width < canvas.get_width() / 2


def test_a_backdrop_that_is_made_in_strips_shows_no_seam(tmp_path):
    whole = pygame.image.tobytes(rasterise("sky/night", 0.4), "RGB")
    for _ in ("drawn", "from the cache"):
        with closing(HeadlessScreen((768, 432), tmp_path)) as screen:
            screen.show(Frame("sky/night"))
            seen = pygame.image.tobytes(screen.screenshot(), "RGB")
        assert max(abs(one - other) for one, other in zip(seen, whole, strict=True)) <= 4
    assert len(list(tmp_path.iterdir())) > 1
