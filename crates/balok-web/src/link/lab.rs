//! The lab's bot in a link: `v=1&size=10x10&bot_file=…`, with the whole text of the file.

use balok_core::Size;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::query::{self, Query};
use crate::bridge::{Result, send};

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct LabLink {
    /// It may have a mistake, since asking for help is one reason to share it.
    file: String,
    #[tsify(optional)]
    size: Option<String>,
}

fn read(text: &str) -> Result<Option<LabLink>> {
    let query = Query::read(text, &["size", "bot_file"])?;
    let size = query.get("size").map(|size| size.parse::<Size>()).transpose()?;
    Ok(query.get("bot_file").map(|file| LabLink { file, size: size.map(|it| it.to_string()) }))
}

#[wasm_bindgen(js_name = writeLabLink)]
pub fn write_lab_link(file: String, size: String) -> String {
    query::write(&[("size", size), ("bot_file", file)])
}

/// A link with no bot file gives nothing.
#[wasm_bindgen(js_name = readLabLink)]
pub fn read_lab_link(query: &str) -> Result<Option<Ts<LabLink>>> {
    read(query)?.map(|link| send(&link)).transpose()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_of_version_1_open() {
        let link = "v=1&size=6x8&bot_file=%5Bweights%5D%0Aholes+=+-4+%23+a%2Bb+%26+c";
        let (file, size) = ("[weights]\nholes = -4 # a+b & c".to_owned(), "6x8".to_owned());
        assert_eq!(write_lab_link(file.clone(), size.clone()), link);
        assert_eq!(read(link), Ok(Some(LabLink { file, size: Some(size) })));
        assert_eq!(read("utm_source=chat"), Ok(None));
    }
}
