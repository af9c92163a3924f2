#!/usr/bin/env python3
"""Sets Mirror & Fence up in .venv from the lock file, with nothing but Python 3.11 or later.

python3 manage.py run           run the bot, or the demo if there is no token
python3 manage.py demo          run the demo
python3 manage.py test [ARGS]   run the tests; ARGS go to pytest
python3 manage.py quick [ARGS]  run the quickest of them, in under 30 seconds
python3 manage.py setup         only install, which gives .venv/bin/mirrorfence
python3 manage.py uv ARGS       run the project's own copy of uv
"""

import hashlib
import io
import os
import platform
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
PYTHON = VENV / "Scripts" / "python.exe" if WINDOWS else VENV / "bin" / "python"

FOR_PLAYING = ["--no-default-groups", "--extra", "demo"]
# One more than there are cores, since many tests wait for a browser, a process or the disk.
PYTEST = ["-m", "pytest", f"--numprocesses={min((os.cpu_count() or 1) + 1, 8)}", "--dist=worksteal"]
QUICK = [
    *(f"tests/{part}" for part in ("rules", "text", "store", "cli", "setup")),
    "tests/discord/play/test_jinme_moves.py",
    *(f"tests/compatibility/test_{job}.py" for job in ("commands", "values")),
    *(f"--ignore=tests/rules/test_{job}.py" for job in ("cases", "contract", "properties")),
]
COMMANDS = {  # what each installs, and what Python then runs
    "run": (FOR_PLAYING, ["-m", "bot", "run", "--or-demo"]),
    "demo": (FOR_PLAYING, ["-m", "bot", "demo"]),
    "test": (["--group", "dev"], PYTEST),
    "quick": (["--group", "dev"], PYTEST + QUICK),
    "setup": (FOR_PLAYING, ["-m", "bot", "--version"]),
}


def main(command="", *arguments):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Mirror & Fence needs Python 3.11 or later, not {platform.python_version()}.")
    if command == "uv":
        hand_over([find_uv(), *arguments])
    if command not in COMMANDS:
        print(__doc__)
        sys.exit(0 if command in ("", "-h", "--help") else 2)
    os.chdir(ROOT)  # where .env is
    packages, program = COMMANDS[command]
    install(packages)
    hand_over([str(PYTHON), *program, *arguments])


def install(packages):
    environment = {**os.environ, "UV_PROJECT_ENVIRONMENT": str(VENV)}
    environment.pop("VIRTUAL_ENV", None)
    # Inexact, so that running the bot doesn't remove what the tests need.
    sync = [find_uv(), "sync", "--frozen", "--inexact", "--python", sys.executable, *packages]
    if subprocess.call(sync, env=environment):
        sys.exit("The installation failed; the cause is above.")


def hand_over(command):
    """Becomes the command, so that signals reach it. Windows can only start it and wait."""
    if not WINDOWS:
        os.execv(command[0], command)
    with subprocess.Popen(command) as child:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:  # the child has had it too
            sys.exit(child.wait())


def find_uv():
    """The lock file's uv, fetched once. That takes neither pip nor ensurepip."""
    import tomllib  # not before Python's version is checked

    lock = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
    locked = next(package for package in lock["package"] if package["name"] == "uv")
    uv = ROOT / ".tools" / locked["version"] / ("uv.exe" if WINDOWS else "uv")
    try:
        if not uv.exists():
            print(f"Fetching uv {locked['version']}, the installer", file=sys.stderr)
            unpack(download(wheel_for_this_machine(locked["wheels"])), uv)
    except OSError as error:
        return shutil.which("uv") or sys.exit(
            f"Can't fetch uv: {error}. Check the network, or install uv yourself, and try again."
        )
    return str(uv)


def wheel_for_this_machine(wheels):
    machine = platform.machine().lower()
    if WINDOWS:
        tags = ["win32" if machine == "x86" else f"win_{machine}"]
    elif sys.platform == "darwin":
        tags = ["macosx", machine]
    else:
        tags = [f"musl{sys.platform}", machine]  # linked statically, so it suits every Linux
    for wheel in wheels:
        if all(tag in wheel["url"].rpartition("/")[2] for tag in tags):
            return wheel
    raise OSError(f"it has no build for {sys.platform} on {machine}")


def download(wheel):
    with urlopen(wheel["url"], timeout=120) as response:
        data = response.read()
    if wheel["hash"] != f"sha256:{hashlib.sha256(data).hexdigest()}":
        raise OSError("the download doesn't match the lock file")
    return data


def unpack(wheel, program):
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        member = next(n for n in archive.namelist() if n.endswith(f"/scripts/{program.name}"))
        program.parent.mkdir(parents=True, exist_ok=True)
        partial = program.with_suffix(f".{os.getpid()}")
        partial.write_bytes(archive.read(member))
    partial.chmod(0o755)
    partial.replace(program)


if __name__ == "__main__":
    main(*sys.argv[1:])
