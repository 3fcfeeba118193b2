//! A move's [`Mark`] on its way from the worker that grades to the page's thread.

use balok_coach::{Grade, Habit, Mark};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MarkView {
    #[tsify(type = r#""best" | "good" | "inaccuracy" | "mistake" | "blunder""#)]
    grade: String,
    quality: f64,
    loss: f64,
    /// It is empty if there is none.
    habit: String,
    is_sound: bool,
}

pub(crate) fn grade_named(name: &str) -> Option<Grade> {
    Grade::ALL.iter().copied().find(|grade| grade.name() == name)
}

impl From<Mark> for MarkView {
    fn from(mark: Mark) -> Self {
        Self {
            grade: mark.grade.name().into(),
            quality: mark.quality,
            // JSON has no infinity.
            loss: mark.loss.min(f32::MAX.into()),
            habit: mark.habit.map_or("", Habit::name).into(),
            is_sound: mark.is_sound,
        }
    }
}

impl From<MarkView> for Mark {
    fn from(view: MarkView) -> Self {
        let mut mark = Self::new(grade_named(&view.grade).unwrap_or(Grade::Good), view.quality);
        (mark.loss, mark.is_sound) = (view.loss, view.is_sound);
        mark.habit = Habit::ALL.iter().copied().find(|habit| habit.name() == view.habit);
        mark
    }
}
