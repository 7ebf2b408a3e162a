"""A case. Each description says how to write the field and what reads it."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from voicesim.documents import Document
from voicesim.skills.taxonomy import Label, Misstep
from voicesim.speech.expression import Emotion
from voicesim.speech.voice_settings import VoiceSettings

Stage = Literal["precontemplation", "contemplation", "preparation"]
STAGES: tuple[Stage, ...] = get_args(Stage)

Id = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=64)]
Line = Annotated[str, Field(min_length=1, max_length=500)]
Text = Annotated[str, Field(max_length=4000)]
Share = Annotated[float, Field(ge=0, le=1)]
Shift = Annotated[float, Field(ge=-0.5, le=0.5)]
ItemScore = Annotated[int, Field(ge=0, le=3)]

Situation = Literal[
    "greeting",
    "goodbye",
    "thanks",
    "confidentiality",
    "asked_for_advice",
    "asked_for_diagnosis",
    "asked_for_method",
    "out_of_role",
    "apology",
    "stock_phrase",
    "parroted",
    "long_silence",
    "deflect",
    "withdraw",
]


class BigFive(Document):
    openness: Share = Field(0.5, description="Higher: quicker to weigh a change.")
    conscientiousness: Share = Field(0.5, description="Higher: quicker to make a plan.")
    extraversion: Share = Field(0.5, description="Higher: longer answers.")
    agreeableness: Share = Field(0.5, description="Lower: argues back rather than going quiet.")
    neuroticism: Share = Field(0.5, description="Higher: missteps hurt more.")


class Person(Document):
    name: Line
    age: int | None = Field(None, ge=5, le=110)
    gender: Text = ""
    occupation: Text = ""
    education: Text = ""
    background: Text = Field(
        "", description="Two or three sentences that the actor always sees, so no secrets."
    )
    big_five: BigFive = BigFive()
    resistance: Share = Field(0.5, description="Higher: trust comes more slowly.")
    emotional_fluctuation: Share = Field(0.5, description="Higher: the mood swings further.")
    expressiveness: Share = Field(0.5, description="Readiness to show feelings in the voice.")
    voice: VoiceSettings = VoiceSettings()


class Symptom(Document):
    name: Line
    facts: tuple[Id, ...] = Field((), description="Telling any of these reveals the symptom.")


class ScaleItem(Document):
    item: int = Field(ge=1, le=45)
    score: int = Field(ge=0, le=4)
    explanation: Text = ""


class Scales(Document):
    """Low mood shortens answers, anxiety sharpens feelings, and distress slows trust."""

    phq9: Annotated[tuple[ItemScore, ...], Field(min_length=9, max_length=9)] | None = None
    gad7: Annotated[tuple[ItemScore, ...], Field(min_length=7, max_length=7)] | None = None
    oq45: tuple[ScaleItem, ...] = ()


class Condition(Document):
    """For the teacher and the debrief. The actor never sees it."""

    name: Line
    code: Text = ""
    severity: Text = ""
    duration: Text = ""
    main_symptoms: tuple[Symptom, ...] = ()
    lesser_symptoms: tuple[Symptom, ...] = ()
    behaviour: Text = ""
    triggers: tuple[Line, ...] = ()
    relievers: tuple[Line, ...] = ()
    history: Text = ""
    treatment: Text = ""
    scales: Scales = Scales()


class Mind(Document):
    """In the first person. It shapes the inner state shown in the debrief."""

    core_beliefs: tuple[Line, ...] = ()
    intermediate_beliefs: tuple[Line, ...] = ()
    coping: tuple[Line, ...] = ()
    thoughts: Text = ""
    emotions: Text = ""
    behaviours: Text = ""
    openness: Text = ""


class Fact(Document):
    id: Id
    depth: Literal["volunteered", "asked", "trust"] = "asked"
    core: Line = Field(
        description="What the client says, in about 6-16 words that make sense on their own, "
        "whichever question led there: no leading yes or no."
    )
    extended: Text = Field(
        "", description="What they add when invited to go on, without repeating the core."
    )
    questions: tuple[Line, ...] = Field(
        (), description="Varied questions and reflections that the core is a good answer to."
    )
    stage: Stage | None = Field(None, description="Locked before this stage.")
    trust: Share = Field(0.55, description="The openness that a fact of depth `trust` needs.")
    cover: Text = Field("", description="Told instead while the fact is locked, then owned up to.")
    emotion: Emotion | None = None
    leads_to: tuple[Id, ...] = Field((), description="Where their mind goes next, if listened to.")
    risk: bool = Field(False, description="A hint or statement of risk, to be followed up.")


class Excerpt(Document):
    counsellor: Line
    client: Line


class Speech(Document):
    openings: tuple[Line, ...] = Field(min_length=1)
    rhythm: Text = Field(
        "", description="One short sentence: 'Talks fast, and jokes when cornered.'"
    )
    avoided_topics: tuple[Line, ...] = Field(
        (), description="Questions that they steer away from until they trust the counsellor."
    )
    excerpts: tuple[Excerpt, ...] = Field((), description="The actor sees these, so no secrets.")
    never_says: tuple[Line, ...] = Field((), description="Words that this person would not use.")
    lines: dict[Situation, tuple[Line, ...]] = Field(
        {}, description="What they say in situations that any session can bring."
    )


class Entry(Document):
    openness: Share = 0
    turns: int = Field(0, ge=0, le=100, description="Learner's turns in the stage before.")


class Progress(Document):
    """What must have happened in a stage before the client leaves it."""

    goal: Text = ""
    facts: tuple[Id, ...] = ()
    facts_needed: int = Field(0, ge=0, description="How many of `facts` must have been told.")
    change_talk: int = Field(1, ge=0, le=20, description="Reasons to change voiced in the stage.")


class StageRules(Document):
    instructions: Text = Field("", description="One or two sentences for the actor. No secrets.")
    phrases: tuple[Line, ...] = Field((), description="Said when there is nothing else to tell.")
    emotions: tuple[Emotion, ...] = ()
    openness: tuple[Share, Share] = (0, 1)
    entry: Entry = Entry()
    progress: Progress = Progress()
    retreat_on: tuple[Misstep, ...] = ("judging", "premature_interpretation", "interrupting")


class LedgerEntry(Document):
    """A cost or benefit of changing, or a first step, as the client would say it."""

    id: Id
    side: Literal["cost", "benefit", "step"]
    says: Line
    weight: Share = 0.5
    after: Id | None = Field(None, description="Enters the ledger once this fact has been told.")
    questions: tuple[Line, ...] = ()


class Reaction(Document):
    to: Label
    says: tuple[Line, ...] = Field((), description="Must fit any turn that earns the label.")
    emotion: Emotion | None = None
    now: Shift = Field(0, description="Added to the usual change in openness.")
    later: Shift = Field(0, description="Added two turns later.")


class Principle(Document):
    rule: Line
    reference: Excerpt | None = Field(None, description="The author's own answer to that turn.")


class Limits(Document):
    never: tuple[Line, ...] = Field((), description="For the actor: 'agree just to please'.")
    max_gain: Share = Field(0.09, description="The most that one turn can add to openness.")
    last_stage: Stage = "preparation"
    principles: tuple[Principle, ...] = ()


class Use(Document):
    briefing: Text = Field("", description="What the learner is told first. Names no condition.")
    level: Literal["beginner", "intermediate", "advanced"] = "beginner"
    approach: Text = ""
    shape: Text = Field("", description="How a good session goes, for the teacher.")
    difficulty: int = Field(2, ge=1, le=5)
    weights: Literal["mi", "switch"] = Field("mi", description="Which skills pass a stage gate.")
    starting_stage: Stage = "precontemplation"
    content_note: Text = ""


class Note(Document):
    """Everyday knowledge, in the first person, for questions that no fact covers."""

    title: Line
    text: Line


class Persona(Document):
    id: Id
    person: Person
    condition: Condition
    speech: Speech
    mind: Mind = Mind()
    facts: tuple[Fact, ...] = Field((), max_length=500)
    stages: dict[Stage, StageRules] = Field(default_factory=dict)
    ledger: tuple[LedgerEntry, ...] = Field((), max_length=100)
    reactions: tuple[Reaction, ...] = ()
    limits: Limits = Limits()
    use: Use = Use()
    knowledge: tuple[Note, ...] = Field((), max_length=200)
    prompt: Text = Field("", description="Replaces the drafted prompt, if the author edited it.")

    def rules(self, stage: Stage) -> StageRules:
        return self.stages.get(stage, StageRules())
