"""Fills one course: a few attempts are really held and marked, and the rest are copies of them."""

import json
import secrets
import sqlite3
from datetime import datetime, timedelta
from random import Random

from tests.teaching.school import WORDS
from voicesim.teaching import marks

TASKS = 10
CASES = ("maya", "ray", "priya", "daniel", "elena")
MORE_WORDS = [
    "Would it be all right if I asked about home?",
    "Anyone would feel worn down by that. It makes sense.",
    "You have kept going all the same, and that took strength.",
    "So far you have told me about work, your sleep and your family.",
    "It is your choice what to do next.",
    "Do you ever think of harming yourself?",
]


async def hold_originals(school):
    """Gives a session for each task. The last task is an assessment that nobody has signed."""
    originals = {}
    for number in range(TASKS):
        kind = "assessment" if number == TASKS - 1 else "practice"
        case = "walter" if kind == "assessment" else CASES[number % len(CASES)]
        task = await school.task(title=f"Week {number + 1}", kind=kind, persona_id=case)
        words = Random(number).sample(WORDS + MORE_WORDS, 11)
        originals[task] = await school.attempt(task, words=words)
        await school.services.database.run(marks.update_marks, originals[task])
    return originals


class Copier:
    def __init__(self, school):
        self.school = school
        self.db = sqlite3.connect(school.services.settings.data / "voicesim.db", timeout=60)
        self.db.row_factory = sqlite3.Row
        self.db.execute("PRAGMA cache_size=-500000")

    def add_learners(self, originals, count):
        """Each makes one attempt at every task."""
        chance, learner = Random(count), self.school.ids["learner"]
        ids = [secrets.token_hex(12) for _ in range(count)]
        with self.db:
            people = [{"id": id, "login": id, "name": f"Learner {id[:6]}"} for id in ids]
            self._copy("users", {"id": learner}, people)
            groups = [{"user_id": id, "group": f"Group {n % 20}"} for n, id in enumerate(ids)]
            self._copy("members", {"user_id": learner}, groups)
            self._copy("recipients", {"user_id": learner}, [{"user_id": id} for id in ids])
            for week, original in enumerate(originals.values()):
                chance.shuffle(ids)
                self._add_attempts(original, ids, TASKS - week, chance)
        self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return ids

    def move_to_another_course(self, originals, learners):
        moved = "WHERE user_id IN (SELECT value FROM json_each(?))"
        ids = [json.dumps(learners)]
        with self.db:
            self._copy("courses", {"id": self.school.course_id}, [{"id": "other"}])
            for task in originals:
                self._copy("tasks", {"id": task}, [{"id": f"other-{task}", "course_id": "other"}])
            self.db.execute(f"UPDATE members SET course_id = 'other' {moved}", ids)
            for table in ("recipients", "attempts"):
                self.db.execute(f"UPDATE {table} SET task_id = 'other-' || task_id {moved}", ids)
        self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def add_turns(self, originals, session_id):
        """Only the sessions that a page opens get turns, which keeps the database small."""
        with self.db:
            if not self._rows("turns", {"session_id": session_id}):
                [attempt] = self._rows("attempts", {"session_id": session_id})
                copy = {"session_id": session_id, "learner_id": attempt["user_id"]}
                self._copy("turns", {"session_id": originals[attempt["task_id"]]}, [copy])

    def _add_attempts(self, original, learners, weeks_ago, chance):
        made = [(who, secrets.token_hex(12), secrets.token_hex(12)) for who in learners]
        started = datetime.now() - timedelta(weeks=weeks_ago)
        [mark] = self._rows("marks", {"session_id": original})
        sessions = [{"id": id, "user_id": who, "thought_through": 1} for who, id, _ in made]
        self._copy("sessions", {"id": original}, sessions)
        attempts = [
            {"session_id": id, "user_id": who, "started_at": str(started + timedelta(seconds=n))}
            for n, (who, id, _) in enumerate(made)
        ]
        self._copy("attempts", {"session_id": original}, attempts)
        totals = [
            {"id": id, "session_id": session, "learner_id": who, "total": chance.randrange(100)}
            for who, session, id in made
        ]
        self._copy("marks", {"id": mark["id"]}, totals)
        for table in ("mark_dimensions", "mark_skills"):
            self._copy(table, {"mark_id": mark["id"]}, [{"mark_id": id} for *_, id in made])

    def _rows(self, table, where):
        [(column, value)] = where.items()
        found = self.db.execute(f"SELECT * FROM {table} WHERE {column} = ?", [value])
        return [dict(row) for row in found]

    def _copy(self, table, where, changes):
        rows = self._rows(table, where)
        copies = (tuple((row | change).values()) for change in changes for row in rows)
        self.db.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows[0]))})", copies)
