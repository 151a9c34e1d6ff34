use crate::Words;
use crate::rules::{Document, Message};

impl Words for Message {
    fn words(&self) -> String {
        match *self {
            Self::Title => "How to play".into(),
            Self::Description => {
                "How to play Classic and Timed Spider Solitaire: rules, controls, scoring and strategy.".into()
            }
            Self::Keys => "Keys".into(),
        }
    }
}

impl Words for Document {
    fn words(&self) -> String {
        match self {
            Self::Rules => include_str!("rules.html"),
            Self::Keys => include_str!("keys.html"),
        }
        .into()
    }
}
