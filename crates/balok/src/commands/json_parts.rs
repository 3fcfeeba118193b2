//! Values that several commands put in their JSON. Every key here is promised to stay.

use std::ops::RangeInclusive;

use balok_bots::{Aspect, Bot, DropPlan, Striker};
use balok_core::{Board, Clear, Placement, Rules, Size};
use balok_lab::Contender;
use serde_json::{Value, json};

pub(super) fn placement(placement: Placement, size: Size) -> Value {
    json!({
        "rotation": placement.rotation().turns(),
        "column": placement.column(),
        "cells": placement.cells(size).map(|cell| [cell.row, cell.column]),
    })
}

/// A placement under classic rules, with its piece.
pub(super) fn drop(placement: Placement, size: Size) -> Value {
    let mut object = self::placement(placement, size);
    object["piece"] = json!(placement.piece().letter());
    object
}

pub(super) fn plan(plan: &DropPlan) -> Value {
    plan.moves().iter().map(|&it| drop(it, plan.start().size())).collect()
}

pub(super) fn ends(interval: RangeInclusive<f64>) -> [f64; 2] {
    interval.into_inner().into()
}

pub(super) fn weights(bot: &Bot) -> Value {
    bot.method().criteria().into_iter().map(|it| (it.name(), it.weight())).collect()
}

pub(super) fn aspects(striker: &Striker) -> Value {
    Aspect::ALL.iter().map(|&aspect| (aspect.name(), striker.get(aspect))).collect()
}

/// The rows in view, top first, after any hidden ones that the stack reaches into.
pub(super) fn rows(board: &Board, size: Size) -> Value {
    board.rows().skip(board.size().height() - size.height().max(board.stack_height())).collect()
}

/// Adds what a move achieves under modern rules.
pub(super) fn add_clear(object: &mut Value, clear: Clear, rules: Rules) {
    object["spin"] = clear.spin.name().into();
    object["lines"] = clear.lines.into();
    object["attack"] = rules.attack(clear).into();
    object["back_to_back"] = clear.back_to_back.into();
    object["combo"] = clear.combo.into();
    object["perfect_clear"] = clear.perfect.into();
    if rules.counts_runs() {
        object["chain"] = clear.chain.into();
        object["surge"] = rules.surge(clear.ended_chain).into();
    }
}

pub(super) fn add_budget(object: &mut Value, contender: &Contender) {
    object["think_ms"] = contender.budget().time().map(|time| time.as_millis() as u64).into();
    object["nodes"] = contender.budget().nodes().into();
}
