//! Fits the move policy to the search's best moves: softmax regression, by AdaGrad.

use super::self_play::PlayedGame;
use crate::engine::score::DECISIVE;
use crate::engine::strategy::{Breadth, Strategy};
use crate::engine::walls::{TRAITS, Traits, Walls};
use crate::rules::cpu::accelerated;

const RATE: f32 = 0.15;

pub(super) struct PolicyFit {
    pub weights: Vec<f32>,
    /// For each weight, the sum of the squares of its gradients so far.
    energy: Vec<f32>,
}

impl PolicyFit {
    pub fn new(weights: Vec<f32>) -> PolicyFit {
        PolicyFit {
            weights,
            energy: vec![2.0; TRAITS],
        }
    }

    pub fn untrained() -> PolicyFit {
        PolicyFit::new(vec![0.0; TRAITS])
    }

    /// Takes one step for the whole game.
    pub fn study(&mut self, walls: &Walls, played: &PlayedGame) {
        let mut gradients = [0.0; TRAITS];
        let mut moves = Vec::new();
        for turn in &played.turns {
            let Some((best, _)) = turn.searched.filter(|(_, value)| value.abs() < DECISIVE) else {
                continue;
            };
            let survey = walls.survey(&turn.position);
            moves.clear();
            accelerated(
                #[inline(always)]
                || {
                    walls.for_each_move(&turn.position, &survey, Breadth::All, |id, traits| {
                        moves.push((id, traits))
                    })
                },
            );
            if let Some((_, chosen)) = moves
                .iter()
                .find(|&&(id, _)| walls.move_of(&turn.position, id) == best)
            {
                self.add_expectations(moves.iter().map(|(_, traits)| traits), &mut gradients);
                chosen.iter().for_each(|&index| gradients[index] -= 1.0);
            }
        }
        for ((weight, energy), gradient) in
            self.weights.iter_mut().zip(&mut self.energy).zip(gradients)
        {
            *energy += gradient * gradient;
            *weight -= RATE * gradient / energy.sqrt();
        }
    }

    /// Adds to each trait the chance that the policy would choose a move that has it.
    fn add_expectations<'a>(
        &self,
        moves: impl Iterator<Item = &'a Traits> + Clone,
        sums: &mut [f32; TRAITS],
    ) {
        let odds_of = |traits: &Traits| {
            traits
                .iter()
                .map(|&index| self.weights[index])
                .sum::<f32>()
                .exp()
        };
        let odds: Vec<f32> = moves.clone().map(odds_of).collect();
        let total: f32 = odds.iter().sum();
        for (traits, odds) in moves.zip(odds) {
            traits.iter().for_each(|&index| sums[index] += odds / total);
        }
    }
}
