//! `match`: a refereed match between two UGI programs, called A and B.

mod arguments;
mod openings;
mod program;
mod table;
mod tally;

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{io, thread};

use indicatif::{ProgressBar, ProgressStyle};

use super::{CommandResult, say};
use crate::rules_file;
use table::{Ending, Fixture, Played, Side, Table};
use tally::Tally;

pub use arguments::Arguments;

pub fn run(arguments: &Arguments) -> CommandResult {
    let rules = rules_file::load(&arguments.game)?;
    let entrants = arguments.entrants()?;
    let games = arguments.games as usize;
    let mut tables = (0..games.min(arguments.concurrency.into()))
        .map(|_| {
            Table::open(
                &entrants,
                &arguments.game,
                &rules,
                arguments.max_plies.into(),
            )
        })
        .collect::<Result<Vec<_>, _>>()?;
    say(format_args!(
        "{}, {games} games, seed {}",
        rules.name(),
        arguments.seed
    ));
    for side in Side::BOTH {
        say(format_args!("{side:?}: {}", tables[0].describe(side)));
    }

    let fixtures = openings::fixtures(
        &rules,
        games,
        arguments.opening_plies.into(),
        arguments.seed,
    );
    say(play_all(&mut tables, &fixtures, arguments.show_games));
    Ok(())
}

fn play_all(tables: &mut [Table], fixtures: &[Fixture], show_games: bool) -> Tally {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg} ({eta} left)")
        .expect("the template is valid");
    let bar = ProgressBar::new(fixtures.len() as u64).with_style(style);
    let next = AtomicUsize::new(0);
    let mut tally = Tally::default();
    thread::scope(|scope| {
        let (finished, games) = mpsc::channel();
        for table in tables {
            let (finished, next) = (finished.clone(), &next);
            scope.spawn(move || {
                while let Some(fixture) = fixtures.get(next.fetch_add(1, Ordering::Relaxed)) {
                    let _ = finished.send(table.play(fixture));
                }
            });
        }
        drop(finished);
        for game in games {
            bar.suspend(|| announce(&game, show_games));
            tally.add(&game);
            bar.set_message(tally.standing());
            bar.inc(1);
            note_progress_without_bar(&bar, &tally);
        }
    });
    bar.finish_and_clear();
    tally
}

fn announce(game: &Played, show_games: bool) {
    if show_games || matches!(game.ending, Ending::Forfeit(..)) {
        say(game);
    }
}

/// The bar is drawn only on a terminal, and a log of a long match should show signs of life too.
fn note_progress_without_bar(bar: &ProgressBar, tally: &Tally) {
    const GAMES_BETWEEN_NOTES: u64 = 20;
    if bar.is_hidden() && bar.position().is_multiple_of(GAMES_BETWEEN_NOTES) {
        let _ = writeln!(
            io::stderr(),
            "after {} games: {}",
            bar.position(),
            tally.standing()
        );
    }
}
