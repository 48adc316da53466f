// All that shared code may ask of its host: the course editions print, and long jobs yield.
declare const console: { log(line: string): void };
declare function setTimeout(callback: () => void, delayMs: number): unknown;
