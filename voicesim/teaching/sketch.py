"""Turns an author's few sentences into a first draft of a case.

A small model cannot write a case, but it can do one small thing at a time. So code lays the
draft out from the author's own sentences, and each of the model's answers only improves one part.
"""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from typing import Any

from pydantic import Field

from voicesim.dialogue.thought import A, Answer, ask
from voicesim.documents import parse_document
from voicesim.engines.cores import Cores
from voicesim.engines.llm import Llm
from voicesim.errors import EngineError, InvalidError
from voicesim.persona.importing import draft as assembly
from voicesim.persona.importing.first_person import Narrator, pronoun_of
from voicesim.persona.words import normalized, sentences_of, share_found, words_of
from voicesim.teaching.draft_review import Draft
from voicesim.teaching.drafts import draft_of

MAX_DESCRIPTION_CHARS = 2000
MAX_SENTENCES = 40
DEADLINE_S = 90
# A rewording that keeps less of the author's sentence than this has changed its meaning.
FAITHFUL_SHARE = 0.6

SECRET = re.compile(
    r"secret|\bhid(es?|ing|den)?\b|ashamed|(nobody|no.one) (else )?knows|"
    r"(not|n.t|never) (yet )?(told|tell|admit)|told (nobody|no.one)",
    re.IGNORECASE,
)
NAME = re.compile(
    r"(?!(?:He|She|They|It|This|There|The|An?|My)\b)([A-Z]\w+(?: [A-Z]\w+)?)(?: is|,) "
)
AGE = re.compile(r"\b([1-9]\d).years?.old|(?:\b(?:is|aged?|of)|,) ([1-9]\d)(?:[,.]| and| who)")
FIRST_PERSON = {"i", "i'm", "i've", "i'd", "i'll", "my", "me"}

WHO = """Read a note about a counselling client, and fill in the JSON.
Note: Ann is a baker of 52 who has slept badly since her divorce.
{"name": "Ann", "job": "Baker", "trouble": "Poor sleep after a divorce"}"""

REWORD = """Turn a note about a client into what the client says, starting with I or My. \
Add a counsellor's question that it answers.
Note: She has slept badly since her divorce.
{"client": "I've slept badly since my divorce.", "question": "How are you sleeping?"}
Note: His boss told him to come, and he thinks it is unfair.
{"client": "My boss told me to come, and I think it's unfair.", "question": "Who sent you here?"}
Note: Tom has not told anyone that he sold the car.
{"client": "I sold the car. I haven't told anyone.", "question": "What happened to the car?"}"""

WEIGH = """You are the counselling client in the note. Answer in JSON, in short spoken sentences.
Note: Ann has stayed indoors since her divorce. She misses her choir.
{"what_i_like_about_it": "I feel safe at home, where nobody asks me questions.", \
"why_change": "I miss my choir, and I want my life back.", \
"first_step": "I could ring one friend from the choir this week."}"""


class _Who(Answer):
    name: str = Field(max_length=40)
    job: str = Field(max_length=50)
    trouble: str = Field(max_length=80)


class _Said(Answer):
    client: str = Field(max_length=240)
    question: str = Field(max_length=100)


class _Weighed(Answer):
    what_i_like_about_it: str = Field(max_length=140)
    why_change: str = Field(max_length=140)
    first_step: str = Field(max_length=140)


@dataclass(frozen=True)
class Sketch:
    draft: Draft
    finished: bool
    """False if the model failed or ran out of time, which leaves more in the author's words."""


def starter_case() -> Draft:
    """The parts that suit most clients, until the author changes them."""
    source = files("voicesim.persona.importing").joinpath("template.yaml").read_bytes()
    template = draft_of(parse_document(assembly.Template, source, "template.yaml"))
    return {part: template[part] for part in ("speech", "stages", "reactions")}


async def sketch_case(llm: Llm, cores: Cores, description: str) -> Sketch:
    sketcher = _Sketcher(llm, cores, description)
    with suppress(TimeoutError):
        async with asyncio.timeout(DEADLINE_S):
            await sketcher.improve()
            return Sketch(sketcher.draft, not sketcher.failures)
    return Sketch(sketcher.draft, finished=False)


