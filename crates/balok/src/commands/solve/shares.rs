//! Bots' shares of the best, over many positions.

use anyhow::Result;
use balok_core::{Rules, Size};
use balok_lab::{BotShare, Positions, Shares, shares_svg};
use serde_json::{Value, json};

use super::Flags;
use crate::failure::{Interrupted, bad_input, forfeit};
use crate::interrupt::Interrupt;
use crate::picture::Plot;
use crate::words::{Words, say};
use crate::{files, flags, print};

const USUAL_DEPTH: u8 = 8;

pub(super) fn run(flags: &Flags, size: Size, count: u64, words: &Words) -> Result<()> {
    let bots = flags.contenders(Rules::classic(size), words)?;
    files::check_distinct(flags.bots.paths(&bots), flags.plot.as_deref())?;
    let prints_the_plot = flags.plot.as_deref().is_some_and(files::is_standard_stream);
    if prints_the_plot && flags.json {
        return Err(bad_input!(
            "plot-prints",
            "--json and `--plot -` both print; give --plot a file name"
        ));
    }
    let plot = flags.plot.as_deref().map(|path| Plot::prepare(path, words)).transpose()?;
    let (depth, seed) = (flags.depth.unwrap_or(USUAL_DEPTH).into(), flags.seed.unwrap_or(0));
    let depths = if plot.is_some() { 1..=depth } else { depth..=depth };

    let (interrupt, bar) = (Interrupt::catch()?, print::progress_bar(count));
    let (positions, allowance) = (Positions::new(size, seed), flags.request.allowance());
    let should_stop = || interrupt.is_requested();
    let by_depth =
        Shares::measure(&positions, (count, depths), &bots, allowance, should_stop, || bar.inc(1));
    bar.finish_and_clear();
    let by_depth = by_depth.map_err(|(bot, cause)| forfeit(&bot, cause))?;

    let names: Vec<String> = bots.iter().map(|bot| bot.name()).collect();
    let done = words.count(by_depth[0].positions);
    let title = say!(words, "shares-title", positions = done, size = size, seed = seed);
    flags::note_if_unused(plot.is_some() && should_stop(), "--plot", "stopped", words);
    let plotted = plot.filter(|_| !should_stop()).map_or(Ok(()), |plot| {
        // The picture goes into a report without the table, so it has to say this itself.
        let open = by_depth.iter().find(|it| it.proved < it.positions);
        let depth_axis = match open {
            Some(first) => say!(words, "shares-depth-axis-open", depth = first.depth),
            None => say!(words, "shares-depth-axis"),
        };
        let axes = [depth_axis, say!(words, "shares-axis")];
        plot.write(&shares_svg(&title, [&axes[0], &axes[1]], &names, &by_depth))
    });
    let printed = if flags.json {
        let mut object = to_json(&by_depth[by_depth.len() - 1], &names);
        (object["width"], object["height"]) = (size.width().into(), size.height().into());
        (object["seed"], object["interrupted"]) = (seed.into(), should_stop().into());
        object["by_depth"] = by_depth.iter().map(|shares| to_json(shares, &names)).collect();
        print::json(&object)
    } else if prints_the_plot {
        Ok(())
    } else {
        print::text(&format!("{title}\n\n{}", to_text(&by_depth, &names, should_stop(), words)))
    };
    plotted.and(printed)?;
    if should_stop() { Err(Interrupted.into()) } else { Ok(()) }
}

/// Every key here is promised to stay.
fn to_json(shares: &Shares, names: &[String]) -> Value {
    let bot = |(name, bot): (&String, &BotShare)| {
        json!({
            "bot": name,
            "lines": bot.lines,
            "share": bot.share,
            "interval": bot.interval.as_ref().map(|it| [it.start(), it.end()]),
            "falls_short": bot.falls_short,
        })
    };
    json!({
        "depth": shares.depth,
        "positions": shares.positions,
        "proved": shares.proved,
        "optimal_lines": shares.optimal_lines,
        "upper_bound": shares.upper_bound,
        "median_placements": shares.median_placements,
        "median_seconds": shares.median_seconds,
        "bots": names.iter().zip(&shares.bots).map(bot).collect::<Value>(),
    })
}

fn to_text(by_depth: &[Shares], names: &[String], is_cut_short: bool, words: &Words) -> String {
    let headings =
        |ids: &[&str]| ids.iter().map(|id| say!(words, &format!("heading-{id}"))).collect();
    let mut bots: Vec<Vec<String>> =
        vec![headings(&["depth", "bot", "rows", "share", "interval", "short"])];
    let mut searches =
        vec![headings(&["depth", "proved", "best-rows", "median-placements", "median-seconds"])];
    for shares in by_depth {
        for (name, bot) in names.iter().zip(&shares.bots) {
            let interval = bot.interval.as_ref().map(|it| {
                say!(
                    words,
                    "span",
                    low = words.percent(*it.start()),
                    high = words.percent(*it.end())
                )
            });
            bots.push(vec![
                shares.depth.to_string(),
                name.clone(),
                words.count(bot.lines),
                bot.share.map_or("-".into(), |share| words.percent(share)),
                interval.unwrap_or("-".into()),
                words.count(bot.falls_short),
            ]);
        }
        let (found, bound) = (words.count(shares.optimal_lines), words.count(shares.upper_bound));
        searches.push(vec![
            shares.depth.to_string(),
            words.count(shares.proved),
            if found == bound { found } else { say!(words, "span", low = found, high = bound) },
            words.count(shares.median_placements),
            words.decimal(shares.median_seconds, 4),
        ]);
    }
    let remarks = [
        is_cut_short.then_some("shares-interrupted"),
        by_depth.iter().any(|it| it.proved < it.positions).then_some("shares-not-proved"),
        Some("shares-key"),
    ];
    let remarks: Vec<_> =
        remarks.into_iter().flatten().map(|id| print::paragraph(&say!(words, id))).collect();
    [print::table("><>>>>", &bots), print::table(">>>>>", &searches), remarks.join("\n")]
        .join("\n\n")
}
