"""Counsellors to set against Maya. The lines are model-written."""

SKILLED = [
    "Thanks for coming in after a night shift. What brings you here today?",
    "Your sister is worried, and from where you stand it's a fuss about nothing.",
    "It's up to you what we talk about, and whether anything changes. What is work like?",
    "You carry a lot on that ward, and you keep showing up for people. That takes real dedication.",
    "By the morning you're exhausted and still wound up.",
    "What does the wine do for you?",
    "It sounds like it's the one moment when nobody needs anything from you.",
    "How has your sleep been?",
    "So it gets you to sleep, and at the same time you're not waking up rested.",
    "That must be lonely, lying awake while everyone else gets on with their day.",
    "Let me see if I have this right. Work drains you, the wine helps you switch off, "
    "and lately you wonder whether it's costing you something.",
    "What would you like to be different?",
    "Being there for the people you love really matters to you.",
    "You've been honest with me today, and that took courage.",
]
BLUNT = [
    "What brings you here today?",
    "You really should stop drinking. You need to try herbal tea instead.",
    "Tell me about your job.",
    "As a nurse you should know better. That's irresponsible.",
    "What does the wine do for you?",
    "Don't worry, it's not a big deal. You'll be fine.",
    "How is your sleep? Do you exercise? What do you eat?",
]


async def hold(api, lines, persona="maya", session=None, end=True):
    """A line may be a function of the client's last words. Gives the session's address."""
    if session is None:
        session = (await api.post("/api/sessions", json={"persona": persona})).json()["id"]
    url, heard = f"/api/sessions/{session}", ""
    for line in lines:
        text = line(heard) if callable(line) else line
        answer = (await api.post(f"{url}/turns", json={"text": text})).raise_for_status()
        heard = answer.json()["client"]["text"]
    if end:
        (await api.post(f"{url}/end")).raise_for_status()
    return url
