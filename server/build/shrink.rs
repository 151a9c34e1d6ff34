//! Takes out of the browser's files what no browser reads.

use anyhow::Result;

/// The exports of a stream library that Leptos links in, and that Spider never calls.
const UNUSED_EXPORTS: &str = "intounderlying";

/// Drops unused exports with their code, and numbers the imports, whose hashed names don't compress.
pub fn module(wasm: &[u8], glue: &str) -> Result<(Vec<u8>, Vec<u8>)> {
    let mut module = walrus::ModuleConfig::new().generate_producers_section(false).parse(wasm)?;
    let unused = module.exports.iter().filter(|export| export.name.contains(UNUSED_EXPORTS));
    for export in unused.map(walrus::Export::id).collect::<Vec<_>>() {
        module.exports.delete(export);
    }
    walrus::passes::gc::run(&mut module);

    let mut glue = glue.to_owned();
    for (number, import) in module.imports.iter_mut().enumerate() {
        let property = format!(" {}: function", import.name);
        if glue.contains(&property) {
            import.name = format!("i{number}");
            glue = glue.replace(&property, &format!(" {}: function", import.name));
        }
    }
    Ok((module.emit_wasm(), text(&glue)))
}

/// Without indentation, and without the block comments that begin a line.
pub fn text(source: &str) -> Vec<u8> {
    let mut is_in_comment = false;
    let is_code = |line: &&str| {
        let is_comment = is_in_comment || line.starts_with("/*");
        is_in_comment = is_comment && !line.ends_with("*/");
        !is_comment && !line.is_empty()
    };
    source.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n").into_bytes()
}
