"""Takes a case's example excerpts from a transcript."""

import json
import logging
import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from voicesim.documents import text_of
from voicesim.errors import InvalidError
from voicesim.persona.checks import given_away
from voicesim.persona.importing.draft import LINE_CHARS
from voicesim.persona.schema import Excerpt, Persona

SPEAKERS = {
    **dict.fromkeys(
        ("learner", "counsellor", "counselor", "therapist", "student", "t"), "counsellor"
    ),
    **dict.fromkeys(("client", "patient"), "client"),
}
# An optional time, then a word or two and a colon.
LABELLED = re.compile(r"[\[(]?[\d:.]*[\])]?\s*\**([^\W\d_]+(?: \w+)?)\**:\**\s+(.*)")

log = logging.getLogger(__name__)


def add_excerpts(persona: Persona, source: bytes, name: str) -> Persona:
    """They go first, since the actor sees only the first few."""
    turns = [
        (speaker, same[0][0], " ".join(text for _, _, text in same).strip())
        for speaker, group in groupby(_turns(text_of(source, name), name, persona), lambda t: t[1])
        if (same := list(group))
    ]
    excerpts = []
    for (_, _, asked), (speaker, line, answer) in pairwise(turns):
        if speaker != "client" or not asked or not answer:
            continue
        if max(len(asked), len(answer)) > LINE_CHARS:
            log.warning(
                "%s, line %d: left out: a turn is over %d characters.", name, line, LINE_CHARS
            )
        elif reason := next(given_away(persona, f"{asked} {answer}"), None):
            log.warning("%s, line %d: left out: it %s", name, line, reason)
        else:
            excerpts.append(Excerpt(counsellor=asked, client=answer))
    if not excerpts:
        raise InvalidError(f"{name} has no usable counsellor's turn followed by a client's.")
    merged = tuple(dict.fromkeys([*excerpts, *persona.speech.excerpts]))
    speech = persona.speech.model_copy(update={"excerpts": merged})
    return persona.model_copy(update={"speech": speech})


def _turns(text: str, name: str, persona: Persona) -> Iterator[tuple[int, str, str]]:
    """JSON Lines as `voicesim simulate` writes them, or lines such as "Client: ..."."""
    own = persona.person.name.lower()
    speakers = SPEAKERS | {own: "client", own.split()[0]: "client"}
    label, is_json = None, re.search(r"^[ \t]*\{", text, re.MULTILINE)
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if line and is_json:
            label, words = _json_turn(line, f"{name}, line {number}")
        elif (found := LABELLED.fullmatch(f"{line} ")) and (label or found[1].lower() in speakers):
            label, words = found[1], found[2]
        else:
            words = line
        # Text before the first speaker is a title.
        if label is None or not line:
            continue
        if label.lower() not in speakers:
            raise InvalidError(
                f"{name}, line {number}: who is '{label}'? Write Counsellor or Client."
            )
        yield number, speakers[label.lower()], " ".join(words.split())


def _json_turn(line: str, place: str) -> tuple[str, str]:
    try:
        turn = json.loads(line)
        return turn["speaker"].strip(), turn["text"].encode().decode()
    except (ValueError, KeyError, AttributeError, RecursionError) as error:
        raise InvalidError(f'{place}: give one {{"speaker", "text"}} object a line.') from error
