//! Decides what the line under the board says.

use super::{Desk, Kit};
use crate::{
    app::{
        art::{Emblem, Icon},
        editor::Trouble,
        input::Held,
        play::{Mode, Practice, Remark},
        ui::button::Symbol,
    },
    files::lessons::hint_words,
    rules::{Figure, GameKind, Move, Position, Ruleset, Stalled},
};

/// How many quiet moves before the limit the countdown starts.
const COUNTDOWN: i64 = 20;

pub struct Talk {
    pub symbol: Symbol,
    pub headline: String,
    pub detail: String,
    pub is_warning: bool,
}

impl Talk {
    fn new(symbol: impl Into<Symbol>, headline: String, detail: String) -> Self {
        Self { symbol: symbol.into(), headline, detail, is_warning: false }
    }

    fn warning(headline: String, detail: String) -> Self {
        Self { is_warning: true, ..Self::new(Icon::Warning, headline, detail) }
    }
}

pub fn now(kit: &Kit, desk: &Desk) -> Talk {
    let (words, rules) = (&kit.words, &desk.rules);
    let remark = desk.sitting.remark.as_ref().map(|remark| match remark {
        Remark::Refused(_, refusal) => words.refusal(refusal, rules.game()),
        Remark::TryAgain => words.get("try-again"),
        Remark::NotYours => words.get("not-yours"),
        Remark::DrawDeclined => words.get("draw-declined"),
    });
    let hint = desk.coach.hint.map(|hint| (hint.best, hint_words(hint.reason).get(words.language).to_owned()));
    match (&desk.sitting.mode, rules.verdict(), remark, hint) {
        (Mode::Editor, ..) => editing(kit, desk),
        (Mode::Practice(practice), _, remark, hint) => {
            practising(kit, desk, practice, remark.or(hint.map(|hint| hint.1)))
        }
        (_, Some(verdict), ..) if !desk.busy.0 => {
            let outcome = words.outcome(verdict.outcome, |player| words.player(rules.record(), player));
            Talk::new(Icon::Trophy, outcome, words.reason(verdict))
        }
        (Mode::Review { .. }, ..) => reviewing(kit, desk),
        _ if desk.grip.pending.is_some() => {
            Talk::new(Icon::Hand, words.get("confirm-move"), words.get("confirm-move-how"))
        }
        (_, _, Some(remark), _) => Talk::warning(remark, String::new()),
        (.., Some((best, reason))) => {
            Talk::new(Icon::Hint, words.with("hint-move", [("move", words.notation(best).into())]), reason)
        }
        _ if desk.sitting.paused => Talk::new(Icon::Pause, words.get("paused"), String::new()),
        _ => playing(kit, desk),
    }
}

/// For the player who is not to move.
pub fn waiting(kit: &Kit, desk: &Desk) -> Talk {
    let name = kit.words.player(desk.rules.record(), desk.rules.mover());
    Talk::new(
        mover_token(desk),
        kit.words.with("turn", [("name", name.into())]),
        countdown(kit, desk).unwrap_or_default(),
    )
}

fn playing(kit: &Kit, desk: &Desk) -> Talk {
    let (words, rules) = (&kit.words, &desk.rules);
    let named = |key| words.with(key, [("name", words.player(rules.record(), rules.mover()).into())]);
    let (token, is_computer) = (mover_token(desk), rules.is_computer(rules.mover()));
    let advice = |key| countdown(kit, desk).unwrap_or_else(|| if is_computer { String::new() } else { words.get(key) });
    match (rules.bonus().filter(|_| !desk.busy.0), rules.game().kind(), desk.grip.held) {
        _ if rules.verdict().is_some() => Talk::new(Icon::Trophy, String::new(), String::new()),
        (Some(Figure::Cannon), ..) => {
            Talk::new(Symbol::Emblem(Emblem::Cannon), named("bonus-cannon"), advice("bonus-cannon-how"))
        }
        (Some(Figure::Horse), ..) => {
            Talk::new(Symbol::Emblem(Emblem::Horse), named("bonus-horse"), advice("bonus-horse-how"))
        }
        _ if rules.bonus().is_none() && rules.history().check(Move::Pass).is_ok() => {
            Talk::new(token, named("must-pass"), words.get("must-pass-why"))
        }
        _ if is_computer => Talk::new(token, named("thinking"), countdown(kit, desk).unwrap_or_default()),
        (_, _, Some(Held::Wall(_))) => Talk::new(token, named("turn"), advice("how-wall")),
        (_, _, Some(Held::Piece(_))) => Talk::new(token, named("turn"), advice("how-destination")),
        (_, GameKind::Eyvan, None) => Talk::new(token, named("turn"), advice("how-eyvan")),
        (_, GameKind::Surakarta, None) => Talk::new(token, named("turn"), advice("how-surakarta")),
    }
}

