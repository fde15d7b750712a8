import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../src/engine/game';
import { scoreOf } from '../../src/engine/view';
import { TUNING } from '../../src/games/caverns/skills';
import { ARTEFACTS, begun, challenged, hall, setupOf, staged } from './support';

/** One tunnel south of the entrance. */
function nearlyHome(artefacts = ARTEFACTS, more = {}) {
  const run = staged(hall(), more);
  run.give(...artefacts);
  run.play('go west');
  return run;
}

describe('the run is won', () => {
  test('on entering the entrance with all five, and the old man closes it', () => {
    const run = nearlyHome();
    run.play('go north');
    expect(run.view()).toMatchObject({
      outcome: 'won',
      ending: { kind: 'victory', story: expect.stringMatching(/old man.*Mira/) },
    });
  });

  test.each([true, false])('on the last drop, with no question (lit: %s)', (lit) => {
    const run = nearlyHome();
    Object.assign(run.player, { oil: 1, lit });
    run.play('go north');
    expect([run.view().outcome, run.player.oil]).toEqual(['won', 0]);
  });

  test('on picking up the fifth there, but not with four', () => {
    const run = nearlyHome(ARTEFACTS.slice(1));
    run.play('go north');
    expect(run.view().outcome).toBe('playing');
    run.lay('Axe', run.player.at);
    run.play('take axe');
    expect(run.view()).toMatchObject({ outcome: 'won', question: null });
  });
});

test.each([
  ['oil', staged, { oil: 2 }, 'go east', 'Ran out of oil in the Refectory'],
  ['oil', staged, { oil: 2 }, 'examine', 'Ran out of oil in the Refectory'],
  ['health', () => challenged('T'), { health: 1 }, 'attack', 'Slain by the Troll in the Refectory'],
  ['health', () => challenged('T'), { health: 6 }, 'flee', 'Cut down fleeing the Troll in the Refectory'],
  ['elixir', staged, {}, 'drink elixir', 'Drank the Elixir Maxima in the Refectory'],
])('the run is lost to %s', (kind, arrange, traits, command, cause) => {
  const run = arrange();
  run.give('Elixir');
  Object.assign(run.player, traits);
  run.play(command, 'yes');
  expect(run.view()).toMatchObject({ outcome: 'lost', ending: { kind, cause } });
});

test('walking out early is a retreat', () => {
  const run = nearlyHome([]);
  run.play('go north', 'go north', 'yes');
  expect(run.view()).toMatchObject({ outcome: 'lost', ending: { kind: 'retreat' } });
});

describe('the score', () => {
  function scoreAfter(change, skill = 'rookie', artefacts = ARTEFACTS) {
    const run = nearlyHome(artefacts, { skill });
    run.player.pack = run.player.pack.filter(({ type }) => type !== 'Provisions');
    change(run);
    run.play('go north');
    if (!run.state.fate) run.play('go north', 'yes');
    return scoreOf(run.view().ending);
  }
  const asIs = () => {};

  test.each([
    ['a turn more', (run) => run.state.turn++, -5],
    ['gold', (run) => Object.assign(run.player, { gold: 7 }), 7],
    ['gems', (run) => Object.assign(run.player, { gems: 2 }), 20],
    ['a potion of two draughts', (run) => run.give('Vigour'), 16],
    ['four meals', (run) => run.give('Food'), 12],
  ])('counts %s', (_, change, points) => expect(scoreAfter(change) - scoreAfter(asIs)).toBe(points));

  test.each(SKILLS)('is raised by the bonus for %s', (skill) => {
    const base = 500 + 5 * 100 + (400 - 2 * 5);
    expect(scoreAfter(asIs, skill)).toBe(base + Math.floor((base * TUNING[skill].bonus) / 100));
  });

  test('is higher for the slowest win than for a retreat with four', () => {
    const slowest = scoreAfter((run) => Object.assign(run.state, { turn: 150 }));
    expect(slowest).toBeGreaterThan(scoreAfter(asIs, 'rookie', ARTEFACTS.slice(1)));
  });

  test('leaves out treasure that never came home, and the purse of one who never went in', () => {
    const dead = staged(hall(), { skill: 'rookie' });
    Object.assign(dead.player, { gold: 50, gems: 5, oil: 1 });
    dead.play('go east', 'yes');
    expect(scoreOf(dead.view().ending)).toBe(1);
    const shy = begun(setupOf('shy'));
    shy.play(`go ${shy.state.back}`, 'yes');
    expect(scoreOf(shy.view().ending)).toBe(0);
  });
});
