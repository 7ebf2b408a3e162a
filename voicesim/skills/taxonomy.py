"""The labels that a turn can earn."""

from typing import Literal, get_args

EarlySkill = Literal[
    "active_listening",
    "empathy",
    "reflecting",
    "paraphrasing",
    "summarizing",
    "open_question",
    "clarifying",
    "encouraging",
    "validating",
    "normalizing",
]
LateSkill = Literal[
    "advanced_empathy",
    "reframing",
    "closed_question",
    "confronting",
    "providing_feedback",
    "goal_setting",
    "self_disclosure",
    "immediacy",
    "focusing",
    "exploring_options",
]
ExtraSkill = Literal[
    "complex_reflection",
    "affirming",
    "supporting_autonomy",
    "asking_permission",
    "asking_about_risk",
]
Misstep = Literal[
    "judging",
    "unasked_advice",
    "premature_interpretation",
    "minimizing",
    "stacked_questions",
    "boundary_crossing",
    "interrupting",
]
Skill = Literal[EarlySkill, LateSkill, ExtraSkill]
Label = Literal[Skill, Misstep]
Behaviour = Literal["question", "reflection", "input", "other"]
ClientTalk = Literal["change", "sustain", "neutral"]

EARLY_SKILLS: tuple[Skill, ...] = get_args(EarlySkill)
LATE_SKILLS: tuple[Skill, ...] = get_args(LateSkill)
SKILLS: tuple[Skill, ...] = get_args(Skill)
MISSTEPS: tuple[Misstep, ...] = get_args(Misstep)
BEHAVIOURS: tuple[Behaviour, ...] = get_args(Behaviour)
CLIENT_TALKS: tuple[ClientTalk, ...] = get_args(ClientTalk)

# Interrupting is heard in the audio, so no tagger gives it.
TEXT_LABELS: tuple[Label, ...] = tuple(
    label for label in SKILLS + MISSTEPS if label != "interrupting"
)

DEFINITIONS: dict[Label, str] = {
    "active_listening": 'Shows that you are following, as with "Mm-hm" or "I see".',
    "empathy": "Names how things feel from where the client stands.",
    "reflecting": "Gives the client's feeling or statement back to them.",
    "paraphrasing": "Puts what the client said in new words, to check it.",
    "summarizing": "Draws several earlier points together.",
    "open_question": "Asks something that a yes, a no or one fact cannot answer.",
    "clarifying": "Asks what the client meant, or for more detail on what they just said.",
    "encouraging": 'Invites the client to go on, as with "Take your time".',
    "validating": "Says that the client's feeling or reaction makes sense.",
    "normalizing": "Says that others in the same position feel the same.",
    "advanced_empathy": "Tentatively names a feeling or meaning beneath what was said.",
    "reframing": "Offers another, more useful way to see the situation.",
    "closed_question": "Asks for a yes, a no, a choice, a number or one fact.",
    "confronting": "Gently points to a gap between things the client says or does.",
    "providing_feedback": "Offers an observation about the client's behaviour or situation.",
    "goal_setting": "Helps to shape an aim that is concrete, within reach and timed.",
    "self_disclosure": "Briefly shares an experience of your own, for the client's sake.",
    "immediacy": "Speaks of what is happening between the two of you right now.",
    "focusing": "Steers to one issue or feeling and stays there.",
    "exploring_options": "Helps the client to find and weigh ways forward.",
    "complex_reflection": "Reflects and adds meaning, such as an unspoken feeling or both sides.",
    "affirming": "Recognises a strength, an effort or a value of the client's.",
    "supporting_autonomy": "Says that the choice is the client's.",
    "asking_permission": "Asks before giving advice or information, or raising a topic.",
    "asking_about_risk": "Asks about suicide, self-harm, harm to others or being safe.",
    "judging": "Blames, shames, moralises, labels or argues.",
    "unasked_advice": "Tells the client what to do, unasked and without permission.",
    "premature_interpretation": "Declares a cause or diagnosis that the client has not offered.",
    "minimizing": 'Plays the trouble down or reassures emptily, as with "You\'ll be fine".',
    "stacked_questions": "Asks another, different question before the first can be answered.",
    "boundary_crossing": "Steps out of the role, into friendship, favours or your own troubles.",
    "interrupting": "Talks over the client before they have finished.",
}


def title(label: Label) -> str:
    return label.replace("_", " ").capitalize()
