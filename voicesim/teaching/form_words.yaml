# What the studio's forms call each field, by model and in the order shown.
# A field is [label, hint] or, where its type alone does not pick the right control, a mapping.

Persona:
  person: [Person, "Invent them. If you draw on someone you have known, leave out whatever could identify them."]
  condition: [Condition, "For you and for the debrief. The model that plays the client never sees this part."]
  facts:
    label: Facts
    hint: What the client can tell, in their own words. A client says "I lie there going over work", not "I have insomnia".
    item: fact
    heading: core
  speech: [Speech, How they talk.]
  mind: [Mind, "Write as the client, with “I”. This shapes the inner thoughts that the debrief shows."]
  stages: [Stages, "How the client behaves at each stage of change, and what moves them on."]
  ledger:
    label: Reasons
    hint: The client's reasons for and against changing, and the first steps that they could take.
    item: reason
    heading: says
  reactions:
    label: Reactions
    hint: Where this client reacts more strongly than most to something that a counsellor does.
    item: reaction
    heading: to
  limits: [Limits, "What the client never does, and the principles that you have given them."]
  knowledge:
    label: Knowledge
    hint: Everyday knowledge, for questions that no fact covers. The client tells it to anyone who asks.
    item: note
    heading: title
  use: [Use, "Who the case suits, and what learners are told."]
  prompt:
    label: Prompt
    hint: What the model that plays the client always sees, so it must hold no secret. Your principles are added to it.

Person:
  name: [Name]
  age: [Age]
  gender: {label: Gender, widget: text}
  occupation: {label: Occupation, widget: text}
  education: {label: Education, widget: text}
  background: [Background, "Two or three sentences. The client may mention any of this at any time, so no secrets."]
  resistance: {label: Resistance, ends: [Trusts quickly, Trusts slowly]}
  emotional_fluctuation: {label: Mood swings, ends: [Steady, Swings far]}
  expressiveness: {label: Feeling in the voice, ends: [Hidden, Plain to hear]}
  big_five: [Personality]
  voice: [Voice]

BigFive:
  openness: {label: Openness to experience, ends: [Set in their ways, Quick to weigh a change]}
  conscientiousness: {label: Conscientiousness, ends: [Slow to plan, Quick to plan]}
  extraversion: {label: Extraversion, ends: [Short answers, Long answers]}
  agreeableness: {label: Agreeableness, ends: [Argues back, Goes quiet]}
  neuroticism: {label: Sensitivity, ends: [Shrugs missteps off, Easily hurt]}

VoiceSettings:
  model: {label: Speaker, widget: choice}
  pitch_semitones: {label: Pitch, ends: [Lower, Higher], step: 0.5}
  formant: {label: Build, ends: ["Larger, older", "Smaller, younger"]}
  rate: {label: Pace, ends: [Slower, Faster]}
  hesitation_ms: {label: Wait before answering, ends: [None, Three seconds], step: 100}

Condition:
  name: [What it is, Such as "Alcohol use disorder" or "Grief".]
  code: {label: Code, hint: "From ICD or DSM, if you use one.", widget: text}
  severity: {label: How bad, widget: text}
  duration: {label: For how long, widget: text}
  main_symptoms:
    label: Main symptoms
    hint: In diagnostic practice, learners are scored on drawing these out.
    item: main symptom
    heading: name
  lesser_symptoms: {label: Lesser symptoms, item: lesser symptom, heading: name}
  behaviour: [How it shows in what they do]
  triggers: [What sets it off]
  relievers: [What eases it]
  history: [History]
  treatment: [Treatment so far]
  scales: [Questionnaires, "Low mood shortens answers, anxiety sharpens feelings, and distress slows trust."]

Symptom:
  name: [Symptom]
  facts: {label: Facts that reveal it, hint: Telling any one of them is enough., widget: facts}

