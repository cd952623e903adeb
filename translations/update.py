#!/usr/bin/env python3
"""Brings the catalogues up to date with the source, and lists what is still to be translated.

With --check it changes nothing. Either way it fails if a string is missing, or has lost a placeholder.
"""
import ast
import json
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
from xml.etree import ElementTree

ROOT = pathlib.Path(__file__).resolve().parent.parent
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"


def names_in_resources():
    """The titles of symbols, pieces and scenes, and the special rooms' keys, as source text that lupdate reads."""
    names = {ElementTree.parse(path).findtext("{*}title") for path in ROOT.glob("resources/symbols/*.svg")}
    for path in ROOT.glob("resources/pieces/*.json"):
        for piece in json.loads(path.read_text(encoding="utf-8")):
            names |= {piece["name"], *piece.get("key", {}).values()}
    names |= {scene["title"] for scene in json.loads((ROOT / "resources/scenes/scenes.json").read_text(encoding="utf-8"))}
    return "".join(f'QT_TRANSLATE_NOOP("Names", {json.dumps(name, ensure_ascii=False)});\n' for name in sorted(names))


def placeholders(text):
    return sorted(set(re.findall(r"%L?(\d|n)", text or "")))


def faults_in(catalogue):
    for message in ElementTree.parse(catalogue).iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        forms = [form.text for form in translation] or [translation.text]
        if translation.get("type") == "unfinished" or not all(forms):
            yield f"{catalogue.name}: not translated: {source!r}"
        elif any(placeholders(form) != placeholders(source) for form in forms):
            yield f"{catalogue.name}: other placeholders: {source!r}"


def overlooked(catalogue):
    """lupdate loses its way in some C++, such as a raw string with quotes in it, and then skips strings unannounced."""
    known = {source.text for source in ElementTree.parse(catalogue).iter("source")}
    for folder in ("core", "widgets", "app"):
        for path in sorted(ROOT.glob(f"{folder}/**/*.[ch]*")):
            for literals in re.findall(r'''Text::tr\(((?:\s*"(?:[^"\\]|\\.)*")+)''', path.read_text(encoding="utf-8")):
                if (text := ast.literal_eval(f"({literals})")) not in known:
                    yield f"{path.relative_to(ROOT)}: overlooked by lupdate: {text!r}"


def main():
    with tempfile.TemporaryDirectory() as scratch:
        names = pathlib.Path(scratch, "names.cpp")
        names.write_text(names_in_resources(), encoding="utf-8")
        catalogues = sorted(ROOT.glob("translations/*.ts"))
        if "--check" in sys.argv:
            catalogues = [pathlib.Path(shutil.copy(path, scratch)) for path in catalogues]
        for english in (True, False):
            subprocess.run(
                [LUPDATE, "-silent", "-I", ".", "-no-obsolete", "-locations", "none", *["-pluralonly"] * english,
                 "-disable-heuristic", "similartext", "-disable-heuristic", "number", "core", "widgets", "app", names,
                 "-ts", *[path for path in catalogues if path.stem.endswith("_en") == english]],
                cwd=ROOT, check=True)
        faults = [fault for catalogue in catalogues for fault in faults_in(catalogue)]
        faults += overlooked(catalogues[0])
    print("\n".join(faults) or f"{len(catalogues)} catalogues are complete")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
