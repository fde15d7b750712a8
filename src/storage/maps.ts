import { existsSync } from 'node:fs';
import { Dice } from '../engine/dice';
import { UsageFault } from '../engine/faults';
import { listed, printable } from '../engine/words';
import type { CaveMap } from '../games/caverns/map/cave-map';
import { parseMap } from '../games/caverns/map/parse-map';
import { assetPath } from './paths';
import { readText } from './text-file';

// Listed here, not read from the folder, so that a stray file there can't change which map a seed picks.
const SHIPPED = ['mine', 'temple', 'warren'];

const parsed = new Map<string, CaveMap>();

export const isShippedMap = (name = ''): boolean => SHIPPED.includes(name.toLowerCase());

function pathOf(choice: string): string {
  if (isShippedMap(choice)) return assetPath('caverns', 'maps', `${choice.toLowerCase()}.txt`);
  if (/[./\\]/.test(choice) || existsSync(choice)) return choice;
  throw new UsageFault(`--map must be ${listed([...SHIPPED, "a map file's path"], 'or')}, not "${printable(choice)}"`);
}

/** The chosen map, by name or path, or else the one that the seed picks. Callers share it, so none may change it. */
export function loadMap(seed: string, choice: string | undefined): CaveMap {
  const path = pathOf(choice ?? new Dice(seed, 'map').pick(SHIPPED));
  const map = parsed.get(path) ?? parseMap(readText(path), path);
  parsed.set(path, map);
  return map;
}
