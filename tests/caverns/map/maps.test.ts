import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { FileFault, UsageFault } from '../../../src/engine/faults';
import { enlarge } from '../../../src/games/caverns/map/enlarge';
import { pictureFlaw } from '../../../src/games/caverns/map/picture';
import { loadMap } from '../../../src/storage/maps';
import { assetPath } from '../../../src/storage/paths';
import { readText } from '../../../src/storage/text-file';

const NAMES = readdirSync(assetPath('caverns', 'maps')).map((file) => basename(file, '.txt'));
const folder = mkdtempSync(join(tmpdir(), 'caverns-maps-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** How many tunnels each cave is from the entrance, with one tunnel blocked if its two letters are given. */
function depths({ caves, entrance }, blocked = '') {
  const found = new Map([[entrance, 0]]);
  for (const [id, depth] of found) {
    for (const far of Object.values(caves.find((cave) => cave.id === id).exits)) {
      if (!found.has(far) && !(blocked.includes(id) && blocked.includes(far))) found.set(far, depth + 1);
    }
  }
  return [...found.values()];
}

describe.each(NAMES)('the %s', (name) => {
  const map = loadMap('any', name);

  test('is chosen by its own name, in any case', () => {
    expect(map.name.toLowerCase()).toBe(name);
    expect(loadMap('other', name.toUpperCase())).toBe(map);
  });

  test('has no cave more than 7 tunnels in', () => expect(Math.max(...depths(map))).toBeLessThanOrEqual(7));

  test('has a way round any one tunnel', () => {
    for (const { id, exits } of map.caves) {
      for (const far of Object.values(exits)) expect(depths(map, id + far)).toHaveLength(20);
    }
  });

  test('still fits and shows the same tunnels when enlarged', () => {
    const picture = enlarge(map.picture);
    expect(picture.length).toBeLessThanOrEqual(11);
    expect(Math.max(...picture.map((row) => row.length))).toBeLessThanOrEqual(76);
    expect(pictureFlaw({ ...map, picture })).toBeUndefined();
  });

  test('is in the manual as it is in the game', () => {
    const manual = readText(assetPath('..', 'docs', 'maps.md'));
    expect(manual).toContain(map.picture.join('\n'));
    for (const cave of map.caves) expect(manual).toContain(`${cave.id} ${cave.name}`);
  });
});

test('the maps differ in shape and share no cave', () => {
  const maps = NAMES.map((name) => loadMap('any', name));
  expect(new Set(maps.map((map) => String(depths(map)))).size).toBe(NAMES.length);
  expect(new Set(maps.flatMap(({ caves }) => caves.map(({ name }) => name))).size).toBe(20 * NAMES.length);
});

test('the temple is a dodecahedron from every cave', () => {
  const temple = loadMap('any', 'temple');
  for (const { id } of temple.caves) expect(depths({ ...temple, entrance: id }).join('')).toBe('01112222223333334445');
});

test('seeds pick each map about equally, and always the same one', () => {
  const picks = () => Array.from({ length: 900 }, (_, seed) => loadMap(String(seed), undefined).name.toLowerCase());
  const picked = picks();
  expect(picks()).toEqual(picked);
  for (const name of NAMES) expect(picked.filter((pick) => pick === name).length).toBeGreaterThan(750 / NAMES.length);
});

test('a file saved on Windows loads as the clean one does', () => {
  const path = join(folder, 'My Map.txt');
  writeFileSync(path, `\ufeff${readText(assetPath('caverns', 'maps', 'warren.txt')).replaceAll('\n', '\r\n')}`);
  expect(loadMap('any', path)).toEqual(loadMap('any', 'warren'));
});

test.each(['maze', '__proto__', ''])('the unknown name "%s" is refused with the known ones', (name) => {
  expect(() => loadMap('any', name)).toThrow(UsageFault);
  expect(() => loadMap('any', name)).toThrow(`mine, temple, warren or a map file's path, not "${name}"`);
});

test('a missing file is reported as a file', () => {
  const path = join(folder, 'lost.txt');
  expect(() => loadMap('any', path)).toThrow(new FileFault(path, 'no such file or directory'));
});
