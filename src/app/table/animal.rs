//! How the animal opposite takes the game, and what it says.

use std::{collections::HashMap, sync::LazyLock};

use bevy::prelude::*;

use serde::Deserialize;

use super::{CurrentGame, GameEnded, GameStarted, MovePlayed, PositionChanged, Rules};
use crate::{
    app::{
        art::Mood,
        base::{AppSystems, Players},
    },
    engine::Level,
    learn::Translated,
    players::{Badge, steps_cost_by_last_move},
    rules::{Game, History, Outcome, Player},
    storage::ron_text,
};

/// It thinks aloud once in so many plies.
const PLIES_BETWEEN_THOUGHTS: usize = 16;

static LINES: LazyLock<Vec<HashMap<Occasion, Vec<Translated>>>> = LazyLock::new(|| {
    ron_text::parse(include_str!("../../../assets/animals/lines.ron"))
        .expect("the built-in lines are sound")
});

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Animal>()
        .add_systems(Update, react.in_set(AppSystems::Listen));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
enum Occasion {
    Greeting,
    Thinking,
    Walled,
    Jumped,
    /// The person has ridden the cannon.
    Outrun,
    /// The person's horse has taken a wall.
    Robbed,
    Captured,
    /// The animal has itself jumped, ridden or captured.
    Pleased,
    Won,
    Lost,
    Drawn,
}

#[derive(Resource, Default)]
pub struct Animal {
    pub mood: Mood,
    /// It stays until the person's next move, so that a slow reader can finish it.
    pub line: Option<&'static Translated>,
    /// Each line is said once, and after the last of an occasion only the mood shows.
    met: HashMap<Occasion, usize>,
    /// The lines begin at another one in each game, and at the same one when a game is opened again.
    first: usize,
}

impl Rules {
    /// The computer's seat and level, if it plays a person.
    pub fn animal(&self) -> Option<(Player, Level)> {
        let seat = self.lone_person()?.opponent();
        Some((seat, self.record().seats[seat].computer?))
    }
}

impl Occasion {
    fn of_last_move(history: &History, animal: Player) -> Option<Self> {
        let before = history.positions().get(history.cursor().checked_sub(1)?)?;
        let feat = Badge::for_last_move(history)
            .into_iter()
            .find_map(|badge| match badge {
                Badge::Jump => Some(Self::Jumped),
                Badge::Cannon => Some(Self::Outrun),
                Badge::Horse => Some(Self::Robbed),
                Badge::Capture => Some(Self::Captured),
                _ => None,
            });
        if history.game().mover(before) == animal {
            return feat.map(|_| Self::Pleased);
        }
        let is_due =
            history.mover() == animal && matches!(history.cursor() % PLIES_BETWEEN_THOUGHTS, 5 | 6);
        feat.or((steps_cost_by_last_move(history) > 0).then_some(Self::Walled))
            .or(is_due.then_some(Self::Thinking))
    }

    fn mood(self) -> Mood {
        match self {
            Self::Greeting => Mood::Greeting,
            Self::Thinking => Mood::Thinking,
            Self::Walled | Self::Jumped | Self::Outrun | Self::Robbed | Self::Captured => {
                Mood::Startled
            }
            Self::Pleased | Self::Won | Self::Drawn => Mood::Glad,
            Self::Lost => Mood::GoodLoser,
        }
    }
}

impl Animal {
    fn meet(&mut self, occasion: Occasion, level: Level) {
        let lines = &LINES[usize::from(level.number()) - 1][&occasion];

        let count = self.met.entry(occasion).or_default();
        self.mood = occasion.mood();
        if *count < lines.len() {
            self.line = Some(&lines[(self.first + *count) % lines.len()]);
        }
        *count += 1;
    }

    /// In a game that is opened again, what has been said is not said again.
    fn sit_down(seat: Player, level: Level, game: &CurrentGame, players: &Players) -> Self {
        let number = game.credit().and_then(|credit| {
            players
                .get(credit.players[seat.opponent()]?)?
                .log()
                .game_number(credit.game)
        });
        let (mut animal, mut history) = (
            Self {
                first: number.unwrap_or(0),
                ..default()
            },
            game.rules.history().clone(),
        );
        if history.cursor() == 0 {
            animal.meet(Occasion::Greeting, level);
        }
        while history.cursor() > 0 {
            if let Some(occasion) = Occasion::of_last_move(&history, seat) {
                *animal.met.entry(occasion).or_default() += 1;
            }
            history.undo();
        }
        Self {
            mood: Mood::Greeting,
            ..animal
        }
    }
}

fn react(
    mut animal: ResMut<Animal>,
    mut started: MessageReader<GameStarted>,
    mut played: MessageReader<MovePlayed>,
    mut changes: MessageReader<PositionChanged>,
    mut ended: MessageReader<GameEnded>,
    game: CurrentGame,
    players: Res<Players>,
) {
    let (has_started, is_played) = (
        started.read().last().is_some(),
        played.read().last().is_some(),
    );
    let (has_changed, end) = (changes.read().last().is_some(), ended.read().last());
    let (rules, history) = (&*game.rules, game.rules.history());
    let Some((seat, level)) = rules.animal().filter(|_| has_changed) else {
        return;
    };
    if has_started {
        *animal = Animal::sit_down(seat, level, &game, &players);
        return;
    }
    let is_own_move = is_played
        && history
            .game()
            .mover(&history.positions()[history.cursor() - 1])
            == seat;
    let was_thinking = animal.mood == Mood::Thinking;
    animal.mood = if rules.mover() == seat {
        Mood::Thinking
    } else {
        Mood::Rest
    };
    if !is_own_move
        || was_thinking
        || end.is_some()
        || Occasion::of_last_move(history, seat).is_some()
    {
        animal.line = None;
    }
    let occasion = match end.map(|GameEnded(verdict)| verdict.outcome) {
        Some(Outcome::Win(winner)) if winner == seat => Some(Occasion::Won),
        Some(Outcome::Win(_)) => Some(Occasion::Lost),
        Some(Outcome::Draw) => Some(Occasion::Drawn),
        None => Occasion::of_last_move(history, seat)
            .filter(|_| is_played && game.is_unfinished_match()),
    };
    if let Some(occasion) = occasion {
        animal.meet(occasion, level);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::text::Language;

    #[test]
    fn every_animal_has_short_lines_of_its_own_for_every_occasion() {
        assert_eq!(LINES.len(), Level::ALL.len());
        let mut said = HashSet::new();
        for animal in &*LINES {
            assert_eq!(
                animal.values().filter(|lines| !lines.is_empty()).count(),
                Occasion::Drawn as usize + 1
            );
            for line in animal.values().flatten() {
                for text in Language::ALL.map(|language| line.get(language)) {
                    assert!(text.chars().count() <= 44 && said.insert(text), "{text}");
                }
            }
        }
    }
}
