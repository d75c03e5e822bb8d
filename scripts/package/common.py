"""What the packaging scripts share: the build, the manual and the licences."""

# macOS comes with Python 3.9, which cannot evaluate `A | B`.
from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PROGRAMS = ["eyvan", "eyvan-engine"]
TOOLS = {
    "cargo-about": "cargo install --locked cargo-about@0.9.3 --features cli",
    "cargo-deb": "cargo install --locked cargo-deb@3.8.0",
}
LICENCE_FILE = re.compile(r"(?!.*\.rs$)(licen[cs]e|copying|copyright|notice)", re.IGNORECASE)
COPYRIGHT = re.compile(r"Copyright\b.*\b\d{4}\b.*")


@dataclass
class Build:
    """Both programs, the game first, and the Rust target that they are for."""

    programs: list[Path]
    target: str

    def package_name(self, system: str) -> str:
        return f"eyvan-{version()}-{system}-{self.target.split('-')[0]}"


def run(*command: str | Path, env: dict[str, str] | None = None) -> str:
    """Returns what a command prints. If it fails, so does the script."""
    try:
        return subprocess.run(command, cwd=ROOT, env=env, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    except FileNotFoundError:
        sys.exit(f"{command[0]} is not installed")
    except subprocess.CalledProcessError as error:
        sys.exit(f"{command[0]} {command[1]} failed with status {error.returncode}")


@cache
def metadata() -> dict[str, Any]:
    return json.loads(run("cargo", "metadata", "--locked", "--no-deps", "--format-version=1"))


def version() -> str:
    return metadata()["packages"][0]["version"]


def target_folder() -> Path:
    """Cargo's own answer, so CARGO_TARGET_DIR is honoured."""
    return Path(metadata()["target_directory"])


def require(tool: str) -> None:
    if tool.removeprefix("cargo-") not in re.findall(r"^ +(\S+)", run("cargo", "--color=never", "--list"), re.MULTILINE):
        sys.exit(f"{tool} is not installed. Install it with: {TOOLS[tool]}")


def build(system: str, *tools: str) -> Build:
    """A new build, or the programs that the command line points to."""
    host = run("rustc", "--print", "host-tuple").strip()
    parser = argparse.ArgumentParser(description=sys.modules["__main__"].__doc__)
    parser.add_argument("--programs", type=Path, metavar="FOLDER", help="package the programs in FOLDER; build nothing")
    parser.add_argument("--target", default=host, help="the Rust target of the programs (default: %(default)s)")
    options = parser.parse_args()
    if system not in options.target:
        sys.exit(f"this package is for a {system} target, and {options.target} is not one; see --target")
    # Before the build, which is long.
    for tool in ["cargo-about", *tools]:
        require(tool)
    folder = options.programs
    if folder is None:
        # Naming the host as the target would make Cargo build everything again, in another folder.
        other = [] if options.target == host else [options.target]
        command = ["cargo", "build", "--profile=dist", "--locked", *(f"--target={target}" for target in other)]
        run(*command, "--bins")
        folder = target_folder().joinpath(*other, "dist")
    programs = [folder.resolve() / (name + (".exe" if system == "windows" else "")) for name in PROGRAMS]
    for program in programs:
        if not program.is_file():
            sys.exit(f"{program} does not exist")
    return Build(programs, options.target)


def packages_folder() -> Path:
    folder = target_folder() / "packages"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@contextmanager
def staging(name: str) -> Iterator[Path]:
    """A folder to put a package together in, which is deleted afterwards."""
    with tempfile.TemporaryDirectory(dir=packages_folder()) as folder:
        yield Path(folder, name)


def install(contents: Path | str | bytes, path: Path, mode: int = 0o644) -> None:
    if isinstance(contents, Path):
        contents = contents.read_bytes()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    path.chmod(mode)


def template(name: str, **values: str) -> str:
    """A file beside this one, with each {name} filled in."""
    return (HERE / name).read_text(encoding="utf-8").format(**values)


def icon(side: int) -> bytes:
    return (ROOT / f"assets/icon/eyvan-{side}.png").read_bytes()


def install_programs(build: Build, folder: Path) -> None:
    for program in build.programs:
        install(program, folder / program.name, 0o755)
    if "linux" in build.target:
        # Only the game writes a crash log, and that needs only the names of functions.
        game, engine = (folder / name for name in PROGRAMS)
        run("strip", "--wildcard", "--strip-symbol=GCC_except_table*", game)
        run("strip", engine)


def install_manual(folder: Path) -> None:
    for page in [*ROOT.glob("README*"), *ROOT.glob("docs/**/*.*")]:
        install(page, folder / page.relative_to(ROOT))


def overlooked_notices(linked: set[str], listed: str) -> Iterator[str]:
    """The licence files that name a holder whom cargo-about's list does not. It passes over a file that
    holds several licences, and over those of code that a library has copied in."""
    packages = json.loads(run("cargo", "metadata", "--frozen", "--format-version=1"))["packages"]
    for package in packages:
        crate, folder = f"{package['name']} v{package['version']}", Path(package["manifest_path"]).parent
        if crate not in linked or folder == ROOT:
            continue
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder).as_posix()
            if file.is_file() and LICENCE_FILE.match(file.name) and not name.startswith("tests/"):
                text = file.read_text(encoding="utf-8", errors="replace")
                if any(holder.strip() not in listed for holder in COPYRIGHT.findall(text)):
                    yield f"\n{'=' * 79}\n{name} of {crate}\n{'-' * 79}\n{text}"


def library_licences(target: str) -> str:
    """cargo-about's list, checked against Cargo's own account of what is linked."""
    # It runs offline, so that the list depends on Cargo.lock alone.
    run("cargo", "fetch", "--locked")
    with staging("libraries.txt") as file:
        # It refuses to print to a pipe under PowerShell.
        options = [f"--config={HERE / 'about.toml'}", f"--target={target}", f"--output-file={file}"]
        run("cargo", "about", "generate", "--frozen", "--fail", *options, HERE / "libraries.hbs")
        text = file.read_text(encoding="utf-8")
    tree = run("cargo", "tree", "--frozen", "--edges=normal", "--prefix=none", f"--target={target}")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    missing = sorted(crate for crate in linked if f"* {crate} <" not in text)
    if missing:
        sys.exit(f"cargo-about gave no licence for {', '.join(missing)}")
    return text + "".join(overlooked_notices(linked, text))


def install_licences(build: Build, folder: Path) -> None:
    for name in ["LICENSE-MIT", "LICENSE-APACHE"]:
        install(ROOT / name, folder / f"{name}.txt")
    install(ROOT / "assets/fonts/OFL.txt", folder / "LICENSE-fonts.txt")
    install(library_licences(build.target), folder / "LICENSE-libraries.txt")
    # The standard library is linked in too, but is not in Cargo.lock.
    standard = Path(run("rustc", "--print", "sysroot").strip(), "share/doc/rust/COPYRIGHT-library.html")
    if not standard.is_file():
        sys.exit(f"{standard} does not exist; a Rust installed by rustup has it")
    install(standard, folder / "LICENSE-rust.html")


def install_portable(build: Build, folder: Path) -> None:
    """What a folder that runs from anywhere holds."""
    install_programs(build, folder)
    install_manual(folder)
    install_licences(build, folder / "licences")
