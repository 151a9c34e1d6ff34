use engine::{Outcome, Summary};
use leptos::prelude::*;
use words::{Words, message, tr};

use super::day::day;

const MOST_BARS: usize = 50;

/// Consecutive games: their mean score, and how many in a hundred were won.
#[derive(Debug, PartialEq)]
struct Bar {
    score: usize,
    won_percent: usize,
}

fn bars(games: &[&Summary]) -> Vec<Bar> {
    let bar = |games: &[&Summary]| Bar {
        score: games.iter().map(|game| game.score as usize).sum::<usize>() / games.len(),
        won_percent: games.iter().filter(|game| game.outcome == Outcome::Won).count() * 100 / games.len(),
    };
    games.chunks(games.len().div_ceil(MOST_BARS)).map(bar).collect()
}

/// `games` come newest first. Nothing if none of them counts.
pub fn chart(games: &[Summary]) -> Option<AnyView> {
    let games: Vec<_> = games.iter().rev().filter(|game| game.counts()).collect();
    let (first, last) = (games.first()?, games.last()?);
    let bars = bars(&games);
    let top = bars.iter().map(|bar| bar.score).fold(1, usize::max);
    let draw = |bar: &Bar| format!("<i style=\"--height:{}%;--won:{}%\"></i>", bar.score * 100 / top, bar.won_percent);
    let drawing: String = bars.iter().map(draw).collect();
    let won = games.iter().filter(|game| game.outcome == Outcome::Won).count();
    let (from, to, games_per_bar) = (day(first.at), day(last.at), games.len().div_ceil(MOST_BARS));
    let caption = message!(StatsChart, games = games.len(), won, from, to, games_per_bar, top);
    let chart = view! {
        <section class="sheet">
            <h3>{tr!(StatsScores)}</h3>
            <figure>
                <div class="bar-chart" inner_html=drawing></div>
                <figcaption>{caption.words()}</figcaption>
            </figure>
        </section>
    };
    Some(chart.into_any())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_games_share_each_bar() {
        let game = |outcome: &str, score: u32| -> Summary {
            let stored =
                format!(r#"["0000000000000001","classic",1,0,null,"dealt","unaided","{outcome}",1,1,{score},1,0,0]"#);
            serde_json::from_str(&stored).unwrap()
        };
        let pair = [game("won", 1100), game("left", 300)];
        let bars = bars(&pair.iter().cycle().take(10_000).collect::<Vec<_>>());
        assert_eq!((bars.len(), &bars[49]), (50, &Bar { score: 700, won_percent: 50 }));
    }
}
