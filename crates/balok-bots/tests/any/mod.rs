//! Any board and any bot, for seeded property tests.

use balok_bots::{Bot, Evaluator, Feature, Kernel, Method, Priorities, Priority};
use balok_core::{Board, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub(crate) const FAST_KERNELS: [Kernel; 4] =
    [Kernel::Auto, Kernel::Avx2, Kernel::Sse42, Kernel::Portable];

pub(crate) fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn sizes() -> impl Strategy<Value = Size> {
    let width = prop_oneof![6 => 4..=16_usize, 2 => Just(16), 2 => 17..=32_usize];
    let height =
        prop_oneof![4 => 4..=20_usize, 2 => 15..=17_usize, 2 => 31..=33_usize, 1 => 21..=60_usize];
    (width, height).prop_map(|(width, height)| Size::new(width, height).unwrap())
}

/// Stacks from flat to ragged and from low to the very top, solid or riddled with holes, and
/// often with a deep well, where an I completes four rows.
pub(crate) fn boards() -> impl Strategy<Value = Board> {
    let shape = (0.0..1.1_f64, 0..8_usize, 0..4_usize, prop::option::of((0..32_usize, 0..60_u32)));
    (sizes(), shape, any::<[[u64; 4]; 32]>()).prop_map(
        |(size, (level, spread, holes, well), noise)| {
            let columns = noise.into_iter().enumerate().map(|(x, [rise, a, b, c])| {
                let height = (level * size.height() as f64) as usize
                    + rise as usize % (1 + spread * spread / 2);
                let column =
                    ((1 << height.min(60)) - 1) & ![0, a & b & c & rise, a & b & c, a][holes];
                match well {
                    Some((at, floor)) if at % size.width() == x => {
                        column & ((1 << (floor / 4)) - 1)
                    }
                    _ => column,
                }
            });
            Board::from_columns(size, columns)
        },
    )
}

pub(crate) fn methods() -> impl Strategy<Value = Method> {
    let names: Vec<&str> = Bot::built_in_names().collect();
    let built_in =
        prop::sample::select(names).prop_map(|name| Bot::built_in(name).unwrap().method().clone());
    let priorities =
        prop::sample::subsequence(Priority::ALL, 1..=Priority::ALL.len()).prop_shuffle().prop_map(
            |order| Method::Evaluator(Evaluator::of_priorities(&Priorities::new(&order).unwrap())),
        );
    let weight = prop_oneof![Just(0.0), (-3..=3).prop_map(f64::from), -10.0..10.0, -0.01..0.01];
    let scale = prop::sample::select(&[1e-3, 1.0, 1.0, 1e5]);
    let weights = (prop::collection::vec(weight, Feature::ALL.len()), scale, 0..4).prop_map(
        |(values, scale, kind)| {
            let mut weights = Vec::new();
            for (&feature, value) in Feature::ALL.iter().zip(values) {
                // Half have the signs that the narrow kernel can bound.
                let value = match feature {
                    _ if kind < 2 => value,
                    Feature::Lines | Feature::ErodedCells | Feature::Holes | Feature::Diversity => {
                        value
                    }
                    Feature::LandingHeight
                    | Feature::RowTransitions
                    | Feature::ColumnTransitions
                    | Feature::Wells
                    | Feature::HoleDepth
                    | Feature::RowsWithHoles => -f64::abs(value),
                    _ => 0.0,
                };
                weights.push((feature, value * scale));
            }
            Method::Evaluator(Evaluator::of_weights(weights).unwrap())
        },
    );
    prop_oneof![2 => built_in, 1 => priorities, 2 => weights, 2 => formulas(), 1 => nested_formulas()]
}

/// Any operator on any values, some whole and small and some not, weighted or in order.
fn formulas() -> impl Strategy<Value = Method> {
    use prop::sample::select;
    let operator = || select(&["+", "-", "*", "*", "/", "//", "<", "<=", ">", ">=", "==", "!="]);
    let feature = || select(Feature::ALL).prop_map(|it| it.name().to_owned());
    let number = || prop_oneof![2 => feature(), 2 => (-3..9_i32).prop_map(|it| it.to_string()), 1 => select(&["0.5", "900"]).prop_map(String::from)];
    let list = || {
        select(&[
            "heights",
            "column_holes",
            "steps",
            "fills",
            "heights[::-2]",
            "steps[1:]",
            "fills[-3:]",
        ])
    };
    let fold = (select(&["sum", "min", "max"]), list(), operator(), number(), any::<bool>())
        .prop_map(|(fold, list, operator, number, with_itself)| match with_itself {
            true => format!("{fold}(abs({list}) {operator} {list})"),
            false => format!("{fold}({list} {operator} {number})"),
        });
    let second = (list(), operator(), number())
        .prop_map(|(list, operator, number)| format!("max(a, {list}[-1]) {operator} {number}"));
    (fold, second, feature(), any::<[bool; 2]>(), -2.0..2.0_f64).prop_map(
        |(a, b, feature, [is_weighted, is_before], weight)| {
            let measure = if is_before { "measure = 'before_clearing'" } else { "" };
            let aims = match is_weighted {
                true => format!("weights = {{ a = {weight:?}, b = 0.3, {feature} = -1 }}"),
                false => format!("priorities = ['less b', 'more a', 'less {feature}']"),
            };
            let file = format!("{measure}\n{aims}\n[features]\na = '{a}'\nb = '{b}'");
            Bot::from_toml(&file, "any").unwrap().method().clone()
        },
    )
}

/// Lists that are shifted, reversed and combined, of which a kernel works out again only what a piece changes.
fn nested_formulas() -> impl Strategy<Value = Method> {
    use prop::sample::select;
    let operator = || select(&["+", "-", "*", "/", "<", ">=", "=="]);
    let number = || {
        select(&["2", "0", "0.3", "300", "holes", "landing_height", "heights[1]", "max(heights)"])
    };
    let items = ["steps", "steps[::-1]", "heights[1:]", "heights[:-1]", "column_holes[1:]"];
    let list = select(items.to_vec()).prop_map(String::from).prop_recursive(3, 6, 2, move |list| {
        prop_oneof![
            (list.clone(), operator(), list.clone())
                .prop_map(|(a, it, b)| format!("({a} {it} {b})")),
            (list.clone(), operator(), number()).prop_map(|(a, it, b)| format!("({a} {it} {b})")),
            (list.clone(), number()).prop_map(|(a, b)| format!("min({b}, abs({a}))")),
            list.prop_map(|it| format!("{it}[::-1]")),
        ]
    });
    let value = (
        list,
        select(&["sum(@)", "sum(@)", "min(@)", "max(@)", "@[1]", "sum(@[1:2])", "sum(@) / 7"]),
    )
        .prop_map(|(list, around)| around.replace('@', &list));
    ([value.clone(), value], any::<bool>()).prop_map(|([a, b], is_weighted)| {
        let aims = match is_weighted {
            true => "weights = { a = -1, b = 0.25, holes = -2 }",
            false => "priorities = ['less a', 'more b']",
        };
        let file = format!("{aims}\n[features]\na = '{a}'\nb = '{b}'");
        Bot::from_toml(&file, "any").unwrap().method().clone()
    })
}
