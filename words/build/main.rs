//! Makes a type for each message of the English catalogue, so that the compiler knows its arguments. Another catalogue
//! that differs from it in its ids or variables fails the build.

mod catalogue;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use catalogue::Variables;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=catalogues");
    let (folder, out) = (Path::new("catalogues").canonicalize()?, PathBuf::from(env::var("OUT_DIR")?));
    let english = catalogue::variables(&fs::read_to_string(folder.join("en.ftl"))?).context("en.ftl")?;
    let (mut languages, mut sources) = (String::new(), String::new());
    for tag in tags(&folder)? {
        let path = folder.join(format!("{tag}.ftl"));
        let source = fs::read_to_string(&path)?;
        check(&source, &english).with_context(|| format!("{tag}.ftl"))?;
        let name = source.lines().find_map(|line| line.strip_prefix("language-name = ")).context("language-name")?;
        languages += &format!("({tag:?}, {name:?}), ");
        sources += &format!("include_str!({path:?}), ");
    }
    fs::write(out.join("languages.rs"), format!("&[{languages}]"))?;
    fs::write(out.join("sources.rs"), format!("[{sources}]"))?;
    let outlines: String =
        english.iter().map(|(id, names)| format!("({id:?}, &{:?}), ", Vec::from_iter(names))).collect();
    fs::write(out.join("outlines.rs"), format!("&[{outlines}]"))?;
    Ok(fs::write(out.join("entries.rs"), english.iter().map(entry).collect::<String>())?)
}

/// English, and then the others in order.
fn tags(folder: &Path) -> Result<Vec<String>> {
    let mut tags = Vec::new();
    for file in fs::read_dir(folder)? {
        tags.extend(file?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    Ok(tags)
}

fn check(source: &str, english: &BTreeMap<String, Variables>) -> Result<()> {
    let mut messages = catalogue::variables(source)?;
    for (id, wanted) in english {
        let found = messages.remove(id).with_context(|| format!("{id} is missing"))?;
        ensure!(found == *wanted, "{id} has the variables {found:?}, not {wanted:?}");
    }
    ensure!(messages.is_empty(), "English has no {:?}", messages.keys());
    Ok(())
}

fn entry((id, variables): (&String, &Variables)) -> String {
    let name: String = id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    let fields: String = variables.iter().map(|name| format!("pub {name}: &'a dyn Words, ")).collect();
    let arguments: String = variables.iter().map(|name| format!("({name:?}, self.{name}), ")).collect();
    let life = if variables.is_empty() { "" } else { "<'a>" };
    format!(
        "pub struct {name}{life} {{ {fields}}}
         impl{life} {name}{life} {{ #[inline] pub fn message(self) -> Message {{ Message::entry({id:?}, &[{arguments}]) }} }}\n"
    )
}
