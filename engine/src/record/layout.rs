//! A record's deal: its number, or its whole deck in dealing order.

use super::fields::{Field, at, quoted, words};
use crate::{Card, Deal, DealError, Mode, ReadError, RecordError, Slip, Variant};

pub fn mode_of(field: Option<&Field>) -> Result<Mode, ReadError> {
    field.map_or(Ok(Mode::Classic), |field| field.value().parse().map_err(|cause: DealError| field.error(cause)))
}

pub fn variant_of(mode: Mode, suits: &Field) -> Result<Variant, ReadError> {
    Variant::new(mode, suits.value().parse().unwrap_or(0)).map_err(|cause| suits.error(cause))
}

pub fn deal(
    mode: Option<Field>,
    suits: Option<Field>,
    seed: Option<Field>,
    layout: Option<Field>,
) -> Result<Deal, ReadError> {
    let variant = variant_of(mode_of(mode.as_ref())?, suits.as_ref().unwrap_or(&Field(vec![(0, "1")])))?;
    match (seed, layout) {
        (Some(seed), None) => {
            Ok(Deal::numbered(variant, seed.value().parse().map_err(|_| seed.error(DealError::Seed))?))
        }
        (None, Some(layout)) => laid_out(variant, &layout),
        (Some(_), Some(layout)) => Err(layout.error(DealError::Source)),
        (None, None) => Err(RecordError::NoDeal.into()),
    }
}

fn laid_out(variant: Variant, layout: &Field) -> Result<Deal, ReadError> {
    if is_by_columns(variant.mode(), layout) {
        return Err(layout.error(Slip::ByColumns(variant.mode())));
    }
    let card =
        |(line, word): (usize, &str)| word.parse::<Card>().map_err(|_| at(line, Slip::BadLayoutCard(quoted(word))));
    let deck: Vec<_> = layout.words().map(card).collect::<Result<_, _>>()?;
    Deal::from_layout(variant, deck.clone()).map_err(|cause| {
        match Variant::all().find(|&other| Deal::from_layout(other, deck.clone()).is_ok()) {
            Some(other) if other.mode() == variant.mode() => layout.error(Slip::OtherSuits(cause, other.suits())),
            Some(other) => layout.error(Slip::OtherGame(cause, other)),
            None => layout.error(cause),
        }
    })
}

/// Whether its first lines are as long as the opening's columns.
fn is_by_columns(mode: Mode, layout: &Field) -> bool {
    let rules = mode.rules();
    let lengths = layout.0.iter().map(|line| words(line.1).count()).filter(|&length| length > 0);
    let (lengths, short): (Vec<_>, _) =
        (lengths.take(rules.dealt_columns).collect(), rules.opening_cards / rules.dealt_columns);
    lengths.iter().sum::<usize>() == rules.opening_cards
        && lengths.iter().all(|length| (short..=short + 1).contains(length))
}
