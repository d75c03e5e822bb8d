//! The computer opponent. Every search here is bounded by nodes or depth, never by the clock.

mod book;
mod commands;
mod endings;
mod even_games;
mod levels;
mod limits;
mod matches;
mod odd_rules;
mod proofs;
mod short_wins;
mod support;
mod tactics;
