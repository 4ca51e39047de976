import os
import venv

import pytest

import run


@pytest.mark.skipif(os.name == "nt", reason="Windows copies it")
def test_the_interpreter_is_linked(tmp_path, monkeypatch):
    create = venv.create
    monkeypatch.setattr(venv, "create", lambda folder, **how: create(folder, **how | {"with_pip": False}))
    monkeypatch.setattr(run.subprocess, "run", lambda *_, **__: None)
    monkeypatch.setattr(run, "VENV", tmp_path / "private")
    monkeypatch.setattr(run, "PYTHON", tmp_path / "private/bin/python")
    run.install("")
    assert not run.PYTHON.resolve(strict=True).is_relative_to(tmp_path.resolve())
