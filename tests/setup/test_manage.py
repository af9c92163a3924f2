"""manage.py's way to uv, on every platform that it claims. CI runs the rest of it."""

import hashlib
import tomllib
import zipfile

import pytest

import manage


@pytest.mark.parametrize(
    ("system", "machine", "tag"),
    [
        ("linux", "x86_64", "musllinux_1_1_x86_64"),
        ("linux", "aarch64", "musllinux_1_1_aarch64"),
        ("linux", "armv7l", "musllinux_1_1_armv7l"),
        ("darwin", "arm64", "arm64"),
        ("darwin", "x86_64", "macosx_10_12_x86_64"),
        ("win32", "AMD64", "win_amd64"),
        ("win32", "ARM64", "win_arm64"),
    ],
)
def test_the_lock_file_has_a_uv_for(monkeypatch, system, machine, tag):
    lock = tomllib.loads((manage.ROOT / "uv.lock").read_text(encoding="utf-8"))
    [wheels] = [package["wheels"] for package in lock["package"] if package["name"] == "uv"]
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", system)
        patch.setattr("platform.machine", lambda: machine)
        patch.setattr(manage, "WINDOWS", system == "win32")
        wheel = manage.wheel_for_this_machine(wheels)
    assert wheel["url"].endswith(f"{tag}.whl")


def test_the_quick_run_names_tests_that_exist():
    paths = (argument.removeprefix("--ignore=") for argument in manage.QUICK)
    assert [path for path in paths if not (manage.ROOT / path).exists()] == []


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    """A project whose lock file names this wheel, on a machine with no uv."""
    wheel = tmp_path / "uv.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for name in ("uvx", "uv"):
            archive.writestr(f"uv-1.data/scripts/{name}", f"I am {name}")
    digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    (tmp_path / "uv.lock").write_text(
        '[[package]]\nname = "uv"\nversion = "1"\n'
        f'wheels = [{{ url = "{wheel.as_uri()}", hash = "sha256:{digest}" }}]'
    )
    monkeypatch.setattr(manage, "ROOT", tmp_path)
    monkeypatch.setattr(manage, "WINDOWS", False)
    monkeypatch.setattr(manage, "wheel_for_this_machine", lambda wheels: wheels[0])
    monkeypatch.setenv("PATH", "")
    return wheel


def test_uv_is_fetched_once(wheel):
    uv = wheel.parent / ".tools" / "1" / "uv"
    assert manage.find_uv() == str(uv)
    assert uv.read_text() == "I am uv"
    wheel.unlink()
    assert manage.find_uv() == str(uv)


def test_a_damaged_download_is_not_kept(wheel):
    wheel.write_bytes(wheel.read_bytes()[:-1])
    with pytest.raises(SystemExit, match="doesn't match the lock file"):
        manage.find_uv()
    assert not (wheel.parent / ".tools").exists()
