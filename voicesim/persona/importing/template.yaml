# What an imported case starts with, since no PatientHub shape says how a session goes.
speech:
  openings:
    - Hi. I'm not really sure how this works.
    - Hello. I guess I'm supposed to start?
  lines:
    greeting: [Hi., Hello. Thanks for seeing me.]
    goodbye: [Okay. Bye., Thanks. See you.]
    thanks: [Sure., That's okay.]
    confidentiality: [Okay. That's good to know.]
    asked_for_advice: [I wouldn't know. I came here for help myself., You're asking me?]
    asked_for_diagnosis: [I wouldn't know what to call it., I'm no good with labels.]
    asked_for_method: [I'm not going to talk about that., That's not something I'll go into.]
    out_of_role: [I don't know what you mean., You've lost me.]
    apology: [It's all right., Okay. Thanks for saying that.]
    stock_phrase: [You said that before., You keep saying that.]
    parroted: [That's what I just said., Yes. I said that.]
    long_silence: [I'm not sure what to say., Is it my turn?]
    deflect: [I'd rather not get into that yet., Can we talk about something else?, Maybe later.]
    withdraw: [Never mind., I don't have anything else to say., Forget I said it.]

stages:
  precontemplation:
    instructions: You are not sure that anything needs to change. Keep your answers short.
    phrases: [That's about it., I don't know what else to say., It is what it is.]
    emotions: [neutral, anxious, tired]
    openness: [0.1, 0.6]
    progress:
      goal: The client feels heard, and starts to wonder whether things could be different.
  contemplation:
    instructions: You are torn. See both sides, promise nothing, and bristle if pushed.
    phrases: [I go back and forth., Maybe. I'm not sure., I hadn't put it like that before.]
    emotions: [anxious, sad, neutral]
    openness: [0.35, 0.85]
    entry: {openness: 0.48, turns: 8}
    progress:
      goal: The client speaks openly of what is wrong, and wants it to change.
      change_talk: 0
    retreat_on: [judging, premature_interpretation, unasked_advice]
  preparation:
    instructions: You want things to change. Weigh one small step, and be honest about your doubts.
    phrases: [I'd want to start small., It still makes me nervous., One thing at a time.]
    emotions: [hopeful, anxious, neutral]
    openness: [0.55, 1]
    entry: {openness: 0.7, turns: 8}
    retreat_on: [judging, boundary_crossing]

reactions:
  - to: judging
    says: [I didn't come here to be judged., That's not fair.]
  - to: unasked_advice
    says: [It's not that simple., I've heard all that before.]
  - to: minimizing
    says: [It doesn't feel small to me.]
  - to: premature_interpretation
    says: [You hardly know me.]

# Example questions, by the part of the record that a fact or ledger entry came from.
questions:
  reason:
    - What brings you here today?
    - What would you like to talk about?
    - What's been going on?
  situation: [How are things at the moment?, Tell me about your situation.]
  problem: [What's the main problem?, What are you struggling with?]
  feeling: [How have you been feeling?, How did you feel?, What emotions came up?]
  trigger: [What sets it off?, When is it worst?]
  work: [What do you do for work?, Tell me about your job.]
  symptom: [How is it affecting you?, What else have you noticed?]
  thought: [What went through your mind?, What were you thinking?]
  behaviour: [What did you do then?, How did you react?]
  coping: [How do you cope?, What do you do when things get hard?]
  history: [Tell me about your background., Has anything like this happened before?]
  rule: [What do you expect of yourself?, What are you afraid would happen?]
  belief: [What does that say about you?, "How do you see yourself, deep down?"]
  life: [Tell me about yourself., What else is going on in your life?]
  cost: [Do you see it as a problem?, What do you like about it?, What would be hard about changing?]
  benefit: [Why might you want to change?, What worries you about it?, What if nothing changes?]
  step: [What could you try?, What would a first step be?]

# More questions, for a fact with a word that starts like one of these.
topics:
  sleep|insomnia|awake|nightmare: [How are you sleeping?, Do you have trouble sleeping?]
  tired|energy|fatigue|exhaust: [How is your energy?]
  eat|appetite|weight|food|diet: [How is your appetite?, How are you eating?]
  drink|drunk|alcohol|beer|wine: [Tell me about your drinking., How much do you drink?]
  smok|cigarette|vap: [Tell me about your smoking., How much do you smoke?]
  drug|weed|substance|cannabis: [Do you use any drugs?]
  work|job|boss|career: [How are things at work?]
  school|college|class|stud: [How are your studies going?]
  mother|father|mom|mum|dad|parent|family|sister|brother: [Tell me about your family.]
  wife|husband|partner|girlfriend|boyfriend|marri: [How are things with your partner?]
  son\b|daughter|kids|children: [Do you have children?]
  friend|lonel|social: [Do you have friends you can talk to?]
  childhood|grew up|growing up: [What was your childhood like?]
  anxi|worr|nervous|panic: [What do you worry about?, Do you feel anxious?]
  sad|depress|hopeless|mood: [How has your mood been?]
  interest|enjoy|hobb: [What do you enjoy doing?]
  concentrat|focus: [How is your concentration?]
  pain|health|doctor|medic: [How is your health?]
  money|debt|bills|financ: [How are things financially?]
  suicid|self.harm|dead|death: [Have you had thoughts of suicide or of hurting yourself?]
