"""Write the reference as Markdown: `python -m carcassonne_rules.reference docs`."""

import sys
from pathlib import Path

from ..render.svg import scene_svg
from ..words import LANGUAGES, Words, words
from . import cases, rule_entry, settle


def _page(say: Words) -> str:
    lines = [f"# {say('reference.title')}", "", say("reference.generated"), ""]
    rules = [rule_entry(rule, say) for rule in say.section("rule")]
    lines += [" · ".join(f"[{rule['id']}](#{rule['id']})" for rule in rules), ""]
    for rule in rules:
        lines += [f"## {rule['id']}", "", f"**{rule['title']}**", ""]
        lines += [line for paragraph in rule["text"] for line in (paragraph, "")]
        for name in rule["disputes"]:
            dispute = settle(name, say).data
            lines += [f"### {dispute['title']}", "", dispute["text"], ""]
            lines += [f"![{dispute['title']}](pictures/disputes/{name}.svg)", ""]
            lines += [*(f"- {line}" for line in dispute["verdict"]), ""]
    return "\n".join(lines)


def pages() -> dict[str, str]:
    """Return each generated file's text by its path under `docs/`."""
    files = {
        f"rules{'' if lang == 'en' else f'.{lang}'}.md": _page(words(lang)) for lang in LANGUAGES
    }
    for name in cases():
        dispute = settle(name, words())
        files[f"pictures/disputes/{name}.svg"] = (
            scene_svg(dispute.scene, dispute.data["title"]) + "\n"
        )
    return files


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for name, text in pages().items():
        path = Path(sys.argv[1], name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
