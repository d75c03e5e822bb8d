//! The order in which adapters are tried.

use super::Interface;

/// From the most wanted. A board game needs no more than the GPU that uses least power.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AdapterKind {
    Integrated,
    Unknown,
    Discrete,
    Software,
}

pub trait Candidate {
    /// The name under which its failures are remembered.
    fn name(&self) -> String;
    fn kind(&self) -> AdapterKind;
}

/// Tries the GPUs of each interface in turn, and then software. An interface is not even opened if
/// an earlier one has a GPU that starts, or if `is_skipped` says so of its name.
pub fn first_that_starts<C: Candidate, T>(
    interfaces: &[Interface],
    is_skipped: impl Fn(&str) -> bool,
    mut list: impl FnMut(Interface) -> Vec<C>,
    mut start: impl FnMut(C) -> Option<T>,
) -> Option<T> {
    let mut software = Vec::new();
    for &interface in interfaces {
        if is_skipped(interface.name()) {
            continue;
        }
        let mut candidates = list(interface);
        candidates.retain(|candidate| !is_skipped(&candidate.name()));
        candidates.sort_by_key(C::kind);
        for candidate in candidates {
            if candidate.kind() == AdapterKind::Software {
                software.push(candidate);
            } else if let Some(started) = start(candidate) {
                return Some(started);
            }
        }
    }
    software.into_iter().find_map(start)
}

#[cfg(test)]
mod tests {
    use super::{AdapterKind::*, *};

    impl Candidate for (&str, AdapterKind) {
        fn name(&self) -> String {
            self.0.into()
        }

        fn kind(&self) -> AdapterKind {
            self.1
        }
    }

    /// The interfaces that are opened and the adapters that are tried, until `working` starts.
    fn steps(skipped: &[&str], working: &str) -> String {
        let steps = std::cell::RefCell::new(Vec::new());
        let list = |interface: Interface| {
            steps.borrow_mut().push(interface.name());
            match interface {
                Interface::Vulkan => {
                    vec![("lvp", Software), ("big", Discrete), ("small", Integrated)]
                }
                Interface::Dx12 => vec![("warp", Software)],
                Interface::Metal => vec![],
                Interface::Gl => vec![("old", Unknown)],
            }
        };
        let start = |(name, _)| {
            steps.borrow_mut().push(name);
            (name == working).then_some(())
        };
        first_that_starts(&Interface::ALL, |name| skipped.contains(&name), list, start);
        steps.take().join(" ")
    }

    #[test]
    fn a_low_power_gpu_comes_first_and_opengl_before_software() {
        assert_eq!(steps(&[], "small"), "vulkan small");
        assert_eq!(steps(&[], "old"), "vulkan small big dx12 metal gl old");
        assert_eq!(
            steps(&[], ""),
            "vulkan small big dx12 metal gl old lvp warp"
        );
    }

    #[test]
    fn what_is_skipped_is_not_touched() {
        assert_eq!(steps(&["small"], "big"), "vulkan big");
        assert_eq!(steps(&["vulkan", "old"], ""), "dx12 metal gl warp");
    }
}
