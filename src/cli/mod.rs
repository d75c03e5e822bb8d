//! The commands of `eyvan-engine`.
