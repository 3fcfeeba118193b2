//! Compiling the engine to WebAssembly, with its bindings and their types.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};
use wait_timeout::ChildExt;
use wasm_bindgen_cli_support::Bindgen;

use crate::node::npm;
use crate::tools::run;
use crate::{root, target};

const TARGET: &str = "wasm32-unknown-unknown";

/// The page fetches a survivor's model when it needs one, so none is compiled in.
const FLAGS: &str = "-C target-feature=+simd128 --cfg supplied_models";

/// Where its servers cannot be reached, rustup may wait for ever. With another way at hand, it gets
/// only so long.
const RUSTUP_PATIENCE: Duration = Duration::from_secs(20);

const CONDA_PACKAGES: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

pub(crate) fn build() -> Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    if let Some(folder) = separate_toolchain()? {
        cargo = Command::new(folder.join("cargo"));
        cargo.env("RUSTC", folder.join("rustc"));
    }
    // A folder of its own, since another compiler would keep rebuilding what the usual one made.
    let folder = target().join("web");
    cargo.current_dir(root()).env("RUSTFLAGS", FLAGS).env("CARGO_TARGET_DIR", &folder);
    run(cargo.args([
        "build",
        "--locked",
        "--package",
        "balok-web",
        "--profile",
        "web",
        "--target",
        TARGET,
    ]))?;
    Bindgen::new()
        .input_path(folder.join(TARGET).join("web/balok_web.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(root().join("web/generated"))?;
    // In the order of their names, functions that are alike lie together, and compress far better.
    let module = "generated/balok_web_bg.wasm";
    let passes = ["--reorder-functions-by-name", "--strip-debug"];
    run(npm()?.args(["exec", "--", "wasm-opt", module, "-o", module]).args(passes))
}

fn has_target(rustc: &Path) -> bool {
    let printed =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    printed.is_ok_and(|printed| Path::new(String::from_utf8_lossy(&printed.stdout).trim()).is_dir())
}

/// The `bin` folder of another Rust, if the usual one cannot compile to WebAssembly.
fn separate_toolchain() -> Result<Option<PathBuf>> {
    if let Some(prefix) = std::env::var_os("BALOK_WASM_RUST").map(PathBuf::from) {
        if !has_target(&prefix.join("bin/rustc")) {
            bail!(
                "BALOK_WASM_RUST names {}, which has no `bin/rustc` for {TARGET}",
                prefix.display()
            );
        }
        return Ok(Some(prefix.join("bin")));
    }
    let (usual, own) = (Path::new("rustc"), target().join("wasm-rust"));
    if has_target(usual) {
        return Ok(None);
    }
    if !has_target(&own.join("bin/rustc")) {
        let micromamba = which::which("micromamba").ok().filter(|_| cfg!(unix));
        if try_rustup(micromamba.as_ref().map(|_| RUSTUP_PATIENCE)) && has_target(usual) {
            return Ok(None);
        }
        let Some(micromamba) = micromamba else {
            bail!(
                "Rust's {TARGET} target is missing. Run `rustup target add {TARGET}`, or install micromamba, \
                 or set BALOK_WASM_RUST to the folder of a Rust that has it"
            );
        };
        eprintln!("Installing a Rust for {TARGET} from conda-forge, in {}", own.display());
        run(Command::new(micromamba)
            .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
            .arg(&own)
            .args(CONDA_PACKAGES))?;
    }
    Ok(Some(own.join("bin")))
}

fn try_rustup(patience: Option<Duration>) -> bool {
    let Ok(mut rustup) = Command::new("rustup").args(["target", "add", TARGET]).spawn() else {
        return false;
    };
    let status = match patience {
        Some(patience) => rustup.wait_timeout(patience).ok().flatten(),
        None => rustup.wait().ok(),
    };
    let _ = rustup.kill().and_then(|()| rustup.wait());
    status.is_some_and(|status| status.success())
}