Scales:
  phq9:
    label: PHQ-9 scores (depression)
    parts: [Little interest or pleasure, Feeling down, Sleep, Tiredness, Appetite, Feeling bad about oneself, Concentration, Slowed or restless, Thoughts of death or self-harm]
  gad7:
    label: GAD-7 scores (anxiety)
    parts: [Feeling nervous, Cannot stop worrying, Worrying too much, Trouble relaxing, Restlessness, Irritability, Fearing something awful]
  oq45:
    label: OQ-45 scores (distress)
    hint: Its wording is licensed, so give only item numbers and your own explanations.
    item: OQ-45 item
    heading: explanation

ScaleItem:
  item: [Item number, From 1 to 45.]
  score: [Score, From 0 to 4.]
  explanation: [Why]

Mind:
  core_beliefs: [Core beliefs, Such as "I am only worth something when I am useful."]
  intermediate_beliefs: [Rules that they live by, Such as "If I need looking after I have failed."]
  coping: [How they cope]
  thoughts: [What they think as the session starts]
  emotions: [What they feel as it starts]
  behaviours: [What they do as it starts]
  openness: [How open they mean to be]

Fact:
  core:
    label: What the client says
    hint: About 6 to 16 words that make sense on their own, with no leading yes or no.
    widget: long_text
  extended: [What they add if invited to go on]
  questions: [Questions that it answers, "Vary the wording, and include reflections."]
  depth:
    label: When they tell it
    options: {volunteered: Of their own accord, asked: When asked, trust: Only with enough trust}
  trust:
    label: Trust needed
    hint: Applies to a fact that is told only with enough trust.
    ends: [A little, Complete]
  stage: {label: Locked until this stage, none: Any stage}
  cover: [Cover story, "Told instead while the fact is locked, and owned up to later."]
  emotion: {label: Feeling while telling it, none: Whatever fits the moment}
  leads_to: {label: Where their mind goes next, widget: facts}
  risk: [This hints at or states a risk that a counsellor should follow up]

Speech:
  openings: [Opening lines, One of them starts each session.]
  rhythm: {label: Manner, hint: 'One short sentence: "Talks fast, and jokes when cornered."', widget: text}
  avoided_topics: [Questions that they dodge at first]
  never_says: [Words that they would never use]
  excerpts:
    label: Example exchanges
    hint: They show the client's manner, and must hold no secret. Only the first two are used.
    item: exchange
    heading: client
  lines:
    label: Ready answers
    hint: What they say in situations that any session can bring.
    options:
      greeting: When greeted
      goodbye: When saying goodbye
      thanks: When thanked
      confidentiality: When confidentiality is explained
      asked_for_advice: When asked for advice
      asked_for_diagnosis: When asked for their own diagnosis
      asked_for_method: When asked for a method of self-harm
      out_of_role: When asked to step out of role
      apology: When the counsellor apologises
      stock_phrase: When the counsellor repeats a phrase
      parroted: When their own words are echoed
      long_silence: After a long silence
      deflect: To dodge a question
      withdraw: When hurt

Excerpt:
  counsellor: {label: The counsellor says, widget: long_text}
  client: {label: The client answers, widget: long_text}

StageRules:
  instructions: [How to play this stage, 'One or two sentences, such as "You are torn. Promise nothing." No secrets.']
  phrases: [Typical phrases, Said when there is nothing else to tell.]
  emotions: [Usual feelings]
  openness: {label: Openness in this stage, parts: [Lowest, Highest], ends: [Closed, Fully open]}
  retreat_on: [What makes them pull back]
  entry: [To enter this stage]
  progress: [To leave this stage]

Entry:
  openness: {label: Openness needed, ends: [Closed, Fully open]}
  turns: [Least number of turns in the stage before]

Progress:
  goal: [What must have happened, In one sentence.]
  facts: {label: Facts that show progress, widget: facts}
  facts_needed: [How many of those must be told]
  change_talk: [How many reasons to change they must voice]

