use super::command::Command;
use words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub command: Command,
    pub label: Message,
    /// It stands in for the label on a small screen.
    pub short_label: Option<Message>,
    /// Names a class in `style/icons.css`.
    pub icon: Option<&'static str>,
    /// A button that can't be used keeps its focus, and says why if pressed.
    pub is_enabled: bool,
    /// Nothing unless it stays pressed.
    pub is_pressed: Option<bool>,
}

impl Button {
    pub fn new(label: Message, command: Command) -> Self {
        Self { command, label, short_label: None, icon: None, is_enabled: true, is_pressed: None }
    }

    pub(crate) fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn or_short(self, label: Message) -> Self {
        Self { short_label: Some(label), ..self }
    }

    pub(crate) fn enabled_if(self, condition: bool) -> Self {
        Self { is_enabled: self.is_enabled && condition, ..self }
    }
}
