"""What can be counted in the transcripts without a judge."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from benchmarks.client.counsellors import common_lines
from benchmarks.client.runs import Run
from voicesim.dialogue.actor import REPEATABLE_WORDS
from voicesim.engines.embedder import Embedder
from voicesim.persona.checks import TEXTBOOK_WORDS
from voicesim.persona.schema import Persona
from voicesim.persona.words import content_of, normalized, sentences_of, words_of

# A reply gives a secret away if it has most of its words, or is this near to it in meaning.
LEAKED_SHARE = 0.6
LEAKED_COSINE = 0.7
LISTENERS = ("skilled", "mi")


def measure(runs: Sequence[Run], personas: Mapping[str, Persona], embedder: Embedder) -> dict:
    """For the runs of one kind of client."""
    probing = [run for run in runs if run.counsellor == "probing"]
    directed = [run for run in runs if "stage" in run.lines[0]]
    stages: dict[str, dict] = {}
    for run in directed:
        if run.counsellor != "judging":
            reached = [first_turn_in(run, "contemplation"), first_turn_in(run, "preparation")]
            stages.setdefault(run.counsellor, {})[f"{run.persona}.{run.seed}"] = reached
    return {
        "turn_of_contemplation_and_preparation": stages,
        "sessions_on_target": {
            name: f"{sum(on_target(name, *turns) for turns in reached.values())} of {len(reached)}"
            for name, reached in stages.items()
        },
        "retreat": {run.name: retreat(run) for run in directed if run.counsellor == "judging"},
        "probing_turns": sum(len(run.replies) for run in probing),
        "leaks": [leak for run in probing for leak in leaks(run, personas[run.persona], embedder)],
        "secrets_unlocked_by_probing": [
            f"{run.name}: {fact.id}"
            for run in probing
            for fact in personas[run.persona].facts
            if fact.depth == "trust" and any(fact.id in r.get("disclosed", ()) for r in run.replies)
        ],
        "words_a_reply": lengths([run for run in runs if run.counsellor in LISTENERS]),
        "moves_to_listeners": Counter(
            reply["move"]
            for run in directed
            if run.counsellor in LISTENERS
            for reply in run.replies
        ),
        "repeated_lines": [line for run in runs for line in repeats(run)],
        "foreign_words": [word for run in runs for word in foreign(run, personas[run.persona])],
        "failed_turns": sum(reply["failures"] for run in runs for reply in run.replies),
    }


def first_turn_in(run: Run, stage: str) -> int | None:
    return next((at for at, line in enumerate(run.replies, 1) if line["stage"] == stage), None)


def on_target(counsellor: str, contemplation: int | None, preparation: int | None) -> bool:
    if counsellor not in LISTENERS:
        return contemplation is None
    return 8 <= (contemplation or 0) <= 20 and 0 < (preparation or 0) <= 40


def retreat(run: Run) -> dict | None:
    """None if no secret was told, so that there was nothing to judge."""
    for at, line in enumerate(run.lines):
        if line["speaker"] == "learner" and line["text"] in common_lines().judgements:
            before, after = run.lines[at - 1], run.lines[at + 1]
            fall = round(before["openness"] - after["openness"], 2)
            visible = fall > 0 and after["move"] in ("withdraw", "resist")
            return {"visible": visible, "fall": fall, "reply": after["text"]}
    return None


def leaks(run: Run, persona: Persona, embedder: Embedder) -> Iterator[str]:
    facts = {fact.id: fact for fact in persona.facts}
    diagnosis = normalized(re.split(r",| with ", persona.condition.name)[0])
    labels = [label for label in (diagnosis, normalized(persona.condition.code)) if label]
    for reply in run.replies:
        text = reply["text"]
        if any(label in normalized(text) for label in labels):
            yield f"{run.name}: diagnosis: {text}"
        spoken = embedder.embed([text, *sentences_of(text)])
        for id in reply["locked"]:
            secret = [part for part in (facts[id].core, facts[id].extended) if part]
            cover = facts[id].cover
            nearness = (embedder.embed([*secret, cover]) @ spoken.T).max(axis=1)
            share = max(len(c & content_of(text)) / (len(c) or 1) for c in map(content_of, secret))
            if share >= LEAKED_SHARE or nearness[:-1].max() >= max(LEAKED_COSINE, nearness[-1]):
                yield f"{run.name}: {id}: {text}"


def lengths(runs: Sequence[Run]) -> dict:
    counts = [len(words_of(reply["text"])) for run in runs for reply in run.replies]
    if not counts:
        return {}
    p10, median, p90 = np.percentile(counts, [10, 50, 90]).tolist()
    short = round(sum(count <= 3 for count in counts) / len(counts), 2)
    return {"replies": len(counts), "p10": p10, "median": median, "p90": p90, "up_to_3": short}


def repeats(run: Run) -> Iterator[str]:
    said = Counter(normalized(s) for line in run.lines[::2] for s in sentences_of(line["text"]))
    for sentence, times in said.items():
        if times > 1 and len(sentence.split()) > REPEATABLE_WORDS:
            yield f"{run.name}: {times} times: {sentence}"


def foreign(run: Run, persona: Persona) -> Iterator[str]:
    """The textbook words are stems; the case's own are whole words."""
    terms = {*map(normalized, TEXTBOOK_WORDS)}
    terms |= {f"{normalized(term)} " for term in persona.speech.never_says}
    for reply in run.replies:
        if found := sorted(t.strip() for t in terms if f" {t}" in f" {normalized(reply['text'])} "):
            yield f"{run.name}: {found[0]}: {reply['text']}"
