//! Class against class. A team's points are the sum of its pupils'.

use std::cmp::Reverse;

use super::Tournament;
use crate::players::Name;
use crate::school::class_list::class_name;
use crate::school::pairing::{Entrant, Points, Standing, Team};
use crate::storage::spreadsheet::{Cell, Spreadsheet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamStanding {
    /// From 1. Teams with equal points share one.
    pub rank: usize,
    pub name: Name,
    pub points: Points,
}

impl Tournament {
    /// Takes each entrant's class. One class alone makes no team.
    pub fn with_teams(mut self, classes: &[Option<Name>]) -> Self {
        for class in classes.iter().flatten() {
            if self.team_named(class).is_none() {
                self.teams.push(class.clone());
            }
        }
        if self.teams.len() < 2 {
            self.teams.clear();
            return self;
        }
        let teams = Vec::from_iter(classes.iter().map(|class| self.team_named(class.as_ref()?)));
        Self {
            table: self.table.with_teams(teams),
            ..self
        }
    }

    pub fn has_teams(&self) -> bool {
        !self.teams.is_empty()
    }

    pub fn team_named(&self, class: &Name) -> Option<Team> {
        let is_it = |team: &Name| class_name::is_same(team.as_str(), class.as_str());
        self.teams.iter().position(is_it).map(Team)
    }

    pub fn team_of(&self, entrant: Entrant) -> Option<&Name> {
        self.teams.get(self.table.team(entrant)?.0)
    }

    /// Adds up the pupils' `standings`. The best team comes first.
    pub fn team_standings(&self, standings: &[Standing]) -> Vec<TeamStanding> {
        let mut points = vec![Points::ZERO; self.teams.len()];
        for row in standings {
            if let Some(team) = self.table.team(row.entrant) {
                points[team.0] += row.points;
            }
        }
        let mut rows =
            Vec::from_iter(
                self.teams
                    .iter()
                    .zip(&points)
                    .map(|(name, &own)| TeamStanding {
                        rank: 1 + points.iter().filter(|&&other| other > own).count(),
                        name: name.clone(),
                        points: own,
                    }),
            );
        rows.sort_by_key(|row| Reverse(row.points));
        rows
    }

    /// `heading` is given each column's id.
    pub fn teams_sheet(&self, heading: impl Fn(&str) -> String) -> Spreadsheet {
        let header = ["rank", "team", "points"].map(|id| Cell::Text(heading(id)));
        let teams = self.team_standings(&self.table.standings());
        let rows = teams.into_iter().map(|row| {
            vec![
                row.rank.into(),
                Cell::Text(row.name.into()),
                Cell::Number(row.points.as_f64()),
            ]
        });
        Spreadsheet([header.into()].into_iter().chain(rows).collect())
    }
}
