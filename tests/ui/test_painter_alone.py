"""Screens draw through `Painter` alone. Only the packages that make pictures may touch a surface."""

import ast
from pathlib import Path

import pytest

import game

MAKE_PICTURES = {"engine", "ui", "resources", "art"}
MODULES = ("pygame.draw", "pygame.gfxdraw", "pygame.transform", "pygame.surfarray", "pygame.mask")
ATTRIBUTES = {"surface", "subsurface", "blit", "blits", "fblits", "set_alpha", "set_at", "set_clip"}


def touches_a_surface(node):
    match node:
        case ast.Attribute(attr=name):
            return name in ATTRIBUTES or ast.unparse(node) in MODULES
        case ast.Call(func=called):
            return ast.unparse(called) in ("pygame.Surface", "Surface", "Image")
        case ast.ImportFrom(module=module, names=names):
            return any(f"{module}.{each.name}".startswith(MODULES) for each in names)
    return False


def lines_that_touch_a_surface(source):
    return [node.lineno for node in ast.walk(ast.parse(source)) if touches_a_surface(node)]


def test_no_screen_touches_a_surface():
    root = Path(game.__file__).parent
    files = [path for path in root.rglob("*.py") if not MAKE_PICTURES & set(path.relative_to(root).parts)]
    found = [f"{path}:{line}" for path in files for line in lines_that_touch_a_surface(path.read_bytes())]
    assert files and not found


@pytest.mark.parametrize(
    "source",
    [
        "pygame.draw.rect(a, b, c)",
        "from pygame.transform import scale",
        "from pygame import draw",
        "paint.surface.fill(a)",
        "image.blit(a)",
        "pygame.Surface((1, 1))",
    ],
)
def test_each_way_of_touching_one_is_found(source):
    assert lines_that_touch_a_surface(source) == [1]
