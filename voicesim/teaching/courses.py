"""Courses, and who is in them."""

from dataclasses import dataclass

from sqlalchemy import delete, func, select

from voicesim.documents import Document
from voicesim.errors import ConflictError, InvalidError, NotFoundError
from voicesim.store.database import Db
from voicesim.store.tables.accounts import User
from voicesim.store.tables.courses import Attempt, Course, CourseRole, Member, Recipient, Task
from voicesim.teaching import accounts
from voicesim.teaching.people import Label, Login, NewPerson, add_person


class NewMember(Document):
    login: Login
    name: Label = ""
    role: CourseRole = "learner"
    group: Label = ""


@dataclass(frozen=True)
class CourseSummary:
    id: str
    name: str
    learners: int
    tasks: int


@dataclass(frozen=True)
class Enrolled:
    id: str
    name: str
    login: str
    role: CourseRole
    group: str
    joined: bool


def courses_of(db: Db, user: User) -> list[CourseSummary]:
    learners = select(func.count()).where(Member.course_id == Course.id, Member.role == "learner")
    tasks = select(func.count()).where(Task.course_id == Course.id)
    courses = select(Course.id, Course.name, learners.scalar_subquery(), tasks.scalar_subquery())
    if user.role != "administrator":
        taught = select(Member.course_id).filter_by(user_id=user.id, role="teacher")
        courses = courses.where(Course.id.in_(taught))
    return [CourseSummary(*row) for row in db.execute(courses.order_by(Course.created_at.desc()))]


def create_course(db: Db, teacher: User, name: str) -> Course:
    course = Course(name=name)
    db.add(course)
    db.flush()
    db.add(Member(course_id=course.id, user_id=teacher.id, role="teacher"))
    return course


def rename_course(db: Db, course_id: str, name: str) -> None:
    db.get_one(Course, course_id).name = name


def delete_course(db: Db, course_id: str) -> None:
    if db.scalar(select(Attempt.session_id).join(Task).filter_by(course_id=course_id).limit(1)):
        raise ConflictError("Learners have made attempts in this course, so it is kept.")
    db.execute(delete(Course).filter_by(id=course_id))


def members_of(db: Db, course_id: str) -> list[Enrolled]:
    joined = User.password_hash.is_not(None)
    members = (
        select(User.id, User.name, User.login, Member.role, Member.group, joined)
        .join_from(Member, User)
        .where(Member.course_id == course_id)
    )
    return [Enrolled(*row) for row in db.execute(members.order_by(User.name))]


def add_member(db: Db, course_id: str, new: NewMember) -> None:
    user = db.scalar(select(User).filter_by(login=new.login))
    if new.role == "teacher" and (user is None or user.role == "learner"):
        raise InvalidError(
            f"login: no teacher has '{new.login}'. An administrator makes teachers' accounts."
        )
    if user is None:
        if not new.name:
            raise InvalidError("name: this learner is new, so give their name.")
        user = add_person(db, NewPerson(name=new.name, login=new.login, role="learner"))
    if db.get(Member, (course_id, user.id)):
        raise ConflictError(f"{user.name} is already in this course.")
    db.add(Member(course_id=course_id, user_id=user.id, role=new.role, group=new.group))


def move_member(db: Db, course_id: str, user_id: str, group: str) -> None:
    _member(db, course_id, user_id).group = group


def remove_member(db: Db, by: User, course_id: str, user_id: str) -> None:
    """Their attempts stay on record; their tasks stop."""
    if user_id == by.id and by.role != "administrator":
        raise ConflictError("Ask a colleague or an administrator to take you off this course.")
    db.delete(_member(db, course_id, user_id))
    tasks = select(Task.id).filter_by(course_id=course_id)
    db.execute(delete(Recipient).where(Recipient.user_id == user_id, Recipient.task_id.in_(tasks)))


def invite_newcomers(db: Db, course_id: str) -> list[tuple[User, str]]:
    """A code for each learner who has no password yet. Links already handed out still work."""
    newcomers = (
        select(User)
        .filter_by(role="learner", active=True, password_hash=None)
        .join(Member)
        .filter_by(course_id=course_id)
    )
    users = db.scalars(newcomers.order_by(User.name)).all()
    return [(user, accounts.issue_token(db, user, "invitation")) for user in users]


def _member(db: Db, course_id: str, user_id: str) -> Member:
    member = db.get(Member, (course_id, user_id))
    if member is None:
        raise NotFoundError("This person is not in the course.")
    return member