class _Sketcher:
    def __init__(self, llm: Llm, cores: Cores, description: str) -> None:
        self._llm, self._cores, self._description = llm, cores, description
        self.failures = 0
        self._sentences = _sentences(description)
        # Only these reach what a learner need not earn: the person, and the ledger.
        self._open = [sentence for sentence in self._sentences if not _is_private(sentence)]
        first = self._sentences[0]
        name, age = NAME.match(first), AGE.search(first)
        found = {"name": name and name[1], "age": age and int(age[1] or age[2])}
        self._person = {field: value for field, value in found.items() if value}
        self.draft = self._laid_out()

    async def improve(self) -> None:
        await self._name_the_person()
        await self._weigh_change()
        # The model is slow, so it gets only the sentences that the narrator could not retell.
        for fact in self.draft["facts"]:
            if not FIRST_PERSON & set(words_of(fact["core"])):
                await self._reword(fact)

    def _laid_out(self) -> Draft:
        name = str(self._person.get("name", ""))
        pronoun = pronoun_of(self._description, str(self._person.get("gender", "")))
        case = assembly.Draft("a description", Narrator(pronoun, name.partition(" ")[0]))
        case.person = {"name": "The client"} | self._person
        if self._open:
            case.person["background"] = self._open[0]
        case.condition = {"history": self._description}
        # The first sentence says who the client is, and the next one why they have come.
        for sentence in self._sentences:
            reason = sentence in self._open[:2][-1:]
            depth = "trust" if _is_private(sentence) else "volunteered" if reason else "asked"
            case.tell("reason" if reason else "life", [sentence], depth)
        draft = draft_of(case.finish("sketch"))
        # What the author has not said is left for the form to ask, and not made up.
        draft["person"]["name"], draft["condition"]["name"], draft["use"]["shape"] = name, "", ""
        return draft

    async def _name_the_person(self) -> None:
        told = " ".join(sentence for sentence in self._sentences if not SECRET.search(sentence))
        if not told or not (who := await self._ask(_Who, WHO, told)):
            return
        # Only what the author wrote: a small model fills any gap from its example.
        if who.job and share_found(who.job, " ".join(self._open)) == 1:
            self._person["occupation"] = who.job
        if who.name.istitle() and f"{who.name} " in told:
            self._person.setdefault("name", who.name)
        if pronoun := pronoun_of(self._description):
            self._person["gender"] = "man" if pronoun == "he" else "woman"
        self.draft = self._laid_out()
        if share_found(who.trouble, told) >= 0.5:
            self.draft["condition"]["name"] = who.trouble

    async def _reword(self, fact: dict[str, Any]) -> None:
        core = fact["core"]
        if not (said := await self._ask(_Said, REWORD, core)):
            return
        faithful = share_found(core, said.client) >= FAITHFUL_SHARE
        if faithful and _is_own(said.client):
            fact["core"] = said.client
        if said.question.endswith("?") and said.question not in REWORD:
            fact["questions"] = list(dict.fromkeys([said.question, *fact["questions"]]))

    async def _weigh_change(self) -> None:
        if not self._open or not (found := await self._ask(_Weighed, WEIGH, " ".join(self._open))):
            return
        case = assembly.Draft("a description")
        sides = {
            "cost": found.what_i_like_about_it,
            "benefit": found.why_change,
            "step": found.first_step,
        }
        for side, says in sides.items():
            case.weigh(side, [says] if _is_own(says) else [])
        self.draft["ledger"] = case.ledger

    async def _ask(self, kind: type[A], system: str, note: str) -> A | None:
        """In idle time, so that no learner's reply waits for it."""
        job = partial(ask, self._llm, kind, system, f"Note: {note}")
        try:
            return await self._cores.when_idle(job)
        except EngineError:
            self.failures += 1
            return None


def _sentences(description: str) -> list[str]:
    # "Mr." and "Dr." end no sentence.
    lines = re.sub(r"\b(Mrs?|Ms|Dr)\.", r"\1", description).splitlines()
    found = [s for line in lines for s in sentences_of(line.strip(" \t-*•")) if words_of(s)]
    if not 1 <= len(found) <= MAX_SENTENCES:
        raise InvalidError(f"text: describe the client in 1 to {MAX_SENTENCES} sentences.")
    return found


def _is_private(sentence: str) -> bool:
    return any(words.search(sentence) for words in (SECRET, assembly.PRIVATE, assembly.RISK))


def _is_own(line: str) -> bool:
    """A whole sentence that the client could say of themselves, and not one of our examples."""
    return (
        bool(FIRST_PERSON & set(words_of(line)))
        and line.endswith((".", "?", "!"))
        and normalized(line) not in normalized(REWORD + WEIGH)
    )
