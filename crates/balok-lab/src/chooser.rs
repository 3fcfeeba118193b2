//! The one seam through which bots, programs and functions meet everything else.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use balok_bots::{Bot, Decision, Limits, NoMove, Player};
use balok_core::Position;

use crate::{Background, Budget};

/// Whoever chooses moves: a [`Bot`], a [`Timed`](crate::Timed) one, a [`Program`](crate::Program), or a
/// function in another language. Only the first two methods have no default.
pub trait Chooser: Send + Sync {
    /// The name under which its results are reported.
    fn name(&self) -> String;

    /// Starts a player of its games. Each thread has one of its own.
    fn player(&self) -> Box<dyn Player>;

    /// A player whose moves are shown or checked. Unlike one of many games, it leaves nothing to a kernel.
    fn plain_player(&self) -> Box<dyn Player> {
        self.player()
    }

    /// A player for a screen, which has to go on taking keys.
    fn in_background(&self) -> Background {
        Background::new(self.plain_player())
    }

    /// One decision, made to be shown: in plain code, and planned over the whole queue.
    fn explain(
        &self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Decision, NoMove> {
        self.player().decide(position, should_stop)
    }

    /// The bot behind it, if there is one. Only a bot can be played by a kernel.
    fn bot(&self) -> Option<&Bot> {
        None
    }

    /// How long it searches for a move. That is [`Budget::Usual`] if it has no budget.
    fn budget(&self) -> Budget {
        Budget::Usual
    }

    /// A program and its arguments. It is empty for all else.
    fn command(&self) -> &[String] {
        &[]
    }
}

/// Any [`Chooser`], in a form that is cheap to clone.
///
/// ```
/// use balok_bots::Bot;
/// use balok_lab::{Contender, Program};
///
/// let program = Program::new(vec!["python3".into(), "bots/mine.py".into()]);
/// let both: [Contender; 2] = [Bot::default().into(), program.into()];
/// assert_eq!(both.map(|it| it.name()), ["priority", "python3 mine.py"]);
/// ```
#[derive(Clone)]
pub struct Contender(Arc<dyn Chooser>);

impl Contender {
    /// Whether it runs outside Balok.
    pub fn is_program(&self) -> bool {
        !self.command().is_empty()
    }
}

impl<T: Chooser + 'static> From<T> for Contender {
    fn from(chooser: T) -> Self {
        Self(Arc::new(chooser))
    }
}

impl Deref for Contender {
    type Target = dyn Chooser;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl fmt::Debug for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Contender").field(&self.name()).finish()
    }
}

impl Chooser for Bot {
    fn name(&self) -> String {
        Bot::name(self).to_owned()
    }

    fn player(&self) -> Box<dyn Player> {
        Box::new(self.clone())
    }

    fn explain(
        &self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Decision, NoMove> {
        let limits = Limits::default().with_preview(position.queue().len().saturating_sub(1));
        think_unless_stopped(self, position, limits.in_full(), should_stop)
    }

    fn plain_player(&self) -> Box<dyn Player> {
        Box::new(InPlainCode(self.clone()))
    }

    fn bot(&self) -> Option<&Bot> {
        Some(self)
    }

    fn budget(&self) -> Budget {
        self.nodes().map_or(Budget::Usual, Budget::Nodes)
    }
}

struct InPlainCode(Bot);

impl Player for InPlainCode {
    fn decide(
        &mut self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Decision, NoMove> {
        think_unless_stopped(&self.0, position, Limits::default(), should_stop)
    }
}

fn think_unless_stopped(
    bot: &Bot,
    position: &Position,
    limits: Limits<'_>,
    should_stop: &mut dyn FnMut() -> bool,
) -> Result<Decision, NoMove> {
    let decision = bot.think(position, limits.only_while(&mut || !should_stop()));
    // A search that was cut short would pass for the bot's own move.
    if should_stop() { Err(NoMove::Stopped) } else { Ok(decision) }
}
