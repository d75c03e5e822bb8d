//! The sentences for what the rules report as values.

use std::time::Duration;

use super::{GameInfo, shown_name};
use crate::{
    engine::{self, Level},
    players::{Badge, Profile, Skill},
    record::{Record, Seat},
    rules::{
        GameKind, Jump, Outcome, Player, Reason, Refusal, RulesFault, Ruleset, SetupError, Verdict,
        WallSize,
    },
    text::Texts,
};

impl Texts {
    pub fn level(&self, level: Level) -> String {
        self.get(&format!("level-{}", level.number()))
    }

    /// How that level likes to play.
    pub fn taste(&self, kind: GameKind, level: Level) -> String {
        self.get(engine::taste(kind, level).map_or("taste-none", <&str>::from))
    }

    /// A seat's name, or what stands in for a blank one.
    pub fn seat(&self, name: &str, computer: Option<Level>, player: Player) -> String {
        match computer {
            _ if !name.trim().is_empty() => shown_name(name),
            Some(level) => self.with("seat-computer", [("level", self.level(level).into())]),
            None => self.with("seat-unnamed", [("number", player.number().into())]),
        }
    }

    /// An animal goes by its bare name here, since this may be spoken.
    pub fn player(&self, record: &Record, player: Player) -> String {
        match &record.seats[player] {
            Seat {
                name,
                computer: Some(level),
                ..
            } if name.trim().is_empty() => self.level(*level),
            seat => self.seat(&seat.name, None, player),
        }
    }

    /// The same on a seat's card, where a guest who plays the computer is "You".
    pub fn seated(&self, record: &Record, player: Player) -> String {
        if record.lone_person() == Some(player) && record.seats[player].name.trim().is_empty() {
            self.get("you")
        } else {
            self.player(record, player)
        }
    }

    /// Returns the key of `key`'s wording for a player: `KEY-you`, if there is one, for whoever plays the computer.
    pub fn key_for(&self, key: &str, record: &Record, player: Player) -> String {
        let own = format!("{key}-you");
        if record.lone_person() == Some(player) && self.has(&own) {
            own
        } else {
            key.into()
        }
    }

    /// Says that to or about a player, who is its `$name`.
    pub fn about(&self, key: &str, record: &Record, player: Player) -> String {
        self.with(
            &self.key_for(key, record, player),
            [("name", self.player(record, player).into())],
        )
    }

    /// The outcome and its reason, as the players of a match hear them.
    pub fn ending(&self, record: &Record, verdict: Verdict) -> [String; 2] {
        match verdict.outcome {
            Outcome::Win(winner) => [
                self.about("outcome-win", record, winner),
                self.about(reason_key(verdict), record, winner.opponent()),
            ],
            Outcome::Draw => ["outcome-draw", reason_key(verdict)].map(|key| self.get(key)),
        }
    }

    /// A voice would read 4:05 as a time of day.
    pub fn time_in_words(&self, time: Duration) -> String {
        let seconds = time.as_millis().div_ceil(1000) as u64;
        self.with(
            "said-time",
            [
                ("minutes", (seconds / 60).into()),
                ("seconds", (seconds % 60).into()),
            ],
        )
    }

    pub fn profile(&self, profile: &Profile) -> String {
        if profile.name.is_empty() {
            self.get("guest")
        } else {
            shown_name(&profile.name)
        }
    }

    /// Returns the text of `key`, or while the rating means nothing yet, that of `KEY-wanted`.
    pub fn rating(&self, key: &str, skill: Skill) -> String {
        match skill.shown() {
            Some(rating) => self.with(key, [("rating", rating.0.to_string().into())]),
            None => self.with(
                &format!("{key}-wanted"),
                [("count", skill.results_wanted().into())],
            ),
        }
    }

    pub fn new_badges(&self, badges: &[Badge]) -> String {
        let names = Vec::from_iter(badges.iter().map(|badge| self.get(&badge.key())));
        self.with(
            "new-badges",
            [
                ("count", names.len().into()),
                ("names", names.join(", ").into()),
            ],
        )
    }

    /// Built-in rules have their names translated.
    pub fn rules_name(&self, name: &str) -> String {
        self.built_in_name(name).unwrap_or_else(|| shown_name(name))
    }

    pub fn outcome(&self, outcome: Outcome, name: impl Fn(Player) -> String) -> String {
        match outcome {
            Outcome::Win(winner) => self.with("outcome-win", [("name", name(winner).into())]),
            Outcome::Draw => self.get("outcome-draw"),
        }
    }

