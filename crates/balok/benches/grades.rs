//! Whether the coach's grades and a report's habits hold, on real matches of TETR.IO.
//!
//! `cargo bench --bench grades -- FILES`. `docs/coach.md` and `docs/report.md` have its figures.

use balok_bots::Limits;
use balok_coach::{Grade, Judgement, usual_coach};
use balok_core::{Move, Randomizer, Replay, Spin, TetrioFile, TetrioGame};
use balok_requests::report::{Evening, Habits, MatchFile, Round, Study};
use rayon::prelude::*;

const PIECES_OF_AN_OPENER: usize = 14;
const DEEPER: u64 = 20;
const FEWEST_ROUNDS: usize = 40;
const SPLITS: u64 = 1000;

fn main() {
    let read = |name: String| {
        let text = std::fs::read_to_string(&name).expect("each argument is a file");
        MatchFile { contents: TetrioFile::read(&text), name }
    };
    let files: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").map(read).collect();
    let games = files.iter().flat_map(|it| &it.contents).flat_map(TetrioFile::rounds).flatten();
    grades(&games.clone().filter_map(|game| game.replay().ok()).collect::<Vec<_>>());

    let mut players: Vec<&str> = games.map(TetrioGame::player).collect();
    players.sort_unstable();
    players.dedup();
    let evenings = players.iter().filter_map(|player| Evening::gather(&files, Some(player)).ok());
    evenings.filter(|it| it.rounds.len() >= FEWEST_ROUNDS).for_each(|it| halves(&it));
}

fn grades(games: &[&Replay]) {
    let graded = |game: &&Replay| {
        let (coach, moves) = (usual_coach(game.game().rules()), game.moves());
        Vec::from_iter(
            (0..moves.len()).map(|at| Judgement::in_hindsight(&coach, &moves[at..]).grade),
        )
    };
    let grades: Vec<Vec<Grade>> = games.par_iter().map(graded).collect();
    let all = || games.iter().zip(&grades).flat_map(|(game, it)| game.moves().iter().zip(it));
    for grade in Grade::ALL {
        show(grade.name(), all().map(|(_, it)| it == grade));
    }
    let blamed = |(game, grades): (&&Replay, &Vec<Grade>)| {
        let end = game.moves().iter().take(PIECES_OF_AN_OPENER).rposition(ends_an_opener)?;
        Some(grades[..=end].iter().any(|&grade| grade >= Grade::Mistake))
    };
    show("openers with a mistake", games.iter().zip(&grades).filter_map(blamed));
    let mistakes: Vec<&Move> = all().filter(|it| *it.1 >= Grade::Mistake).map(|it| it.0).collect();
    let stand: Vec<bool> = mistakes.into_par_iter().map(stands_a_deeper_look).collect();
    show("mistakes that a deeper coach finds at least inaccurate", stand.into_iter());
}

fn ends_an_opener(played: &Move) -> bool {
    played.lock.clear.perfect || (played.lock.clear.spin == Spin::Full && played.lock.lines >= 2)
}

fn stands_a_deeper_look(played: &Move) -> bool {
    let coach = usual_coach(played.position.rules());
    let nodes = DEEPER * coach.nodes().unwrap_or(1);
    let deeper = coach.with_nodes(nodes);
    let decision = deeper.think(&played.position, Limits::default().about(played.lock.landing()));
    Judgement::by(decision, played).grade >= Grade::Inaccuracy
}

/// How often two random halves of a player's rounds have the same first habit.
fn halves(evening: &Evening) {
    let studies: Vec<Study> = evening.rounds.par_iter().map(Round::study).collect();
    let whole = Habits::of(&studies);
    let costs = whole.costliest.iter().map(|it| format!("{} {:.1}", it.habit.name(), it.costs[0]));
    let (costs, rounds) = (costs.collect::<Vec<_>>().join(", "), studies.len());
    println!("{}, {rounds} rounds: {costs}; too close: {}", evening.player, whole.is_too_close);
    let agree = |split: u64| {
        let mut lots = Randomizer::uniform(split, 0);
        let mut shuffled = studies.clone();
        shuffled.sort_by_cached_key(|_| lots.by_ref().take(8).collect::<Vec<_>>());
        let (one, other) = shuffled.split_at(rounds / 2);
        let [one, other] =
            [one, other].map(|it| Habits::of(it).costliest.first().map(|it| it.habit));
        one == other
    };
    show("  halves with the same first habit", (0..SPLITS).map(agree));
}

fn show(what: &str, cases: impl Iterator<Item = bool>) {
    let (such, all) = cases.fold((0, 0), |(such, all), it| (such + u32::from(it), all + 1));
    println!("{what}: {such} of {all} ({:.1}%)", 100.0 * f64::from(such) / f64::from(all));
}
