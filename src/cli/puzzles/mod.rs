//! `puzzles`: lists or checks the built-in puzzles, or finds new ones.

#[cfg(feature = "tools")]
mod find;
mod prove;

use super::{CommandResult, say};
use crate::engine::puzzle::Judge;
use crate::learn::puzzles;
use crate::rules::{Game, GameKind};
use crate::rules_file;
use crate::storage::Excerpt;
use crate::text::Language;

#[derive(clap::Args)]
pub struct Arguments {
    /// Check every built-in puzzle of both games, and that no two are alike
    #[arg(long, exclusive = true)]
    prove: bool,
    /// Print a game's puzzles: id, goal, turns, grade, motif, position and the right first moves
    #[arg(long)]
    list: bool,
    /// A built-in game or a rules file
    #[arg(long, default_value = "eyvan", value_name = "ID_OR_RON_FILE")]
    game: String,
    #[cfg(feature = "tools")]
    #[command(flatten)]
    search: find::Arguments,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    if arguments.prove {
        return [GameKind::Eyvan, GameKind::Surakarta]
            .into_iter()
            .try_for_each(prove::prove_built_in);
    }
    if arguments.list {
        return list(&arguments.game);
    }
    #[cfg(feature = "tools")]
    return find::run(&arguments.game, &arguments.search);
    #[cfg(not(feature = "tools"))]
    Err("finding puzzles needs a build with `--features tools`; this one can only `--list` and `--prove`".into())
}

fn list(game: &str) -> CommandResult {
    let rules = rules_file::load(game)?;
    if rules != rules_file::boxed(rules.kind()) {
        let id = Excerpt::from(game);
        return Err(Language::English
            .texts()
            .with("worksheet-no-game", [("id", (&id).into())])
            .into());
    }
    for (exercise, graded) in puzzles(rules.kind()) {
        let (puzzle, start) = (graded.puzzle, graded.puzzle.start(&rules));
        let (mut judge, mut moves) = (Judge::new(&rules, puzzle), start.legal_moves());
        moves.retain(|&mv| judge.is_right(&start, mv));
        let row = [
            exercise.id.clone(),
            <&str>::from(puzzle.goal).into(),
            puzzle.turns.to_string(),
            graded.grade.0.to_string(),
            graded.motif.id(),
            rules.position_text(&puzzle.position),
            Vec::from_iter(moves.iter().map(ToString::to_string)).join(" "),
        ];
        say(row.join("\t"));
    }
    Ok(())
}
