//! A bot file that is not TOML is refused in the reader's language alone.

use balok_bots::Bot;
use balok_coach::{Language, Narrator};

#[test]
fn each_kind_of_slip_is_named_in_both_languages() {
    for (file, english, indonesian) in [
        ("[weights\nholes = -4", "bracket is not closed", "kurung yang belum ditutup"),
        ("priorities = [\"lines\"", "bracket is not closed", "kurung yang belum ditutup"),
        ("name = \"mine", "do not pair up", "tidak berpasangan"),
        ("priorities = [\"lines\" \"depth\"]", "one comma", "satu koma"),
        ("[weights]\nholes", "name = value", "nama = nilai"),
        ("[weights]\nholes: -4", "name = value", "nama = nilai"),
        ("[weights]\nholes = -04", "no number", "bukan bilangan"),
        ("[weights]]", "does not belong", "tidak semestinya"),
    ] {
        let fault = Bot::from_toml(file, "mine").unwrap_err();
        let say = |language| Narrator::new(language).translate(fault.cause().clone());
        let (said, translated) = (say(Language::English), say(Language::Indonesian));
        assert!(said.contains(english), "{file}: {said}");
        assert!(translated.ends_with(')') && translated.contains(indonesian), "{translated}");
        assert!(!translated.contains("expected"), "{translated}");
    }
}
