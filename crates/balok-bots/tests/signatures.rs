//! A checksum of each bot's moves in fixed games, so that no move changes by accident.

use balok_bots::{Bot, Engine, Goal, Kernel, Limits};
use balok_core::{Board, Position, Randomizer, Rules, Size};

/// Of the board after each move. A game that is lost starts again on an empty board.
fn classic(name: &str, size: &str, preview: usize, moves: usize) -> u32 {
    let size: Size = size.parse().unwrap();
    let engine = Engine::new(&Bot::built_in(name).unwrap(), size, Kernel::Auto);
    let engine = engine.with_preview(preview);
    let pieces: Vec<_> = Randomizer::uniform(1, 0).take(moves + preview).collect();
    let (mut board, mut checksum) = (Board::empty(size), crc32fast::Hasher::new());
    for queue in pieces.windows(1 + preview) {
        if engine.play_some(&mut board, queue, 1).topped_out {
            board = Board::empty(size);
        }
        board.columns().iter().for_each(|column| checksum.update(&column.to_le_bytes()));
    }
    checksum.finalize()
}

/// Of each move's piece, cells and spin.
fn modern(bot: &Bot, moves: usize) -> u32 {
    under(Rules::VERSUS, bot, moves)
}

fn under(rules: Rules, bot: &Bot, moves: usize) -> u32 {
    let new_game = || Position::new(rules, &Board::empty(Size::MODERN), &[]).with_bag([]);
    let (mut position, mut pieces) = (new_game(), Randomizer::bag(1, 0));
    let mut checksum = crc32fast::Hasher::new();
    for _ in 0..moves {
        while position.queue().len() < 6 {
            position.reveal(pieces.draw());
        }
        let Some(landing) = bot.think(&position, Limits::default()).landing() else { break };
        position.play(landing).unwrap();
        let (piece, cells) = (landing.piece(), landing.placement.coordinates());
        checksum.update(format!("{piece} {cells:?} {}", landing.spin.name()).as_bytes());
    }
    checksum.finalize()
}

/// These are promised. If this test fails, mend the code and not the numbers.
#[test]
fn priority_and_the_published_bots_never_change_a_move() {
    let signature = |name| {
        let games = [("15x20", 0, 3000), ("10x10", 0, 3000), ("24x8", 0, 300), ("10x10", 2, 200)];
        let classic = games.map(|(size, preview, moves)| classic(name, size, preview, moves));
        let all = format!("{classic:?} {}", modern(&Bot::built_in(name).unwrap(), 300));
        crc32fast::hash(all.as_bytes())
    };
    let names = ["priority", "dellacherie", "el-tetris", "bcts", "dt10", "dt20", "rv-ce"];
    assert_eq!(
        names.map(signature),
        [1832860582, 276019679, 3602946913, 3010449499, 2736994400, 2260152684, 2000059296]
    );
}

/// A survivor may grow stronger. Change these numbers only in a commit that means to change its play.
#[test]
fn the_survivor_plays_its_pinned_moves() {
    let signatures = [
        classic("survivor", "10x10", 0, 20_000),
        classic("survivor", "10x20", 0, 3000),
        classic("survivor", "15x20", 0, 3000),
        classic("survivor", "10x7", 1, 500),
        classic("survivor-deep", "10x7", 0, 3000),
        modern(&Bot::built_in("survivor").unwrap(), 200),
    ];
    assert_eq!(signatures, [2512943580, 1560768463, 2250255242, 921355414, 728897835, 3753907199]);
}

/// The same holds for the striker. The largest budget is enough to play on past the previews.
#[test]
fn the_striker_plays_its_pinned_moves() {
    let striker = |nodes| Bot::built_in("striker").unwrap().with_nodes(nodes);
    let signatures = [(500, 500), (5000, 200), (50_000, 60)]
        .map(|(nodes, moves)| modern(&striker(nodes), moves));
    assert_eq!(signatures, [3719213311, 743706113, 3882327066]);
    let others = [Goal::Sprint, Goal::Dig, Goal::Points].map(|goal| goal.applied_to(Rules::VERSUS));
    let others = [Rules::TETRIO, others[0], others[1], others[2]];
    assert_eq!(
        others.map(|rules| under(rules, &striker(2000), 80)),
        [578662473, 1939775024, 1356453381, 4002568746]
    );
}
