//! Quizzes: comments of the form `#Q=[H](C)NEXT;comment`, whose pieces are used up page by page.

use std::collections::VecDeque;

use super::action::Action;
use crate::Piece;

/// What a page's comment says. It carries over to later pages until one has its own.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Caption {
    pub(super) quiz: Option<Quiz>,
    /// After a quiz this may be another, which starts when the first is used up.
    pub(super) comment: String,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Quiz {
    pub(super) hold: Option<Piece>,
    current: Option<Piece>,
    next: VecDeque<Piece>,
}

impl Caption {
    pub(super) fn parse(text: &str) -> Self {
        match Quiz::parse(text) {
            Some((quiz, comment)) => Self { quiz: Some(quiz), comment: comment.to_owned() },
            None => Self { quiz: None, comment: text.to_owned() },
        }
    }

    /// Does what happens between a page and the next.
    pub(super) fn turn_page(&mut self, action: Action) {
        self.drop_spent_quiz();
        if let (Some(quiz), Some(placement), true) =
            (&mut self.quiz, action.placement, action.locks)
        {
            quiz.play(placement.piece());
        }
        self.drop_spent_quiz();
        if let Some(quiz) = &mut self.quiz {
            quiz.current =
                quiz.current.or_else(|| quiz.hold.take().or_else(|| quiz.next.pop_front()));
        }
    }

    fn drop_spent_quiz(&mut self) {
        if self.quiz.as_ref().is_some_and(|quiz| quiz.hold.is_none() && quiz.queue().count() == 0) {
            *self = Self::parse(&self.comment);
        }
    }
}

impl Quiz {
    /// The quiz with which a comment starts, and the rest of the comment.
    pub(super) fn parse(text: &str) -> Option<(Self, &str)> {
        let (hold, rest) = slot(text.strip_prefix("#Q=")?, '[', ']')?;
        let (current, rest) = slot(rest, '(', ')')?;
        let after = rest.trim_start_matches(|c: char| c.is_whitespace() || is_piece(c));
        let mut letters = &rest[..rest.len() - after.len()];
        // Where the `;` is left out, a word such as "look" is no part of the queue.
        if after.starts_with(char::is_alphanumeric) {
            letters = letters.rfind(char::is_whitespace).map_or(letters, |blank| &letters[..blank]);
        }
        let next = letters.chars().filter_map(Piece::from_letter).collect();
        let comment = after.strip_prefix(';').unwrap_or(rest[letters.len()..].trim_start());
        Some((Self { hold, current, next }, comment))
    }

    pub(super) fn text(hold: Option<Piece>, queue: &[Piece]) -> String {
        let (current, next) = queue.split_at(queue.len().min(1));
        format!(
            "#Q=[{}]({}){}",
            Piece::letters(hold.as_slice()),
            Piece::letters(current),
            Piece::letters(next)
        )
    }

    pub(super) fn queue(&self) -> impl Iterator<Item = Piece> {
        self.current.iter().chain(&self.next).copied()
    }

    /// Uses up a piece, holding if it must. A piece that is out of reach changes nothing.
    fn play(&mut self, piece: Piece) {
        if self.current != Some(piece) {
            let has_room = self.hold.is_none() || self.current.is_none();
            if self.hold == Some(piece) {
                self.hold = self.current;
            } else if has_room && self.next.front() == Some(&piece) {
                self.hold = self.hold.or(self.current);
                self.next.pop_front();
            } else {
                return;
            }
        }
        self.current = self.next.pop_front();
    }
}

fn is_piece(letter: char) -> bool {
    Piece::from_letter(letter).is_some()
}

/// One piece or none between brackets, and the text after them.
fn slot(text: &str, open: char, close: char) -> Option<(Option<Piece>, &str)> {
    let (inside, rest) = text.trim_start().strip_prefix(open)?.split_once(close)?;
    let piece = if inside.trim().is_empty() { None } else { Some(inside.parse().ok()?) };
    Some((piece, rest))
}
