//! `balok train`.

use std::time::{Duration, Instant};

use anyhow::Result;
use balok_lab::Trainer;
use clap::Args;
use serde_json::json;

use super::long_run::LongRunFlags;
use crate::interrupt::Interrupt;
use crate::words::{Words, say};
use crate::{flags, print};

const CHECKPOINT_EVERY: Duration = Duration::from_secs(5);

/// Train a model of the risk of topping out, for the survivor's way of playing
#[derive(Args, Debug)]
#[command(after_help = "Example:
  balok train --size 8x12 --boards 2e6 --out small.model
  balok simulate --size 8x12 --bot small.model")]
pub(super) struct Flags {
    #[command(flatten)]
    run: LongRunFlags,

    /// How many boards to learn from
    #[arg(long, value_name = "N", default_value = "5e6", value_parser = flags::count)]
    boards: u64,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        let size = self.run.rules.classic_size("train")?;
        let run = self.run.begin(format!("survivor-{size}.model"), None)?;
        let flags = |it: &Trainer| {
            format!("--size {} --boards {} --seed {}", it.size(), it.boards(), it.seed())
        };
        let fresh = Trainer::new(size, self.boards, self.run.seed);
        let mut trainer =
            run.resume_or(fresh, Trainer::from_checkpoint, flags, |_, _| Ok(()), words)?;

        let (interrupt, bar) = (Interrupt::catch()?, print::progress_bar(self.boards));
        let mut saved_at: Option<Instant> = None;
        while trainer.boards_done() < self.boards && !interrupt.is_requested() {
            if saved_at.is_none_or(|time| time.elapsed() > CHECKPOINT_EVERY) {
                run.save(&trainer.to_checkpoint())?;
                saved_at = Some(Instant::now());
            }
            trainer.step();
            bar.set_position(trainer.boards_done());
            let (boards, error) =
                (words.count(trainer.boards_done()), words.decimal(trainer.error(), 3));
            bar.set_message(say!(words, "train-progress", boards = boards, error = error));
        }
        bar.finish_and_clear();
        run.save(&trainer.to_checkpoint())?;
        if trainer.boards_done() < self.boards {
            return Err(run.stopped(words));
        }
        run.finish(&trainer.model().to_bytes())?;

        let (file, error) = (run.out.display().to_string(), trainer.error());
        if self.run.json {
            let (width, height) = (size.width(), size.height());
            return print::json(
                &json!({ "file": file, "width": width, "height": height, "seed": self.run.seed, "boards": self.boards, "error": error }),
            );
        }
        let (boards, error) = (words.count(self.boards), words.decimal(error, 3));
        print::text(&say!(
            words,
            "train-done",
            file = shell_words::quote(&file),
            size = size,
            boards = boards,
            error = error
        ))
    }
}
