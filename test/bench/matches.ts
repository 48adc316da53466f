// How even a match is. The seeds are fixed and no clock is read, so every machine gives the same figures.
import { afterThrowing, evenness, MIXED_GROUP } from '../support/matches.ts';
import { type Figure, reportParts } from './report.ts';

const MATCHES = 300;
const RACERS = ['half-speed beginner', 'beginner', 'regular', 'expert'];

function evenFigures(headStarts: boolean): Figure[] {
  const { won, finished, lastToFirst, amongFinishers, seconds } = evenness({ ...MIXED_GROUP, headStarts }, MATCHES);
  const label = `head starts ${headStarts ? 'on' : 'off'}`;
  const [atLeast, atMost] = headStarts ? [10, 1.7] : [];
  return [
    ...RACERS.map((racer, index) => ({
      name: `${label}: rounds won, ${racer}`,
      value: 100 * won[index],
      unit: '%',
      atLeast,
    })),
    { name: `${label}: rounds finished, ${RACERS[0]}`, value: 100 * finished[0], unit: '%' },
    { name: `${label}: last's time ÷ first's, median`, value: lastToFirst, unit: '×', atMost },
    { name: 'the same, among those who finish', value: amongFinishers, unit: '×' },
    { name: `${label}: a round's length, median`, value: seconds, unit: 's' },
  ];
}

function throwingFigures(strength: 'beginner' | 'regular' | 'expert'): Figure[] {
  const [honest, slowly, idle] = [1, 0.5, 0].map((speed) => afterThrowing(strength, speed, MATCHES).points);
  return [
    { name: `${strength}: mean points, trying in the first round`, value: honest, unit: 'points' },
    { name: 'the same, playing it at half speed', value: slowly, unit: 'points', atMost: honest },
    { name: 'the same, not moving in it', value: idle, unit: 'points', atMost: honest },
  ];
}

await reportParts({
  even: async () => [true, false].flatMap(evenFigures),
  throwing: async () => (['beginner', 'regular', 'expert'] as const).flatMap(throwingFigures),
});
