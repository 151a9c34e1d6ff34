//! Asking the network about the tables of one search.

use super::super::column::Columns;
use super::super::position::Position;
use super::digest::Digest;
use super::inputs::stage_of;
use super::network::{Ending, NEXT, Network, Wide, add};
use super::survey::Survey;

/// Works out each column's share of the network's first sum once, however many tables hold that column.
pub struct Judge<'a> {
    network: &'a Network,
    survey: &'a Survey,
    /// The share of the unseen cards.
    base: Wide,
    /// Room to list inputs in.
    inputs: Vec<u16>,
    shares: Vec<(Digest, Wide)>,
    /// Where each column is in `shares`, once it is there.
    places: Vec<Option<u32>>,
}

impl<'a> Judge<'a> {
    pub fn new(network: &'a Network, survey: &'a Survey) -> Self {
        let mut inputs = Vec::with_capacity(128);
        survey.tell_unseen(&mut |input| inputs.push(input as u16));
        Self {
            network,
            survey,
            base: network.sum([0.0; _], &inputs),
            inputs,
            shares: Vec::with_capacity(64),
            places: Vec::new(),
        }
    }

    /// The logarithm of the odds of winning from a plan that ends on this table, or deals onto it.
    pub fn odds(&mut self, position: &Position, columns: &Columns, value: i32) -> f32 {
        self.places.resize(columns.count(), None);
        for &id in position.columns() {
            self.places[id.index()].get_or_insert_with(|| {
                self.inputs.clear();
                let digest = Digest::of(id, columns, &self.survey.unseen, &mut |input| self.inputs.push(input as u16));
                self.shares.push((digest, self.network.share(&self.inputs)));
                self.shares.len() as u32 - 1
            });
        }
        let places = position.columns().iter().filter_map(|id| self.places[id.index()]);
        let shares = places.map(|place| &self.shares[place as usize]);
        self.inputs.clear();
        self.survey
            .tell_table(position, shares.clone().map(|share| &share.0), &mut |input| self.inputs.push(input as u16));
        let mut sum = self.network.sum(self.base, &self.inputs);
        shares.for_each(|share| add(&mut sum, &share.1));
        self.network.activity(&sum, stage_of(self.survey.stage(position)), value).odds
    }

    /// All that the network is told of a table.
    pub fn ending(&self, position: &Position, columns: &Columns, value: i32) -> Ending {
        let mut inputs = Vec::with_capacity(256);
        let digest = |&id| {
            let digest = Digest::of(id, columns, &self.survey.unseen, &mut |input| inputs.push(input as u16));
            inputs.push(NEXT);
            digest
        };
        let digests: Vec<_> = position.columns().iter().map(digest).collect();
        let mut tell = |input: usize| inputs.push(input as u16);
        self.survey.tell_unseen(&mut tell);
        self.survey.tell_table(position, digests.iter(), &mut tell);
        Ending { inputs: inputs.into(), stage: stage_of(self.survey.stage(position)), value }
    }
}