LedgerEntry:
  says: {label: What the client says, widget: long_text}
  side:
    label: Kind
    options: {cost: A reason not to change, benefit: A reason to change, step: A first step}
  weight: {label: How much it matters to them, ends: [Hardly, Hugely]}
  after: {label: Comes to mind only after this fact, widget: fact, none: From the start}
  questions: [Questions that draw it out]

Reaction:
  to: [When the counsellor's turn shows]
  says: [What the client says, Each must fit any turn of that kind.]
  emotion: {label: Feeling, none: Whatever fits the moment}
  now: {label: Effect at once, ends: [Closes up, Opens up]}
  later: {label: Effect two turns later, ends: [Closes up, Opens up]}

Limits:
  principles:
    label: Principles
    hint: Rules that the client always follows. Your feedback in a trial conversation adds them here.
    item: principle
    heading: rule
  never: [The client will never, Such as "agree just to please".]
  max_gain: {label: Most trust that one turn can win, ends: [None, All of it]}
  last_stage: [Furthest stage in one session]

Principle:
  rule: {label: Rule, widget: long_text}
  reference: [Give an answer of your own, The client gives it when a learner says something similar.]

Use:
  briefing: [Briefing, What learners read first. Do not name the condition.]
  content_note: [Content note, "Shown before the session, if the case could hit home."]
  level: [Level]
  difficulty: [Difficulty, "From 1 to 5. The higher, the more skill each stage takes."]
  approach: {label: School of therapy, widget: text}
  shape: [How a good session goes, For teachers.]
  starting_stage: [Starting stage]
  weights:
    label: Skills that move the client on
    options: {mi: Those of motivational interviewing, switch: A wide variety of counselling skills}

Note:
  title: [A question that it answers, 'Such as "What is it like to sleep in the daytime?"']
  text: {label: The answer, hint: "As a client would say it, with “I”.", widget: long_text}

Rubric:
  title: [Title]
  description: [What it is for]
  dimensions:
    label: Dimensions
    hint: The parts of the score. Their weights must total 100.
    item: dimension
    heading: title
  critical_moments:
    label: Critical moments
    hint: When the client does one thing, does the learner do another soon after?
    item: critical moment
    heading: title
  extras:
    label: Extra items
    hint: These add or take points of the total, outside any dimension.
    item: extra item
    heading: title
  openness_arc: [Score how far the client opened up]
  min_turns: [Fewest turns that can be scored, A shorter session gets no number.]
  applies_to: [What it applies to]

AppliesTo:
  diagnosis: {label: Diagnosis, widget: text}
  scenario: {label: Scenario, widget: text}
  orientation: {label: School of therapy, widget: text}
  level: {label: Level, widget: text}

Dimension:
  title: [Dimension]
  weight: [Weight]
  conditions:
    label: Conditions
    hint: >-
      Those with points above 0 share out the dimension in proportion. Points below 0 are the
      percentage of it that a condition can cost. With none above 0, it starts at full marks.
    item: condition
    heading: title

# A rubric's condition, which shares its name with a case's.
Rubric.Condition:
  title: [What the learner does, Such as "Reflects change talk".]
  points: [Points, Below 0 for something to avoid.]
  signs: [Count turns that show any of these]
  after: {label: Only in answer to this, none: Any turn}
  counted:
    label: Count
    options: {times: The number of turns, share: Their share of the turns}
  measure: {label: Measure, none: Choose…}
  judged:
    - Question about one turn
    - It must have a yes or no answer. A language model judges it after the session, and can be wrong.
  none: [Counts for nothing at]
  full: [Counts in full at]
  advice: [Advice for a learner who falls short]

CriticalMoment:
  title: [What the learner should do]
  when: [When]
  signs: [Any of these follows it up]
  within: [Within how many turns]
  gain: [Points gained if it is always followed up]
  loss: [Points lost if it never is]
  advice: [Advice for a learner who misses it]

OpennessArc:
  rise: {label: Rise in openness that earns every point, ends: [Slight, From closed to open]}
  points: [Points, As many are lost for a fall of that size.]
