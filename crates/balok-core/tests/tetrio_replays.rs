//! Reading TETR.IO's replays. All but the last test use files of our own making.

use balok_core::{Input, Mode, Piece, Replay, TetrioFile};
use serde_json::{Value, json};

/// Season 2, with half turns, all-spins and garbage. `striker` pressed the keys.
const MATCH: &str = include_str!("cases/tetrio/match.ttrm");

/// Three rounds that begin as that match does, and end in bare hard drops.
const LOSSES: &str = include_str!("cases/tetrio/losses.ttrm");

/// Its first bag is OZTLSIJ.
const SEED: u64 = 1_366_895_827;

fn merged(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

/// A single game. Each key is its name, and the frames in which it goes down and up.
fn single(
    options: Value,
    handling: Value,
    keys: &[(&str, u32, u32)],
    others: &[Value],
    pieces: u64,
) -> String {
    let key = |kind, key: &str, frame| json!({ "frame": frame, "type": kind, "data": { "key": key, "subframe": 0 } });
    let presses = keys
        .iter()
        .flat_map(|&(name, down, up)| [key("keydown", name, down), key("keyup", name, up)]);
    let mut events: Vec<Value> = presses.chain(others.iter().cloned()).collect();
    events.sort_by_key(|event| event["frame"].as_u64());
    let handling = merged(json!({ "das": 10, "arr": 2, "sdf": 20 }), handling);
    let options = merged(json!({ "version": 19, "seed": SEED, "handling": handling }), options);
    let results = json!({ "stats": { "piecesplaced": pieces, "lines": 0 } });
    json!({ "users": [{ "username": "ani" }], "replay": { "events": events, "options": options, "results": results } }).to_string()
}

fn replay(text: &str) -> Replay {
    TetrioFile::read(text).unwrap().rounds()[0][0].replay().unwrap().clone()
}

fn fault(text: &str) -> String {
    let file = TetrioFile::read(text);
    file.and_then(|file| file.rounds()[0][0].replay().map(drop)).unwrap_err().to_string()
}

fn end(frame: u32) -> Value {
    json!({ "frame": frame, "type": "end", "data": {} })
}

fn garbage(kind: &str, frame: u32, rows: u32, seen: u32) -> Value {
    let attack =
        json!({ "type": "garbage", "gameid": 2, "iid": rows, "ackiid": seen, "amt": rows });
    json!({ "frame": frame, "type": "ige", "data": { "type": kind, "data": attack } })
}

fn changed_match(change: impl FnOnce(&mut Value)) -> String {
    let mut file: Value = serde_json::from_str(MATCH).unwrap();
    change(&mut file["replay"]["rounds"][0][0]["replay"]);
    file.to_string()
}

#[test]
fn a_match_comes_out_at_its_totals_and_is_stored_whole() {
    let file = TetrioFile::read(MATCH).unwrap();
    let games = || file.rounds().iter().flatten();
    let listed: Vec<_> = games()
        .map(|it| (it.player(), it.totals().pieces, it.totals().attack, it.has_won()))
        .collect();
    assert_eq!(
        listed,
        [
            ("ani", 60, Some(52), true),
            ("budi", 14, Some(4), false),
            ("budi", 8, Some(0), true),
            ("ani", 6, Some(0), false)
        ]
    );
    for replay in games().map(|game| game.replay().unwrap()) {
        assert_eq!(replay.game().rules().to_string(), "tetrio");
        assert_eq!(Replay::from_json(&replay.to_json()).as_ref(), Ok(replay));
    }
}

#[test]
fn a_held_key_shifts_at_the_players_own_rate() {
    let column = |handling, up| {
        let keys = [("moveLeft", 0, up), ("hardDrop", 30, 31)];
        replay(&single(json!({}), handling, &keys, &[], 1)).moves()[0].lock.placement.column()
    };
    assert_eq!([9, 10, 11, 12, 14].map(|up| column(json!({}), up)), [3, 2, 2, 1, 0]);
    assert_eq!([4, 5].map(|up| column(json!({ "das": 5, "arr": 0 }), up)), [3, 0]);
}

#[test]
fn a_piece_locks_by_itself_and_a_hard_drop_just_after_does_nothing() {
    let keys = [("softDrop", 0, 1), ("hardDrop", 33, 34)];
    let played = |safelock, pieces| {
        replay(&single(
            json!({}),
            json!({ "sdf": 41, "safelock": safelock }),
            &keys,
            &[end(40)],
            pieces,
        ))
    };
    assert_eq!(played(true, 1).moves()[0].time * 60 / 1000, 30);
    assert_eq!(played(false, 2).moves()[1].time * 60 / 1000, 33);
}

#[test]
fn garbage_rises_twenty_frames_after_it_is_confirmed() {
    let height = |frame| {
        let attack = [garbage("interaction", 5, 3, 0), garbage("interaction_confirm", 10, 3, 0)];
        let text = single(json!({}), json!({}), &[("hardDrop", frame, frame + 1)], &attack, 1);
        replay(&text).game().board().stack_height()
    };
    assert_eq!([29, 30].map(height), [2, 5]);
}

#[test]
fn attacks_that_cross_on_their_way_cancel() {
    let incoming = |seen| {
        let text = changed_match(|game| {
            let events = game["events"].as_array_mut().unwrap();
            let last = events.pop().unwrap()["frame"].as_u64().unwrap() as u32;
            events.push(garbage("interaction", last, 9, seen));
        });
        replay(&text).game().pending_garbage()
    };
    assert_eq!([incoming(99), incoming(0)], [9, 0]);
}

#[test]
fn attacks_grow_after_the_margin() {
    let text = changed_match(|game| game["options"]["garbagemargin"] = 0.into());
    let game = &TetrioFile::read(&text).unwrap().rounds()[0][0].clone();
    assert!(game.totals().attack > Some(52) && game.replay().is_err());
}

#[test]
fn a_sprint_is_a_sprint_and_may_begin_with_no_awkward_piece() {
    let options = json!({ "objective_type": "lines", "objective_count": 40, "no_szo": true });
    let replay = replay(&single(options, json!({}), &[], &[end(1)], 0));
    let first: Vec<Piece> = replay.start().upcoming().take(7).collect();
    assert_eq!(
        (replay.game().rules().mode(), &*Piece::letters(&first)),
        (Some(Mode::Sprint), "TLSIJOZ")
    );
}

#[test]
fn playing_on_meets_the_garbage_that_came_even_after_an_undo() {
    let imported = replay(MATCH);
    let mut replay = imported.clone();
    replay.rewind(10);
    assert_eq!((replay.moves(), replay.game().pending_garbage()), (&imported.moves()[..10], 0));
    for kept in [10, 9] {
        replay.rewind(kept);
        while replay.game().pending_garbage() == 0 {
            replay.advance(1);
        }
        let came = imported.moves()[9].time..imported.moves()[10].time;
        assert!(came.contains(&replay.game().time()) && replay.game().pending_garbage() == 2);
        replay.advance(500);
        replay.input(Input::Drop);
    }
    // Its own clock runs now, so the game comes to an end.
    while replay.advance(60_000).is_some() {}
    assert!(replay.game().is_topped_out());
    let sample = include_str!("samples/replay-v4-imported.json");
    assert_eq!((Replay::from_json(sample).unwrap(), &*replay.to_json()), (replay.clone(), sample));

    let older = Replay::from_json(include_str!("samples/replay-v3-imported.json")).unwrap();
    let locks = |replay: &Replay| replay.moves().iter().map(|it| it.lock).collect::<Vec<_>>();
    assert_eq!((locks(&older), older.game().rules()), (locks(&replay), replay.game().rules()));
}

#[test]
fn a_move_knows_the_garbage_that_was_announced_while_its_piece_was_in_play() {
    let attack = [garbage("interaction", 5, 3, 0), garbage("interaction_confirm", 10, 3, 0)];
    let keys = [("hardDrop", 12, 13), ("hardDrop", 40, 41)];
    let replay = replay(&single(json!({}), json!({}), &keys, &attack, 2));
    let seen =
        replay.moves().iter().map(|it| (it.position.incoming(), it.announced, it.lock.risen));
    assert_eq!(Vec::from_iter(seen), [(3, 3, 0), (3, 0, 3)]);
}

#[test]
fn a_position_counts_attack_as_its_game_does() {
    let text = changed_match(|game| game["options"]["garbagemargin"] = 0.into());
    let attack = TetrioFile::read(&text).unwrap().rounds()[0][0].totals().attack;
    let replay =
        replay(&text.replace(r#""attack":52"#, &format!(r#""attack":{}"#, attack.unwrap())));
    assert!(replay.moves().iter().all(|it| it.position.attack(it.lock.clear) == it.lock.attack));
    assert!(
        replay.moves().iter().any(|it| it.position.rules().attack(it.lock.clear) < it.lock.attack)
    );
}

#[test]
fn a_rerun_of_the_players_own_moves_meets_the_same_boards_and_the_same_end() {
    let file = TetrioFile::read(LOSSES).unwrap();
    let lost = file.rounds()[1][0].replay().unwrap();
    assert!(lost.game().is_topped_out() && lost.moves().iter().any(|it| it.lock.risen > 0));
    for from in 0..lost.moves().len() {
        let mut moves = lost.moves()[from..].iter();
        let survives = lost.rerun(from).unwrap().survives(|position| {
            let played = moves.next().expect("the game is over by then");
            let seen = |it: &balok_core::Position| (*it.board(), it.incoming());
            assert_eq!(seen(position), seen(&played.position));
            Some(played.lock.landing())
        });
        assert!(!survives && moves.next().is_none());
    }
    assert!(lost.rerun(lost.moves().len()).is_none());
}

#[test]
fn a_damaged_game_costs_only_itself() {
    for damage in [json!(7), Value::Null, json!({ "events": "none" })] {
        let file = TetrioFile::read(&changed_match(|game| *game = damage)).unwrap();
        let games = file.rounds().iter().flatten().map(|it| (it.player(), it.replay().is_ok()));
        let whole = [("ani", false), ("budi", true), ("budi", true), ("ani", true)];
        assert_eq!(Vec::from_iter(games), whole);
    }
}

#[test]
fn a_stored_game_keeps_the_points_that_it_was_played_for() {
    let sample = include_str!("samples/replay-v3-perfect-clear.json");
    let stored = Replay::from_json(sample).unwrap();
    assert_eq!(stored.game().score(), 42 + 100 + 800);
    assert_eq!(Replay::from_json(&stored.to_json()).as_ref(), Ok(&stored));
    let today = sample.replace(r#""version":3"#, r#""version":4"#);
    assert!(Replay::from_json(&today).is_err());
    assert_eq!(Replay::from_json(&today.replace("942", "3642")).unwrap().game().score(), 3642);
}

#[test]
fn finesse_is_counted_as_tetrio_counts_it() {
    let faults = |keys: &[(&str, u32, u32)], pieces| {
        let text = single(json!({ "allow180": true, "seed": 11 }), json!({}), keys, &[], pieces);
        replay(&text).moves().iter().map(|it| it.finesse_faults().unwrap()).collect::<Vec<_>>()
    };
    let waste = |at| {
        [("moveLeft", at, at + 1), ("moveRight", at + 2, at + 3), ("hardDrop", at + 4, at + 5)]
    };
    let with_soft_drop_until =
        |up| faults(&[&waste(5)[..], &waste(20), &[("softDrop", 1, up)]].concat(), 2);
    assert_eq!([3, 15, 40].map(with_soft_drop_until), [[0, 2], [2, 0], [2, 2]]);
    assert_eq!(faults(&[&waste(10)[..], &[("softDrop", 1, 2), ("hold", 4, 5)]].concat(), 1), [2]);
    assert_eq!(faults(&[("rotate180", 1, 2), ("rotate180", 3, 4), ("hardDrop", 5, 6)], 1), [4]);
}

#[test]
fn a_fall_scores_only_when_the_player_makes_it() {
    let score = |keys: &[(&str, u32, u32)]| {
        replay(&single(json!({ "g": 0.6 }), json!({}), keys, &[end(75)], 1)).game().score()
    };
    assert_eq!([score(&[]), score(&[("softDrop", 0, 20)])], [0, 21]);
    let cut_off = single(json!({}), json!({}), &[("softDrop", 0, 99)], &[end(3)], 0);
    assert_eq!(replay(&cut_off).game().score(), 3, "a row a frame, until the round is over");
}

#[test]
fn a_game_that_cannot_be_followed_is_refused_with_the_cause() {
    let with = |option: &str, value: Value| changed_match(|game| game["options"][option] = value);
    for (text, cause) in [
        (with("version", 20.into()), "has version 20, and Balok reads version 19"),
        (with("kickset", "ARS".into()), "`kickset` set to `ARS`"),
        (with("spinbonuses", "stupid".into()), "`spinbonuses` set to `stupid`"),
        (with("boardheight", 50.into()), "`boardheight` set to `50`"),
        (with("g", (-1).into()), "`g` set to `-1`"),
        (with("bagtype", "\x1b[2J".into()), "set to `\u{fffd}[2J`"),
        (with("seed", 1.into()), "records pieces 60, lines 26, attack 52"),
        (
            changed_match(|game| {
                (game["options"]["wind"], game["results"]["stats"]["lines"]) = (3.into(), 27.into())
            }),
            "does not follow its `wind`",
        ),
        (changed_match(|game| game["events"][5]["frame"] = 0.into()), "frame 0 is out of order"),
        (changed_match(|game| game["events"] = json!([end(u32::MAX)])), "24 hours"),
        (changed_match(|game| game["results"] = Value::Null), "has no `results`"),
        (MATCH[..MATCH.len() / 2].into(), "cut short"),
        (r#"{"data":{},"endcontext":{}}"#.into(), "an older version"),
        (r#"{"name":"balok"}"#.into(), "not a TETR.IO replay"),
        (" ".repeat(TetrioFile::LIMIT + 1), "larger than 32 MB"),
    ] {
        assert!(fault(&text).contains(cause), "{cause}: {}", fault(&text));
    }
    assert_eq!(replay(&with("new_sound", true.into())), replay(MATCH));
}

/// Real matches are other people's files, so they are not kept here.
#[test]
#[ignore = "it needs BALOK_TETRIO_REPLAYS, a folder of .ttrm and .ttr files"]
fn real_games_come_out_at_their_totals() {
    let folder = std::env::var_os("BALOK_TETRIO_REPLAYS").expect("BALOK_TETRIO_REPLAYS is set");
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let (mut games, mut differing) = (0, Vec::new());
    for path in paths.filter(|path| path.to_string_lossy().contains(".ttr")) {
        let mut bytes = std::fs::read(&path).unwrap();
        if path.extension().is_some_and(|ending| ending == "gz") {
            bytes =
                std::process::Command::new("gzip").arg("-dc").arg(&path).output().unwrap().stdout;
        }
        let text = String::from_utf8(bytes).unwrap();
        let file = match TetrioFile::read(&text) {
            Err(cause) if cause.to_string().ends_with("which Balok cannot play by") => {
                println!("{path:?}: {cause}");
                continue;
            }
            read => read.unwrap_or_else(|it| panic!("{path:?}: {it}")),
        };
        let json: Value = serde_json::from_str(&text).unwrap();
        for (round, players) in file.rounds().iter().enumerate() {
            for (player, game) in players.iter().enumerate() {
                let replay = game.replay().unwrap_or_else(|it| panic!("{path:?}: {it}"));
                assert_eq!(Replay::from_json(&replay.to_json()).as_ref(), Ok(replay));
                games += 1;
                let stats = &json["replay"]["rounds"][round][player]["replay"]["results"]["stats"];
                let recorded = json!({ "finesse": stats["finesse"], "score": stats["score"] });
                let own = finesse_and_score(replay);
                if !stats.is_null() && own != recorded {
                    differing.push(format!("{path:?}, round {}: {own}, not {recorded}", round + 1));
                }
            }
        }
    }
    assert!(games > 0, "the folder has no replay");
    assert!(differing.is_empty(), "{} of {games}:\n{}", differing.len(), differing.join("\n"));
    println!("{games} games agree");
}

fn finesse_and_score(replay: &Replay) -> Value {
    let runs = replay.moves().split(|played| played.finesse_faults() != Some(0));
    let runs: Vec<usize> = runs.map(<[_]>::len).collect();
    let finesse = json!({
        "faults": replay.finesse_faults(),
        "perfectpieces": runs.iter().sum::<usize>(),
        "combo": runs.last(),
    });
    json!({ "finesse": finesse, "score": replay.game().score() })
}
