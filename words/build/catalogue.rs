//! One language's messages, turned into the data that `app/js/words.js` reads. That reads the part of Fluent that the
//! catalogues use, in a twentieth of the bytes that the whole of it would add to a first visit.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Value, json};

/// Every message has this variable, which `FORM` sets.
const FORM: &str = "form";

pub struct Catalogue<'a>(Vec<(&'a str, Pattern<&'a str>)>);

/// What the code knows of a message.
pub struct Outline<'a> {
    pub id: &'a str,
    pub variables: Vec<&'a str>,
}

impl<'a> Catalogue<'a> {
    pub fn parse(source: &'a str) -> Result<Self> {
        let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
            let line = source.as_bytes()[..errors[0].pos.start].iter().filter(|&&byte| byte == b'\n').count() + 1;
            anyhow!("line {line}: {}", errors[0])
        })?;
        let message = |entry| match entry {
            Entry::Message(message) if message.attributes.is_empty() => {
                Ok((message.id.name, message.value.context("no text")?))
            }
            _ => bail!("terms and attributes aren't supported"),
        };
        resource.body.into_iter().map(message).collect::<Result<_>>().map(Self)
    }

    pub fn outlines(&self) -> Result<Vec<Outline<'a>>> {
        let outline = |(id, text): &(&'a str, _)| {
            let mut compiler = Compiler { variables: &[], used: BTreeSet::new() };
            compiler.pattern(text).context(id.to_string())?;
            Ok(Outline { id, variables: compiler.used.into_iter().collect() })
        };
        self.0.iter().map(outline).collect()
    }

    /// In the order of the outlines.
    pub fn compile(&self, outlines: &[Outline<'a>]) -> Result<Vec<Value>> {
        let mut texts = HashMap::new();
        for (id, text) in &self.0 {
            ensure!(texts.insert(*id, text).is_none(), "{id} is there twice");
        }
        let compile = |Outline { id, variables }: &Outline<'a>| {
            let mut compiler = Compiler { variables, used: BTreeSet::new() };
            let text = texts.remove(*id).with_context(|| format!("{id} is missing"))?;
            let compiled = compiler.pattern(text).context(id.to_string())?;
            ensure!(
                compiler.used.iter().eq(variables),
                "{id} has the variables {:?}, not {variables:?}",
                compiler.used
            );
            Ok(compiled)
        };
        let messages = outlines.iter().map(compile).collect::<Result<_>>()?;
        ensure!(texts.is_empty(), "English has no {:?}", texts.keys());
        Ok(messages)
    }
}

struct Compiler<'a, 'b> {
    variables: &'b [&'b str],
    used: BTreeSet<&'a str>,
}

impl<'a> Compiler<'a, '_> {
    fn pattern(&mut self, pattern: &Pattern<&'a str>) -> Result<Value> {
        let piece = |element: &PatternElement<&'a str>| match element {
            PatternElement::TextElement { value } => Ok(json!(value)),
            PatternElement::Placeable { expression } => self.expression(expression),
        };
        let pieces = pattern.elements.iter().map(piece).collect::<Result<Vec<_>>>()?;
        Ok(<[Value; 1]>::try_from(pieces).map_or_else(Value::Array, |[only]| only))
    }

    fn expression(&mut self, expression: &Expression<&'a str>) -> Result<Value> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (self.inline(selector)?, variants),
        };
        let (mut cases, mut otherwise) = (Vec::new(), Value::Null);
        for (place, variant) in variants.iter().enumerate() {
            let key = match variant.key {
                VariantKey::Identifier { name } => json!(name),
                VariantKey::NumberLiteral { value } => json!(value.parse::<i64>()?),
            };
            ensure!(variant.default == (place == variants.len() - 1), "the default variant must come last");
            match self.pattern(&variant.value)? {
                text if variant.default => otherwise = text,
                text => cases.push(json!([key, text])),
            }
        }
        Ok(json!({"select": selector, "cases": cases, "otherwise": otherwise}))
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>) -> Result<Value> {
        Ok(match inline {
            InlineExpression::StringLiteral { value } => json!(unescape_unicode_to_string(value)),
            // The form comes before the arguments.
            InlineExpression::VariableReference { id } if id.name == FORM => json!(0),
            InlineExpression::VariableReference { id } => {
                self.used.insert(id.name);
                json!(self.variables.iter().position(|&name| name == id.name).map(|place| place + 1))
            }
            InlineExpression::FunctionReference { id, arguments } => match (id.name, &arguments.positional[..]) {
                ("FORM", [phrase, form]) => json!({"phrase": self.inline(phrase)?, "form": self.inline(form)?}),
                ("CAPITAL", [phrase]) => json!({"capital": self.inline(phrase)?}),
                _ => bail!("the functions are FORM($phrase, \"form\") and CAPITAL($phrase)"),
            },
            _ => bail!("only text, variables, selects and functions are supported"),
        })
    }
}
