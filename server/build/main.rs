//! Builds the browser's code and embeds it with the styles and art, so that the binary is the whole site.

mod minify;

use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

const WASM_TARGET: &str = "wasm32-unknown-unknown";

struct Build {
    root: PathBuf,
    out: PathBuf,
    is_release: bool,
}

fn main() -> Result<()> {
    let build = Build {
        root: Path::new(&env::var("CARGO_MANIFEST_DIR")?).parent().context("no workspace folder")?.to_owned(),
        out: env::var("OUT_DIR")?.into(),
        is_release: env::var("PROFILE")? == "release",
    };
    watch(&build.root.join("Cargo.toml"));
    watch(&build.root.join("Cargo.lock"));

    let mut assets = build.wasm_module("frontend", Some("table"), "wasm")?;
    assets.extend(build.wasm_module("frontend", Some("pages"), "wasm")?);
    assets.extend(build.wasm_module("worker", None, "wasm-fast")?);
    for (name, source) in build.files_in("app/js")? {
        let source = String::from_utf8(source)?;
        if name == "words.js" {
            assets.extend(build.catalogues(&source)?);
        } else {
            assets.push((name.clone(), minify::js(&source).with_context(|| format!("app/js/{name}"))?));
        }
    }
    assets.extend(build.files_in("app/art/served")?);
    assets.push(("style.css".to_owned(), build.style_sheet("style")?));
    assets.push(("pages.css".to_owned(), build.style_sheet("style/pages")?));
    build.embed(&assets)
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

impl Build {
    /// A package's WASM and the JavaScript that loads it, named after the feature if there is one.
    fn wasm_module(
        &self,
        package: &str,
        feature: Option<&str>,
        release_profile: &str,
    ) -> Result<Vec<(String, Vec<u8>)>> {
        // Its own folder, as cargo holds the lock on ours; beside ours, so that check, clippy and test share it.
        let target = self.out.ancestors().nth(4).context("no target folder")?.join("browser");
        let (profile, folder) = if self.is_release { (release_profile, release_profile) } else { ("dev", "debug") };
        let status = Command::new(env::var("CARGO")?)
            .args(["build", "--locked", "--package", package, "--target", WASM_TARGET, "--profile", profile])
            .args(feature.map(|feature| format!("--features={feature}")))
            .arg("--target-dir")
            .arg(&target)
            .current_dir(&self.root)
            .env_remove("CARGO_ENCODED_RUSTFLAGS")
            .env_remove("RUSTC_WORKSPACE_WRAPPER")
            .status()?;
        ensure!(status.success(), "{package} didn't build. Is the target there? `rustup target add {WASM_TARGET}`");

        let wasm = target.join(WASM_TARGET).join(folder).join(format!("{package}.wasm"));
        let dependencies = fs::read_to_string(wasm.with_extension("d"))?.replace("\\ ", "\0");
        let sources = dependencies.split_whitespace().skip(1).map(|path| PathBuf::from(path.replace('\0', " ")));
        // What that build has just generated would look like a change, and start another.
        sources.filter(|path| !path.starts_with(&target)).for_each(|path| watch(&path));

        let name = feature.unwrap_or(package);
        wasm_bindgen_cli_support::Bindgen::new()
            .out_name(name)
            .input_path(wasm)
            .web(true)?
            .omit_default_module_path(false)
            .remove_producers_section(true)
            .generate(&self.out)?;
        let (wasm_name, glue_name) = (format!("{name}_bg.wasm"), format!("{name}.js"));
        let (wasm, glue) = (fs::read(self.out.join(&wasm_name))?, fs::read_to_string(self.out.join(&glue_name))?);
        let (wasm, glue) = minify::module(&wasm, &glue, name == "pages", self.is_release)?;
        Ok(vec![(wasm_name, wasm), (glue_name, glue)])
    }

    /// The script that words messages, once for each language and module, with those messages in it.
    fn catalogues(&self, script: &str) -> Result<Vec<(String, Vec<u8>)>> {
        let with_script = |(name, messages): (String, Vec<u8>)| {
            let (language, messages) = (name.split('.').next().unwrap_or_default(), String::from_utf8(messages)?);
            let source = format!("const CATALOGUE = {{ language: {language:?}, messages: {messages} }};\n{script}");
            Ok((format!("words.{name}.js"), minify::js(&source)?))
        };
        self.files_in(&env::var("DEP_WORDS_BROWSER")?)?.into_iter().map(with_script).collect()
    }

    /// A folder's sheets as one. The cards' indexes, pips and back go inside it, so that no card is ever painted blank.
    fn style_sheet(&self, folder: &str) -> Result<Vec<u8>> {
        let mut sheets = String::from_utf8(self.files_in(folder)?.into_iter().flat_map(|(_, css)| css).collect())?;
        for picture in ["app/art/faces.svg", "app/art/back.svg"] {
            let path = self.root.join(picture);
            watch(&path);
            let svg = fs::read_to_string(path)?.replace(['\r', '\n'], "").replace('"', "'").replace('#', "%23");
            sheets = sheets.replace(&format!("../{picture}"), &format!("data:image/svg+xml,{svg}"));
        }
        minify::css(&sheets)
    }

    /// In name order.
    fn files_in(&self, folder: &str) -> Result<Vec<(String, Vec<u8>)>> {
        let folder = self.root.join(folder);
        watch(&folder);
        let mut files = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if entry.file_type()?.is_file() {
                files.push((entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?));
            }
        }
        files.sort();
        Ok(files)
    }

    /// Writes the table that `src/assets.rs` includes. One hash names all the files, so no page can mix two releases.
    fn embed(&self, assets: &[(String, Vec<u8>)]) -> Result<()> {
        let hash = assets.iter().fold(Sha256::new(), |hash, (name, bytes)| hash.chain_update(name).chain_update(bytes));
        let mut code = format!("pub const PREFIX: &str = \"/assets/{}\";\n", hex::encode(&hash.finalize()[..6]));
        code += "static ASSETS: &[Asset] = &[\n";
        for (name, bytes) in assets {
            write!(code, "Asset {{ name: {name:?}, encodings: &[")?;
            for (encoding, bytes) in self.encodings(name, bytes)? {
                let path = self.out.join(format!("{name}.{encoding}"));
                fs::write(&path, bytes)?;
                write!(code, "({encoding:?}, include_bytes!({path:?})), ")?;
            }
            code += "] },\n";
        }
        Ok(fs::write(self.out.join("assets.rs"), code + "];\n")?)
    }

    /// Smallest first.
    fn encodings(&self, name: &str, bytes: &[u8]) -> Result<Vec<(&'static str, Vec<u8>)>> {
        let mut encodings = Vec::new();
        let is_compressed = name.ends_with(".png") || name.ends_with(".jpg");
        // Compressing a debug build's WASM would add many seconds to each build.
        if !is_compressed && (self.is_release || !name.ends_with(".wasm")) {
            let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 22);
            brotli.write_all(bytes)?;
            let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
            gzip.write_all(bytes)?;
            encodings = vec![("br", brotli.into_inner()), ("gzip", gzip.finish()?)];
        }
        encodings.push(("identity", bytes.to_vec()));
        Ok(encodings)
    }
}
