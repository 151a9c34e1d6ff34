//! Where the table's listeners send their inputs.

use std::cell::OnceCell;

use client::{Command, Input};

type Receiver = Box<dyn Fn(Input)>;

thread_local! {
    static RECEIVER: OnceCell<Receiver> = const { OnceCell::new() };
}

pub fn open(receiver: Receiver) {
    RECEIVER.with(|slot| _ = slot.set(receiver));
}

pub fn send(input: Input) {
    RECEIVER.with(|slot| slot.get().map(|receive| receive(input)));
}

pub fn command(command: Command) {
    send(Input::Command(command));
}
