from game.engine.stack import Scene, SceneStack


class Overlay(Scene):
    overlay = True


def test_overlays_show_the_scene_below_and_no_further():
    stack, scenes = SceneStack(), [Scene(), Scene(), Overlay(), Overlay()]
    for scene in scenes:
        stack.push(scene)
    assert stack.visible == scenes[1:]


def test_push_replace_and_pop_resume_whatever_comes_to_the_top():
    resumed = []

    class Named(Scene):
        def resume(self):
            resumed.append(self)

    stack, (a, b, c) = SceneStack(), (Named(), Named(), Named())
    stack.push(a)
    stack.push(b)
    stack.replace(c)
    stack.pop()
    assert resumed == [a, b, c, a]
    assert len(stack) == 1
