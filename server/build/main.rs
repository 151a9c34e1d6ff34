//! Builds the browser's code and embeds it with the styles, art and catalogues, so that the binary is the whole site.

mod catalogues;
mod styles;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use memchr::memmem;
use sha2::{Digest, Sha256};

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const WASM_PACKAGES: [&str; 2] = ["frontend", "worker"];

/// By name.
type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    env::set_current_dir("..")?;
    let served = out.join("served");
    _ = fs::remove_dir_all(&served);
    let is_release = env::var("PROFILE")? == "release";
    build_wasm(&out, &served, is_release)?;

    let art = read_sources("app/art")?;
    let mut files = read_sources("app/js")?;
    let service_worker = files.remove("offline.js").context("app/js/offline.js")?;
    files.insert("style.css".to_owned(), styles::joined(read_sources("style")?, &art)?);
    files.insert("pages.css".to_owned(), styles::joined(read_sources("style/pages")?, &art)?);
    files.extend(art);
    // Code that says a message holds its id. Unoptimised code holds them all, so it isn't searched.
    let code = read_folder(&served)?;
    let is_used = |id: &str| !is_release || code.values().any(|file| memmem::find(file, id.as_bytes()).is_some());
    for (name, source) in read_sources("words/catalogues")? {
        files.insert(format!("words.{}", name.replace(".ftl", ".json")), catalogues::for_browsers(&source, is_used)?);
    }
    files.iter().try_for_each(|(name, bytes)| fs::write(served.join(name), bytes))?;

    // One hash names all the files, so no page can mix two releases.
    let files = read_folder(&served)?;
    let hash = files.iter().fold(Sha256::new(), |hash, (name, bytes)| hash.chain_update(name).chain_update(bytes));
    let prefix = format!("/assets/{}", hex::encode(&hash.finalize()[..6]));
    println!("cargo::rustc-env=SPIDER_ASSETS={prefix}");
    // It names the release's files, so it changes with each release, which is what makes browsers install it again.
    let release = format!("const RELEASE = {{ prefix: {prefix:?}, files: {:?} }};\n", Vec::from_iter(files.keys()));
    fs::write(out.join("sw.js"), [release.as_bytes(), &service_worker].concat())?;
    Ok(fs::write(out.join("assets.rs"), memory_serve::assets_to_code("", &served, &out, true, |_| {}))?)
}

/// Writes each package's WASM, and the JavaScript that loads it.
fn build_wasm(out: &Path, served: &Path, is_release: bool) -> Result<()> {
    // Its own folder, as cargo holds the lock on ours; beside ours, so that check, clippy and test share it.
    let target = out.ancestors().nth(4).context("no target folder")?.join("browser");
    let (profile, folder) = if is_release { ("wasm", "wasm") } else { ("dev", "debug") };
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--locked", "--target", WASM_TARGET, "--profile", profile, "--target-dir"])
        .arg(&target)
        .args(WASM_PACKAGES.map(|package| format!("--package={package}")))
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    ensure!(status.success(), "the WASM didn't build. Is its target there? `rustup target add {WASM_TARGET}`");

    ["Cargo.toml", "Cargo.lock"].map(Path::new).into_iter().for_each(watch);
    for package in WASM_PACKAGES {
        let wasm = target.join(WASM_TARGET).join(folder).join(format!("{package}.wasm"));
        let dependencies = fs::read_to_string(wasm.with_extension("d"))?.replace("\\ ", "\0");
        let sources = dependencies.split_whitespace().skip(1).map(|path| PathBuf::from(path.replace('\0', " ")));
        // What that build has just generated would look like a change, and start another.
        sources.filter(|path| !path.starts_with(&target)).for_each(|path| watch(&path));
        let is_split = package == "frontend";
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(if is_split { split(&wasm, out, served)? } else { wasm })
            .keep_lld_exports(is_split)
            .demangle(false)
            .web(true)?
            .omit_default_module_path(false)
            .remove_name_section(is_release)
            .remove_producers_section(true)
            .generate(served)?;
    }
    Ok(())
}

/// Moves lazy islands and functions into files of their own, and returns the module that is left.
fn split(wasm: &Path, out: &Path, served: &Path) -> Result<PathBuf> {
    let (input, main) = (fs::read(wasm)?, out.join("frontend.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&input);
    options.output_dir = served;
    options.main_out_path = &main;
    options.main_module = "./frontend.js";
    // The name that Leptos's macros import.
    options.link_name = "./__wasm_split.______________________.js";
    wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?;
    Ok(main)
}

/// Builds again when it changes.
fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", Path::new("..").join(path).display());
}

fn read_sources(folder: &str) -> Result<Files> {
    watch(Path::new(folder));
    read_folder(Path::new(folder))
}

fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            files.insert(entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?);
        }
    }
    Ok(files)
}
