"""Retells a profile's sentence as the client, where that can be done safely."""

import re
from dataclasses import dataclass
from typing import Literal

Pronoun = Literal["you", "he", "she", "they"]

# fmt: off
_VERBS = frozenset("""accept acknowledge admit adopt agree aim apologize appear argue ask attend
    avoid become begin believe blame call cancel care check choose come complain consider consume
    continue cope crave cry curse decide deny describe desire dislike distract do doubt downplay
    drink eat engage enjoy exercise experience express fear feel find focus forget get give go hate
    have hide hold hope ignore indicate intend isolate keep know lack leave like live look lose love
    make manage mention miss need notice perceive plan prefer pretend push put realize recognize
    refuse rely remain report ruminate run say see seek seem set share show sleep smoke spend start
    state stay stop struggle suffer take talk tell tend think try turn understand use view wake walk
    want watch withdraw work worry yell""".split())  # noqa: SIM905
_PAST = frozenset("""was went got gave took felt had did made left told spent ate drank
    slept""".split())  # noqa: SIM905
_OTHERS = {
    "he": "father|dad|brother|son|husband|boyfriend|uncle|grandfather|man|boy|fianc",
    "she": "mother|mom|mum|sister|daughter|wife|girlfriend|aunt|grandmother|woman|girl|fianc",
    "they": "parents|friends|people|others|children|kids|colleagues|coworkers|members|peers",
}
# fmt: on
_ANYONE = "friend|boss|partner|colleague|coworker|cousin|doctor|teacher|manager|someone|child"
_FORMS: dict[Pronoun, dict[str, str]] = {
    "you": {"your": "my", "yours": "mine", "yourself": "myself", "himself": "myself"},
    "he": {"he": "I", "him": "me", "his": "my", "himself": "myself"},
    "she": {"she": "I", "hers": "mine", "herself": "myself"},
    "they": {"they": "I", "their": "my", "themselves": "myself", "themself": "myself"},
}
_CONTRACTIONS = {"re": "I'm", "ve": "I've", "ll": "I'll", "d": "I'd"}
_IRREGULAR = {"is": "am", "are": "am", "has": "have", "were": "was"}
_IRREGULAR |= {"isn't": "am not", "aren't": "am not", "weren't": "wasn't"}
_IRREGULAR |= {"hasn't": "haven't", "doesn't": "don't"}

_ADVERBS = r"(?:(?:\w+ly|also|often|always|never|sometimes|still|now|just|then|even|already) )*"
_BEFORE_SUBJECT = re.compile(
    r"(^|[,;:]|\b(and|but|or|so|as|because|that|if|when|whenever|while|since|until|though|although"
    r"|how|what|where|why|which|whether|believes?|thinks?|feels?|knows?|knew|noticed?|says?|said))\W*$",
    re.IGNORECASE,
)
_AUXILIARY = re.compile(r" (are|were|have|had|would|will|can|could|should|do|did)(n?'t)?\b")
_AFTER_OBJECT = re.compile(
    r"\s*($|[^\w\s]|(to|and|or|but|a|an|the|that|in|on|at|for|with|from|as|about|when|if|because"
    r"|up|out|by|into|feel|so|her|cope|relax)\b)"
)
_REPORTED = re.compile(
    rf"^I {_ADVERBS}(?:report|mention|indicate|state|express|say|said)(?:e?d)? (?:that )?(?=I\b)"
)
_FIRST_PERSON = re.compile(r'\b(I|[Mm]y|me|myself)\b|"')
_ACTED_ON = re.compile(r"\b((?:mak|leav|caus)(?:e|es|ing)|made|help(?:s|ed|ing)?) them\b")
_ROLE = r"(?:the |this )(?:client|patient)|^(?:client|patient)"


@dataclass(frozen=True)
class Narrator:
    """`pronoun` is what the profile calls the client, if that is known."""

    pronoun: Pronoun | None = None
    name: str = ""

    def retell(self, sentence: str, *, own_words: bool = False) -> str | None:
        """None if a pronoun could mean someone else. `own_words`: the client thought it so."""
        sentence = sentence.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").strip()
        own = f"|(?-i:{re.escape(self.name)})" if self.name else ""
        client = re.compile(rf"\b(?:{_ROLE}{own})\b('s)?", re.IGNORECASE)
        told: str | None = sentence
        if self.pronoun == "you":
            told = _agree(_swap(sentence, "you"))
        elif not _FIRST_PERSON.search(sentence) and (client.search(sentence) or not own_words):
            told = self._from_third_person(
                client.sub(lambda found: "my" if found[1] else _i_or_me(found), sentence)
            )
        return told and told[0].upper() + told[1:] + ("." if told[-1].isalnum() else "")

    def _from_third_person(self, told: str) -> str | None:
        if _lacks_subject(told):
            told = f"I {told[0].lower()}{told[1:]}"
        if self.pronoun is None and re.search(r"\b(he|she|his|her|him)\b", told, re.IGNORECASE):
            return None
        # Profiles drift between "she" and a singular "they".
        for pronoun in dict.fromkeys((self.pronoun or "they", "they")):
            if _is_ambiguous(told, pronoun):
                return None
            told = _swap(told, pronoun)
        told = _ACTED_ON.sub(r"\1 me", told)
        told = re.sub(r"\bthe (therapist|counsell?or)\b(?!')", "you", told)
        return _REPORTED.sub("", _agree(told))


