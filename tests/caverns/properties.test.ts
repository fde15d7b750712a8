import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../src/engine/game';
import { caverns } from '../../src/games/caverns/game';
import { Known } from '../../src/games/caverns/state';
import { copyOf, seeds, setupOf } from './support';
import { brokenRules, wander } from './wander';

const RUNS = 10;

/** A copy in which what the player can't know is different. */
function disguised({ state, delve, setup }) {
  const { player, tunnels } = delve();
  const copy = copyOf(state);
  const isNear = (cave, reach) => tunnels.distance(state.cave, cave) <= reach;
  const isScouted = (cave) => state.caves[cave].known >= Known.scouted;
  const far = Object.keys(state.caves).find((cave) => !isNear(cave, 2));

  for (const one of copy.creatures) {
    Object.assign(one, { nerve: one.nerve + 1, rest: one.rest + 1, wait: one.wait + 1 });
    const isPlaced = one.roams ? one.spotted || player.has('scrying') || isNear(one.cave, 0) : isScouted(one.cave);
    if (isPlaced) continue;
    Object.assign(one, { health: one.health + 5, attack: 1, carries: [] });
    if (one.roams && !isNear(one.cave, 2)) one.cave = far;
  }
  copy.creatures = copy.creatures.filter(({ roams, cave }) => roams || state.caves[cave].known > Known.nothing);
  for (const [id, cave] of Object.entries(copy.caves)) if (!isScouted(id)) cave.items = [];
  if (state.counter !== 'trader') copy.pedlary = [];

  // Untasted potions swap effects, and keep their looks.
  const unknown = setup.content.items.filter(
    ({ kind, name }) => kind === 'potion' && !player.has('learned') && !player.data.tasted.includes(name),
  );
  const swaps = new Map(unknown.map(({ name }, index) => [name, unknown.at(index - 1)]));
  for (const [name, other] of swaps) copy.looks[other.name] = state.looks[name];
  return JSON.parse(JSON.stringify(copy), (key, value) => (key === 'type' && swaps.get(value.name)) || value);
}

describe.each(SKILLS)('under random commands on %s', (skill) => {
  function* moves(label) {
    for (const seed of seeds(RUNS)) {
      for (const move of wander(setupOf(`${label} ${seed}`, skill), 400))
        yield { ...move, where: `${seed}: ${move.command}` };
    }
  }

  test('every offer is accepted, and the standing rules hold', () => {
    let artefacts = 0;
    for (const { run, where } of moves('rules')) {
      expect(brokenRules(run), where).toEqual([]);
      artefacts = Math.max(artefacts, run.delve().player.artefacts);
    }
    expect(artefacts).toBeGreaterThanOrEqual(3);
  });

  test('every accepted command but waiting tells something, asks something or moves the player', () => {
    let before = '';
    for (const { run, command, where } of moves('silence')) {
      const { question, counter, player } = run.state;
      const now = JSON.stringify([question, counter, player.at]);
      expect(command === 'wait' || run.events.length > 0 || now !== before, where).toBe(true);
      before = now;
    }
  });

  test('the kept view is the view of a copy, even one with every secret changed', () => {
    for (const { run, where } of moves('views')) {
      const kept = caverns.view(run.setup, run.state);
      const fresh = caverns.view(run.setup, run.events.length > 0 ? disguised(run) : copyOf(run.state));
      // Comparing text first is far quicker.
      if (JSON.stringify(fresh) !== JSON.stringify(kept)) expect(fresh, where).toEqual(kept);
    }
  });
});
