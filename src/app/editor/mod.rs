//! The board and position editor. The `Rules` resource holds its work, so an impossible edit is simply not made.

mod resize;
mod tools;

use bevy::prelude::*;

pub use tools::Tool;

use super::{
    Step,
    board::Sound,
    input::Poke,
    play::{Request, Rules},
};
use crate::{
    files::{rules_file, theme::Cue},
    rules::{
        ByPlayer, EyvanSetup, Game, GameKind, History, Player, Position, RulesFault, RulesSpec, Ruleset, SetupError,
        Square, SurakartaPosition,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Editor>().add_message::<Edit>();
    app.add_systems(Update, apply_edits.after(Step::Ask).before(Step::Referee));
}

#[derive(Resource, Default)]
pub struct Editor {
    pub tool: Tool,
    /// What the rules are called once they differ from those that were loaded.
    pub name: String,
    /// Whether saved rules become the ones that a new game starts with.
    pub is_default: bool,
    /// Why the last edit was not made.
    pub trouble: Option<Trouble>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Rules(RulesFault),
    Setup(SetupError),
}

#[derive(Message, Clone, Debug)]
pub enum Edit {
    /// Start again from these rules and their first position.
    Load(Box<Ruleset>),
    Rules(RulesSpec),
    Resize {
        columns: u8,
        rows: u8,
    },
    Setup(EyvanSetup),
    Stones(ByPlayer<Vec<Square>>, Player),
}

impl Editor {
    pub fn named(&self, mut spec: RulesSpec) -> RulesSpec {
        match &mut spec {
            RulesSpec::Eyvan(spec) => spec.name = self.name.trim().into(),
            RulesSpec::Surakarta(spec) => spec.name = self.name.trim().into(),
        }
        spec
    }

    /// The board as a game to start from. Rules that are not built in take the name as it is now.
    pub fn game(&self, rules: &Rules) -> History {
        let renamed =
            Ruleset::new(self.named(rules.game().spec())).ok().filter(|_| rules_file::id_of(rules.game()).is_none());
        History::from_position(renamed.unwrap_or_else(|| rules.game().clone()), *rules.position())
    }

    fn edited(&self, edit: Edit, rules: &Rules) -> Result<History, Trouble> {
        let at = |position| History::from_position(rules.game().clone(), position);
        match (edit, rules.eyvan()) {
            (Edit::Load(game), _) => Ok(History::new(*game)),
            (Edit::Rules(spec), _) => {
                let game = Ruleset::new(self.named(spec)).map_err(|error| Trouble::Rules(error.fault))?;
                // A position that has been set up is kept, if the new rules allow it.
                let is_set_up = *rules.position() != rules.game().start();
                let kept =
                    game.parse_position(&rules.game().position_text(rules.position())).ok().filter(|_| is_set_up);
                Ok(History::from_position(game.clone(), kept.unwrap_or(game.start())))
            }
            (Edit::Resize { columns, rows }, Some((game, _))) => {
                self.edited(Edit::Rules(RulesSpec::Eyvan(resize::resized(game.spec(), columns, rows))), rules)
            }
            (Edit::Setup(setup), Some((game, _))) => Ok(at(game.set_up(&setup).map_err(Trouble::Setup)?.into())),
            (Edit::Stones(stones, mover), None) => {
                let stones = ByPlayer::from_fn(|player| stones[player].as_slice());
                Ok(at(Position::Surakarta(SurakartaPosition::new(stones, mover).map_err(Trouble::Setup)?)))
            }
            _ => Ok(at(*rules.position())),
        }
    }
}

/// Each player's stones; none in Eyvan.
pub fn stones(rules: &Rules) -> ByPlayer<Vec<Square>> {
    match rules.position() {
        Position::Surakarta(position) => ByPlayer::from_fn(|player| position.stones(player).collect()),
        Position::Eyvan(_) => ByPlayer::default(),
    }
}

fn apply_edits(
    (mut edits, mut pokes): (MessageReader<Edit>, MessageReader<Poke>),
    (mut editor, rules): (ResMut<Editor>, Res<Rules>),
    (mut requests, mut sounds): (MessageWriter<Request>, MessageWriter<Sound>),
) {
    let poked = pokes.read().filter_map(|Poke(target)| editor.tool.edit(*target, &rules));
    let Some(edit) = edits.read().cloned().chain(poked).last() else { return };
    if let Edit::Load(game) = &edit {
        editor.tool = match (game.kind(), editor.tool) {
            (GameKind::Surakarta, _) => Tool::Stone(Player::One),
            (GameKind::Eyvan, Tool::Stone(_)) => Tool::default(),
            (GameKind::Eyvan, tool) => tool,
        };
    }
    let edited = editor.edited(edit, &rules);
    editor.trouble = edited.as_ref().err().cloned();
    match edited {
        Ok(history) => _ = requests.write(Request::Edit(Box::new(history))),
        Err(_) => _ = sounds.write(Sound(Cue::Refusal)),
    }
}
