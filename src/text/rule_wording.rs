//! Rules and moves in words, for the screen and for paper.

use super::Texts;
use crate::rules::{
    CannonRide, FigureUse, HorseWall, Jump, Move, Ruleset, Stalled, WallDirections,
};

impl Texts {
    /// The translation of the name of built-in rules.
    pub fn built_in_name(&self, name: &str) -> Option<String> {
        let id = name.to_ascii_lowercase().replace(',', "").replace(' ', "-");
        let key = format!("named-{id}");
        self.has(&key).then(|| self.get(&key))
    }

    pub fn name_of(&self, rules: &Ruleset) -> String {
        const LONGEST: usize = 100;
        let own = || rules.name().chars().take(LONGEST).collect();
        self.built_in_name(rules.name()).unwrap_or_else(own)
    }

    /// A move as the list shows it: the few that notation spells in English are translated.
    pub fn notation(&self, mv: Move) -> String {
        match mv {
            Move::Pass => self.get("notation-pass"),
            Move::TakeFromHand(size) => self.get(&format!("notation-take-{size}")),
            _ => mv.to_string(),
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

    /// The sections of the rules, each with the sentences that depend on the rules file.
    pub fn rule_sections(&self, rules: &Ruleset) -> Vec<(RuleSection, String)> {
        use RuleSection::*;
        match rules {
            Ruleset::Eyvan(game) => {
                let spec = game.spec();
                let figure = |own: String| format!("{own} {}", self.switch(spec.figure_use));
                let mut sections = vec![
                    (Goal, String::new()),
                    (Step, String::new()),
                    (Walls, self.switch(spec.wall_directions)),
                    (Jump, self.switch(spec.jump)),
                ];
                if !spec.cannons.is_empty() {
                    sections.push((Cannon, figure(self.switch(spec.cannon_ride))));
                }
                if !spec.horses.is_empty() {
                    sections.push((Horse, figure(self.switch(spec.horse_wall))));
                }
                sections.push((EyvanHouse, String::new()));
                sections
            }
            Ruleset::Surakarta(_) => vec![
                (LastStone, String::new()),
                (StoneStep, String::new()),
                (Capture, String::new()),
                (SurakartaHouse, self.rules_summary(rules)),
            ],
        }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSection {
    Goal,
    Step,
    Walls,
    Jump,
    Cannon,
    Horse,
    EyvanHouse,
    LastStone,
    StoneStep,
    Capture,
    SurakartaHouse,
}

impl RuleSection {
    /// Of its heading. With `-text`, it is that of its words.
    pub fn key(self) -> &'static str {
        match self {
            Self::Goal => "rule-goal",
            Self::Step => "rule-step",
            Self::Walls => "rule-walls",
            Self::Jump => "rule-jump",
            Self::Cannon => "rule-cannon",
            Self::Horse => "rule-horse",
            Self::EyvanHouse => "rule-eyvan-house",
            Self::LastStone => "rule-last-stone",
            Self::StoneStep => "rule-stone-step",
            Self::Capture => "rule-capture",
            Self::SurakartaHouse => "rule-surakarta-house",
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
