// What wasm-bindgen generates from the `worker` crate.
export default function init(): Promise<unknown>;
export function think(question: string): string;
