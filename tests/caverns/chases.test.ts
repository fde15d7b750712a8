import { expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice';
import { hall, seeds, staged } from './support';

test('walking up to one of several who are giving chase always ends in a meeting', () => {
  for (const seed of seeds(200)) {
    const dice = new Dice(seed);
    const [first, second] = dice.shuffle([...'ghOB']);
    const marks = dice.shuffle([...`@${first}${second}|`.padEnd(12, '.')]).join('');
    const chasing = { mood: 'alert', master: null };
    const run = staged(hall(marks), { [first]: chasing, [second]: chasing, player: { attack: 99 } });
    expect(run.insist(`attack ${run.cast[second].type.toLowerCase()}`).join(), marks).toMatch(/fight|beaten/);
  }
});
