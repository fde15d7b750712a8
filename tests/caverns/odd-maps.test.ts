import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../src/engine/game';
import { DIRECTIONS, OPPOSITE } from '../../src/engine/grid';
import { caverns } from '../../src/games/caverns/game';
import { tunnelFlaw } from '../../src/games/caverns/map/tunnel-checks';
import { loadMap } from '../../src/storage/maps';
import { begun, content, seeds, setupOf } from './support';
import { brokenRules, wander } from './wander';

/** The Temple's caves, joined by these tunnels instead, on whichever sides fit. */
function joined(tunnels: string, entrance: string) {
  const caves = content.map.caves.map((cave) => ({ ...cave, exits: {} }));
  const dig = ([pair, ...rest]) => {
    if (!pair) return true;
    const [from, to] = [...pair].map((id) => caves.find((cave) => cave.id === id));
    return DIRECTIONS.some((way) => {
      if (from.exits[way] || to.exits[OPPOSITE[way]]) return false;
      from.exits[way] = to.id;
      to.exits[OPPOSITE[way]] = from.id;
      if (dig(rest)) return true;
      delete from.exits[way];
      delete to.exits[OPPOSITE[way]];
      return false;
    });
  };
  dig(tunnels.split(' '));
  return { ...content.map, caves, entrance };
}

const CHAIN = 'AB AC AD BC BD CE DE EF FG FH GH GI HI IJ JK JL KL KM LN MN MO NO OP PQ PR QS QT RS RT ST';
const STAR = 'AB AG AL BC BD CE CF DE DF EF GH GI HJ HK IJ IK JK LM LN MN MO NP OQ OR PS PT QR QS RT ST';

const QUARRY = loadMap('', 'tests/fixtures/rules-1/quarry.txt');

test.each([
  ["a released user's map", QUARRY],
  ['a long chain', joined(CHAIN, 'A')],
  ['three lobes', joined(STAR, 'A')],
])('%s can be won', { timeout: 60_000 }, (_, map) => {
  const setup = setupOf('odd', 'rookie', { content: { ...content, map } });
  const run = begun(setup);
  run.play(...caverns.solve(setup));
  expect(run.state.fate.kind).toBe('victory');
});

describe.each([
  ["a released user's map", QUARRY],
  ['a long chain, entered at one end', joined(CHAIN, 'A')],
  ['a long chain, entered by a bridge', joined(CHAIN, 'I')],
  ['three lobes that meet only at the entrance', joined(STAR, 'A')],
])('%s', (_, map) => {
  test.each(SKILLS)('gets a world on %s, and plays by the rules', (skill) => {
    expect(tunnelFlaw(map)).toBeUndefined();
    for (const seed of seeds(1)) {
      const setup = setupOf(seed, skill, { content: { ...content, map } });
      for (const { run } of wander(setup, 150)) expect(brokenRules(run), seed).toEqual([]);
    }
  });
});