fn mover_token(desk: &Desk) -> Symbol {
    Symbol::Token(desk.rules.game().kind(), desk.rules.sides()[desk.rules.mover()])
}

/// The warning that a house rule is about to end the game.
fn countdown(kit: &Kit, desk: &Desk) -> Option<String> {
    let left = match (desk.rules.game(), desk.rules.position()) {
        (Ruleset::Surakarta(game), _) if game.spec().stalled == Stalled::PlayOn => return None,
        (Ruleset::Surakarta(game), Position::Surakarta(position)) => {
            Some(game.spec().quiet_limit - i64::from(position.quiet_moves()))
        }
        _ => None,
    };
    let quiet =
        left.filter(|&left| left <= COUNTDOWN).map(|left| kit.words.with("countdown-quiet", [("count", left.into())]));
    let repeated = (desk.rules.history().occurrences() == 2).then(|| kit.words.get("countdown-repetition"));
    quiet.into_iter().chain(repeated).reduce(|one, other| format!("{one} {other}"))
}

fn reviewing(kit: &Kit, desk: &Desk) -> Talk {
    let (words, history) = (&kit.words, desk.rules.history());
    let name = words.player(desk.rules.record(), history.mover());
    if let Some(mistake) = desk.coach.mistake_at(history.cursor()) {
        let played = words.notation(history.moves()[mistake.ply]);
        let headline = words.with("mistake", [("name", name.into()), ("move", played.into())]);
        return Talk::warning(
            headline,
            words.with("mistake-better", [("move", words.notation(mistake.better).into())]),
        );
    }
    let place = words.with("review-place", [("ply", history.cursor().into()), ("total", history.moves().len().into())]);
    let comment = desk.rules.record().comment_after(history.cursor());
    Talk::new(
        mover_token(desk),
        place,
        comment
            .map_or_else(|| words.with("turn", [("name", name.into())]), |comment| comment.chars().take(300).collect()),
    )
}

fn practising(kit: &Kit, desk: &Desk, practice: &Practice, aside: Option<String>) -> Talk {
    let symbol = match desk.rules.bonus() {
        _ if practice.attempt.is_done() => Icon::Star.into(),
        Some(Figure::Cannon) => Symbol::Emblem(Emblem::Cannon),
        Some(Figure::Horse) => Symbol::Emblem(Emblem::Horse),
        None => mover_token(desk),
    };
    let aside = desk.grip.pending.map(|_| kit.words.get("confirm-move")).or(aside);
    Talk::new(symbol, practice.attempt.prompt().get(kit.words.language).into(), aside.unwrap_or_default())
}

fn editing(kit: &Kit, desk: &Desk) -> Talk {
    let words = &kit.words;
    match &desk.editor.trouble {
        Some(Trouble::Rules(fault)) => Talk::warning(words.rules_fault(fault), words.get("not-changed")),
        Some(Trouble::Setup(error)) => Talk::warning(words.setup_error(error), words.get("not-changed")),
        None if desk.rules.verdict().is_some() => Talk::warning(words.get("impossible-over"), String::new()),
        None => Talk::new(Icon::Edit, words.get(&format!("{}-how", desk.editor.tool.key())), String::new()),
    }
}
