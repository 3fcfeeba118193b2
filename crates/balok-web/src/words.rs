//! The page's messages, in the reader's language.

use std::cell::RefCell;
use std::rc::Rc;

use balok_coach::{Language, Narrator, Phrasebook};
use balok_core::{Press, Rules};
use wasm_bindgen::prelude::*;

use crate::bridge::{Problem, Result};

pub(crate) struct Words {
    pub(crate) narrator: Narrator,
    phrases: Phrasebook,
}

thread_local! {
    static WORDS: RefCell<Rc<Words>> = RefCell::new(Words::new(Language::English));
}

impl Words {
    fn new(language: Language) -> Rc<Self> {
        let phrases = Phrasebook::new(
            language,
            include_str!("../locales/en.ftl"),
            include_str!("../locales/id.ftl"),
        );
        Rc::new(Self { narrator: Narrator::new(language), phrases })
    }

    pub(crate) fn now() -> Rc<Self> {
        WORDS.with_borrow(Rc::clone)
    }

    pub(crate) fn say(&self, id: &str, values: &[(&str, &dyn ToString)]) -> String {
        self.phrases.say(id, values)
    }

    /// The keys that make a move. A straight drop needs no directions, so it gets none.
    pub(crate) fn keys(&self, rules: Rules, find: impl FnOnce() -> Option<Vec<Press>>) -> String {
        let presses = if rules.drops_only() { None } else { find() };
        self.narrator.presses(&presses.unwrap_or_default())
    }
}

pub(crate) fn problem(id: &str, values: &[(&str, &dyn ToString)]) -> Problem {
    Problem(Words::now().say(id, values))
}

pub(crate) fn bad_link_part(key: &str) -> Problem {
    problem("problem-link-part", &[("key", &key)])
}

#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(code: &str) -> Result<()> {
    WORDS.set(Words::new(code.parse()?));
    Ok(())
}

/// Fills in a message. `names` and `values` go together.
#[wasm_bindgen]
pub fn say(id: &str, names: Vec<String>, values: Vec<String>) -> String {
    let pairs = names.iter().zip(&values).map(|(name, value)| (&name[..], value as &dyn ToString));
    Words::now().say(id, &pairs.collect::<Vec<_>>())
}
