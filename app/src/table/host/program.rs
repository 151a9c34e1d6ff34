use client::cue::Cue;
use client::scene::{Host, Kind, Scene};
use client::{Effect, Event, Input, Moment, Table};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::HtmlElement;
use words::{Words, speech};

use super::cues::Cues;
use super::inbox;
use super::regions::Region;
use super::{dialogs, focus, measure, settings};
use crate::shell::{Program, browser, io};

pub struct TablePage {
    pub table: Table,
    section: HtmlElement,
    regions: Vec<Region>,
    cues: Cues,
    pub shown: Scene,
    is_measured: bool,
    is_ready: bool,
}

impl TablePage {
    /// `drawn` is the scene that the server drew, and `regions` have taken it over.
    pub fn new(table: Table, drawn: Scene, regions: Vec<Region>) -> Self {
        let section = browser::find(".table").unwrap_throw();
        Self { table, section, regions, cues: Cues::default(), shown: drawn, is_measured: false, is_ready: false }
    }

    /// Sets the attributes that the style sheets read.
    fn mark_page(&mut self, scene: &Scene) {
        if (scene.variant, scene.host) != (self.shown.variant, self.shown.host) {
            _ = self.section.set_attribute("data-mode", &scene.variant.mode().to_string());
            browser::set_flag(&self.section, "data-refereed", scene.host == Host::Referee);
            dialogs::show_game(scene.variant);
            self.is_measured = false;
        }
        if scene.settings != self.shown.settings {
            settings::show(&scene.settings);
            self.is_measured = false;
        }
        if scene.is_daily_waiting != self.shown.is_daily_waiting {
            browser::set_flag(&self.section, "data-daily-waits", scene.is_daily_waiting);
        }
        if show(scene) != show(&self.shown) {
            _ = self.section.set_attribute("data-show", show(scene));
        }
    }
}

/// Names a dance in `style/show.css`.
fn show(scene: &Scene) -> &'static str {
    match scene.panel.as_ref().map(|panel| panel.kind) {
        Some(Kind::Celebration) => "web",
        Some(Kind::Triumph) => "fireworks",
        _ => "",
    }
}

impl Program for TablePage {
    type Input = Input;

    fn input(event: Event) -> Input {
        Input::Event(event)
    }

    fn update(&mut self, input: Input, now: Moment) -> Vec<Effect> {
        self.table.update(input, now)
    }

    fn cue(&mut self, cue: Cue) {
        self.cues.perform(cue);
    }

    fn draw(&mut self) {
        let (scene, was_ready) = (self.table.scene(), self.is_ready);
        focus::leave_departing_card(&scene);
        self.mark_page(&scene);
        self.regions.iter_mut().for_each(|region| region(&scene));
        if !std::mem::replace(&mut self.is_measured, true) {
            measure::geometry().into_iter().for_each(|geometry| inbox::send(Input::Measured(geometry)));
        } else if scene.is_ready && !std::mem::replace(&mut self.is_ready, true) {
            _ = browser::root().class_list().remove_1("restoring");
            // The cards are put in place before they may animate. That is long enough to be a task of its own.
            let section = self.section.clone();
            io::next_task(move || {
                measure::settle();
                browser::set_flag(&section, "data-ready", true);
            });
        }
        let has_notice = scene.notice.is_some() || self.shown.notice.is_some();
        if has_notice && (&scene.notice, &scene.board) != (&self.shown.notice, &self.shown.board) {
            browser::before_next_frame(measure::keep_notice_off_cards);
        }
        if scene.speech != self.shown.speech && matches!(scene.speech[..], [speech::Message::SecondsLeft(_)]) {
            dialogs::announce(&scene.speech.words());
        }
        if self.is_ready {
            focus::follow(&scene, &self.shown, std::mem::take(&mut self.cues.wants_focus), was_ready);
        }
        self.shown = scene;
    }
}
