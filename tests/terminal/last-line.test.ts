import { expect, test } from 'vitest';
import { Keymap } from '../../src/ui/terminal/keymap';
import { offeredActions } from '../../src/ui/terminal/play/last-line';
import { staged } from '../caverns/support';

const keys = Keymap.of('caverns', {});

test("the last line drops a tunnel's letter when its cave falls", () => {
  const run = staged();
  const before = run.view();
  const earlier = offeredActions(keys, before, []);
  run.state.falls = [{ cave: 'R', turn: run.state.turn + 1 }];
  expect(run.play('examine')).toContain('fallen');
  const ways = (actions) => actions.filter((name) => name.startsWith('go-'));
  expect(ways(earlier)).toContain('go-south');
  expect(ways(offeredActions(keys, run.view(), earlier, before))).toEqual(['go-east', 'go-west']);
});
