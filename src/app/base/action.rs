//! What a button does, kept as a value so that one feature can put a button on another's screen.

use std::sync::Arc;

use bevy::{ecs::system::SystemState, prelude::*};

use super::Navigation;

#[derive(Clone)]
pub struct Action(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Action {
    pub fn new(act: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(act))
    }

    pub fn send(message: impl Message + Clone) -> Self {
        Self::new(move |world| _ = world.write_message(message.clone()))
    }

    pub fn navigate(go: impl Fn(&mut Navigation) + Send + Sync + 'static) -> Self {
        Self::new(move |world| {
            let mut state = SystemState::<Navigation>::new(world);
            go(&mut state.get_mut(world).expect("the states always exist"));
        })
    }

    pub fn run(&self, commands: &mut Commands) {
        let act = self.0.clone();
        commands.queue(move |world: &mut World| act(world));
    }
}
