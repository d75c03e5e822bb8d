//! The command line of `match`.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, io};

use clap::value_parser;

use super::program::Entrant;
use crate::cli::ugi::Go;

/// Added to `movetime`. A search by depth or nodes has no time of its own, so it gets far longer.
const PATIENCE_WITH_MOVETIME: Duration = Duration::from_secs(5);
const PATIENCE_OTHERWISE: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct Arguments {
    /// The program whose score is reported [default: this one]
    #[arg(long, value_name = "PROGRAM")]
    a: Option<PathBuf>,
    /// Its opponent [default: this one]
    #[arg(long, value_name = "PROGRAM")]
    b: Option<PathBuf>,
    /// A built-in game or a rules file
    #[arg(long, default_value = "eyvan", value_name = "ID_OR_RON_FILE")]
    pub game: String,
    /// How many games; each opening is played twice, with colours swapped
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    /// The words after `go` for both programs: movetime MS, nodes N or depth N
    #[arg(long, default_value = "movetime 100", value_name = "LIMIT", value_parser = limit)]
    go: Limit,
    /// The same for A alone
    #[arg(long, value_name = "LIMIT", value_parser = limit)]
    a_go: Option<Limit>,
    /// The same for B alone
    #[arg(long, value_name = "LIMIT", value_parser = limit)]
    b_go: Option<Limit>,
    /// A UGI option for A, such as Level=3; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    a_option: Vec<(String, String)>,
    /// A UGI option for B; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    b_option: Vec<(String, String)>,
    /// A command-line argument for A; may be repeated
    #[arg(long, value_name = "ARGUMENT", allow_hyphen_values = true)]
    a_arg: Vec<String>,
    /// A command-line argument for B; may be repeated
    #[arg(long, value_name = "ARGUMENT", allow_hyphen_values = true)]
    b_arg: Vec<String>,
    /// Fixes the openings, and the Seed option of a program that has one
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// The length of each random opening
    #[arg(long, default_value_t = 6, value_name = "PLIES")]
    pub opening_plies: u8,
    /// A game that reaches this length is drawn
    #[arg(long, default_value_t = 600, value_name = "PLIES", value_parser = value_parser!(u16).range(1..))]
    pub max_plies: u16,
    /// How many games run at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    pub concurrency: u8,
    /// How late an answer may be before the game is lost [default: 5000 with movetime, otherwise
    /// 60000]
    #[arg(long, value_name = "MS")]
    patience: Option<u32>,
    /// Also print each game's result and moves
    #[arg(long)]
    pub show_games: bool,
}

#[derive(Clone)]
struct Limit {
    words: String,
    movetime: Option<Duration>,
}

impl Arguments {
    /// A, then B.
    pub(super) fn entrants(&self) -> io::Result<[Entrant; 2]> {
        Ok([
            self.entrant(
                self.a.as_ref(),
                &self.a_arg,
                &self.a_option,
                self.a_go.as_ref(),
            )?,
            self.entrant(
                self.b.as_ref(),
                &self.b_arg,
                &self.b_option,
                self.b_go.as_ref(),
            )?,
        ])
    }

    fn entrant(
        &self,
        path: Option<&PathBuf>,
        arguments: &[String],
        options: &[(String, String)],
        limit: Option<&Limit>,
    ) -> io::Result<Entrant> {
        let Limit { words, movetime } = limit.unwrap_or(&self.go).clone();
        let usual_patience = if movetime.is_some() {
            PATIENCE_WITH_MOVETIME
        } else {
            PATIENCE_OTHERWISE
        };
        Ok(Entrant {
            path: path.cloned().map_or_else(env::current_exe, Ok)?,
            arguments: arguments.to_vec(),
            options: options.to_vec(),
            limit: words,
            movetime: movetime.unwrap_or_default(),
            patience: self
                .patience
                .map_or(usual_patience, |ms| Duration::from_millis(ms.into())),
        })
    }
}

fn limit(text: &str) -> Result<Limit, String> {
    let go = Go::parse(text)?;
    if !go.has_fixed_limit() {
        return Err("expected movetime MS, nodes N or depth N".to_owned());
    }
    Ok(Limit {
        words: text.split_whitespace().collect::<Vec<_>>().join(" "),
        movetime: go.movetime,
    })
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(name, value)| (name.to_owned(), value.to_owned()))
        .ok_or("expected NAME=VALUE")
}
