import { describe, expect, test } from 'vitest';
import { caverns } from '../../src/games/caverns/game';
import { BAD_ODDS } from '../../src/games/caverns/rules/fighting';
import { begun, challenged, copyOf, hall, setupOf, staged, times } from './support';

const changed = (run, traits, ...items) => {
  Object.assign(run.player, traits);
  run.give(...items);
  return run;
};
const chased = () => staged(hall('@........T'), { T: { mood: 'alert', damage: 15 } });
const withFullPack = () => {
  const run = changed(staged(), {}, 'Hammer', ...times(7, 'Food'));
  run.player.pack = run.player.pack.with(4, run.item('Sword'));
  run.lay('Elixir');
  return run;
};

describe.each([
  ['a bad fight', () => challenged('T'), 'attack', /Fight the Troll to the death\? Your chance is <1%/, 'fight'],
  ['a step into a foe', () => challenged('g'), 'step east', /Fight the Goblin to the death/, 'fight'],
  ['a peaceful hunter', () => changed(staged(hall('@P........')), { attack: 30 }), 'attack', /no harm/, 'fight'],
  ['a fatal flight', () => changed(challenged('O'), { health: 4 }), 'flee', /costs 4 health.*kill you/, 'ended'],
  ['a fatal tunnel', () => changed(challenged('O'), { health: 4 }), 'go east', /kill you/, 'ended'],
  ['a costly flight, by a tunnel', chased, 'go west', /Troll is after you.*costs 14 health/, 'fled'],
  ['a costly flight, by a step', chased, 'step west', /Troll is after you/, 'fled'],
  ['the last oil, in a tunnel', () => changed(staged(), { oil: 2 }), 'go east', /last of your oil/, 'ended'],
  ['the last oil, by a step', () => changed(staged(), { oil: 2 }), 'step west', /last of your oil/, 'ended'],
  ['the last oil, in a search', () => changed(staged(), { oil: 8, lit: false }), 'examine', /last of your/, 'ended'],
  ['the last oil, to relight', () => changed(staged(), { oil: 6, lit: false }), 'lamp', /last of your oil/, 'ended'],
  ['dousing for good', () => changed(staged(), { oil: 6 }), 'lamp', /light the lantern again/, 'doused'],
  ['the Elixir', () => changed(staged(), {}, 'Elixir'), 'drink elixir', /certain death/, 'ended'],
  [
    'a retreat',
    () => begun(setupOf('q', 'rookie', { content: staged().setup.content })),
    'go north',
    /Walk out/,
    'ended',
  ],
  ['a swap', withFullPack, 'take elixir', /Leave the Sword for the Elixir/, 'took'],
])('%s', (_, arrange, command, question, result) => {
  test('asks first, and no costs nothing', () => {
    const run = arrange();
    const before = copyOf(run.state);
    expect(run.play(command)).toEqual([]);
    expect(run.view().question).toMatch(question);
    expect(run.play('no')).toEqual(['declined']);
    expect(run.state).toEqual(before);
  });

  test('yes goes ahead', () => {
    const run = arrange();
    expect(run.play(command, 'yes')).toContain(result);
    expect(run.view().question).toBeNull();
  });
});

test.each([
  ['yes', ['Sword', 'Axe*']],
  ['no', ['Sword*', 'Axe']],
])('taking better gear offers to use it: %s', (answer, weapons) => {
  const run = staged();
  run.lay('Axe');
  run.play('take axe');
  expect(run.view().question).toBe("Arm yourself with Krang's Battle Axe?");
  run.play(answer);
  expect(run.pack().filter((name) => /Sword|Axe/.test(name))).toEqual(weapons);
});

test('a fight asks first just when its odds are bad', () => {
  const asked = [0, 2, 4, 6, 8, 10, 12].map((attack) => {
    const run = challenged('O', { player: { attack } });
    const isBad = run.view().odds.chance < BAD_ODDS;
    expect(run.play('attack').includes('fight')).toBe(!isBad);
    return isBad;
  });
  expect(new Set(asked).size).toBe(2);
});

test('no question outlives the run', () => {
  const run = staged();
  run.give('Chainmail', 'Boots', 'Tome');
  run.play('go west', 'go north');
  for (const short of ['Axe', 'Elixir']) run.delve().lay(run.player.at, run.item(short));
  run.play('take all');
  expect(run.view()).toMatchObject({ outcome: 'won', question: null });
});

test('a good fight, a flight that can be borne and gear that is no better ask nothing', () => {
  expect(challenged('g').play('attack')).toContain('fight');
  expect(changed(challenged('O'), { health: 5 }).play('flee')).toContain('place');
  const run = staged();
  run.lay('Sword');
  run.play('take sword');
  expect(run.view().question).toBeNull();
});

test('a flight asks nothing if it was named, is cheap, or is from a foe at hand', () => {
  expect(chased().play('flee')).toContain('fled');
  expect(changed(chased(), { health: 43 }).play('go west')).toContain('fled');
  expect(challenged('T', { T: { damage: 15 } }).play('go west')).toContain('fled');
});

test.each(['careful', 'reckless'])('the %s bot answers the question about a costly flight', (name) => {
  const run = chased();
  run.play('go west');
  const { command } = caverns.bot(name).advise(caverns.known(run.setup, run.state));
  expect(['yes', 'no']).toContain(command);
});
