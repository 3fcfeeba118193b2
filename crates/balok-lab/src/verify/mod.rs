//! Marking a program: does it make the same moves as a bot?

mod positions;

use std::ops::ControlFlow;

use balok_bots::{Decision, NoMove, Player};
use balok_core::{Message, Piece, Placement, Position, Size};

pub use self::positions::Topic;
use crate::Program;
use crate::program::lines::excerpt;
use crate::program::plain::{Answer, Client, question};
use crate::versus::ask;

/// Positions under classic rules to put to a program: from the hard corners, and from real games.
#[derive(Clone, Debug)]
pub struct Exam {
    questions: Vec<(Topic, Position)>,
}

/// How a program did in an [`Exam`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Marks {
    /// Each position that was put to it, by its topic, and whether it made the bot's move.
    answers: Vec<(Topic, bool)>,
    /// The bot's move wherever it did not, and whether that touches the right wall.
    missed: Vec<(Placement, bool)>,
    /// The first position where it did not make the bot's move.
    pub first_difference: Option<Disagreement>,
    /// Why it could not go on, if it broke the protocol. That counts as a wrong answer, and the last.
    pub forfeit: Option<Message>,
}

/// A position in which a program and a bot differ.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Disagreement {
    /// The position's place in the exam, from 0.
    pub index: usize,
    /// What the position tests.
    pub topic: Topic,
    /// The position as the program was sent it.
    pub question: String,
    /// The bot's decision. The program's move is among its candidates, if that is legal.
    pub decision: Decision,
    /// The rotation and the column as the program wrote them, unless it forfeited.
    pub answer: Option<(i64, i64)>,
    /// Where that puts the piece, or why it is no move.
    pub placement: Result<Placement, Message>,
    /// The reason that the program gave, made printable. It may be empty.
    pub remark: String,
}

impl Exam {
    /// The usual board, the one of other games, and one small enough to fill up.
    pub fn usual_sizes() -> Vec<Size> {
        vec![Size::CLASSIC, Size::MODERN, Size::new(6, 8).expect("it is within the limits")]
    }

    /// An exam on these sizes. The plainest positions come first, so that the first difference is
    /// easy to read. The same sizes and seed give the same exam within one release.
    pub fn new(sizes: &[Size], seed: u64) -> Self {
        let mut questions = Vec::new();
        for &size in sizes {
            for &topic in Topic::ALL {
                questions.extend(topic.positions(size, seed).into_iter().map(|it| (topic, it)));
            }
        }
        Self { questions }
    }

    /// How many positions it has.
    pub fn positions(&self) -> usize {
        self.questions.len()
    }

    /// Puts each position to the program and to the bot that it should play like. An illegal move is
    /// only a wrong answer. The error is the cause of a forfeit by the bot.
    ///
    /// `between` hears many times a second how many positions are done, and can stop the exam.
    pub fn mark(
        &self,
        program: &Program,
        bot: &mut dyn Player,
        between: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Marks, Message> {
        let mut client = Client::new(program.clone());
        self.mark_answers(|position, should_stop| client.ask(position, should_stop), bot, between)
    }

    /// The same for a bot file, or any other player inside Balok.
    pub fn mark_player(
        &self,
        player: &mut dyn Player,
        bot: &mut dyn Player,
        between: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Marks, Message> {
        let answer = |position: &Position, should_stop: &mut dyn FnMut() -> bool| {
            let placement = ask(player, position, should_stop)?.0.placement;
            let (rotation, column) =
                (placement.rotation().turns() as i64, placement.column() as i64);
            Ok(Answer { rotation, column, reason: String::new() })
        };
        self.mark_answers(answer, bot, between)
    }

    fn mark_answers(
        &self,
        mut answer: impl FnMut(&Position, &mut dyn FnMut() -> bool) -> Result<Answer, NoMove>,
        bot: &mut dyn Player,
        mut between: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Marks, Message> {
        let mut marks = Marks::default();
        for (index, (topic, position)) in self.questions.iter().enumerate() {
            let should_stop = &mut || between(index).is_break();
            let decision = match bot.decide(position, should_stop) {
                Ok(decision) => decision,
                Err(NoMove::Stopped) => break,
                Err(other) => return Err(other.into()),
            };
            let answer = match answer(position, should_stop) {
                Ok(answer) => Ok(answer),
                Err(NoMove::Forfeit(cause)) => Err(cause),
                Err(_) => break,
            };
            let difference = Disagreement::between(decision, &answer, index, *topic);
            marks.answers.push((*topic, difference.is_none()));
            let width = position.rules().size().width();
            let missed = difference.as_ref().and_then(|it| it.decision.landing());
            let missed = missed.map(|it| it.placement);
            marks.missed.extend(missed.map(|it| (it, it.column() + it.shape().width() == width)));
            marks.first_difference = marks.first_difference.or(difference);
            if let Err(cause) = answer {
                marks.forfeit = Some(cause);
                break;
            }
        }
        Ok(marks)
    }
}

/// Fewer differences than this can have something in common by chance.
const PATTERN: usize = 8;

impl Marks {
    /// How many positions were put to it. After a forfeit that is not all.
    pub fn asked(&self) -> usize {
        self.answers.len()
    }

    /// The piece that all of many differences are with, if there is one.
    pub fn only_wrong_piece(&self) -> Option<Piece> {
        let piece = self.missed.get(PATTERN - 1)?.0.piece();
        self.missed.iter().all(|(missed, _)| missed.piece() == piece).then_some(piece)
    }

    /// Whether there are many differences, and the bot's move touches the right wall in all.
    pub fn only_misses_the_right_wall(&self) -> bool {
        self.missed.len() >= PATTERN && self.missed.iter().all(|&(_, touches)| touches)
    }

    /// On how many positions it made the bot's move.
    pub fn agreed(&self) -> usize {
        self.answers.iter().filter(|&&(_, agrees)| agrees).count()
    }

    /// On how many positions of one topic it did, and how many it was asked.
    pub fn on(&self, topic: Topic) -> (usize, usize) {
        let answers = self.answers.iter().filter(|&&(asked, _)| asked == topic);
        answers.fold((0, 0), |(agreed, all), &(_, agrees)| (agreed + usize::from(agrees), all + 1))
    }
}

impl Disagreement {
    fn between(
        decision: Decision,
        answer: &Result<Answer, Message>,
        index: usize,
        topic: Topic,
    ) -> Option<Self> {
        let placement = answer.as_ref().map_err(Message::clone);
        let placement = placement.and_then(|it| it.placement(decision.board(), decision.piece()));
        let decision = match placement {
            Ok(placement) if decision.landing() == Some(placement.into()) => return None,
            Ok(placement) => decision.with_candidate(placement.into()),
            Err(_) => decision,
        };
        let answer = answer.as_ref().ok();
        let remark = answer.map(|it| excerpt(&it.reason, 200)).unwrap_or_default();
        let answer = answer.map(|it| (it.rotation, it.column));
        Some(Self {
            index,
            topic,
            question: question(decision.position()),
            decision,
            answer,
            placement,
            remark,
        })
    }
}
