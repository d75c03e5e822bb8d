"""What the three packaging scripts share: the release build, icons and licences."""

import argparse
import json
import shutil
import subprocess
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = ["eyvan", "eyvan-engine"]
LICENCE_WORDS = ("license", "licence", "copying", "notice", "ofl")


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    """Returns what a command prints. If it fails, so does the script."""
    try:
        return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout.strip()
    except FileNotFoundError:
        sys.exit(f"{command[0]} is not installed")
    except subprocess.CalledProcessError as error:
        sys.exit(f"{command[0]} failed with status {error.returncode}")


@cache
def host() -> str:
    return run("rustc", "--print", "host-tuple")


@cache
def metadata() -> dict[str, Any]:
    return json.loads(run("cargo", "metadata", "--locked", "--format-version=1", f"--filter-platform={host()}"))


def version() -> str:
    return next(package["version"] for package in metadata()["packages"] if package["name"] == "eyvan")


def target_folder() -> Path:
    """Cargo's own answer, so CARGO_TARGET_DIR is honoured."""
    return Path(metadata()["target_directory"])


def programs(system: str) -> list[Path]:
    """Both programs: a new release build, or the ones that the command line points to."""
    parser = argparse.ArgumentParser(description=sys.modules["__main__"].__doc__)
    parser.add_argument("--programs", type=Path, metavar="FOLDER", help="package the programs in FOLDER; build nothing")
    folder = parser.parse_args().programs
    if system not in host():
        sys.exit(f"this package is made on {system}, and this is {host()}")
    if folder is None:
        run("cargo", "build", "--release", "--locked")
        folder = target_folder() / "release"
    paths = [folder.resolve() / (name + (".exe" if system == "windows" else "")) for name in PROGRAMS]
    for path in paths:
        if not path.is_file():
            sys.exit(f"{path} does not exist")
    return paths


def package_path(name: str) -> Path:
    """A free place for a package, or for the folder that it is put together in."""
    path = target_folder() / "packages" / name
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def install(contents: Path | str | bytes, path: Path, mode: int = 0o644) -> None:
    if isinstance(contents, Path):
        contents = contents.read_bytes()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    path.chmod(mode)


def template(name: str, **values: str) -> str:
    """A file beside this one, with each {name} filled in."""
    return Path(__file__).with_name(name).read_text(encoding="utf-8").format(**values)


def icons() -> dict[int, bytes]:
    """The icon's PNG files, by their side in pixels."""
    pictures = [path.read_bytes() for path in (ROOT / "assets/icon").glob("*.png")]
    if not pictures:
        sys.exit("assets/icon holds no PNG file")
    return {int.from_bytes(picture[16:20], "big"): picture for picture in pictures}


def licences_in(folder: Path) -> list[str]:
    files = sorted(path for path in folder.iterdir() if path.is_file())
    named = [path for path in files if any(word in path.name.lower() for word in LICENCE_WORDS)]
    return [path.read_text(encoding="utf-8", errors="replace").strip() for path in named if path.suffix != ".rs"]


def font_licences() -> str:
    texts = licences_in(ROOT / "assets/fonts")
    if not texts:
        sys.exit("assets/fonts holds no licence file")
    return "\n\n".join(texts)


def library_licences() -> str:
    """Every crate that is linked into the programs, then each distinct licence text with the crates that carry it."""
    tree = run("cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", "--format={p}")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    sections, carriers = ["Eyvan contains these Rust libraries.\n"], defaultdict(list)
    for package in metadata()["packages"]:
        crate = f"{package['name']} v{package['version']}"
        if package["source"] and crate in linked:
            sections.append(f"{crate}: {package['license']} <https://crates.io/crates/{package['name']}>")
            for text in licences_in(Path(package["manifest_path"]).parent):
                carriers[text].append(crate)
    sections += [f"\n{'=' * 79}\n{', '.join(crates)}\n\n{text}" for text, crates in carriers.items()]
    return "\n".join(sections) + "\n"


def install_licences(folder: Path) -> None:
    for name in ["LICENSE-MIT", "LICENSE-APACHE"]:
        install(ROOT / name, folder / f"{name}.txt")
    install(font_licences() + "\n", folder / "LICENSE-fonts.txt")
    install(library_licences(), folder / "LICENSE-libraries.txt")
