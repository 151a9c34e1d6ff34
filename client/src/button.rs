use words::Label;

use crate::command::Command;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Button {
    pub command: Command,
    pub label: Label,
    /// A button that can't be used keeps its focus, and says why if pressed.
    pub is_enabled: bool,
}

impl Button {
    pub(crate) fn new(label: Label, command: Command) -> Self {
        Self { command, label, is_enabled: true }
    }

    pub(crate) fn enabled_if(self, condition: bool) -> Self {
        Self { is_enabled: self.is_enabled && condition, ..self }
    }
}
