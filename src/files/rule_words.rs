//! The rules' own errors in both languages. Their English is their `Display`.

use super::Language;
use crate::rules::{Refusal, RulesFault, SetupError, WallSize};

pub(super) fn rules_fault(fault: &RulesFault, language: Language) -> String {
    if language == Language::English {
        return fault.to_string();
    }
    match fault {
        RulesFault::OutOfRange { value, least, most } => {
            format!("{value} sınırların dışında ({least} ile {most} arası)")
        }
        RulesFault::OffBoard(square) => format!("{square} tahtanın dışında"),
        RulesFault::SharedStart(square) => format!("iki kale de {square} karesinde başlıyor"),
        RulesFault::StartOnGoal(square) => format!("bir kale kendi hedefinde ({square}) başlıyor"),
        RulesFault::NoGoal(player) => format!("{}. oyuncunun hedefi yok", player.number()),
        RulesFault::SharedFigure(square) => format!("{square} karesinde iki figür var"),
    }
}

pub(super) fn setup_error(error: &SetupError, language: Language) -> String {
    if language == Language::English {
        return error.to_string();
    }
    match error {
        SetupError::Notation(error) => format!("`{}` konum yazımına uymuyor", error.text()),
        SetupError::OffBoard(square) => format!("{square} tahtanın dışında"),
        SetupError::SharedSquare(square) => format!("{square} üzerinde iki taş var"),
        SetupError::WallDoesNotFit(wall) => format!("{wall} suru yerine sığmıyor"),
        SetupError::ShutIn(square) => format!("{square} karesindeki kale hapsedilmiş"),
        SetupError::TooManyWalls => "aynı boydan 40'tan fazla sur var".into(),
        SetupError::NoFigure(square) => format!("{square} karesinde kullanılacak figür yok"),
        SetupError::NoBonus => "sıradaki oyuncunun ek hamle hakkı yok".into(),
        SetupError::TooManyStones(player) => format!("{}. oyuncunun 12'den fazla taşı var", player.number()),
        SetupError::BothWon => "iki oyuncu da kazanmış".into(),
    }
}

pub(super) fn refusal(refusal: &Refusal, language: Language) -> String {
    if language == Language::English {
        return refusal.to_string();
    }
    match refusal {
        Refusal::GameOver => "oyun bitti".into(),
        Refusal::WrongGame => "bu oyunda böyle bir hamle yok".into(),
        Refusal::OffBoard => "orası tahtanın dışında".into(),
        Refusal::TooFar => "taş yalnız komşu kareye gider".into(),
        Refusal::Occupied(square) => format!("{square} dolu"),
        Refusal::WallInTheWay(wall) => format!("{wall} suru yolu kesiyor"),
        Refusal::NoJumpHere { over } => format!("kale, {over} üzerinden atlayacak kadar sıkışmış değil"),
        Refusal::NoWallLeft(WallSize::Long) => "elde uzun sur kalmadı".into(),
        Refusal::NoWallLeft(WallSize::Short) => "elde kısa sur kalmadı".into(),
        Refusal::OnlyAcross => "surlar yalnız enine konabilir".into(),
        Refusal::Overlaps(wall) => format!("orada zaten {wall} suru var"),
        Refusal::Crosses(wall) => format!("{wall} suruyla kesişir"),
        Refusal::ShutsIn(square) => format!("{square} karesindeki kaleyi hapseder"),
        Refusal::TakesLastStep(square) => format!("{square} karesindeki kaleye gidecek yer bırakmaz"),
        Refusal::CannonPending => "topçu erişebildiği bir kareye gitmeli ya da pas geçmeli".into(),
        Refusal::HorsePending => "at bir sur almalı ya da pas geçmeli".into(),
        Refusal::NoHorse => "suru yalnız at alır".into(),
        Refusal::NothingToTake => "alınacak böyle bir sur yok".into(),
        Refusal::MustMove => "hamlesi olan oyuncu pas geçemez".into(),
        Refusal::NotYourStone(point) => format!("sıradaki oyuncunun {point} noktasında taşı yok"),
        Refusal::NoLoop => "taş almak için bir halkadan dönmek gerekir; oraya giden halka yok".into(),
        Refusal::Blocked { by, .. } => format!("{by} noktasındaki taş yolu kesiyor"),
    }
}
