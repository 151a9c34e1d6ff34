// What wasm-bindgen generates from the `worker` crate, beside a function for each question.
export default function init(): Promise<unknown>;
