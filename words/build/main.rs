//! Reads the catalogues. From the English it makes a type for each message, so that the compiler knows its arguments.
//! From each it makes the parts that the browser's modules load. A catalogue that lacks anything fails the build.

mod catalogue;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use catalogue::Catalogue;

const FIRST: &str = "en";

/// A message's group is the first word of its id.
const OF_EVERY_MODULE: &[&str] = &["noun", "refusal", "deal"];
const OF_A_TABLE: &[&str] = &["label", "table", "coach", "speech", "saving"];
/// The groups that each WASM module can say. The server says the rest.
const MODULES: [(&str, &[&[&str]]); 3] = [
    ("table", &[OF_EVERY_MODULE, OF_A_TABLE, &["referee", "review", "lesson", "puzzle", "challenge"]]),
    (
        "pages",
        &[
            OF_EVERY_MODULE,
            OF_A_TABLE,
            &["challenge", "site", "date", "record", "stats", "transfer", "solving", "reading", "compete"],
        ],
    ),
    ("worker", &[OF_EVERY_MODULE, &["reading"]]),
];

fn main() -> Result<()> {
    let (folder, out) = (Path::new("catalogues").canonicalize()?, PathBuf::from(env::var("OUT_DIR")?));
    let browser = out.join("browser");
    println!("cargo::rerun-if-changed=catalogues");
    println!("cargo::metadata=browser={}", browser.display());
    _ = fs::remove_dir_all(&browser);
    fs::create_dir(&browser)?;

    let source = fs::read_to_string(folder.join(format!("{FIRST}.ftl")))?;
    let first = Catalogue::parse(&source).context("en.ftl")?;
    let outlines = first.outlines()?;
    let mut languages = String::new();
    for tag in tags(&folder)? {
        let path = folder.join(format!("{tag}.ftl"));
        let source = fs::read_to_string(&path)?;
        let messages = Catalogue::parse(&source).and_then(|catalogue| catalogue.compile(&outlines));
        let messages = messages.with_context(|| format!("{tag}.ftl"))?;
        for (module, groups) in MODULES {
            let is_wanted = |id: &str| groups.concat().contains(&id.split('-').next().unwrap_or(id));
            let wanted =
                outlines.iter().zip(&messages).map(|(outline, message)| is_wanted(outline.id).then_some(message));
            fs::write(browser.join(format!("{tag}.{module}")), serde_json::to_string(&wanted.collect::<Vec<_>>())?)?;
        }
        write!(languages, "({tag:?}, include_str!({path:?})), ")?;
    }

    let ids: Vec<_> = outlines.iter().map(|outline| (outline.id, &outline.variables)).collect();
    let ids: String = ids.iter().map(|(id, variables)| format!("({id:?}, &{variables:?}), ")).collect();
    fs::write(out.join("languages.rs"), format!("&[{languages}]"))?;
    fs::write(out.join("ids.rs"), format!("&[{ids}]"))?;
    Ok(fs::write(out.join("entries.rs"), outlines.iter().enumerate().map(entry).collect::<String>())?)
}

/// English, and then the others in order.
fn tags(folder: &Path) -> Result<Vec<String>> {
    let mut tags = Vec::new();
    for file in fs::read_dir(folder)? {
        tags.extend(file?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    tags.sort_by_key(|tag| (tag != FIRST, tag.clone()));
    Ok(tags)
}

fn entry((number, outline): (usize, &catalogue::Outline)) -> String {
    let name: String = outline.id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    let each = |write: fn(&&str) -> String| outline.variables.iter().map(write).collect::<String>();
    let (fields, arguments) =
        (each(|name| format!("pub {name}: &'a dyn Words, ")), each(|name| format!("self.{name}, ")));
    let life = if fields.is_empty() { "" } else { "<'a>" };
    format!(
        "pub struct {name}{life} {{ {fields}}}
         impl{life} {name}{life} {{ #[inline] pub fn say(self) -> Phrase {{ Phrase::message({number}, &[{arguments}]) }} }}\n"
    )
}
