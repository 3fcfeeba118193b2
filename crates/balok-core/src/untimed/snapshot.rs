//! A game in progress as a list of numbers, for a program that has to store or send one.
//!
//! Stored pickles of Python's environments depend on their order.

use super::{Supply, UntimedGame};
use crate::transition::End;
use crate::{Board, Piece, Position, Randomizer, Streak};

impl UntimedGame {
    /// All that has changed since it began. A game on given pieces has none.
    pub fn snapshot(&self) -> Option<Vec<u64>> {
        let Supply::Dealt(pieces) = &self.later else { return None };
        let (position, progress) = (&self.position, &self.progress);
        let streak = position.streak();
        let mut numbers = vec![
            position.hold().map_or(7, |piece| piece as u64),
            streak.back_to_back.into(),
            streak.combo.into(),
            self.end.map_or(0, |end| 1 + end as u64),
            progress.score,
            progress.lines,
            progress.pieces,
            progress.attack,
            progress.rows_to_dig,
            position.queue().len() as u64,
        ];
        numbers.extend(position.queue().iter().map(|&piece| piece as u64));
        numbers.extend(position.board().columns());
        numbers.extend(pieces.snapshot());
        if position.rules().counts_runs() {
            numbers.extend([streak.chain.into(), progress.garbage.sent]);
        }
        numbers.extend(position.rules().long_dig.map(|_| progress.rows_beneath));
        progress.garbage.add_to_snapshot(&mut numbers);
        Some(numbers)
    }

    /// Goes to where a game under the same rules stood. It gives `None` for other numbers.
    pub fn restore(&mut self, snapshot: &[u64]) -> Option<()> {
        let (
            &[hold, back_to_back, combo, end, score, lines, pieces, attack, rows_to_dig, queued],
            rest,
        ) = snapshot.split_first_chunk()?;
        let (rules, piece) =
            (self.position.rules(), |&number: &u64| Piece::ALL.get(number as usize).copied());
        let (queue, rest) = rest.split_at_checked(queued as usize)?;
        let (columns, rest) = rest.split_at_checked(rules.size().width())?;
        let (later, mut garbage) = rest.split_first_chunk()?;
        let mut chain = 0;
        if rules.counts_runs() {
            let (&[of_run, sent], rest) = garbage.split_first_chunk()?;
            (chain, self.progress.garbage.sent, garbage) = (of_run.try_into().ok()?, sent, rest);
        }
        if rules.long_dig.is_some() {
            (self.progress.rows_beneath, garbage) = (*garbage.first()?, &garbage[1..]);
        }
        let board = Board::from_columns(rules.field(), columns.iter().copied());
        let queue: Vec<Piece> = queue.iter().map(piece).collect::<Option<_>>()?;
        self.position = Position::new(rules, &board, &queue)
            .with_hold(piece(&hold))
            .with_streak(Streak::new(back_to_back == 1, combo.try_into().ok()?).with_chain(chain));
        self.later = Supply::Dealt(Randomizer::restored(later)?);
        self.end = *[None, Some(End::ToppedOut), Some(End::Finished)].get(end as usize)?;
        let progress = &mut self.progress;
        (progress.score, progress.lines, progress.pieces) = (score, lines, pieces);
        (progress.attack, progress.rows_to_dig) = (attack, rows_to_dig);
        progress.garbage.restore(garbage)?;
        self.enter();
        // Other numbers can happen to make a game too, but it does not give them back.
        (self.snapshot()? == snapshot).then_some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn a_restored_game_is_the_same_game() {
        [Rules::VERSUS, Rules::TETRIO, Rules::VERSUS.with_long_dig()]
            .into_iter()
            .for_each(restore_after_each_move);
    }

    fn restore_after_each_move(rules: Rules) {
        let mut game = UntimedGame::new(rules, Randomizer::bag(3, 0));
        while !game.is_over() {
            game.receive(1);
            game.step(game.moves()[game.pieces() as usize * 7 % game.moves().len()]).unwrap();
            let mut other = UntimedGame::new(rules, Randomizer::bag(0, 0));
            assert_eq!(other.clone().restore(&game.snapshot().unwrap()[1..]), None);
            other.restore(&game.snapshot().unwrap()).unwrap();
            assert_eq!(other, game);
        }
    }
}
