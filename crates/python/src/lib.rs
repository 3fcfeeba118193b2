//! The native part of the Python package, `balok._native`. The rest is in `python/balok`, and
//! `_native.pyi` there has the types of what is here.

mod arrays;
mod board;
mod bot;
mod decision;
mod diagnosis;
mod estimate;
mod features;
mod function_bots;
mod games;
mod lab;
mod mover;
mod placement;
mod position;
mod solution;
mod values;
mod watch;

use pyo3::prelude::*;

// Python puts its objects at multiples of 16 bytes. The kernels' vectors need 64, so they go in boxes.
type Classes = (games::Games, games::Expert, bot::Player, decision::Decision, placement::Placement);
const _: () = assert!(align_of::<Classes>() <= 16 && align_of::<board::Board>() <= 16);

#[pymodule(name = "_native")]
mod native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::board::Board;
    #[pymodule_export]
    use crate::bot::{Player, built_in_bots, is_a_program, usual_bot};
    #[pymodule_export]
    use crate::decision::{Decision, Figure, explain};
    #[pymodule_export]
    use crate::diagnosis::diagnose;
    #[pymodule_export]
    use crate::estimate::{Effort, estimate, unasked_efforts};
    #[pymodule_export]
    use crate::features::built_in_features;
    #[pymodule_export]
    use crate::games::{Expert, Games, Recording, play_and_record, read_replay, start};
    #[pymodule_export]
    use crate::lab::{
        check_games, evaluate, feature_names, pieces, play, play_match, summarise, survival_svg,
    };
    #[pymodule_export]
    use crate::placement::Placement;
    #[pymodule_export]
    use crate::position::Position;
    #[pymodule_export]
    use crate::solution::{Attempt, Searched, Solution, solve};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const LARGEST_REPLAY: usize = balok_core::TetrioFile::LIMIT;

    /// The cells of a piece as it first appears, as `(x, y)` with `y` up.
    #[pyfunction]
    fn piece_cells(letter: &str) -> PyResult<[(usize, usize); 4]> {
        Ok(crate::values::piece(letter)?.shape(balok_core::Rotation::new(0)).cells())
    }

    #[pyfunction]
    fn run_command(arguments: Vec<std::ffi::OsString>) -> u8 {
        balok::run(arguments)
    }
}