    /// It names the loser where that is needed, since both players read it.
    pub fn reason(&self, verdict: Verdict, name: impl Fn(Player) -> String) -> String {
        let loser = match verdict.outcome {
            Outcome::Win(winner) => name(winner.opponent()),
            Outcome::Draw => String::new(),
        };

        self.with(reason_key(verdict), [("name", loser.into())])
    }

    pub fn refusal(&self, refusal: &Refusal, rules: &Ruleset) -> String {
        let cornered = matches!(rules, Ruleset::Eyvan(game) if game.spec().jump == Jump::Cornered);
        self.get(match refusal {
            Refusal::GameOver => "refusal-game-over",
            Refusal::WrongGame | Refusal::OffBoard => "refusal-off-board",
            Refusal::TooFar => GameInfo::of(rules.kind()).too_far_key,
            Refusal::Occupied(_) => "refusal-occupied",
            Refusal::WallInTheWay(_) => "refusal-wall-in-the-way",
            Refusal::NoJumpHere { .. } if cornered => "refusal-not-cornered",
            Refusal::NoJumpHere { .. } => "refusal-no-corridor",
            Refusal::NoWallLeft(WallSize::Long) => "refusal-no-long-wall",
            Refusal::NoWallLeft(WallSize::Short) => "refusal-no-short-wall",
            Refusal::OnlyAcross => "refusal-only-across",
            Refusal::Overlaps(_) => "refusal-overlaps",
            Refusal::Crosses(_) => "refusal-crosses",
            Refusal::ShutsIn(_) => "refusal-shuts-in",
            Refusal::TakesLastStep(_) => "refusal-last-step",
            Refusal::CannonPending => "refusal-cannon",
            Refusal::HorsePending => "refusal-horse",
            Refusal::NoHorse => "refusal-no-horse",
            Refusal::NothingToTake => "refusal-nothing-to-take",
            Refusal::MustMove => "refusal-must-move",
            Refusal::NotYourStone(_) => "refusal-not-your-stone",
            Refusal::NoLoop => "refusal-no-loop",
            Refusal::Blocked { .. } => "refusal-blocked",
        })
    }

    pub fn rules_fault(&self, fault: &RulesFault) -> String {
        self.get(match fault {
            RulesFault::OutOfRange { .. } | RulesFault::OffBoard(_) => "refusal-off-board",
            RulesFault::SharedStart(_) => "impossible-shared-start",
            RulesFault::StartOnGoal(_) => "impossible-start-on-goal",
            RulesFault::NoGoal(_) => "impossible-no-goal",
            RulesFault::SharedFigure(_) => "refusal-occupied",
        })
    }

    pub fn setup_error(&self, error: &SetupError) -> String {
        self.get(match error {
            SetupError::Notation(_) | SetupError::OffBoard(_) => "refusal-off-board",
            SetupError::SharedSquare(_) => "refusal-occupied",
            SetupError::WallDoesNotFit(_) => "impossible-wall",
            SetupError::ShutIn(_) => "refusal-shuts-in",
            SetupError::TooManyWalls => "impossible-too-many-walls",
            SetupError::NoFigure(_) | SetupError::NoBonus => "impossible-no-figure",
            SetupError::TooManyStones(_) => "impossible-too-many-stones",
            SetupError::BothWon => "impossible-over",
        })
    }

    pub fn study_name(&self, name: &str) -> String {
        match shown_name(name) {
            name if name.is_empty() => self.get("unnamed-study"),
            name => name,
        }
    }

    /// Names the position before the first move.
    pub fn study_title(&self, record: &Record) -> String {
        match &record.study {
            Some(study) => self.study_name(&study.name),
            None => self.get("start-position"),
        }
    }
}

fn reason_key(verdict: Verdict) -> &'static str {
    let drawn = verdict.outcome == Outcome::Draw;
    match verdict.reason {
        Reason::Goal => "reason-goal",
        Reason::NoStones => "reason-no-stones",
        Reason::NoMove => "reason-no-move",
        Reason::Repetition if drawn => "reason-repetition",
        Reason::Repetition => "reason-repetition-count",
        Reason::QuietLimit if drawn => "reason-quiet",
        Reason::QuietLimit => "reason-quiet-count",
        Reason::Resignation => "reason-resignation",
        Reason::Agreement => "reason-agreement",
        Reason::Time => "reason-time",
        Reason::Unstated => "reason-unstated",
    }
}
