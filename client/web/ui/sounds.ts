import { signal } from '@preact/signals';
import { load, save } from './storage.ts';

type Note = readonly [hertz: number, afterS: number, lastsS: number];

const SOUNDS = {
  count: [[440, 0, 0.15]],
  go: [[880, 0, 0.4]],
  drop: [[240, 0, 0.07]],
  finish: [
    [523, 0, 0.25],
    [659, 0.1, 0.25],
    [784, 0.2, 0.5],
  ],
  overtake: [
    [587, 0, 0.08],
    [880, 0.07, 0.14],
  ],
  call: [
    [698, 0, 0.12],
    [698, 0.18, 0.3],
  ],
  win: [
    [784, 0.4, 0.15],
    [1047, 0.52, 0.15],
    [1319, 0.64, 0.8],
  ],
} as const satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof SOUNDS;

const LOUDNESS = 0.12;
const KEY = 'sounds';

export const soundsOn = signal(load(KEY) === 'on');
let audio: AudioContext | undefined;

/** A browser lets a page begin to make sound only while someone is touching it. */
async function wake(): Promise<void> {
  if (!soundsOn.peek()) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') await audio.resume();
}
for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, wake, { capture: true });

export async function setSoundsOn(on: boolean): Promise<void> {
  soundsOn.value = on;
  save(KEY, on ? 'on' : undefined);
  await wake();
  playSound('drop');
}

export function playSound(sound: Sound): void {
  // Notes given to a sleeping context would all sound when it woke.
  if (!soundsOn.peek() || audio?.state !== 'running') return;
  for (const [frequency, afterS, lastsS] of SOUNDS[sound]) {
    const from = audio.currentTime + afterS;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, from);
    volume.gain.linearRampToValueAtTime(LOUDNESS, from + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, from + lastsS);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(from + lastsS);
  }
}
