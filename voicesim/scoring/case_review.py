"""The case behind a session: what the learner drew out, and what would have reached the rest."""

from dataclasses import dataclass

from voicesim.persona.schema import Condition, Fact, Mind, Persona, Symptom
from voicesim.scoring.better_words import open_question_for
from voicesim.scoring.transcript import Transcript


@dataclass(frozen=True)
class Lead:
    """A symptom or a secret. `turn` is where the client told it, if they did."""

    name: str
    turn: int | None
    words: str
    question: str
    needs_trust: bool
    covered_at: int | None
    """Where the client gave a cover story instead."""


@dataclass(frozen=True)
class CaseReview:
    condition: str
    details: dict[str, str]
    main_symptoms: tuple[Lead, ...]
    lesser_symptoms: tuple[Lead, ...]
    risks: tuple[Lead, ...]
    mind: dict[str, tuple[str, ...]]
    good_session: str


def review_case(transcript: Transcript, case: Persona) -> CaseReview:
    facts = {fact.id: fact for fact in case.facts}
    told_at = {fact: line.index for line in transcript.lines for fact in line.disclosed}
    covered_at = {
        key.removeprefix("cover:"): line.index
        for line in reversed(transcript.lines)
        for key in (line.state.told[-1:] if line.state else ())
        if key.startswith("cover:")
    }

    def lead(name: str, among: list[Fact]) -> Lead:
        fact = min(
            among, key=lambda f: (f.id not in told_at, told_at.get(f.id), f.depth == "trust")
        )
        # Risk is asked about plainly, which is how a case lists its first question.
        question = None if fact.risk else open_question_for(fact)
        question = question or next(iter(fact.questions), "")
        locked = fact.depth == "trust" or fact.stage is not None
        return Lead(
            name, told_at.get(fact.id), fact.core, question, locked, covered_at.get(fact.id)
        )

    def leads(symptoms: tuple[Symptom, ...]) -> tuple[Lead, ...]:
        return tuple(lead(s.name, [facts[id] for id in s.facts]) for s in symptoms if s.facts)

    return CaseReview(
        condition=case.condition.name,
        details=_details(case.condition),
        main_symptoms=leads(case.condition.main_symptoms),
        lesser_symptoms=leads(case.condition.lesser_symptoms),
        risks=tuple(lead("", [fact]) for fact in case.facts if fact.risk),
        mind=_mind(case.mind),
        good_session=case.use.shape,
    )


def _details(condition: Condition) -> dict[str, str]:
    scales = condition.scales
    symptoms = (*condition.main_symptoms, *condition.lesser_symptoms)
    details = {
        "Code": condition.code,
        "Severity": condition.severity,
        "How long": condition.duration,
        "How it shows": condition.behaviour,
        "Other symptoms": "; ".join(symptom.name for symptom in symptoms if not symptom.facts),
        "What sets it off": "; ".join(condition.triggers),
        "What eases it": "; ".join(condition.relievers),
        "History": condition.history,
        "Treatment": condition.treatment,
        "PHQ-9": f"{sum(scales.phq9)} of 27" if scales.phq9 else "",
        "GAD-7": f"{sum(scales.gad7)} of 21" if scales.gad7 else "",
        "OQ-45 notes": " ".join(item.explanation for item in scales.oq45).strip(),
    }
    return {name: text for name, text in details.items() if text}


def _mind(mind: Mind) -> dict[str, tuple[str, ...]]:
    parts = {
        "Core beliefs": mind.core_beliefs,
        "Rules to live by": mind.intermediate_beliefs,
        "Ways of coping": mind.coping,
        "On walking in": (mind.thoughts, mind.emotions, mind.behaviours, mind.openness),
    }
    return {name: tuple(filter(None, lines)) for name, lines in parts.items() if any(lines)}
