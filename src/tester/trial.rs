//! One run of a student's program on one maze, and whether it failed.

use super::outcome::{End, Outcome};
use super::profile::{Profile, has_answer};
use crate::check::{Answer, Judgement, Part, Task, Unreadable, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Failure {
    Wrong,
    /// It gives no answer, though there is a path and it gives one on most mazes.
    #[strum(serialize = "wrong")]
    NoAnswer,
    Unreadable,
    Crashed,
    TimedOut,
    PrintedTooMuch,
}

pub struct Trial {
    pub task: Task,
    pub outcome: Outcome,
    pub judgement: Judgement,
    pub failure: Option<Failure>,
}

impl Trial {
    pub(super) fn new(task: Task, outcome: Outcome, profile: &Profile) -> Self {
        let mut judgement = outcome.judge(&task, &profile.format);
        let has_path = task.expected().is_some();
        // To say that there is no path and then exit with 1 is no crash.
        let says_no_path = outcome.find_exit_message().is_some()
            && (!has_path || judgement.judged.contains(&Part::NoPath));
        let is_silent = match &judgement.verdict {
            Verdict::Valid => !has_answer(&judgement) && judgement.evidence.answer.is_none(),
            Verdict::Unreadable(Unreadable::NoAnswer | Unreadable::Empty) => true,
            Verdict::Unreadable(Unreadable::NotDeclared { quote, .. }) => {
                !has_path && !quote.contains(char::is_numeric) || quote == "[]"
            }
            Verdict::Wrong(_) | Verdict::Unreadable(_) => false,
        };
        // A path of one move has no cell between its ends, to draw or to list.
        let may_be_silent =
            profile.gives_answer && !profile.gives_number && task.shortest() == Some(1);
        let (failure, answer) = match (outcome.end, &judgement.verdict) {
            (End::TimedOut, _) => (Some(Failure::TimedOut), Some(Answer::Runaway)),
            (End::PrintedTooMuch, _) => (Some(Failure::PrintedTooMuch), Some(Answer::Runaway)),
            (End::Signal(_), _) => (Some(Failure::Crashed), Some(Answer::Crash)),
            (End::Exited(code), _) if code != 0 && !says_no_path => {
                (Some(Failure::Crashed), Some(Answer::Crash))
            }
            (_, Verdict::Wrong(_)) => (Some(Failure::Wrong), None),
            _ if is_silent && !has_path => (None, Some(Answer::NoPath)),
            _ if is_silent && may_be_silent => (None, None),
            _ if is_silent && profile.gives_answer => {
                (Some(Failure::NoAnswer), Some(Answer::NoPath))
            }
            (_, Verdict::Unreadable(_)) => (Some(Failure::Unreadable), None),
            (_, Verdict::Valid) => (None, None),
        };
        if answer.is_some() {
            judgement.evidence.answer = answer;
        }
        Self { task, outcome, judgement, failure }
    }

    /// Whether it shows a fault of the program, which an unreadable output does not.
    pub(super) fn has_bug(&self) -> bool {
        self.failure.is_some_and(|failure| failure != Failure::Unreadable)
    }
}
