import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { byAttribute } from '../../src/heroes/attributes';
import { rollHeroes } from '../../src/heroes/interview';
import { chosen } from '../../src/heroes/rolls';
import { loadRulebook } from '../../src/storage/chr-files';

/** A fresh data folder for one test, holding these files. */
export function homeWith(files: Record<string, string | Buffer> = {}) {
  const home = mkdtempSync(join(tmpdir(), 'caverns-heroes-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
  vi.stubEnv('CAVERNS_HOME', home);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  return home;
}

export function outline({ race = 'Dwarf', heroClass = 'Fighter', ...rest } = {}) {
  const { races, classes } = loadRulebook();
  return {
    level: 1,
    race: [...races].find(({ name }) => name === race),
    class: [...classes].find(({ name }) => name === heroClass),
    method: '4d6',
    ...rest,
  };
}

export const typed = (...scores: number[]) => ({
  method: 'direct',
  rolls: byAttribute((_, index) => chosen(scores[index])),
});

export const hero = (choices = {}, seed = 'ember') => rollHeroes(outline(choices), seed).next().value;
