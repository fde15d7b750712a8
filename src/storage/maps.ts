import { existsSync } from 'node:fs';
import { Dice } from '../engine/dice';
import { UsageFault } from '../engine/faults';
import { listed, printable } from '../engine/words';
import type { CaveMap } from '../games/caverns/map/cave-map';
import { parseMap } from '../games/caverns/map/parse-map';
import { assetPath } from './paths';
import { Prechecked } from './prechecked';
import { readText } from './text-file';

// Listed here, not read from the folder, so that a stray file there can't change which map a seed picks.
export const SHIPPED_MAPS = ['mine', 'temple', 'warren'];

const parsed = new Map<string, CaveMap>();

export const isShippedMap = (name = ''): boolean => SHIPPED_MAPS.includes(name.toLowerCase());

const readMap = (path: string): CaveMap => parseMap(readText(path), path);

export function shippedMap(name: string): Prechecked<CaveMap> {
  const path = assetPath('caverns', 'maps', `${name}.txt`);
  return new Prechecked(`map-${name}`, [path], () => readMap(path));
}

function mapNamed(choice: string): CaveMap {
  if (isShippedMap(choice)) return shippedMap(choice).load();
  if (/[./\\]/.test(choice) || existsSync(choice)) return readMap(choice);
  throw new UsageFault(
    `--map must be ${listed([...SHIPPED_MAPS, "a map file's path"], 'or')}, not "${printable(choice)}"`,
  );
}

/** The chosen map, by name or path, or else the one that the seed picks. Callers share it, so none may change it. */
export function loadMap(seed: string, choice: string | undefined): CaveMap {
  const given = choice ?? new Dice(seed, 'map').pick(SHIPPED_MAPS);
  const name = isShippedMap(given) ? given.toLowerCase() : given;
  return parsed.getOrInsertComputed(name, mapNamed);
}
