//! Surakarta on the board: stones, the dishes of captured ones, and threats.

use super::{
    GameBoard, Layout, Piece, Spot, Words, advice::AT_A_STONE, mark_painter::MarkPainter,
    pieces::Placement,
};
use crate::{
    app::{art::pixels::colour, table::Rules},
    players::Helpers,
    rules::{Game, Move, Player, Position, Square, Stalled, Surakarta, SurakartaPosition},
    text::Texts,
};

pub struct SurakartaBoard<'a> {
    pub rules: &'a Rules,
    pub game: &'a Surakarta,
    pub position: &'a SurakartaPosition,
}

impl GameBoard for SurakartaBoard<'_> {
    fn placements(&self, layout: &Layout) -> Vec<Placement> {
        let Position::Surakarta(start) = &self.rules.history().positions()[0] else {
            unreachable!("a game has positions of one kind")
        };
        let mut all = Vec::new();
        for player in Player::BOTH {
            let (piece, captor) = (Piece::Stone(player), player.opponent());
            all.extend(
                self.position
                    .stones(player)
                    .map(|point| Placement::on_square(piece, point, layout)),
            );
            let lost = start.stones(player).count() - self.position.stones(player).count();
            all.extend((0..lost as u8).map(|index| Placement {
                piece,
                spot: Spot::Tray(captor, index),
                pose: layout.dish_slot(captor, index),
            }));
        }
        all
    }

    fn piece(&self, player: Player) -> Piece {
        Piece::Stone(player)
    }

    fn squares_of(&self, player: Player) -> Vec<Square> {
        self.position.stones(player).collect()
    }

    fn move_between(&self, from: Square, to: Square) -> Move {
        if self.position.owner(to).is_some() {
            Move::Capture(from, to)
        } else {
            Move::Step(from, to)
        }
    }

    fn holding(&self, player: Player, texts: &Texts) -> String {
        texts.with(
            "holding-stones",
            [("count", self.position.stones(player).count().into())],
        )
    }

    fn describe(&self, point: Square, words: &Words) -> Vec<String> {
        let texts = words.gui.texts;
        let stone = self
            .position
            .owner(point)
            .map(|owner| words.of(owner, "said-stone", []));
        let circuits = match Surakarta::circuits_through(point) {
            [true, true] => "both",
            [true, false] => "small",
            [false, true] => "large",
            [false, false] => "none",
        };
        vec![
            stone.unwrap_or_else(|| texts.get("said-empty")),
            texts.with("said-circuits", [("circuits", circuits.into())]),
        ]
    }

    fn describe_pieces(&self, player: Player, words: &Words) -> String {
        let points = self.squares_of(player);
        words.of(
            player,
            "said-stones",
            [
                ("count", points.len().into()),
                ("squares", words.list(points).into()),
            ],
        )
    }

    fn describe_board(&self, words: &Words) -> Vec<String> {
        vec![words.gui.texts.get("said-surakarta-board")]
    }

    fn describe_prospects(&self, mover: Player, words: &Words) -> String {
        let position = Position::Surakarta(SurakartaPosition {
            mover,
            ..*self.position
        });
        let captures = Vec::from_iter(
            Surakarta::captures(self.position, mover)
                .into_iter()
                .map(|(from, to)| words.full_move(&position, Move::Capture(from, to))),
        );
        words.of(
            mover,
            "said-captures",
            [
                ("count", captures.len().into()),
                ("moves", captures.join("; ").into()),
            ],
        )
    }

    fn mark_helpers(&self, painter: &mut MarkPainter, helpers: Helpers) {
        if helpers.show_threats {
            for (_, victim) in Surakarta::captures(self.position, painter.rules.mover().opponent())
            {
                painter.encircle(victim, colour(painter.theme.marks.refusal));
            }
        }
    }

    /// Every capture of the mover's, and dotted, every one that the opponent threatens.
    fn mark_facts(&self, painter: &mut MarkPainter) {
        let (mover, colours) = (self.rules.mover(), &painter.theme.marks);
        for (hunter, tone) in [(mover, colours.legal), (mover.opponent(), colours.refusal)] {
            let position = SurakartaPosition {
                mover: hunter,
                ..*self.position
            };
            painter.is_dotted = hunter != mover;
            for (from, to) in Surakarta::captures(&position, hunter) {
                let route = self.game.check(&position, Move::Capture(from, to));
                painter.encircle(to, colour(tone));
                painter.route(&route.unwrap_or_default(), AT_A_STONE, tone);
            }
        }
        painter.is_dotted = false;
    }

    fn quiet_moves_left(&self) -> Option<i64> {
        let spec = self.game.spec();
        (spec.stalled != Stalled::PlayOn)
            .then(|| spec.quiet_limit - i64::from(self.position.quiet_moves()))
    }
}
