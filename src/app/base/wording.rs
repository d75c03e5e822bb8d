//! The sentences for what the rules report as values.

use super::{GameInfo, shown_name};
use crate::{
    engine::Level,
    files::{
        Texts,
        profiles::Profile,
        record::{NumberedMove, Record},
    },
    rules::{
        CannonRide, FigureUse, HorseWall, Jump, Move, Outcome, Player, Reason, Refusal, RulesFault,
        Ruleset, SetupError, Stalled, Verdict, WallDirections, WallSize,
    },
};

impl Texts {
    pub fn level(&self, level: Level) -> String {
        self.get(&format!("level-{}", level.number()))
    }

    /// A seat's name, or what stands in for a blank one.
    pub fn seat(&self, name: &str, computer: Option<Level>, player: Player) -> String {
        match computer {
            _ if !name.trim().is_empty() => shown_name(name),
            Some(level) => self.with("seat-computer", [("level", self.level(level).into())]),
            None => self.with("seat-unnamed", [("number", player.number().into())]),
        }
    }

    pub fn player(&self, record: &Record, player: Player) -> String {
        self.seat(
            &record.seats[player].name,
            record.seats[player].computer,
            player,
        )
    }

    pub fn profile(&self, profile: &Profile) -> String {
        if profile.name.is_empty() {
            self.get("guest")
        } else {
            shown_name(&profile.name)
        }
    }

    /// Built-in rules have their names translated.
    pub fn rules_name(&self, name: &str) -> String {
        let key = format!(
            "named-{}",
            name.to_ascii_lowercase().replace(',', "").replace(' ', "-")
        );
        if self.has(&key) {
            self.get(&key)
        } else {
            shown_name(name)
        }
    }

    pub fn outcome(&self, outcome: Outcome, name: impl Fn(Player) -> String) -> String {
        match outcome {
            Outcome::Win(winner) => self.with("outcome-win", [("name", name(winner).into())]),
            Outcome::Draw => self.get("outcome-draw"),
        }
    }

    /// It names the loser where that is needed, since both players read it.
    pub fn reason(&self, verdict: Verdict, name: impl Fn(Player) -> String) -> String {
        let drawn = verdict.outcome == Outcome::Draw;
        let loser = match verdict.outcome {
            Outcome::Win(winner) => name(winner.opponent()),
            Outcome::Draw => String::new(),
        };
        let key = match verdict.reason {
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
        };
        self.with(key, [("name", loser.into())])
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

    /// A move as the list shows it: the few that notation spells in English are translated.
    pub fn notation(&self, mv: Move) -> String {
        match mv {
            Move::Pass => self.get("notation-pass"),
            Move::TakeFromHand(size) => self.get(&format!("notation-take-{size}")),
            _ => mv.to_string(),
        }
    }

    /// As in `5. a4v`, or `5… a4v` for the second player.
    pub fn numbered(&self, NumberedMove { number, player, mv }: NumberedMove) -> String {
        let dots = if player == Player::One { "." } else { "…" };
        format!("{number}{dots} {}", self.notation(mv))
    }

    pub fn study_name(&self, name: &str) -> String {
        match shown_name(name) {
            name if name.is_empty() => self.get("unnamed-study"),
            name => name,
        }
    }

    /// For the position before the first move.
    pub fn study_title(&self, record: &Record) -> String {
        match &record.study {
            Some(study) => self.study_name(&study.name),
            None => self.get("start-position"),
        }
    }

    /// The sentence that explains one setting of a rule switch.
    pub fn switch<T: RuleSwitch>(&self, value: T) -> String {
        let key = T::OPTIONS
            .iter()
            .find(|option| option.1 == value)
            .map_or(T::KEY, |option| option.0);
        self.get(&format!("{key}-means"))
    }

    pub fn rules_summary(&self, rules: &Ruleset) -> String {
        match rules {
            Ruleset::Eyvan(game) => {
                let spec = game.spec();
                let size = [
                    ("columns", spec.columns),
                    ("rows", spec.rows),
                    ("long", spec.long_walls),
                    ("short", spec.short_walls),
                ];
                let figures = if spec.cannons.is_empty() && spec.horses.is_empty() {
                    "summary-no-figures"
                } else {
                    "summary-figures"
                };
                format!(
                    "{} {}",
                    self.with(
                        "summary-eyvan",
                        size.map(|(name, number)| (name, number.into()))
                    ),
                    self.get(figures)
                )
            }
            Ruleset::Surakarta(game) if game.spec().stalled == Stalled::PlayOn => {
                self.switch(Stalled::PlayOn)
            }
            Ruleset::Surakarta(game) => {
                let stall = self.with("summary-stall", [("count", game.spec().quiet_limit.into())]);
                format!("{stall} {}", self.switch(game.spec().stalled))
            }
        }
    }
}

/// A rule switch, by the keys of its texts. Each option's key, with `-means`, is that of its
/// explanation.
pub trait RuleSwitch: Copy + PartialEq + 'static {
    const KEY: &'static str;
    const OPTIONS: &'static [(&'static str, Self)];
}

macro_rules! switches {
    ($($switch:ident $key:literal { $($option:ident $name:literal),+ })+) => {
        $(impl RuleSwitch for $switch {
            const KEY: &'static str = $key;
            const OPTIONS: &'static [(&'static str, Self)] = &[$((concat!($key, "-", $name), Self::$option)),+];
        })+
    };
}

switches! {
    Jump "jump" { InCorridor "corridor", Cornered "cornered", Classic "classic" }
    WallDirections "directions" { Both "both", Across "across" }
    CannonRide "ride" { Straight "straight", AnyTwo "any" }
    HorseWall "taken" { Keep "keep", Discard "discard" }
    FigureUse "use" { OncePerSquare "square", OncePerKind "kind" }
    Stalled "stalled" { Draw "draw", MoreStones "count", PlayOn "play-on" }
}
