//! The bot that plans for attack.

use balok_bots::{Aspect, Bot, Limits, Method};
use balok_core::{Game, Piece, Position, Randomizer, Rules, Spin, read_board, read_pieces};

fn striker(nodes: u64) -> Bot {
    Bot::built_in("striker").unwrap().with_nodes(nodes)
}

fn position(rows: &str, queue: &str) -> Position {
    Position::new(
        Rules::VERSUS,
        &read_board(rows, None).unwrap().board,
        &read_pieces(queue).unwrap(),
    )
}

#[test]
fn every_plan_is_legal_and_its_aspects_add_up_to_its_score() {
    let (bot, mut game) = (striker(3000), Game::new(Rules::VERSUS, Randomizer::bag(1, 0)));
    let Method::Striker(weights) = bot.method() else { panic!() };
    let mut highest = 0;
    while !game.is_over() {
        let decision = bot.think(&game.position(), Limits::default());
        for candidate in decision.candidates() {
            let sum: f64 = Aspect::ALL
                .iter()
                .map(|&aspect| weights.get(aspect) * f64::from(candidate.aspect(aspect)))
                .sum();
            assert!((sum - candidate.score.unwrap()).abs() < 1e-9);
            let mut line = game.position();
            for (&placement, &clear) in
                [candidate.placement].iter().chain(&candidate.plan).zip(&candidate.clears)
            {
                let landing = balok_core::Landing { placement, spin: clear.spin };
                assert!(line.moves().contains(&landing));
                assert_eq!(line.play(landing), Ok(clear));
            }
            assert_eq!(
                candidate.aspect(Aspect::Attack) as u32,
                candidate.clears.iter().map(|&clear| Rules::VERSUS.attack(clear)).sum::<u32>()
            );
        }
        let Some(landing) = decision.landing() else { break };
        game.inputs_to(landing).unwrap().into_iter().for_each(|input| _ = game.input(input));
        // More than it can dig, so that it meets every height.
        game.receive(game.pieces() as u32 / 25);
        game.advance(400);
        highest = highest.max(game.board().stack_height());
    }
    assert!(game.pieces() > 30 && highest > 18);
}

#[test]
fn it_sees_slots_that_a_t_can_really_use() {
    let indifferent = Bot::from_toml("[aspects]\nattack = 1", "").unwrap();
    for (rows, aspect, lines) in [
        ("...#......\n###...####\n####.#####", Aspect::DoubleSlots, 2),
        ("...#......\n###...###.\n####.#####", Aspect::SingleSlots, 1),
        ("##........\n#.........\n#.########\n#..#######\n#.########", Aspect::TripleSlots, 3),
    ] {
        let mirrored: String =
            rows.lines().flat_map(|row| row.chars().rev().chain(['\n'])).collect();
        for rows in [rows, &mirrored] {
            let spin = indifferent.think(&position(rows, "T"), Limits::default());
            let clear = spin.candidates()[spin.choice().unwrap()].clears[0];
            assert_eq!((clear.spin, clear.lines), (Spin::Full, lines), "{rows}");
            let waiting = indifferent.think(&position(rows, "O"), Limits::default());
            assert!(
                waiting.candidates().iter().any(|candidate| candidate.aspect(aspect) == 1),
                "{rows}"
            );
        }
    }
}

#[test]
fn it_finds_a_perfect_clear_through_the_hold() {
    let decision =
        striker(20_000).think(&position("######....\n######....", "SOO"), Limits::default());
    let plan = &decision.candidates()[decision.choice().unwrap()];
    assert!(plan.placement.piece() == Piece::O && plan.clears[1].perfect);
}

#[test]
fn it_keeps_to_its_budget_and_always_has_a_move() {
    let start = Game::new(Rules::VERSUS, Randomizer::bag(2, 0)).position();
    for nodes in [2000, 200_000] {
        let decision = striker(nodes).think(&start, Limits::default());
        assert!((nodes / 4..nodes * 3 / 2).contains(&decision.nodes()), "{}", decision.nodes());
        assert_eq!(decision, striker(nodes).think(&start, Limits::default()));
    }
    assert!(striker(1).think(&start, Limits::default()).choice().is_some());
    assert!(
        striker(1)
            .think(&start, Limits::default().for_as_long_as(&mut || false))
            .choice()
            .is_some()
    );
}

#[test]
fn a_striker_file_of_version_1_opens() {
    let bot = Bot::from_toml(include_str!("samples/aspects-v1.toml"), "").unwrap();
    let Method::Striker(striker) = bot.method() else { panic!() };
    assert_eq!([Aspect::Attack, Aspect::Parity].map(|aspect| striker.get(aspect)), [1.0, -0.017]);
    for (file, cause) in [
        ("[aspects]\natack = 1", "did you mean `attack`"),
        ("[aspects]\nbumps = 101", "-100 to 100"),
    ] {
        assert!(Bot::from_toml(file, "").unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn modes_end_at_their_goals() {
    use balok_core::{Mode, Size};
    let play = |mode| {
        let mut game =
            Game::new(Rules::modern(Size::MODERN, mode, 1).unwrap(), Randomizer::bag(1, 0));
        while !game.is_over() {
            let landing =
                striker(500).think(&game.position(), Limits::default()).landing().unwrap();
            game.inputs_to(landing).unwrap().into_iter().for_each(|input| _ = game.input(input));
            game.advance(if mode == Mode::Ultra { 900 } else { 0 });
        }
        assert!(game.is_finished(), "{mode:?}");
        game
    };
    assert!((40..44).contains(&play(Mode::Sprint).lines()));
    let marathon = play(Mode::Marathon);
    assert!((150..154).contains(&marathon.lines()) && marathon.level() == 15);
    assert_eq!(play(Mode::Ultra).time(), 120_000);
    assert!(play(Mode::Dig).lines() >= 10);
}

#[test]
fn it_cancels_garbage_that_would_bury_it() {
    let rows = format!("{}{}", "#########.\n".repeat(3), "#.########\n########.#\n".repeat(5));
    let board = balok_core::read_board(&rows, None).unwrap().board;
    let position = Position::new(Rules::TETRIO, &board, &[Piece::I, Piece::O, Piece::O, Piece::S]);
    let hoarder =
        Bot::from_toml("[aspects]\nplain_clears = -9\ndanger = -0.1\nheld_i = 1", "").unwrap();
    let lines = |incoming| {
        let mut position = position.with_incoming(incoming);
        position.play(hoarder.think(&position, Limits::default()).landing().unwrap()).unwrap().lines
    };
    assert_eq!([lines(0), lines(10)], [0, 3]);
}

#[test]
fn it_plays_for_the_goal() {
    let play = |goal: balok_bots::Goal, bot: &Bot| {
        let mut game =
            balok_core::UntimedGame::new(goal.applied_to(Rules::VERSUS), Randomizer::bag(4, 0));
        while !game.is_over() {
            game.step(bot.think(game.position(), Limits::default()).landing().unwrap()).unwrap();
        }
        assert_eq!(game.position().rows_to_go(), Some(0));
        game.pieces()
    };
    let (striker, for_attack) = (striker(3000), striker(3000).under(Rules::VERSUS));
    assert!((100..=102).contains(&play(balok_bots::Goal::Sprint, &striker)));
    let [digger, attacker] = [&striker, &for_attack].map(|bot| play(balok_bots::Goal::Dig, bot));
    assert!(digger < 240 && digger + 30 < attacker, "{digger} against {attacker}");
}
