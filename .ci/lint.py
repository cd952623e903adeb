#!/usr/bin/env python3
"""Runs clang-tidy on every source file whose inputs have changed since it last passed.

Most of clang-tidy's time goes on Qt's headers, again for each file. So the files of one folder are
linted as one unit, which needs their file-local names to differ.
"""
import concurrent.futures
import hashlib
import json
import os
import pathlib
import re
import shlex
import subprocess
import sys

TIDY = "clang-tidy-19"
ROOT = pathlib.Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"
PASSED = pathlib.Path(os.environ.get("XDG_CACHE_HOME", pathlib.Path.home() / ".cache")) / "pipdelve-lint"
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)


def flags_of(command):
    """The flags that say what the code means; GCC's precompiled header is no use to Clang."""
    words = shlex.split(command)
    kept = [word for word in words if word.startswith(("-D", "-I", "-std", "-fPI"))]
    for flag, value in zip(words, words[1:]):
        if flag == "-isystem":
            kept += [flag, value]
    return kept


def inputs_of(source, found):
    if source.is_file() and source not in found:
        found.add(source)
        for name in INCLUDE.findall(source.read_text(encoding="utf-8")):
            inputs_of(ROOT / name, found)
    return found


def lint(unit, sources, flags, salt):
    digest = hashlib.sha256(salt + " ".join(flags).replace(str(ROOT), "").encode())
    inputs = set()
    for source in sources:
        inputs_of(source, inputs)
    for path in sorted(inputs):
        digest.update(str(path.relative_to(ROOT)).encode() + path.read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return True
    whole = BUILD / "lint" / (unit.replace("/", "-") + ".cpp")
    whole.write_text("".join(f'#include "{source}" // NOLINT\n' for source in sources), encoding="utf-8")
    ours = f"^{re.escape(str(ROOT))}/(app|core|tests|widgets)/"
    result = subprocess.run(
        [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter={ours}", whole, "--", *flags],
        capture_output=True, text=True, check=False)
    print(f"{unit}: {'passed' if result.returncode == 0 else 'FAILED'}\n{result.stdout}", end="", flush=True)
    if result.returncode == 0:
        stamp.touch()
    return result.returncode == 0


def sources_in(file):
    """Our own sources in a file that is compiled: itself, or those that CMake has put together in it."""
    files = [pathlib.Path(name) for name in INCLUDE.findall(file.read_text(encoding="utf-8"))] if "Unity" in file.parts else [file]
    return [source for source in files if BUILD not in source.parents]


def main():
    units = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8")):
        for source in sources_in(pathlib.Path(entry["file"])):
            folder = str(source.parent.relative_to(ROOT))
            unit = folder + "/main" if source.name == "main.cpp" else folder
            units.setdefault(unit, (set(), flags_of(entry["command"])))[0].add(source)
    # The fuzzer is built only with Clang.
    units["tests/fuzz"] = ({ROOT / "tests/fuzz/main.cpp"}, units["tests/support"][1])
    PASSED.mkdir(parents=True, exist_ok=True)
    (BUILD / "lint").mkdir(exist_ok=True)
    salt = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: lint(unit, sorted(units[unit][0]), units[unit][1], salt), sorted(units)))
    print(f"{results.count(True)} of {len(results)} folders pass clang-tidy")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
