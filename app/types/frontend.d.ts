// What wasm-bindgen generates from the `frontend` crate, beside a function for each island.
export default function init(): Promise<unknown>;
