//! `balok match`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use balok_core::{Message, Rules};
use balok_lab::{Bout, Budget, Contender, Ending, Match, Tally};
use clap::Args;
use serde_json::{Value, json};

use crate::failure::{self, Interrupted, bad_input};
use crate::flags::{self, RuleSetParser, SearchFlags};
use crate::interrupt::Interrupt;
use crate::words::{Words, say, say_of_rules};
use crate::{files, print, suspend};

/// After this many forfeits in a row by one player, more games would show nothing new.
const MOST_FORFEITS: usize = 10;

/// Play two bots against each other under modern rules, with garbage
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok match striker dt20
  balok match striker \"./my-bot --fast\" --games 200 --think-ms 50 --replays games")]
pub(super) struct Flags {
    /// A bot that `balok bots` lists, a bot file, or a command that speaks the Tetris Bot Protocol
    #[arg(value_name = "A")]
    first: String,

    /// The other one
    #[arg(value_name = "B")]
    second: String,

    /// How many games. Each deal is played twice, with the sides swapped
    #[arg(long, value_name = "N", default_value = "20", value_parser = flags::count)]
    games: u64,

    /// With a game's number, this fixes its pieces and its garbage
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Call a game a draw after this many pieces each
    #[arg(long, value_name = "N", default_value = "2000", value_parser = flags::count)]
    max_pieces: u64,

    #[command(flatten)]
    search: SearchFlags,

    /// Save both sides of every game in this folder, for `balok review`
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    /// The rules, which must have garbage. Changes may follow their name, as in modern,hold=no
    #[arg(long, default_value = "modern", value_parser = RuleSetParser)]
    rules: Rules,
}

/// What is kept of a game.
struct Record {
    winner: Option<usize>,
    endings: [Option<Ending>; 2],
    pieces: [u64; 2],
    attack: [u64; 2],
}

impl Record {
    fn has_resigned(&self, player: usize) -> bool {
        self.endings[player] == Some(Ending::Resigned)
    }

