//! What a result offers next: a stronger opponent after a win, and an easier game after losses.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use crate::{
    app::{
        art::Icon,
        base::{Action, Players},
        learn::{MAP_SCREEN, Rewards, TakeStep, describe},
        table::{CurrentGame, Request},
        widgets::Gui,
    },
    players::{
        Basis, Career, GameResult, Opponent, Profile,
        learning_path::{Challenge, LearningPath, Step},
    },
    record::ProfileId,
};

#[derive(Clone, Copy)]
enum Offer {
    Rematch,
    Leave,
    /// Where the new star goes.
    Map,
    /// The text is its button's name.
    Step(&'static str, Step),
}

#[derive(SystemParam)]
pub struct Offers<'w, 's> {
    game: CurrentGame<'w>,
    players: Res<'w, Players>,
    steps: MessageWriter<'w, TakeStep>,
    pub rewards: Res<'w, Rewards>,
    commands: Commands<'w, 's>,
    pub requests: MessageWriter<'w, Request>,
}

impl Offers<'_, '_> {
    /// Shows at most so many, of which the first is lit. Returns how many there were.
    pub fn show(&mut self, ui: &mut Ui, gui: &Gui, most: usize) -> usize {
        let mut offers = if self.game.allows(&Request::Rematch) {
            self.list().unwrap_or_else(|| vec![Offer::Rematch])
        } else {
            vec![Offer::Leave]
        };
        offers.truncate(most);
        for (index, &offer) in offers.iter().enumerate() {
            let (name, (symbol, text)) = match offer {
                Offer::Rematch => ("rematch", (Icon::Reset.into(), gui.texts.get("rematch"))),
                Offer::Leave => {
                    let key = self.game.way_out();
                    (key, (Icon::Trophy.into(), gui.texts.get(key)))
                }
                Offer::Map => ("map", (Icon::Map.into(), gui.texts.get("to-the-map"))),
                Offer::Step(name, step) => (name, describe(step, gui.texts)),
            };
            let button = gui.named_button(name, text).beside(symbol).main(index == 0);
            if button.width(ui.available_width()).show(ui) {
                self.take(offer);
            }
        }
        offers.len()
    }

    /// Whoever has played the computer.
    fn person(&self) -> Option<(ProfileId, &Profile)> {
        let id = self
            .players
            .seated(self.game.rules.record(), self.game.rules.lone_person()?)?;
        Some((id, self.players.get(id)?))
    }

    fn list(&self) -> Option<Vec<Offer>> {
        let (id, profile) = self.person()?;
        let (rules, seat) = (&self.game.rules, self.game.rules.lone_person()?);
        let (kind, result) = (
            rules.game().kind(),
            GameResult::of(rules.verdict()?.outcome, seat),
        );
        let opponent = Opponent::computer(&rules.record().seats[seat.opponent()], kind)?;
        let game = |name, challenge| Offer::Step(name, Step::Game(challenge));
        let (career, Some(level)) = (profile.progress().career(kind), opponent.level()) else {
            let (again, path) = (
                game("even-game", Challenge::Even),
                LearningPath::followed_by(profile),
            );
            let is_led = id == self.players.present_id()
                && self.players.is_led()
                && profile.path == Some(kind);
            return Some(match is_led {
                true => vec![Offer::Step("next-step", path.next_step()), again],
                false => vec![again, Offer::Rematch],
            });
        };
        let mut offers = Vec::new();
        match result {
            GameResult::Win => {
                let is_on_path = id == self.players.present_id() && profile.path == Some(kind);
                let step = LearningPath::new(kind, profile).next_step();
                if is_on_path && self.rewards.new_stars(&self.players) > 0 {
                    offers.push(Offer::Map);
                } else if is_on_path && matches!(step, Step::Exercise(_)) {
                    offers.push(Offer::Step("next-step", step));
                }
                let next = if Basis::of(rules.history()) == Basis::SetUp {
                    Some(level)
                } else {
                    level.stronger()
                };
                offers.extend(next.map(|level| game("next-opponent", Challenge::Animal(level))));
                if next.is_none() && career.stars(level) == Career::MOST_STARS {
                    offers.push(game("even-game", Challenge::Even));
                }
                offers.push(Offer::Rematch);
            }
            GameResult::Draw => offers.push(Offer::Rematch),
            GameResult::Loss => {
                offers.push(Offer::Rematch);
                offers.extend(
                    level
                        .gentler()
                        .map(|level| game("gentler", Challenge::Animal(level))),
                );
                // Only two are shown, and a gentler animal has been offered often enough.
                let place = if career.losses_in_a_row() > 2 {
                    1
                } else {
                    offers.len()
                };
                offers.insert(
                    place,
                    game("head-start", Challenge::head_start(level, career)),
                );
                let advised = Challenge::after_losses(level, career);
                offers.sort_by_key(|offer| {
                    !matches!(offer, Offer::Step(_, Step::Game(one)) if Some(*one) == advised)
                });
            }
        }
        Some(offers)
    }

    fn take(&mut self, offer: Offer) {
        let (rules, kind) = (
            self.game.rules.game().clone(),
            self.game.rules.game().kind(),
        );
        match (offer, self.person(), self.game.rules.lone_person()) {
            (Offer::Step(_, Step::Game(challenge)), Some((_, profile)), Some(person)) => {
                let seat = self.game.rules.record().seats[person].clone();
                let request =
                    Request::challenge(challenge, rules, seat, profile.progress().career(kind));
                self.requests.write(request);
            }
            (Offer::Step(_, step), ..) => _ = self.steps.write(TakeStep(kind, step)),
            (Offer::Map, ..) => {
                Action::navigate(move |navigation| navigation.go_for_game(MAP_SCREEN, kind))
                    .run(&mut self.commands)
            }
            (Offer::Leave, ..) => _ = self.requests.write(Request::Leave),
            (Offer::Rematch, ..) => _ = self.requests.write(Request::Rematch),
        }
    }
}
