import { expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice';
import { caverns } from '../../src/games/caverns/game';
import { oilHome } from '../../src/games/caverns/rules/blights';
import { keptPartsOf } from '../../src/games/caverns/view/kept-parts';
import { copyOf, hall, seeds, setupOf, staged } from './support';
import { anyCommand, inSetPiece } from './wander';

const PACING = { step: 30, wait: 10, lamp: 1, throw: 1, go: 0, flee: 0, travel: 0, attack: 0, drink: 0, yes: 0 };

test('a view made of kept parts is the view made afresh, however often a position comes round', () => {
  let reused = 0;
  for (const seed of seeds(12)) {
    const [run, dice, seen] = [inSetPiece(setupOf(seed)), new Dice(seed, 'pacing'), new Set()];
    for (let move = 0; move < 80 && !run.state.fate; move++) {
      run.play(anyCommand(run, dice, PACING));
      const view = caverns.view(run.setup, run.state);
      expect(JSON.stringify(view), `${seed}, move ${move}`).toBe(
        JSON.stringify(caverns.view(run.setup, copyOf(run.state))),
      );
      if (view.odds && seen.has(view.odds)) reused++;
      seen.add(view.odds);
    }
  }
  expect(reused).toBeGreaterThan(10);
});

test("a position's notices and offers are made once, and not for a view of its results alone", () => {
  const run = staged(hall(), { player: { oil: 5 } });
  expect(caverns.view(run.setup, run.state, 'results')).toMatchObject({ notices: [], offers: [] });
  const { notices, offers } = caverns.view(run.setup, run.state);
  expect(offers).toContainEqual({ command: 'step east' });
  run.play('step east');
  run.play('step west');
  expect(caverns.view(run.setup, run.state).offers).toBe(offers);
  expect(caverns.view(run.setup, run.state).notices).toBe(notices);
});

test('the way home is worked out once for the notice and the map, and not again after a step', () => {
  const run = staged(hall(), { player: { oil: 20 } });
  run.state.blights = [{ cave: 'J', kind: 'flood', until: null }];
  const [stable] = keptPartsOf(run.delve());
  run.play('step east');
  expect(keptPartsOf(run.delve())[0]).toBe(stable);
  expect(stable.toGetOut).toBe(oilHome(run.delve()));
  for (const text of [run.notices(), run.view().chart.caption]) expect(text).toContain(`~${stable.toGetOut} o`);
});
