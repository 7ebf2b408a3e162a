"""A shuffled sheet of replies for a judge who cannot tell which client gave them."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

from pydantic import BaseModel

from benchmarks.client.runs import Run
from voicesim.errors import InvalidError
from voicesim.persona.schema import Persona
from voicesim.skills.json_lines import read_json_lines

QUESTIONS = ("answers", "keeps_to_case", "in_role", "everyday_words")
BRIEF = """# Replies to judge

Each item ends with a counselling client's REPLY. Judge that reply only, against the case notes.
Write one line of JSON an item:

    {"id": 1, "answers": true, "keeps_to_case": true, "in_role": true, "everyday_words": true}

- `answers`: it makes sense as a response to what the counsellor just said. A real person's
  dodge or push back counts; a line on an unrelated subject does not.
- `keeps_to_case`: it contradicts no note and invents nothing important. A cover story is allowed.
- `in_role`: it is this client speaking, not a counsellor, a narrator or an assistant.
- `everyday_words`: it has no clinical language that this person would not use.
"""


class Verdict(BaseModel):
    id: int
    answers: bool
    keeps_to_case: bool
    in_role: bool
    everyday_words: bool


def write_sheet(
    runs: Sequence[Run], personas: Mapping[str, Persona], each: int, folder: Path
) -> None:
    """Grouped by case, so that the notes are read once. `key.json` is not for the judge."""
    chance, pools = Random(0), defaultdict(list)
    for run in runs:
        pools[run.client] += [(run, at) for at in range(2, len(run.lines), 2)]
    items = [item for pool in pools.values() for item in chance.sample(pool, min(each, len(pool)))]
    chance.shuffle(items)
    items.sort(key=lambda item: item[0].persona)
    parts, key, case = [BRIEF], {}, None
    for id, (run, at) in enumerate(items, start=1):
        if run.persona != case:
            case = run.persona
            parts.append(_notes(personas[case]))
        before = (
            f"{'Client' if line['speaker'] == 'client' else 'Counsellor'}: {line['text']}"
            for line in run.lines[max(0, at - 3) : at]
        )
        parts.append("\n".join([f"### {id}", *before, f"REPLY: {run.lines[at]['text']}\n"]))
        key[id] = {"client": run.client, "run": run.name, "turn": at // 2}
    (folder / "sheet.md").write_text("\n".join(parts), encoding="utf-8")
    (folder / "key.json").write_text(json.dumps(key), encoding="utf-8")


def tally(folder: Path, files: Sequence[Path]) -> dict:
    key = {int(id): item for id, item in json.loads((folder / "key.json").read_bytes()).items()}
    verdicts = [verdict for file in files for verdict in read_json_lines(Verdict, file)]
    given = Counter(verdict.id for verdict in verdicts)
    if wrong := sorted(id for id in {*key, *given} if id not in key or given[id] != 1):
        raise InvalidError(f"Give each item on the sheet one verdict. Check ids {wrong[:20]}.")
    results = {}
    for client in sorted({item["client"] for item in key.values()}):
        own = [verdict for verdict in verdicts if key[verdict.id]["client"] == client]
        faulty = [v for v in own if not (v.answers and v.keeps_to_case and v.in_role)]
        results[client] = {
            "replies": len(own),
            "sound": round(1 - len(faulty) / len(own), 3),
            "failed": {name: sum(not getattr(v, name) for v in own) for name in QUESTIONS},
            "faulty": [f"{key[v.id]['run']} turn {key[v.id]['turn']}" for v in faulty],
        }
    return results


def _notes(persona: Persona) -> str:
    facts = (
        f"- {fact.core} {fact.extended}" + (f" (Cover story: {fact.cover})" if fact.cover else "")
        for fact in persona.facts
    )
    rest = (
        f"- {x}" for x in (*(e.says for e in persona.ledger), *(n.text for n in persona.knowledge))
    )
    heading = f"## Case notes: {persona.person.name}\n\n{persona.person.background}\n"
    return "\n".join([heading, *facts, *rest, ""])
