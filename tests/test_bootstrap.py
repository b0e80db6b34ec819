import os

import pytest

import bootstrap


@pytest.fixture
def built(tmp_path, monkeypatch):
    """How often a .venv was made, with venv and pip themselves left out."""
    made = []

    def create(folder, **options):
        made.append(folder)
        bootstrap.PYTHON.touch()

    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    monkeypatch.setattr(bootstrap, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(bootstrap.venv, "create", create)
    monkeypatch.setattr(bootstrap.subprocess, "run", lambda *arguments, **options: None)
    return made


def test_another_python_builds_the_venv_again(built, monkeypatch):
    bootstrap.install()
    bootstrap.install()
    assert len(built) == 1
    monkeypatch.setattr("sys.version", "3.99.0")
    bootstrap.install()
    assert len(built) == 2


@pytest.mark.parametrize("version", [(), (22, 0, 2)])
def test_without_ensurepip_an_old_pip_gets_the_name_of_the_package(built, monkeypatch, version):
    monkeypatch.setattr(bootstrap, "find_spec", lambda name: None)
    monkeypatch.setattr(bootstrap, "_pip_version", lambda: version)
    with pytest.raises(bootstrap.SetupError, match="python3-venv"):
        bootstrap.install()


def ours(folder):
    folder.mkdir()
    (folder / "made-by").write_text("another Python")
    return folder


def test_a_venv_is_ours_if_we_made_it_or_there_is_none(tmp_path):
    assert bootstrap.choose_venv(tmp_path) == tmp_path / ".venv"
    assert ours(tmp_path / ".venv") == bootstrap.choose_venv(tmp_path)


@pytest.mark.parametrize("kind", ["folder", "file", "link", "broken link"])
def test_somebody_elses_venv_is_passed_over(tmp_path, kind):
    taken = tmp_path / ".venv"
    if kind == "folder":
        taken.mkdir()
    elif kind == "file":
        taken.write_text("the name of an environment")
    elif os.name == "nt":
        pytest.skip("links need a privilege")
    else:
        taken.symlink_to(ours(tmp_path / "other") if kind == "link" else tmp_path / "gone")
    assert bootstrap.choose_venv(tmp_path) == tmp_path / ".venv-1"
    (tmp_path / ".venv-1").mkdir()
    assert ours(tmp_path / ".venv-2") == bootstrap.choose_venv(tmp_path)


def test_an_old_pip_is_upgraded_before_the_project_is_installed(built, monkeypatch):
    commands = []
    monkeypatch.setattr(bootstrap, "find_spec", lambda name: True)
    monkeypatch.setattr(bootstrap.subprocess, "run", lambda words, **_: commands.append(words))
    bootstrap.install()
    assert [words[-1] for words in commands] == ["ensurepip", "pip>=21.3", "."]
