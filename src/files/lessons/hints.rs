//! A hint's reason in a child's words.

use super::Words;
use crate::engine::coach::HintReason::{self, *};
use crate::rules::Figure;

/// A stone is named by its point, with no Turkish suffix on the name, since that depends on how it is read aloud.
pub fn hint_words(reason: HintReason) -> Words {
    macro_rules! words {
        ($tr:literal, $en:literal $(, $steps:ident)?) => {
            Words { tr: format!($tr), en: format!($en $(, steps_in_english($steps))?) }
        };
    }
    match reason {
        Wins => words!("Bu hamle oyunu kazanır!", "This move wins the game!"),
        OnlyMove => words!("Oynayabileceğin tek hamle bu.", "This is the only move you have."),
        StopsTheirWin => {
            words!("Rakip kazanmak üzere. Bu hamle onu durdurur.", "They are about to win. This stops them.")
        }
        LengthensTheirWay { steps } => {
            words!("Bu sur rakibin yolunu {steps} adım uzatır.", "This wall makes their way {} longer.", steps)
        }
        GuardsOwnWay => {
            words!("Bu sur, yolunu rakibin surlarından korur.", "This wall guards your way against their walls.")
        }
        PreparesWall { steps } => words!(
            "Bundan sonra bir sur daha koyarsan rakibin yolu {steps} adım uzayabilir.",
            "After this wall, one more could make their way {} longer.",
            steps
        ),
        HeadsFor(Figure::Cannon) => words!("Topçuya yaklaşırsın.", "You get closer to a cannon."),
        HeadsFor(Figure::Horse) => words!("Ata yaklaşırsın.", "You get closer to a horse."),
        ShortensOwnWay { left } => {
            words!("Hedefe yaklaşırsın: {left} adım kalır.", "You get closer to your goal: {} to go.", left)
        }
        Jumps => words!("Rakibin üstünden atlarsın.", "You jump over their castle."),
        ReachesCannon => words!("Topçuya gelirsin, bir daha oynarsın.", "You land on the cannon and move again."),
        ReachesHorse => words!("Ata gelirsin, bir sur alabilirsin.", "You land on the horse and may take a wall."),
        OpensOwnWay { steps } => {
            words!("Bu suru alırsan yolun {steps} adım kısalır.", "Without this wall, your way is {} shorter.", steps)
        }
        GainsWall => words!("Bu suru alırsan senin olur.", "Take this wall, and it is yours to use."),
        TakesTheirWall => words!("Rakibin elinden bir sur eksilir.", "They will have one wall fewer."),
        KeepsBonus => words!("Pas geçersen hakkın sonraya kalır.", "Pass, and you keep the bonus for later."),
        Captures { stone } => words!("{stone} taşını alabilirsin.", "You can take the stone on {stone}."),
        EscapesCapture { stone } => words!(
            "Rakip {stone} taşını alabilir. Bu hamle onu kurtarır.",
            "They could take your stone on {stone}. This saves it."
        ),
        Guards { stone } => words!(
            "{stone} taşını korursun: rakip alırsa sen de alırsın.",
            "This guards your {stone} stone: if they take it, you take back."
        ),
        OffersTrade { stone } => words!(
            "Rakip {stone} taşını alırsa sen de onun taşını alırsın.",
            "If they take your {stone} stone, you take theirs."
        ),
        Threatens { stone } => words!(
            "Rakip önlem almazsa {stone} taşını alırsın.",
            "Unless they stop you, you take the stone on {stone} next."
        ),
        LeavesCorner => {
            words!("Köşedeki taş hiç taş alamaz. Onu çıkar.", "A stone in a corner can never capture. Bring it out.")
        }
        JoinsBothCircuits => words!(
            "Buradan hem küçük hem büyük halkaya yol var.",
            "From here, lines lead to both small and large loops."
        ),
        MakesRoom => words!("Taşlarına yer açılır.", "Your stones get more room to move."),
        Prepares => words!("Bu hamle sonrası için hazırlık yapar.", "This move gets you ready for later."),
    }
}

fn steps_in_english(count: u8) -> String {
    if count == 1 { "1 step".to_owned() } else { format!("{count} steps") }
}
