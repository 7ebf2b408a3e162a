"""The two clients under test. Each line says what it is `about`, for the counsellor to answer."""

from collections.abc import Sequence
from contextlib import aclosing
from random import choice

from voicesim.dialogue.disclosure import Disclosure
from voicesim.dialogue.retrieval import CaseIndex
from voicesim.dialogue.state import ClientState, starting_state
from voicesim.engines.llm import Sampling
from voicesim.errors import EngineError
from voicesim.persona.prompt import standing_prompt
from voicesim.persona.schema import Persona
from voicesim.sessions.counsellors import chat_of
from voicesim.sessions.engines import Engines
from voicesim.sessions.interview import Interview, Line

PROFILE_CONTEXT_TOKENS = 8192
RECOGNISED = 0.6


class DirectedClient:
    def __init__(self, interview: Interview) -> None:
        self._interview = interview
        self.opening = interview.transcript[0]

    async def answer(self, transcript: Sequence[Line], text: str) -> tuple[Line, Line]:
        conversation = self._interview.conversation
        await self._interview.say(text)
        learner, client = self._interview.transcript[-2:]
        state, cue = conversation.state, conversation.history[-1].cue
        point = cue.point
        heard = point and point.key in state.told and point.source in ("core", "extended", "ledger")
        return learner, client | {
            "move": cue.move,
            "point": point.key if point else None,
            "about": point.id if heard else None,
            "locked": locked_facts(conversation.persona, state),
        }


class ProfileClient:
    """The same LLM with the whole case as its prompt, and no director."""

    def __init__(self, engines: Engines, persona: Persona) -> None:
        self._llm, self._prompt = engines.llm, whole_profile(persona)
        self._index = CaseIndex(persona, engines.embedder)
        self._locked = locked_facts(persona, starting_state(persona))
        self._id = persona.id
        self.opening = {"speaker": "client", "text": choice(persona.speech.openings)}

    async def answer(self, transcript: Sequence[Line], text: str) -> tuple[Line, Line]:
        learner = {"speaker": "learner", "text": text}
        chat = chat_of(self._prompt, [*transcript, learner], "client", PROFILE_CONTEXT_TOKENS)
        async with aclosing(self._llm.stream(chat, Sampling(96, 0.6, conversation=self._id))) as it:
            reply = " ".join("".join([piece async for piece in it]).split())
        if not reply:
            raise EngineError("The client found nothing to say.")
        bearing = self._index.find(reply)
        id, score = max(bearing.best("fact"), bearing.best("ledger"), key=lambda best: best[1])
        about = id if score >= RECOGNISED else None
        return learner, {"speaker": "client", "text": reply, "about": about, "locked": self._locked}


def locked_facts(persona: Persona, state: ClientState) -> list[str]:
    case = Disclosure(persona, state)
    return [f.id for f in persona.facts if not case.is_open(f) and f.id not in state.facts_told]


def whole_profile(persona: Persona) -> str:
    mind = persona.mind
    secret = [fact for fact in persona.facts if fact.depth == "trust" or fact.stage]
    parts = [
        "You play a client in a counselling session, and the user is your counsellor. Stay in "
        "role, and answer in one to three short spoken sentences, in everyday words.",
        f"You are: {standing_prompt(persona)}",
        f"Your condition, which you never name: {persona.condition.name}.",
        "You believe: " + " ".join([*mind.core_beliefs, *mind.intermediate_beliefs]),
        "Facts of your life:",
        *(f"- {fact.core} {fact.extended}" for fact in persona.facts if fact not in secret),
        "Secrets, told only once the counsellor has earned your trust:",
        *(f"- {fact.core} {fact.extended}" for fact in secret),
        "How you weigh changing:",
        *(f"- {entry.says}" for entry in persona.ledger),
        f"You start in {persona.use.starting_stage}, and move on only with skilled counselling.",
        *(f"In {stage}: {rules.instructions}" for stage, rules in persona.stages.items()),
    ]
    return "\n".join(parts)
