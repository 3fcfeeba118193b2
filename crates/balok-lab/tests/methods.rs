//! Small seeded runs, which show that each method really does its job.

use std::ops::ControlFlow::Continue;

use balok_bots::{Bot, Engine, Kernel, Method, Survivor};
use balok_core::Size;
use balok_lab::{
    CheckpointError, Danger, Effort, Estimate, Estimator, Lengths, Simulation, Solution,
    SolveError, Trainer, Tuner,
};

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn engine(name: &str, on: &str) -> Engine {
    Engine::new(&Bot::built_in(name).unwrap(), size(on), Kernel::Auto)
}

fn played(engine: Engine, games: u64) -> Lengths {
    let mut simulation = Simulation::default();
    simulation.games = games;
    *simulation.run(&[engine], |_| Continue(())).summaries[0].lines()
}

fn estimated(engine: &Engine, seed: u64, pieces: u64) -> Option<Estimate> {
    let mut estimator = Estimator::new(engine, seed);
    while estimator.pieces() < pieces {
        estimator.step();
    }
    estimator.estimate()
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

#[test]
fn where_splitting_gives_no_figure_plain_games_do_if_they_end() {
    let run = |engine: &Engine, pieces| {
        Estimator::new(engine, 0).run(Effort::pieces(pieces), || false, |_, _| {})
    };
    let weak = run(&engine("priority", "12x24"), 1_000_000);
    let (games, mean) = (weak.games().unwrap(), weak.estimate.unwrap().mean_lines);
    assert!(games > 300 && weak.pieces <= 1_250_000, "{games}");
    assert_eq!(mean, played(engine("priority", "12x24"), games).mean());
    let strong = run(&engine("dt20", "12x24"), 100_000);
    assert_eq!((strong.games(), strong.estimate), (None, None));
    assert_eq!(strong.plain_games.map(|it| (it.games(), it.capped())), Some((1, 1)));
}

#[test]
fn the_optima_are_the_known_ones() {
    for (on, boards, mean) in
        [("4x4", 2582, 7.06694), ("4x5", 37_427, 12.50655), ("5x4", 218_218, 6.48869)]
    {
        let solution = Solution::optimal(size(on)).unwrap();
        assert!(
            solution.boards == boards && (solution.mean_lines - mean).abs() < 1e-5,
            "{on}: {solution:?}"
        );
    }
    assert_eq!(Solution::optimal(size("4x7")), Err(SolveError::TooLarge(size("4x7"))));
}

#[test]
fn a_bots_exact_mean_is_what_it_plays() {
    let exact = Solution::of_bot(&engine("priority", "4x5")).unwrap().mean_lines;
    let lines = played(engine("priority", "4x5"), 100_000);
    assert!(
        (lines.mean() - exact).abs() < 3.0 * lines.std_error().unwrap() && exact < 12.5,
        "{exact} {lines:?}"
    );
}

#[test]
fn intervals_of_estimates_cover_an_exact_mean() {
    let engine = engine("dt10", "4x5");
    let exact = Solution::of_bot(&engine).unwrap().mean_lines;
    let covered = (0..200)
        .filter(|&seed| estimated(&engine, seed, 150_000).unwrap().interval.contains(&exact))
        .count();
    // Outside this, 95% is more than three standard deviations away.
    assert!((181..=199).contains(&covered), "{covered}");
}

#[test]
fn an_estimate_with_a_preview_agrees_with_play() {
    let engine = || engine("dellacherie", "6x6").with_preview(1);
    let (estimate, lines) = (estimated(&engine(), 0, 400_000).unwrap(), played(engine(), 3000));
    assert!(
        (estimate.mean_lines - lines.mean()).abs()
            < 3.0 * estimate.std_error.hypot(lines.std_error().unwrap())
    );
}

#[test]
fn an_estimate_is_repeatable_and_knows_when_it_is_too_short() {
    let engine = engine("bcts", "10x10");
    let [alone, shared] =
        [1, 3].map(|threads| on_threads(threads, || estimated(&engine, 4, 2_000_000)));
    assert!(alone.is_some() && alone == shared);
    assert_eq!(estimated(&engine, 4, 500_000), None);
}

#[test]
fn a_round_that_is_given_up_changes_no_estimate() {
    let engine = engine("dt10", "4x5");
    let mut estimator = Estimator::new(&engine, 0);
    while estimator.pieces() < 150_000 {
        let asked = std::sync::atomic::AtomicU32::new(0);
        estimator.step_unless(|| asked.fetch_add(1, std::sync::atomic::Ordering::SeqCst) > 5);
        estimator.step();
    }
    assert_eq!(estimator.estimate().unwrap(), estimated(&engine, 0, 150_000).unwrap());
}

fn tuned(mut tuner: Tuner, until: f64) -> Tuner {
    while tuner.progress() < until {
        tuner.step(|| false);
    }
    tuner
}

#[test]
fn tuning_from_zero_beats_hand_set_weights() {
    let bot = tuned(Tuner::new(size("8x8"), 40_000_000, 1), 1.0).bot();
    let own = played(Engine::new(&bot, size("8x8"), Kernel::Auto), 3000);
    assert!(
        own.interval().unwrap().start()
            > played(engine("dellacherie", "8x8"), 3000).interval().unwrap().end()
    );
}

#[test]
fn tuning_resumes_exactly_on_any_threads() {
    let fresh = || Tuner::new(size("6x6"), 1_000_000, 2);
    let mut paused = tuned(fresh(), 0.1);
    paused.step(|| true);
    let resumed =
        on_threads(3, || tuned(Tuner::from_checkpoint(&paused.to_checkpoint()).unwrap(), 1.0));
    assert_eq!(resumed.to_checkpoint(), tuned(fresh(), 1.0).to_checkpoint());
}

#[test]
fn tuning_mends_the_weights_of_a_files_own_features_and_resumes_exactly() {
    // The sign of one weight is wrong, and its feature is far larger than the other.
    let file =
        "features = { rough = '100 * sum(steps * steps)' }\nweights = { rough = 0.01, holes = -1 }";
    let start = Bot::from_toml(file, "mine").unwrap();
    let fresh = || Tuner::starting_from(&start, size("6x8"), 1, 3).unwrap();
    let paused = tuned(fresh(), 0.0001);
    let resumed = tuned(Tuner::from_checkpoint(&paused.to_checkpoint()).unwrap(), 0.001);
    assert_eq!(resumed.to_checkpoint(), tuned(fresh(), 0.001).to_checkpoint());
    assert!(resumed.began_like(&fresh()) && !resumed.began_like(&Tuner::new(size("6x8"), 1, 3)));
    let lines = |bot: &Bot| played(Engine::new(bot, size("6x8"), Kernel::Auto), 300).mean();
    assert!(lines(&resumed.bot()) > 5.0 * lines(&start));
    assert!(Tuner::starting_from(&Bot::default(), size("6x8"), 1, 3).is_none());
}

fn trained(mut trainer: Trainer, boards: u64) -> Trainer {
    while trainer.boards_done() < boards {
        trainer.step();
    }
    trainer
}

#[test]
fn a_trained_model_beats_the_bot_that_draws_up_its_shortlists() {
    let model = trained(Trainer::new(size("6x6"), 250_000, 1), 250_000).model();
    let own = played(
        Engine::new(
            &Bot::new("own", Method::Survivor(Survivor::new(model))),
            size("6x6"),
            Kernel::Auto,
        ),
        2000,
    );
    let guide = played(engine("dt10", "6x6"), 2000);
    assert!(
        own.interval().unwrap().start() > guide.interval().unwrap().end(),
        "{own:?} against {guide:?}"
    );
}

#[test]
fn training_resumes_exactly_on_any_threads() {
    let fresh = || Trainer::new(size("5x5"), 5000, 2);
    let paused = trained(fresh(), 2000).to_checkpoint();
    let resumed = on_threads(3, || trained(Trainer::from_checkpoint(&paused).unwrap(), 5000));
    assert!(resumed.to_checkpoint() == trained(fresh(), 5000).to_checkpoint());
}

#[test]
fn version_1_checkpoints_open_and_bad_ones_say_why() {
    let (tuning, training) = (
        include_bytes!("samples/tune-v1.checkpoint"),
        include_bytes!("samples/train-v1.checkpoint"),
    );
    let (tuner, trainer) =
        (Tuner::from_checkpoint(tuning).unwrap(), Trainer::from_checkpoint(training).unwrap());
    assert_eq!((tuner.size(), tuner.seed(), tuner.work()), (size("6x6"), 3, 100_000_000));
    assert_eq!((trainer.size(), trainer.seed(), trainer.boards()), (size("4x4"), 3, 1_000_000));
    assert!(tuner.progress() > 0.0 && trainer.boards_done() > 0);
    let again = Trainer::from_checkpoint(&trainer.to_checkpoint()).unwrap();
    assert!(again.boards_done() == trainer.boards_done() && again.model() == trainer.model());
    let migrated = Tuner::from_checkpoint(&tuner.to_checkpoint()).unwrap();
    assert_eq!(migrated.bot(), tuner.bot());
    assert!(migrated.generations().eq(tuner.generations()));

    assert_eq!(Tuner::from_checkpoint(training).err(), Some(CheckpointError::Foreign));
    assert!((0..tuning.len()).all(|length| Tuner::from_checkpoint(&tuning[..length]).is_err()));
    let mut newer = tuning.to_vec();
    newer["balok-tune-checkpoint\n".len()] = 4;
    assert_eq!(Tuner::from_checkpoint(&newer).err(), Some(CheckpointError::Newer));
}

#[test]
fn a_training_checkpoint_of_version_2_opens() {
    let file = miniz_oxide::inflate::decompress_to_vec_zlib(include_bytes!(
        "samples/train-v2.checkpoint.zlib"
    ))
    .unwrap();
    let trainer = Trainer::from_checkpoint(&file).unwrap();
    assert!(
        trainer.size() == size("4x4")
            && trainer.boards_done() > 0
            && trainer.to_checkpoint() == file
    );
}

#[test]
fn a_tuning_checkpoint_of_version_2_keeps_its_formulas() {
    let bytes = include_bytes!("samples/tune-v2.checkpoint");
    let tuner = Tuner::from_checkpoint(bytes).unwrap();
    assert_eq!((tuner.size(), tuner.seed(), tuner.to_checkpoint()), (size("6x6"), 3, bytes.into()));
    assert!(tuner.bot().to_toml().unwrap().contains(r#"rough = "sum(steps * steps)""#));
}

#[test]
fn a_striker_checkpoint_of_version_1_opens_and_a_pause_changes_nothing() {
    use balok_lab::StrikerTuner;
    let done =
        StrikerTuner::from_checkpoint(include_bytes!("samples/striker-v1.checkpoint")).unwrap();
    assert_eq!(
        (done.progress(), done.work(), done.striker().get(balok_bots::Aspect::Parity)),
        (1.0, 1_600_000, -0.017)
    );

    let mut tuner = StrikerTuner::new(&done.striker().with_nodes(200), 64_000, 2);
    tuner.step(|| false);
    let mut resumed = StrikerTuner::from_checkpoint(&tuner.to_checkpoint()).unwrap();
    resumed.step(|| true);
    resumed.step(|| false);
    tuner.step(|| false);
    assert_eq!(resumed.to_checkpoint(), tuner.to_checkpoint());
    assert_ne!(tuner.striker(), done.striker().with_nodes(200));
}

#[test]
fn a_striker_checkpoint_of_version_2_knows_its_start_and_one_of_version_1_does_not() {
    use balok_lab::StrikerTuner;
    let bytes = include_bytes!("samples/striker-v2.checkpoint");
    let second = StrikerTuner::from_checkpoint(bytes).unwrap();
    assert_eq!(
        (second.seed(), second.work(), second.rules()),
        (4, 320_000, balok_core::Rules::VERSUS)
    );
    // Version 3 only adds the rules, after all that version 2 has. The last four bytes are a checksum.
    let contents = "balok-striker-checkpoint\n".len() + 1..bytes.len() - 4;
    assert_eq!(second.to_checkpoint()[contents.clone()], bytes[contents]);
    assert_eq!(second.began_like(&second), Some(true));
    assert_eq!(second.began_like(&StrikerTuner::new(&Default::default(), 320_000, 4)), Some(false));
    let first = StrikerTuner::from_checkpoint(include_bytes!("samples/striker-v1.checkpoint"));
    assert_eq!(first.unwrap().began_like(&second), None);
}

#[test]
fn a_striker_checkpoint_of_version_3_knows_its_rules_and_goal() {
    let bytes = include_bytes!("samples/striker-v3.checkpoint");
    let tuner = balok_lab::StrikerTuner::from_checkpoint(bytes).unwrap();
    assert_eq!(tuner.rules().to_string(), "modern,dig=100,mode=dig");
    assert_eq!((tuner.seed(), tuner.to_checkpoint()), (4, bytes.into()));
}

#[test]
fn every_measure_of_danger_finds_the_mean_of_direct_play() {
    let engine = engine("dellacherie", "10x10");
    let direct = played(self::engine("dellacherie", "10x10"), 2000).mean();
    let means = [Danger::Height, Danger::Shape, Danger::Risk, Danger::Mixed].map(|danger| {
        let mut estimator = Estimator::new(&engine, 1).with_danger(danger);
        while estimator.pieces() < 3_000_000 {
            estimator.step();
        }
        estimator.estimate().unwrap().mean_lines
    });
    assert!(means.iter().all(|mean| (mean / direct - 1.0).abs() < 0.12), "{means:?} {direct}");
    assert!(means.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_generation_that_was_told_to_stop_even_once_is_given_up() {
    let (mut tuner, is_first) =
        (Tuner::new(size("6x6"), 50_000, 1), std::sync::atomic::AtomicBool::new(true));
    tuner.step(|| is_first.swap(false, std::sync::atomic::Ordering::Relaxed));
    assert_eq!(tuner.generations().len(), 0);
}

#[test]
fn an_estimate_agrees_with_whole_games_however_pieces_are_dealt() {
    for (rules, preview) in
        [("bag=7", 0), ("bag=7", 1), ("pieces=SZT", 0), ("pieces=SSZZI,bag=yes", 2)]
    {
        let rules: balok_core::Rules = format!("classic,size=6x6,{rules}").parse().unwrap();
        let bots = [Bot::default().into()];
        let lineup = balok_lab::Lineup::new(rules, preview, Kernel::Auto, &bots);
        let mut simulation = balok_lab::Simulation::default();
        simulation.games = if preview == 0 { 40_000 } else { 4000 };
        let report = simulation.run_lineup(&lineup, |_| std::ops::ControlFlow::Continue(()));
        let mut estimator = Estimator::dealing(rules.dealing(), lineup.engine(0).unwrap(), 1);
        while estimator.pieces() < 25 * simulation.games + 300_000 {
            estimator.step();
        }
        let (estimate, played) = (estimator.estimate().unwrap(), report.summaries[0].lines());
        let error = estimate.std_error.hypot(played.std_error().unwrap());
        assert!(error < 0.04 * played.mean(), "{rules}: {error} of {}", played.mean());
        assert!(
            (estimate.mean_lines - played.mean()).abs() < 3.5 * error,
            "{rules}: {estimate:?} {}",
            played.mean()
        );
    }
}

#[test]
fn a_tuning_run_keeps_its_dealing_in_a_checkpoint_of_version_3() {
    let stored = include_bytes!("samples/tune-v3.checkpoint");
    let rules = "classic,size=6x6,pieces=SZT,bag=yes".parse().unwrap();
    let (resumed, mut uniform) =
        (Tuner::from_checkpoint(stored).unwrap(), Tuner::new(size("6x6"), 50_000, 1));
    assert_eq!((resumed.rules(), &resumed.to_checkpoint()[..]), (rules, &stored[..]));
    let mut dealt = Tuner::new(size("6x6"), 50_000, 1).dealt_as(rules);
    [&mut dealt, &mut uniform].into_iter().for_each(|it| it.step(|| false));
    assert_ne!(dealt.bot(), uniform.bot());
}
