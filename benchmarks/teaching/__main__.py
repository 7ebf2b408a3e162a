"""Times each teaching page's data for one course, and again with ten times as much on the server.

Usage: python -m benchmarks.teaching [LEARNERS]    (default: 1000, with ten sessions each)
"""

import asyncio
import gc
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.teaching.population import Copier, hold_originals
from tests.doubles import CueReadingLlm
from tests.teaching.school import ok, open_school
from voicesim.api.app import assemble_services
from voicesim.engines.embedder import Embedder
from voicesim.engines.fetch import EMBEDDER, ModelFolder
from voicesim.engines.preset import read_preset
from voicesim.persona.files import read_personas
from voicesim.sessions.engines import Engines
from voicesim.settings import Settings
from voicesim.skills.encoder import EncoderTagger
from voicesim.speech.engines import SpeechEngines

RUNS = 3


def pages(school, originals, dimension):
    """Who opens each page, and every request that it makes."""
    (practice, practised), *_, (task, session) = originals.items()
    course, teacher, learner = school.course, school.teacher, school.learner
    filters = [course, f"{course}/tasks", f"{course}/members"]
    moments = f"{course}/report/moments?limit=6"
    return {
        "People": (school.administrator, ["/people?limit=51&search=ner"]),
        "Courses": (teacher, ["/courses"]),
        "Tasks": (teacher, [course, f"{course}/tasks"]),
        "Class": (teacher, [course, f"{course}/members"]),
        "A task": (teacher, [f"/tasks/{task}", "/task-choices", f"/tasks/{task}/standings"]),
        "Recipients": (teacher, [f"/tasks/{task}/recipients", f"{course}/members"]),
        "Review queue": (teacher, [course, f"{course}/queue?limit=21", f"{course}/disputes"]),
        "An attempt": (teacher, [f"/attempts/{session}", f"/sessions/{session}"]),
        "Report: marks": (teacher, [*filters, f"{course}/report"]),
        "Report: skills": (teacher, [*filters, f"{course}/report/skills?limit=26"]),
        "Moments of a skill": (teacher, [f"{moments}&skill=open_question"]),
        "Moments of a dimension": (teacher, [f"{moments}&dimension={dimension}"]),
        "Grade export": (teacher, [f"{course}/grades"]),
        "Learner: tasks": (learner, ["/assignments"]),
        "Learner: briefing": (learner, [f"/assignments/{practice}"]),
        "Learner: practise": (learner, ["/personas", "/sessions"]),
        "Learner: debrief": (learner, [f"/sessions/{practised}/debrief"]),
        "Learner: progress": (learner, ["/progress"]),
        "Rubric editor: sessions": (teacher, ["/studio/past-sessions"]),
    }


async def time_page(client, paths):
    """The median, in milliseconds, with the requests made one after another."""
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        for path in paths:
            (await client.get(path)).raise_for_status()
        times.append(1000 * (time.perf_counter() - started))
    return median(times)


async def measure(school, learners):
    originals, copier, times = await hold_originals(school), Copier(school), {}
    dimension = (await ok(school.teacher.get(f"{school.course}/report")))["dimensions"][0]["key"]

    async def time_pages():
        for name, (client, paths) in pages(school, originals, dimension).items():
            if name.startswith("Moments"):
                for moment in await ok(client.get(paths[0])):
                    copier.add_turns(originals, moment["session_id"])
            times.setdefault(name, []).append(await time_page(client, paths))

    copier.add_learners(originals, learners - 1)
    await time_pages()
    newcomers = copier.add_learners(originals, 9 * learners)
    await time_pages()
    copier.move_to_another_course(originals, newcomers)
    await time_pages()
    copier.db.close()
    return times


async def main(learners):
    preset = read_preset("tiny")
    with TemporaryDirectory() as folder:
        settings = Settings(data=Path(folder))
        models, personas = ModelFolder(settings.models), read_personas(settings.data)
        models.fetch_all(preset)
        embedder, speech = Embedder(models.fetch(EMBEDDER)), SpeechEngines.load(preset, models)
        engines = Engines(preset, CueReadingLlm(), embedder, EncoderTagger())
        async with (
            assemble_services(settings, personas, engines, speech) as services,
            open_school(services) as school,
        ):
            gc.freeze()  # As the server does.
            times = await measure(school, learners)
    print(f"| Page | {learners:,} learners | Ten times, one course | Ten times, other courses |")
    print("|---|---|---|---|")
    for name, (first, *grown) in times.items():
        later = " | ".join(f"{ms:.0f} ms ({ms / first:.1f}x)" for ms in grown)
        print(f"| {name} | {first:.0f} ms | {later} |")


if __name__ == "__main__":
    asyncio.run(main(int(next(iter(sys.argv[1:]), 1000))))
