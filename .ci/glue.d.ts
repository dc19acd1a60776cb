/** What wasm-bindgen's glue defines before start.js runs. */
declare const wasm_bindgen: {
  (options: { module_or_path: Uint8Array }): Promise<unknown>;
  start(strings: string, puzzles: string, guide: string, figures: string, course: string, folder: string): void;
};
