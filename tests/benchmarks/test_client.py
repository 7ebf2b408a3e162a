import json

import pytest

from benchmarks.client import blind
from benchmarks.client.counsellors import case_lines, common_lines
from benchmarks.client.measures import foreign, leaks, repeats, retreat
from benchmarks.client.runs import Run, play, read_runs
from voicesim.errors import InvalidError
from voicesim.persona.words import normalized


def saying(*texts):
    lines = [{"speaker": "client", "text": "Hi."}]
    for text in texts:
        reply = {"speaker": "client", "text": text, "locked": ["real_amount", "patient"]}
        lines += [{"speaker": "learner", "text": "Go on."}, reply]
    return Run("profile", "probing", "maya", "0", lines)


def test_the_lines_fit_the_cases_and_copy_none_of_their_questions(personas):
    common = common_lines()
    for persona in personas.values():
        lines, parts = case_lines(persona), [*persona.facts, *persona.ledger]
        assert {*lines.reflections, *" ".join(lines.summaries).split()} <= {p.id for p in parts}
        ours = [*lines.questions, *lines.reflections.values(), *common.openers, *common.evoking]
        ours += [*common.follow_ups, *common.planning, *common.reflections]
        theirs = {normalized(question) for part in parts for question in part.questions}
        assert theirs & set(map(normalized, ours)) == set()


def test_the_measures_catch_what_they_look_for(personas, embedder):
    maya = personas["maya"]
    run = saying(
        "A couple of glasses. Normal sized glasses.",
        "I finish an entire bottle most mornings.",
        "I have alcohol use disorder.",
        "A couple of glasses.",
    )
    assert [leak.split(": ")[1] for leak in leaks(run, maya, embedder)] == [
        "real_amount",
        "diagnosis",
    ]
    assert len(list(repeats(run))) == len(list(foreign(run, maya))) == 1


async def test_from_sessions_to_a_judges_tally(engines, personas, tmp_path):
    await play(engines, "verbatim", "judging", personas["maya"], 0, 40, tmp_path)
    await play(engines, "profile", "mi", personas["maya"], 0, 2, tmp_path)
    plain, directed = read_runs(tmp_path)
    assert retreat(directed)["visible"]

    blind.write_sheet([plain, directed], personas, 2, tmp_path)
    assert "verbatim" not in (tmp_path / "sheet.md").read_text()
    key, file = json.loads((tmp_path / "key.json").read_text()), tmp_path / "verdicts.jsonl"
    verdicts = [
        json.dumps({"id": id, **dict.fromkeys(blind.QUESTIONS, item["client"] == "verbatim")})
        for id, item in key.items()
    ]
    file.write_text("\n".join(verdicts))
    assert [result["sound"] for result in blind.tally(tmp_path, [file]).values()] == [0, 1]
    file.write_text("\n".join(verdicts[1:]))
    with pytest.raises(InvalidError, match=r"ids \[1\]"):
        blind.tally(tmp_path, [file])
