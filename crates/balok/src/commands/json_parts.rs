//! Values that several commands put in their JSON. Every key here is promised to stay.

use balok_bots::Weights;
use balok_core::{Placement, Size};
use serde_json::{Value, json};

pub(super) fn placement(placement: Placement, size: Size) -> Value {
    json!({
        "rotation": placement.rotation().turns(),
        "column": placement.column(),
        "cells": placement.cells(size).map(|cell| [cell.row, cell.column]),
    })
}

pub(super) fn weights(weights: &Weights) -> Value {
    weights.features().map(|feature| (feature.name(), weights.get(feature))).collect()
}
