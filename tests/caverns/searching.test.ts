import { expect, test } from 'vitest';
import { SEARCHES_PER_CAVE } from '../../src/games/caverns/location';
import { hall, seeds, span, spread, staged, times } from './support';

test('30% of searches find gold or gems, and 20% another item, never an artefact', () => {
  const run = staged();
  const finds = seeds(5000).map((seed) => {
    run.setup.seed = seed;
    Object.assign(run.player, { oil: 100, gold: 0, gems: 0 });
    Object.assign(run.state.caves.K, { searches: 0, items: [] });
    run.play('examine');
    return { ...run.player, found: run.event('searched').found, item: run.state.caves.K.items[0]?.item };
  });
  const share = (wanted) => finds.filter(wanted).length / finds.length;
  expect(Math.abs(share(({ gold, gems }) => gold + gems > 0) - 0.3)).toBeLessThan(0.02);
  expect(Math.abs(share(({ gold, gems, found }) => found && gold + gems === 0) - 0.2)).toBeLessThan(0.02);
  expect(share(({ item }) => item && run.typeOf(item).kind === 'artefact')).toBe(0);
  expect(spread(finds.map(({ gold }) => gold))).toEqual([0, ...span([6, 12])]);
  expect(spread(finds.map(({ gems }) => gems))).toEqual([0, 1, 2, 3]);
  expect(spread(finds.filter(({ found }) => !found).map(({ oil }) => 100 - oil))).toEqual([2, 3, 4, 5]);
});

test('what a search finds is settled by the seed, not by what came before', () => {
  const findsAfter = (...commands) =>
    seeds(20).map((seed) => {
      const run = staged(hall(), { seed });
      run.play(...commands);
      run.play('examine', 'examine');
      return run.events.filter(({ type }) => type === 'searched');
    });
  expect(findsAfter('go east', 'examine', 'go west', 'drop sword', 'yes')).toEqual(findsAfter());
});

test('a cave can be searched only so often, even after leaving it', () => {
  const run = staged();
  run.play(...times(SEARCHES_PER_CAVE, 'examine'), 'go east', 'go west');
  expect(run.refusal('examine')).toContain('every cranny');
});

test.each(['g', 'D', 'R'])('there is no searching with %s in the cave, even asleep', (mark) => {
  expect(staged(hall(`@........${mark}`), { [mark]: { mood: 'asleep' } }).refusal('examine')).toContain(
    'with a foe in the cave',
  );
});

test('a wanderer may fall on a searcher, with a challenge and no wound', () => {
  const pounces = seeds(30).filter((seed) => {
    const run = staged(hall(), { seed });
    const wanderer = run.put('h', 'L', { roams: true });
    const isPounced = run.play('examine').includes('pounced');
    expect([wanderer.intent?.move === 'swipe', run.player.health]).toEqual([isPounced, 20]);
    return isPounced;
  });
  expect(pounces.length).toBeGreaterThan(5);
  expect(pounces.length).toBeLessThan(30);
});

test('whoever comes in finds a free square, wherever the searcher stands', () => {
  const { here } = staged().delve();
  for (const at of [here.threshold('east'), here.threshold('east') - 1, ...here.nooks]) {
    const arrivals = seeds(6).filter((seed) => {
      const run = staged(hall(), { seed });
      const hunter = run.put('P', 'L');
      run.player.at = at;
      const hasCome = run.play('examine').includes('arrived');
      expect(hunter.at).not.toBe(at);
      return hasCome;
    });
    expect(arrivals).not.toEqual([]);
  }
});
