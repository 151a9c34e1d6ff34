//! Finds the variables that each message of a catalogue uses.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Every message has this variable, which `FORM` sets.
const FORM: &str = "form";

pub type Variables = BTreeSet<String>;

/// By the message's id.
pub fn variables(source: &str) -> Result<BTreeMap<String, Variables>> {
    let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
        let line = source.as_bytes()[..errors[0].pos.start].iter().filter(|&&byte| byte == b'\n').count() + 1;
        anyhow!("line {line}: {}", errors[0])
    })?;
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { bail!("terms aren't supported") };
        let (id, mut used) = (message.id.name, Variables::new());
        in_pattern(&message.value.context(format!("{id} has no text"))?, &mut used).context(id.to_owned())?;
        used.remove(FORM);
        ensure!(messages.insert(id.to_owned(), used).is_none(), "{id} is there twice");
    }
    Ok(messages)
}

fn in_pattern(pattern: &Pattern<&str>, used: &mut Variables) -> Result<()> {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => in_inline(inline, used)?,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                in_inline(selector, used)?;
                variants.iter().try_for_each(|variant| in_pattern(&variant.value, used))?;
            }
        }
    }
    Ok(())
}

fn in_inline(inline: &InlineExpression<&str>, used: &mut Variables) -> Result<()> {
    match inline {
        InlineExpression::StringLiteral { .. } => {}
        InlineExpression::VariableReference { id } => _ = used.insert(id.name.to_owned()),
        InlineExpression::FunctionReference { id, arguments } => {
            let is_known = matches!((id.name, arguments.positional.len()), ("FORM", 2) | ("CAPITAL", 1));
            ensure!(is_known, "the functions are FORM($phrase, \"form\") and CAPITAL($phrase)");
            arguments.positional.iter().try_for_each(|argument| in_inline(argument, used))?;
        }
        _ => bail!("only text, variables, selects and functions are supported"),
    }
    Ok(())
}
