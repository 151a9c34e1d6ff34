//! What a feature keeps in memory for one database, found by its type. So the database needn't know the features.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

#[derive(Default)]
pub(super) struct Keeping(Mutex<HashMap<TypeId, Arc<dyn Any + Send + Sync>>>);

impl Keeping {
    pub fn get<T: Default + Send + Sync + 'static>(&self) -> Arc<T> {
        let mut kept = self.0.lock().expect("making a default doesn't panic");
        let found = kept.entry(TypeId::of::<T>()).or_insert_with(|| Arc::new(T::default())).clone();
        found.downcast().expect("it is kept under its own type")
    }
}
