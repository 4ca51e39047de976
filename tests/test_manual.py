import doctest
import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = sorted((ROOT / "docs").rglob("*.md"))


def links_of(page):
    """Each link within the project, as a file and a heading's anchor."""
    links = re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text(encoding="utf-8"))
    links = [link for link in links if not link[0].endswith("../releases/latest")]  # GitHub's own page
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in links]


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_examples_in_the_manual_run():
    result = doctest.testfile(str(ROOT / "docs" / "commands.md"), module_relative=False)
    assert result.attempted and not result.failed


def test_every_link_leads_somewhere():
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page in [*ROOT.glob("*.md"), *PAGES]
        for target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert not broken


def test_the_readme_links_to_every_page():
    assert {page.resolve() for page in PAGES} <= {target for target, _ in links_of(ROOT / "README.md")}