def pronoun_of(text: str, gender: str = "") -> Pronoun | None:
    """By the stated gender, or by the pronoun with which sentences start."""
    stated = set(re.findall(r"\w+", gender.lower()))
    starts = {word.lower() for word in re.findall(r"(?:^|[.!?]\s+)(He|She)\b", text)}
    own = set(re.findall(r"\b(him|her)self\b", text))
    male = bool(stated & {"male", "man", "m"} if stated else "he" in starts or "him" in own)
    female = bool(stated & {"female", "woman", "f"} if stated else "she" in starts or "her" in own)
    return None if male == female else "he" if male else "she"


def _lacks_subject(sentence: str) -> bool:
    """As in a clinician's note: "Called in sick", "Avoids crowds"."""
    first = re.sub(rf"^{_ADVERBS}", "", sentence.lower()).partition(" ")[0]
    past = first in _PAST or re.fullmatch(r"(?!increased|decreased|reduced)\w{3,}ed", first)
    return bool(past) or first == "has" or _base(first) in _VERBS - {first}


def _is_ambiguous(sentence: str, pronoun: Pronoun) -> bool:
    """Someone else whom the pronoun could mean is named before it."""
    others = _OTHERS[pronoun] if pronoun == "they" else f"{_OTHERS[pronoun]}|(?:{_ANYONE})(?!')"
    forms = {"he": "he|him|his", "she": "she|her", "they": "they|them|their"}[pronoun]
    # In "her boss asked her to stay", the boss would have been "herself".
    sentence = re.sub(rf"\b({others}) \w+ (him|her)(?= to\b| about\b| that\b|[.,])", "", sentence)
    # In "his father and his mother", the second "his" is as safe as the first.
    return bool(re.search(rf"\b({others})\b.*(?<! and )(?<! or )\b({forms})\b", sentence))


def _swap(sentence: str, pronoun: Pronoun) -> str:
    def swapped(found: re.Match[str]) -> str:
        word, (stem, _, short) = found[0].lower(), found[0].lower().partition("'")
        if stem == pronoun and short:
            perfect = re.match(r" (been|had|got)\b", sentence[found.end() :])
            return _CONTRACTIONS.get(short, "I've" if perfect else "I'm")
        if word == pronoun == "you":
            return _i_or_me(found)
        if (word, pronoun) == ("her", "she"):
            return "me" if _AFTER_OBJECT.match(sentence, found.end()) else "my"
        return _FORMS[pronoun].get(word, found[0])

    told = re.sub(r"[A-Za-z]+(?:'[a-z]+)?", swapped, sentence)
    return re.sub(r"\bI (all|both)\b", r"we \1", told)


def _i_or_me(found: re.Match[str]) -> str:
    before = found.string[: found.start()]
    subject = _BEFORE_SUBJECT.search(before[-40:]) or _AUXILIARY.match(found.string, found.end())
    return "I" if subject else "me"


def _agree(sentence: str) -> str:
    """Fits the verb after "I", and those joined to it while no other subject has come between."""

    def own(found: re.Match[str]) -> str:
        return found[1] + _IRREGULAR.get(found[2], _base(found[2]))

    def joined(found: re.Match[str]) -> str:
        _, speaker, since = sentence[: found.start()].rpartition("I ")
        rival = re.search(r"\b(who|which|that|it|he|she|is|has|are)\b", since)
        fits = found[2] in ("is", "has", "isn't", "doesn't", "hasn't") or _base(found[2]) in _VERBS
        return own(found) if speaker and fits and not rival else found[0]

    sentence = re.sub(rf"(\bI {_ADVERBS})([a-z']+)", own, sentence)
    return re.sub(
        rf"((?:\b(?:and|but|or)|,(?= \w+s (?!and|or))) {_ADVERBS})([a-z']+)", joined, sentence
    )


def _base(verb: str) -> str:
    if verb == "was" or not verb.endswith("s") or verb.endswith(("ss", "us", "'s")):
        return verb
    if len(verb) > 4 and verb.endswith("ies"):
        return f"{verb[:-3]}y"
    return (
        verb[:-2] if verb.endswith(("sses", "shes", "ches", "xes", "oes", "cuses")) else verb[:-1]
    )
