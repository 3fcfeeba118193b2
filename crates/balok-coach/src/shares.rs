//! Why one weighted sum beats another, term by term.

use balok_bots::Share;

use crate::Narrator;

impl Narrator {
    /// The two scores, and what makes the difference.
    pub(crate) fn by_shares(
        &self,
        [a_name, b_name]: [&str; 2],
        scores: [Option<f64>; 2],
        shares: &[Share<'_>],
        least_decimals: usize,
    ) -> Vec<String> {
        let [a, b] = scores.map(|score| score.unwrap_or(0.0));
        // Enough decimals to show that the scores differ.
        let decimals =
            (least_decimals..8).find(|&n| format!("{a:.n$}") != format!("{b:.n$}")).unwrap_or(8);
        let [x, y] = [a, b].map(|score| self.language().numeral(format!("{score:.decimals$}")));
        let scores =
            self.say("better-score", &[("a", &a_name), ("b", &b_name), ("x", &x), ("y", &y)]);
        [vec![scores], self.gains(a_name, shares, decimals)].concat()
    }

    /// The terms on which a placement gains most, and the one on which it gives up most.
    pub(crate) fn gains(&self, name: &str, shares: &[Share<'_>], decimals: usize) -> Vec<String> {
        let describe = |Share { criterion, values: [x, y], advantage, .. }: &Share<'_>| {
            let what = &self.criterion(*criterion);
            let points = self.language().numeral(format!("{advantage:+.decimals$}"));
            let [x, y] = [x, y].map(|&value| self.number(value));
            self.say("term", &[("what", what), ("x", &x), ("y", &y), ("points", &points)])
        };
        let gains: Vec<String> =
            shares.iter().filter(|share| share.advantage > 0.0).map(describe).collect();
        let mut sentences = vec![match &gains[..] {
            [] => return Vec::new(),
            [first] => self.say("gains-one", &[("a", &name), ("first", first)]),
            [first, second, ..] => {
                self.say("gains-two", &[("a", &name), ("first", first), ("second", second)])
            }
        }];
        if let Some(worst) = shares.last().filter(|share| share.advantage < 0.0) {
            sentences.push(self.say("gives-up", &[("first", &describe(worst))]));
        }
        sentences
    }
}
