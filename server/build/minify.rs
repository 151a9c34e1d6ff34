//! Makes the browser's files small, and rewrites CSS that the oldest supported browsers can't read.

use std::collections::HashMap;

use anyhow::{Result, anyhow, ensure};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};
use oxc::allocator::Allocator;
use oxc::ast::ast::{IdentifierName, ObjectExpression};
use oxc::ast_visit::{VisitMut, walk_mut};
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{CompressOptions, MangleOptions, Minifier, MinifierOptions};
use oxc::parser::Parser;
use oxc::span::SourceType;
use oxc_compat::EngineTargets;

/// The exports of a stream library that Leptos links in, and that Spider never calls.
const UNUSED_EXPORTS: &str = "intounderlying";
/// In the names of those exports' futures, which the function table would keep alive. An `async` export needs them.
const UNUSED_FUTURES: &str = "future_to_promise";
/// Only islands need an executor, for their effects.
const EXECUTOR: &str = "js_sys::futures::";
/// A release has no panic hook, so these would word a message for nobody, and then trap.
const PANICS: [&str; 3] = ["::panicking::panic_fmt", "slice_error_fail", "slice_index_fail"];

/// The new name of each of a module's imports, or none if it is no longer needed.
type Names = HashMap<String, Option<String>>;

pub fn css(source: &str) -> Result<Vec<u8>> {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let targets = Targets::from(Browsers {
        chrome: version(111, 0),
        firefox: version(121, 0),
        ios_saf: version(16, 4),
        safari: version(16, 4),
        ..Browsers::default()
    });
    let mut sheet = StyleSheet::parse(source, ParserOptions::default()).map_err(|error| anyhow!("style/: {error}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code.into_bytes())
}

/// A file with no `import` or `export` is a classic script, whose top-level names stay as they are.
pub fn js(source: &str) -> Result<Vec<u8>> {
    js_renaming(source, &HashMap::new())
}

/// Drops unused exports with their code, and numbers the imports, whose hashed names don't compress.
pub fn module(wasm: &[u8], glue: &str, has_islands: bool, is_release: bool) -> Result<(Vec<u8>, Vec<u8>)> {
    let mut module =
        walrus::ModuleConfig::new().generate_producers_section(false).generate_name_section(!is_release).parse(wasm)?;
    let unused = module.exports.iter().filter(|export| export.name.contains(UNUSED_EXPORTS));
    for export in unused.map(walrus::Export::id).collect::<Vec<_>>() {
        module.exports.delete(export);
    }
    let mut unneeded = vec![if has_islands { UNUSED_FUTURES } else { EXECUTOR }];
    unneeded.extend(PANICS.iter().filter(|_| is_release));
    let is_unneeded = |name: &String| unneeded.iter().any(|part| name.contains(part));
    for function in module.funcs.iter_mut().filter(|function| function.name.as_ref().is_some_and(is_unneeded)) {
        let walrus::FunctionKind::Local(function) = &mut function.kind else { continue };
        let mut body = function.builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
    let mut names: Names = module.imports.iter().map(|import| (import.name.clone(), None)).collect();
    names.retain(|name, _| name.starts_with("__wb"));
    walrus::passes::gc::run(&mut module);

    for (number, import) in module.imports.iter_mut().enumerate() {
        if let Some(short) = names.get_mut(&import.name) {
            import.name = short.get_or_insert(format!("i{number}")).clone();
        }
    }
    Ok((module.emit_wasm(), js_renaming(glue, &names)?))
}

fn js_renaming(source: &str, properties: &Names) -> Result<Vec<u8>> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, SourceType::unambiguous()).parse();
    ensure!(parsed.diagnostics.is_empty(), "{:?}", parsed.diagnostics);
    RenameProperties(properties).visit_program(&mut parsed.program);

    let target = EngineTargets::from_target("es2022").map_err(|error| anyhow!(error))?;
    let compress = CompressOptions { target, ..CompressOptions::smallest() };
    let options = MinifierOptions { mangle: Some(MangleOptions::default()), compress: Some(compress) };
    let scoping = Minifier::new(options).minify(&allocator, &mut parsed.program).scoping;
    let printer = Codegen::new().with_options(CodegenOptions::minify()).with_scoping(scoping);
    Ok(printer.build(&parsed.program).code.into_bytes())
}

struct RenameProperties<'a>(&'a Names);

impl<'a> VisitMut<'a> for RenameProperties<'a> {
    fn visit_object_expression(&mut self, object: &mut ObjectExpression<'a>) {
        object.properties.retain(|property| {
            let name = property.as_property().and_then(|property| property.key.static_name());
            name.is_none_or(|name| self.0.get(&*name) != Some(&None))
        });
        walk_mut::walk_object_expression(self, object);
    }

    fn visit_identifier_name(&mut self, property: &mut IdentifierName<'a>) {
        if let Some(Some(name)) = self.0.get(property.name.as_str()) {
            property.name = name.as_str().into();
        }
    }
}