    fn forfeit(&self, player: usize) -> Option<&Message> {
        if let Some(Ending::Forfeit(cause)) = &self.endings[player] { Some(cause) } else { None }
    }
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        if !self.rules.has_garbage() {
            return Err(bad_input!(
                "match-classic",
                "a match has modern rules only; to compare classic bots, use `balok simulate`"
            ));
        }
        let contenders = self.contenders(words)?;
        self.replays.as_deref().map(prepare_folder).transpose()?;
        let mut referee = Match::default();
        (referee.rules, referee.seed) = (self.rules, self.seed);
        referee.max_pieces = self.max_pieces;
        let (interrupt, bar) = (Interrupt::catch()?, print::progress_bar(self.games));
        let [mut first, mut second] = contenders.each_ref().map(|it| it.player());
        let (mut tally, mut records, mut saved) = (Tally::default(), Vec::<Record>::new(), Ok(()));
        for game in 0..self.games {
            let Some(bout) =
                referee.play(game, [&mut *first, &mut *second], || interrupt.is_requested())
            else {
                break;
            };
            tally.add(&bout);
            saved = saved.and_then(|()| self.save(game, &bout));
            let games = bout.replays.each_ref().map(|replay| replay.game());
            let (pieces, attack) =
                (games.map(|game| game.pieces()), games.map(|game| game.attack()));
            records.push(Record { winner: bout.winner(), endings: bout.endings, pieces, attack });
            bar.inc(1);
            bar.set_message(format!("{} : {}", tally.wins[0], tally.wins[1]));
            let forfeits = |player| {
                records.iter().rev().take_while(|record| record.forfeit(player).is_some()).count()
            };
            if forfeits(0).max(forfeits(1)) == MOST_FORFEITS && game + 1 < self.games {
                bar.suspend(|| print::note(say!(words, "match-abandoned", games = MOST_FORFEITS)));
                break;
            }
        }
        bar.finish_and_clear();
        drop((first, second));
        for (at, contender) in contenders.iter().enumerate() {
            if let Some(cause) = records.iter().find_map(|record| record.forfeit(at)) {
                print::note(words.error(&failure::forfeit(&contender.name(), cause.clone())));
            }
        }
        let printed = match self.json {
            true => {
                print::json(&self.to_json(&contenders, &tally, &records, interrupt.is_requested()))
            }
            false => print::text(&self.to_text(&contenders, &tally, &records, words)),
        };
        saved.and(printed)?;
        if interrupt.is_requested() { Err(Interrupted.into()) } else { Ok(()) }
    }

    /// Against a program outside, a bot of ours gets the same time unless it is given nodes.
    fn contenders(&self, words: &Words) -> Result<[Contender; 2]> {
        let load = |name| flags::contender_named(name, self.rules, &self.search, words);
        let contenders = [load(&self.first)?, load(&self.second)?];
        self.search.note_unused(&contenders, self.rules, words);
        let Some(time) =
            contenders.iter().find(|it| it.is_program()).and_then(|it| it.budget().time())
        else {
            return Ok(contenders);
        };
        suspend::rest_programs_on_ctrl_z()?;
        Ok(contenders.map(|contender| match contender.bot() {
            Some(bot) if self.search.budget() == Budget::Usual => {
                Budget::Time(time).contender(bot.clone())
            }
            _ => contender,
        }))
    }

    fn save(&self, game: u64, bout: &Bout) -> Result<()> {
        let Some(folder) = &self.replays else { return Ok(()) };
        bout.replays.iter().zip(["a", "b"]).try_for_each(|(replay, side)| {
            files::create_atomically(
                &folder.join(replay_name(game, side)),
                replay.to_json().as_bytes(),
            )
        })
    }

    /// Every key here is promised to stay.
    fn to_json(
        &self,
        contenders: &[Contender; 2],
        tally: &Tally,
        records: &[Record],
        interrupted: bool,
    ) -> Value {
        let player = |at: usize| {
            let mut object = json!({
                "bot": contenders[at].name(),
                "wins": tally.wins[at],
                "forfeits": tally.forfeits[at],
                "pieces": tally.pieces[at],
                "attack": tally.attack[at],
                "attack_per_piece": per_piece(tally, at),
                "ms_per_move": ms_per_move(tally, at),
            });
            super::json_parts::add_budget(&mut object, &contenders[at]);
            object
        };
        let game = |(number, record): (usize, &Record)| {
            json!({
                "game": number,
                "winner": record.winner,
                "topped_out": record.endings.each_ref().map(|ending| *ending == Some(Ending::TopOut)),
                "resigned": [record.has_resigned(0), record.has_resigned(1)],
                "forfeit": ([0, 1].map(|at| Some(record.forfeit(at)?.to_string().lines().next()?.to_owned()))),
                "pieces": record.pieces,
                "attack": record.attack,
            })
        };
        json!({
            "rules": self.rules.to_string(),
            "seed": self.seed,
            "max_pieces": self.max_pieces,
            "games": tally.games,
            "draws": tally.draws,
            "win_rate": tally.win_rate(),
            "interval": tally.interval().map(|interval| [*interval.start(), *interval.end()]),
            "interrupted": interrupted,
            "players": [player(0), player(1)],
            "results": records.iter().enumerate().map(game).collect::<Value>(),
        })
    }

    fn to_text(
        &self,
        contenders: &[Contender; 2],
        tally: &Tally,
        records: &[Record],
        words: &Words,
    ) -> String {
        let names = [0, 1].map(|at| format!("{} ({})", contenders[at].name(), ["A", "B"][at]));
        let headings = ["bot", "budget", "took", "wins", "forfeits", "pieces", "attack"];
        let mut rows = vec![headings.map(|name| say!(words, &format!("heading-{name}"))).to_vec()];
        rows.extend([0, 1].map(|at| {
            let counts = [tally.wins[at], tally.forfeits[at], tally.pieces[at]]
                .map(|count| words.count(count));
            let about = [
                names[at].clone(),
                words.budget(contenders[at].budget()),
                format!("{} ms", words.decimal(ms_per_move(tally, at), 1)),
            ];
            about
                .into_iter()
                .chain(counts)
                .chain([words.decimal(per_piece(tally, at), 3)])
                .collect()
        }));
        let percent = |share| words.percent(share);
        let mut remarks = vec![match tally.win_rate().zip(tally.interval()) {
            Some((rate, interval)) => say!(
                words,
                "match-rate",
                bot = names[0],
                rate = percent(rate),
                games = tally.wins[0] + tally.wins[1],
                interval = say!(
                    words,
                    "span",
                    low = percent(*interval.start()),
                    high = percent(*interval.end())
                ),
            ),
            None => say!(words, "match-undecided"),
        }];
        remarks
            .extend((tally.draws > 0).then(|| {
                say!(words, "match-draws", draws = tally.draws, pieces = self.max_pieces)
            }));
        for (at, name) in names.iter().enumerate() {
            let games = records.iter().filter(|record| record.has_resigned(at)).count();
            remarks.extend(
                (games > 0).then(|| say!(words, "match-resigned", bot = name, games = games)),
            );
        }
        for (game, record) in records.iter().enumerate() {
            let forfeit = |at: usize| {
                Some(say!(
                    words,
                    "match-forfeit",
                    game = game,
                    bot = names[at],
                    cause = words.headline(record.forfeit(at)?)
                ))
            };
            remarks.extend([0, 1].into_iter().filter_map(forfeit));
        }
        let remarks: Vec<String> = remarks.iter().map(|remark| print::paragraph(remark)).collect();
        let title = say_of_rules(
            words,
            "match-title",
            self.rules,
            &[("games", &tally.games), ("seed", &self.seed)],
        );
        format!("{title}\n\n{}\n\n{}", print::table("<<>>>>>", &rows), remarks.join("\n"))
    }
}

fn per_piece(tally: &Tally, player: usize) -> f64 {
    tally.attack[player] as f64 / tally.pieces[player].max(1) as f64
}

fn ms_per_move(tally: &Tally, player: usize) -> f64 {
    1000.0 * tally.thinking[player].as_secs_f64() / tally.pieces[player].max(1) as f64
}

fn replay_name(game: u64, side: &str) -> String {
    format!("game-{game:04}-{side}.json")
}

/// Finds out before the match whether its replays can be saved.
fn prepare_folder(folder: &Path) -> Result<()> {
    let first = folder.join(replay_name(0, "a"));
    if first.exists() {
        return Err(bad_input!(
            "match-folder",
            "{folder} holds the replays of another match; name another folder",
            folder = folder.display()
        ));
    }
    std::fs::create_dir_all(folder).with_context(|| files::cannot_write(folder))?;
    files::Output::prepare(&first).map(drop)
}
