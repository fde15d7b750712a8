import { spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshHome } from '../support/pty';

test.each([
  ['names.csv', 'Style,Openings,Endings,Roots,Tails', 'it has a header, but no rows'],
  ['names.csv', 'Style,Openings,Endings,Roots,Tails\nhuman,,a,b,c', 'column Openings: must not be empty'],
  ['weapons.csv', 'Name,Damage,Type,Kind\nAxe,0d0,slashing,melee', 'column Damage: must be dice'],
  ['spell-slots.csv', 'Spells,Level,Slots\nfull,1,2 x', 'column Slots: must be a whole number from 0 to 9, not "x"'],
])('a slip in %s is named: %j', (file, text, problem) => {
  const folder = freshHome();
  for (const part of ['bin', 'dist', 'assets'])
    cpSync(join(__dirname, '../..', part), join(folder, part), { recursive: true });
  writeFileSync(join(folder, 'assets', 'heroes', file), text);
  const { status, stderr } = spawnSync(process.execPath, [join(folder, 'bin', 'caverns.js'), 'hero', '--party', '1'], {
    env: { CAVERNS_HOME: folder },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining(problem)]);
});
