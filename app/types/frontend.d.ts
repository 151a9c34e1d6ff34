// What wasm-bindgen generates from the `frontend` crate, apart from a function for each island.
export default function init(): Promise<unknown>;
export function hydrate(language: string, catalogue: string): void;
