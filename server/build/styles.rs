//! Joins a folder's style sheets, and rewrites what the oldest supported browsers can't read.

use anyhow::{Result, anyhow};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

use crate::Files;

/// The cards' indexes, pips and back go inside the sheet, so that no card is ever painted blank.
const INLINED: [&str; 2] = ["faces.svg", "back.svg"];

pub fn joined(sheets: Files, art: &Files) -> Result<Vec<u8>> {
    let mut source = String::from_utf8(sheets.into_values().flatten().collect())?;
    for name in INLINED {
        let svg = str::from_utf8(&art[name])?.replace(['\r', '\n'], "").replace('"', "'").replace('#', "%23");
        source = source.replace(&format!("\"{name}"), &format!("\"data:image/svg+xml,{svg}"));
    }
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let targets = Targets::from(Browsers {
        chrome: version(111, 0),
        firefox: version(121, 0),
        ios_saf: version(16, 4),
        safari: version(16, 4),
        ..Browsers::default()
    });
    let mut sheet = StyleSheet::parse(&source, ParserOptions::default()).map_err(|error| anyhow!("style/: {error}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code.into_bytes())
}
