use client::table::scene::{DayList, Listed};
use leptos::prelude::*;
use words::{Message, Words, message, tr};

use super::state::use_table;
use super::streak::Streak;
use crate::markup::markup;

/// What a lesson, a puzzle or a drill says, above the felt.
#[component]
pub fn Guide() -> impl IntoView {
    let guide = use_table().select(|scene| scene.guide.clone());
    move || {
        let guide = guide.get()?;
        let (task, how) =
            guide.task.map(|(_, task)| (markup(task), markup(message!(LessonEnterDoesIt)))).unwrap_or_default();
        Some(view! {
            <div class="guide" class:solved=guide.is_solved>
                {guide.list.map(day_list)}
                <div aria-live="polite" aria-atomic="true">
                    <h2 inner_html=markup(guide.title)></h2>
                    <p><span inner_html=markup(guide.teaching)></span> <Streak /> <strong inner_html=task></strong> <small inner_html=how></small></p>
                </div>
            </div>
        })
    }
}

fn day_list(DayList { puzzles, drills }: DayList) -> impl IntoView {
    let link = |(number, Listed { name, link, is_solved, is_open }): (u32, Listed)| {
        let name = if is_solved { message!(PuzzleListedSolved, name) } else { name };
        view! {
            <a href=link class:solved=is_solved aria-label=name.words() aria-current=is_open.then_some("true") inner_html=number.to_string()></a>
        }
    };
    let group = move |heading: Message, all: Vec<Listed>| {
        let links = (1..).zip(all).map(link).collect_view();
        (!links.is_empty()).then(|| view! { <div><b inner_html=markup(heading)></b> {links}</div> })
    };
    view! {
        <nav aria-label=tr!(PuzzleList)>{group(message!(PuzzleHeading), puzzles)} {group(message!(DrillDrills), drills)}</nav>
    }
}
