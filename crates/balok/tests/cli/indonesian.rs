//! What an Indonesian reader gets: faults in their language, and numbers as they write them.

use crate::support::{BOARD, Home};

#[test]
fn faults_in_boards_and_bot_files_are_translated() {
    let home = Home::new();
    home.write("papan.txt", "#...\n##?#\n");
    home.write("bot.toml", "[features]\nkasar = \"sum(step)\"\n[weights]\nkasar = -1");
    for (arguments, cause) in [
        (
            "explain papan.txt --piece T",
            "papan.txt: baris 2, karakter ke-3: tanda `?` tidak dikenal",
        ),
        ("explain hilang.txt --piece T", "berkasnya tidak ada"),
        ("explain v115@KhA8Fe --piece T", "fumen terpotong di bagian papan"),
        ("explain --piece T --bot bot.toml", "`steps`?\n    2 | kasar"),
    ] {
        let error = home.fails(2, &format!("{arguments} --lang id"));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_list_of_bots_and_a_printed_one_are_translated() {
    let home = Home::new();
    let (english, indonesian) = (home.text("bots"), home.text("bots --lang id"));
    let same: Vec<_> =
        indonesian.lines().filter(|it| !it.is_empty() && english.contains(it)).collect();
    assert!(
        same.iter().all(|line| line.starts_with("el-tetris") || line.starts_with("rv-ce")),
        "{same:?}"
    );
    home.write("botku.toml", home.text("bots priority --lang id"));
    assert!(home.read("botku.toml").contains("# Yang terpenting"));
    assert_eq!(home.json("bots botku.toml")["bots"][0]["priorities"][3], "depth");
}

#[test]
fn no_number_has_a_decimal_point() {
    let home = Home::new();
    home.write("papan.txt", BOARD);
    for arguments in [
        "explain papan.txt --piece T --bot dt10 --all",
        "explain papan.txt --piece T --bot lee --next I",
        "explain papan.txt --piece T --bot survivor",
        "explain papan.txt --piece T --next SZOIL --rules modern --nodes 3000",
        "simulate --size 6x6 --bot priority --bot dt10",
        "simulate --size 4x5 --bot dt10 --estimate --work 2e5",
        "solve --size 4x4 --bot dt10",
        "match dt20 dt10 --games 2 --max-pieces 20",
    ] {
        let text = home.text(&format!("{arguments} --lang id"));
        let numbers = || text.split(|c: char| !c.is_ascii_digit() && !".,".contains(c));
        let numbers = || numbers().map(|it| it.trim_matches(['.', ',']));
        let marks_thousands = |it: &str| {
            let whole = it.split(',').next().unwrap();
            !whole.starts_with("0.") && whole.split('.').skip(1).all(|group| group.len() == 3)
        };
        assert!(numbers().any(|it| it.contains(',')) && numbers().all(marks_thousands), "{text}");
    }
}
