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
