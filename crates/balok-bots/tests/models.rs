//! Model files, and the models that come with Balok.

use balok_bots::{Bot, Engine, Kernel, Method, Model, ModelError, Survivor};
use balok_core::{Board, Piece, Randomizer, Size};

const SAMPLE: &[u8] = include_bytes!("samples/model-v1.model");

fn top_outs(bot: &Bot, size: &str, pieces: usize) -> usize {
    let engine = Engine::new(bot, size.parse().unwrap(), Kernel::Auto);
    let mut board = Board::empty(engine.size());
    let mut ends = |piece: &Piece| {
        let has_ended = engine.play(&mut board, &[*piece]).topped_out;
        board = if has_ended { Board::empty(engine.size()) } else { board };
        has_ended
    };
    Randomizer::uniform(11, 0).take(pieces).filter(&mut ends).count()
}

#[test]
fn version_1_opens_and_means_what_it_meant() {
    let model = Model::from_bytes(SAMPLE).unwrap();
    assert_eq!(model.size().to_string(), "6x6");
    assert_eq!(Model::from_bytes(&model.to_bytes()).as_ref(), Ok(&model));
    // Any change to the inputs or the arithmetic would change this.
    let board = Board::from_columns(model.size(), [0b101, 0b11, 0b1, 0, 0b110, 0b1]);
    let decision =
        Bot::new("sample", Method::Survivor(Survivor::new(model))).decide(&board, Piece::I);
    assert_eq!((decision.candidates()[0].risk.unwrap().ln() * 4096.0).round(), -15078.0);
}

#[test]
fn version_2_opens_and_means_what_it_meant() {
    let file =
        miniz_oxide::inflate::decompress_to_vec_zlib(include_bytes!("samples/model-v2.model.zlib"))
            .unwrap();
    let model = Model::from_bytes(&file).unwrap();
    assert!(model.to_bytes() == file);
    let board = Board::from_columns(model.size(), [0b1, 0b11, 0b1, 0]);
    let decision =
        Bot::new("sample", Method::Survivor(Survivor::new(model))).decide(&board, Piece::T);
    assert_eq!((decision.candidates()[0].risk.unwrap().ln() * 4096.0).round(), -11809.0);
}

#[test]
fn a_bad_model_says_why() {
    let edited = |at: usize, bytes: &[u8], is_resealed: bool| {
        let mut file = SAMPLE.to_vec();
        file[at..at + bytes.len()].copy_from_slice(bytes);
        let end = file.len() - 4;
        if is_resealed {
            let checksum = crc32fast::hash(&file[..end]);
            file[end..].copy_from_slice(&checksum.to_le_bytes());
        }
        Model::from_bytes(&file).unwrap_err().to_string()
    };
    assert!(edited(5000, &[0xaa; 4], false).contains("checksum"));
    assert!(edited(12, &[3], false).contains("newer Balok"));
    assert!(edited(16, &[7], true).contains("length"));
    assert!(edited(24, &f32::NAN.to_le_bytes(), true).contains("not a finite number"));
    assert!((0..400).all(|length| Model::from_bytes(&SAMPLE[..length]).is_err()));
    assert_eq!(Model::from_bytes(b"version = 1"), Err(ModelError::Foreign));
}

#[test]
fn the_survivor_picks_a_model_of_the_width() {
    let bot = Bot::built_in("survivor").unwrap();
    let Method::Survivor(survivor) = bot.method() else { panic!("{bot:?}") };
    let model = |size: &str| {
        survivor.model_size_for(size.parse::<Size>().unwrap()).map(|size| size.to_string())
    };
    let found = ["10x10", "10x12", "10x13", "10x60", "15x20", "15x4", "12x20"]
        .map(|size| model(size).unwrap_or_default());
    assert_eq!(found, ["10x10", "10x10", "10x20", "10x20", "15x20", "15x20", ""]);
}

#[test]
fn the_survivor_outlasts_the_best_published_weights() {
    let [survivor, published] =
        ["survivor", "rv-ce"].map(|name| top_outs(&Bot::built_in(name).unwrap(), "10x10", 600_000));
    assert!(published > 30 && survivor * 10 < published, "{survivor} against {published}");
}
