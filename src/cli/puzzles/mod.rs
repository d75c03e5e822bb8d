//! `puzzles`: proves the built-in puzzles, or finds new ones.

#[cfg(feature = "tools")]
mod find;
mod prove;

use super::CommandResult;
use crate::rules::GameKind;

#[derive(clap::Args)]
pub struct Arguments {
    /// Prove every built-in puzzle of both games, and that no two are alike
    #[arg(long, exclusive = true)]
    prove: bool,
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
    #[cfg(feature = "tools")]
    return find::run(&arguments.search);
    #[cfg(not(feature = "tools"))]
    Err("finding puzzles needs a build with `--features tools`; this one can only `--prove`".into())
}
