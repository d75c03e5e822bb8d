//! Where an exercise was chosen, which decides what comes after it and where Back leads.

use bevy::prelude::*;

use super::{LEARN_SCREEN, MAP_SCREEN, TakeStep};
use crate::{
    app::{
        base::{AppSystems, GoBack, Navigation, Players, Screen},
        table::{CurrentGame, GameLeft, Request, TableMode},
    },
    engine::puzzle::Motif,
    learn::{Kind, Run, exercises},
    players::learning_path::LearningPath,
};

pub const PUZZLES_SCREEN: Screen = Screen::page("puzzles");

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Series::begun_on(LEARN_SCREEN));
    for screen in [Screen::HOME, MAP_SCREEN, LEARN_SCREEN, PUZZLES_SCREEN] {
        app.add_systems(OnEnter(screen), move |mut series: ResMut<Series>| {
            *series = Series::begun_on(screen)
        });
    }
    app.add_systems(Update, go_back_to_choice.in_set(AppSystems::Navigate));
}

#[derive(Resource)]
pub struct Series {
    screen: Screen,
    pub order: Order,
}

pub enum Order {
    Path,
    /// The lessons in turn, and the puzzles that suit the player, perhaps of one motif.
    Suited(Option<Motif>),
    Daily,
    Run(Run),
}

impl Series {
    fn begun_on(screen: Screen) -> Self {
        let is_path = [Screen::HOME, MAP_SCREEN].contains(&screen);
        Self {
            screen,
            order: if is_path {
                Order::Path
            } else {
                Order::Suited(None)
            },
        }
    }

    pub fn run(&self) -> Option<&Run> {
        match &self.order {
            Order::Run(run) => Some(run),
            _ => None,
        }
    }
}

/// Starts whatever follows the exercise that is over.
pub fn go_on(
    game: CurrentGame,
    players: Res<Players>,
    mut series: ResMut<Series>,
    mut requests: MessageWriter<Request>,
    mut steps: MessageWriter<TakeStep>,
    mut back: MessageWriter<GoBack>,
) {
    let Some(practice) = game.practice() else {
        return;
    };
    let (done, player) = (practice.exercise, players.present());
    let next = match &mut series.order {
        _ if let Some(place) = practice.place => Some(place.index + 1)
            .filter(|&next| next < place.count)
            .map(Request::Retry),
        _ if practice.attempt.drill().is_some() => Some(Request::NextLine),
        Order::Path => {
            let own = || {
                (
                    done.game,
                    LearningPath::new(done.game, player).step_after(done),
                )
            };
            let (kind, step) = player.progress().next_assignment().unwrap_or_else(own);
            steps.write(TakeStep(kind, step));
            return;
        }
        Order::Suited(motif) => {
            let lesson = exercises()
                .iter()
                .skip_while(|other| other.id != done.id)
                .nth(1);
            let lesson = lesson.filter(|next| [done.kind, next.kind] == [Kind::Lesson; 2]);
            lesson
                .or_else(|| player.progress().next_puzzle(done.game, *motif))
                .map(Request::Practise)
        }
        Order::Daily => None,
        Order::Run(run) => run.draw(&mut rand::rng()).map(Request::PractiseUnaided),
    };
    match next {
        Some(request) => _ = requests.write(request),
        None => _ = back.write(GoBack),
    }
}

fn go_back_to_choice(
    mut left: MessageReader<GameLeft>,
    series: Res<Series>,
    mut navigation: Navigation,
) {
    for game in left
        .read()
        .filter(|game| !game.is_replaced && game.mode == TableMode::Practice)
    {
        navigation.go_for_game(series.screen, game.kind);
    }
}
