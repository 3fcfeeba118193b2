//! What costs a player most, over all rounds.

use balok_coach::Habit;
use balok_lab::Sample;

use super::Study;
use super::round::Slip;

/// A player can work on no more at a time.
const MOST_HABITS: usize = 3;
const POSITIONS_OF_A_DRILL: usize = 5;

/// The habits to practise.
#[derive(Clone, Debug, PartialEq)]
pub struct Habits {
    /// Up to three, the costliest first.
    pub costliest: Vec<Weakness>,
    /// Whether the first may be ahead of another only by chance.
    pub is_too_close: bool,
}

/// One habit of the player's.
#[derive(Clone, Debug, PartialEq)]
pub struct Weakness {
    /// Which.
    pub habit: Habit,
    /// The player's moves that show it.
    pub moves: usize,
    /// The holes that it loses in 100 pieces: for the player, and then for the opponents.
    pub costs: [f64; 2],
    /// Whether those two differ by more than chance would explain.
    pub differs: bool,
    /// Its plainest cases, from as many rounds as there are. There is at least one.
    pub drill: Vec<Exercise>,
}

/// A position to play again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The index of the round among the evening's.
    pub round: usize,
    /// The index of the player's move in it.
    pub index: usize,
}

impl Habits {
    /// Those of some rounds.
    pub fn of(studies: &[Study]) -> Self {
        let total = |habit: usize| studies.iter().map(|it| it.cost(0, habit)).sum::<f64>();
        let mut ranked: Vec<usize> = (0..Habit::ALL.len()).filter(|&it| total(it) > 0.0).collect();
        ranked.sort_by(|&a, &b| total(b).total_cmp(&total(a)));
        let is_near_the_first = |&other: &usize| {
            !is_beyond_chance(studies.iter().map(|it| it.cost(0, ranked[0]) - it.cost(0, other)))
        };
        Self {
            is_too_close: ranked.iter().skip(1).any(is_near_the_first),
            costliest: ranked.iter().take(MOST_HABITS).map(|&it| weakness(it, studies)).collect(),
        }
    }
}

impl Study {
    fn slips_of(&self, side: usize, habit: usize) -> impl Iterator<Item = &Slip> {
        self.slips[side].iter().filter(move |slip| slip.habit == habit)
    }

    fn cost(&self, side: usize, habit: usize) -> f64 {
        self.slips_of(side, habit).map(|slip| slip.holes).sum()
    }
}

/// Whether the 95% interval of the mean of one difference for each round leaves out zero.
fn is_beyond_chance(differences: impl Iterator<Item = f64>) -> bool {
    differences.collect::<Sample>().interval().is_some_and(|ends| !ends.contains(&0.0))
}

fn weakness(habit: usize, studies: &[Study]) -> Weakness {
    let moves = [0, 1].map(|side| studies.iter().map(|it| it.moves[side]).sum::<usize>());
    // A round's share in the cost of 100 pieces.
    let share = |study: &Study, side: usize| 100.0 * study.cost(side, habit) / moves[side] as f64;
    Weakness {
        habit: Habit::ALL[habit],
        moves: studies.iter().map(|it| it.slips_of(0, habit).count()).sum(),
        costs: [0, 1].map(|side| studies.iter().map(|it| share(it, side)).sum()),
        differs: is_beyond_chance(studies.iter().map(|it| share(it, 0) - share(it, 1))),
        drill: drill(habit, studies),
    }
}

fn drill(habit: usize, studies: &[Study]) -> Vec<Exercise> {
    let mut cases = Vec::new();
    for (round, study) in studies.iter().enumerate() {
        // Past the last chance, no move is a good one.
        let last = study.defeat.and_then(|it| it.last_chance).unwrap_or(usize::MAX);
        let mut slips: Vec<&Slip> = study.slips_of(0, habit).collect();
        slips.sort_by(|a, b| b.holes.total_cmp(&a.holes));
        let placed = slips.into_iter().enumerate();
        cases.extend(
            placed.map(|(place, it)| ((it.index > last, !it.is_a_mistake, place), round, it)),
        );
    }
    cases.sort_by(|a, b| a.0.cmp(&b.0).then(b.2.holes.total_cmp(&a.2.holes)));
    let chosen = cases.into_iter().take(POSITIONS_OF_A_DRILL);
    chosen.map(|(_, round, slip)| Exercise { round, index: slip.index }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A round in which the player shows each of these habits once, and the opponent none.
    fn study(habits: &[usize]) -> Study {
        let slip = |(index, &habit)| Slip {
            index,
            habit,
            holes: 1.0,
            is_a_mistake: true,
            is_a_misdrop: false,
        };
        Study {
            slips: [habits.iter().enumerate().map(slip).collect(), Vec::new()],
            moves: [50, 50],
            defeat: None,
        }
    }

    #[test]
    fn any_habit_can_come_first_and_its_drill_is_from_several_rounds() {
        for (own, &habit) in Habit::ALL.iter().enumerate() {
            let round = |number: usize| study(&[own, own, own, number % Habit::ALL.len()]);
            let habits = Habits::of(&Vec::from_iter((0..14).map(round)));
            let first = &habits.costliest[0];
            assert_eq!((first.habit, first.moves, habits.is_too_close), (habit, 44, false));
            assert!((first.costs[0] - 44.0 / 7.0).abs() < 1e-9 && first.differs);
            assert_eq!(Vec::from_iter(first.drill.iter().map(|it| it.round)), [0, 1, 2, 3, 4]);
            assert_eq!(habits.costliest.len(), 3);
        }
    }

    #[test]
    fn a_lead_that_rests_on_one_round_is_too_close_to_tell() {
        let habits = Habits::of(&[study(&[0; 5]), study(&[1]), study(&[1]), study(&[1])]);
        assert_eq!((habits.costliest[0].habit, habits.is_too_close), (Habit::ALL[0], true));
    }
}
