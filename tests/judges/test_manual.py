"""The manual, the shell's completion and the translations keep up with the program."""

import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin")


def test_the_filter_reference_is_current(cli):
    assert (cli.root / "docs/reference.md").read_text() == cli.command("filters", "--markdown").stdout


def test_links_lead_somewhere(cli):
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    for page in [cli.root / "README.md", *(cli.root / "docs").glob("*.md")]:
        for name, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / name if name else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (page.name, name, anchor)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("me", "methods"),
        ("run a.tif --overw", "--overwrite"),
        ("run a.tif -f media", "median"),
        ("run a.tif -f median:radius=2,sh", "radius=2,shape="),
        ("run a.tif --device cp", "cpu"),
    ],
)
def test_completion(cli, line, expected):
    script = """
        source /usr/share/bash-completion/bash_completion && source "$1"
        COMP_LINE="$2 $3" COMP_POINT=$((${#2} + ${#3} + 1))
        read -ra COMP_WORDS <<<"$(sed 's/[:=]/ & /g' <<<"$COMP_LINE")"
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _reticle "$2"
        echo "${COMPREPLY[@]}"
    """
    words = ["bash", "-c", script, "-", cli.root / "packaging/completion.bash", cli.program, line]
    assert subprocess.run(words, capture_output=True, text=True).stdout.split() == [expected.removeprefix("radius=")]


def texts_in(path):
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


@pytest.mark.parametrize("language", ["de", "zh_CN"])
def test_no_text_lacks_its_translation(cli, language):
    if not LUPDATE:
        pytest.skip("There is no lupdate.")
    template = cli.folder / "template.ts"
    done = subprocess.run([cli.root / "scripts/extract-texts", LUPDATE, "-ts", template], capture_output=True)
    # It warns where it has filed a text under a class that will not ask for it.
    assert done.returncode == 0 and not done.stderr, done.stderr
    translated = texts_in(cli.root / f"translations/reticle_{language}.ts")
    assert translated.keys() == texts_in(template).keys() and len(translated) > 1000
    for (_, source), translation in translated.items():
        assert translation.get("type") is None, source
        for text in [form.text for form in translation] or [translation.text]:
            assert text and set(re.findall(r"%L?[1-9n]", text)) == set(re.findall(r"%L?[1-9n]", source)), source
            assert text.count("&") == source.count("&"), source
