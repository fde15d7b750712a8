import { describe, expect, test } from 'vitest';
import { wealthOf } from '../../src/games/caverns/bots/prices';
import { replayed } from '../../src/games/caverns/bots/trial';
import { trimmed } from '../../src/games/caverns/bots/trimming';
import { caverns } from '../../src/games/caverns/game';
import { Known } from '../../src/games/caverns/state';
import { hall, staged } from './support';

describe('a point is dearer to a bot', () => {
  function worthOf(field: string, amount: number, oilNeeded = 0): number {
    const run = staged(hall(), { player: { maxHealth: 60, [field]: amount } });
    run.player.pack = [];
    const before = wealthOf(run.delve(), oilNeeded);
    run.player[field]--;
    return before - wealthOf(run.delve(), oilNeeded);
  }

  test('of the last of its health', () => expect(worthOf('health', 8)).toBeGreaterThan(worthOf('health', 50)));
  test('of oil that the run needs', () => expect(worthOf('oil', 100, 95)).toBeGreaterThan(worthOf('oil', 100, 30)));
});

describe('trimming a tactic', () => {
  function trim(commands: string[], O = {}) {
    const run = staged(hall('@.O.............'), { O, player: { lit: false } });
    const objective = { foeId: run.foe.id };
    return trimmed(run.delve(), objective, replayed(run.delve(), objective, commands)).commands;
  }

  test.each([
    ['a throw that does nothing', ['throw stone 1 north', 'step east']],
    ['a spell of light', ['step north', 'lamp', 'lamp', 'step south', 'step east']],
    ['a detour', ['step north', 'wait', 'step south', 'step east']],
  ])('cuts %s', (_, commands) => expect(trim(commands)).toEqual(['step east']));

  test('keeps the light that dazzles', () => expect(trim(['lamp'], { facing: 'west' })).toEqual(['lamp']));
});

test('the careful bot gives up a way that has twice brought it back', () => {
  const run = staged();
  for (const cave of Object.values(run.state.caves)) cave.known = Known.visited;
  run.put('O', 'Q', { carries: ['Axe'], health: 1 });
  const bot = caverns.bot('careful');
  const adviceOf = (adviser) => adviser.advise(caverns.known(run.setup, run.state)).command;
  const first = adviceOf(bot);
  for (let trips = 0; trips < 2; trips++) {
    run.play(first);
    adviceOf(bot);
    run.play(`go ${run.state.back}`);
    adviceOf(bot);
  }
  expect([first, adviceOf(caverns.bot('careful')), adviceOf(bot)]).toEqual(['go south', 'go south', 'go west']);
});
