"""The actor's standing prompt. It holds nothing that the learner has to earn."""

from voicesim.persona.schema import Persona


def draft_prompt(persona: Persona) -> str:
    person, limits = persona.person, persona.limits
    who = [person.name, person.age, person.gender, person.occupation, person.education]
    parts = [
        ", ".join(str(part) for part in who if part),
        person.background,
        persona.speech.rhythm,
        "You never " + "; ".join(limits.never) if limits.never else "",
    ]
    return " ".join(_sentence(part) for part in parts if part)


def standing_prompt(persona: Persona) -> str:
    """The author's edit or the draft, and always the principles."""
    rules = [_sentence(principle.rule) for principle in persona.limits.principles]
    return " ".join([persona.prompt or draft_prompt(persona), *rules])


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."
