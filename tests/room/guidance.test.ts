import { describe, expect, test } from 'vitest';
import { room } from '../../src/games/room/game';
import { sceneOf } from '../../src/games/room/rules/progress';
import { perceive } from '../../src/games/room/senses/memory';
import { report } from '../../src/ui/plain/report';
import { walk } from '../../src/ui/walking';
import { dangerAt } from '../../src/ui/ways';
import { hall, seeds, setupOf, staged } from './support';

/** One press of the explore key. Gives the steps by initial, and then any reason for stopping. */
function explore({ setup, state }) {
  const run = { view: room.view(setup, state), events: [] };
  let told = '';
  for (const step of walk(run, 'unknown')) {
    if (typeof step !== 'string') return `${told} ${step.refused}`.trim();
    told += step[5];
    run.events = room.step(setup, state, step).map((event) => ({ type: event.type, ...room.narrate(setup, event) }));
    run.view = room.view(setup, state);
  }
  return told;
}

const marks = (run, kind: string) => run.view().portents.filter((portent) => portent.kind === kind);
const route = (run) =>
  marks(run, 'route')
    .map(({ way }) => way[0])
    .join('');

describe('the way out', () => {
  const BOARDS = ['##########', '#.....##S#', '>.//k@####', '##########'].join('\n');

  test('is drawn and said once the key is lifted, and exploring walks it', () => {
    const run = staged(BOARDS, { quiet: 4 });
    const before = run.view();
    expect(route(run)).toBe('');
    run.play('w');
    const lifted = run.view();
    expect(route(run)).toBe('nwwwsw');
    expect(report([], lifted, before).join()).toContain('1 north, 3 west, 1 south, 1 west.');
    run.play('n');
    expect(report([], run.view(), lifted).join()).not.toContain('Way out');
    expect([explore(run), run.view().outcome]).toEqual(['wwwsw', 'won']);
  });

  test('crosses a board only when there is no time to go round, and exploring stops before it', () => {
    const run = staged(['#########', '#....##S#', '#.##.####', '#.##.####', '>./.k@###', '#########'].join('\n'), {
      quiet: 1,
    });
    run.play('w');
    expect(route(run)).toBe('nnnwwwsssw');
    run.play('.');
    expect([route(run), explore(run)]).toEqual(['wwww', 'w You stop: a step west and you would be heard.']);
  });

  test.each([
    ['O', 'snared'],
    ['A', null],
    ['S', null],
  ])('goes round %s, which keeps still, and is paid for', (initial, ailment) => {
    const run = hall({ '@': [15, 5], k: [14, 5], '>': [0, 5], [initial]: [3, 5], R: [18, 12] }, { quiet: 4 });
    run.monster(initial).ailment = ailment;
    run.monster(initial).skill = 1;
    run.play('w');
    expect(marks(run, 'route').map(({ at }) => at)).not.toContain(run.find(initial));
    expect([route(run).length, run.state.quiet, run.notices()]).toEqual([16, 19, expect.stringContaining('3 turns')]);
  });
});

describe('exploring', () => {
  test('does not end under the blow of a patrol', () => {
    const ends = seeds(0, 40).flatMap((seed) => {
      const setup = setupOf(seed);
      const { state } = room.start(setup);
      if (!state.monsters.some(({ name }) => name === 'Watchman')) return [];
      return seeds(0, 10).map(() => explore({ setup, state }) && dangerAt(room.view(setup, state), state.player.at));
    });
    expect(ends.length).toBeGreaterThan(0);
    expect(ends).not.toContain('struck');
  });

  test('stops when the hum grows fainter', () => {
    const run = staged(['###############', '#k#...@.......#', '###############'].join('\n'));
    run.play('ww');
    expect(explore(run)).toBe('e You stop: the clue grows fainter this way.');
  });
});

describe('warnings', () => {
  test('one that hears any clap is named before it is met', () => {
    expect(hall({ '@': [2, 2], C: [17, 11] }).notices()).toContain('The Cerberus hears a clap anywhere.');
  });

  test('keen ears are counted against the ring, and whatever the key would rouse is named', () => {
    const run = hall({ '@': [9, 5], k: [8, 5], C: [16, 5] }, { ring: 7 });
    run.play('.', '.');
    expect(run.notices()).toContain('Cerberus 7 from the key; hears 9.');
    expect(run.notices()).toContain('The key would rouse the Cerberus.');
  });

  test('a preview says why a monster in earshot does nothing new', () => {
    const run = hall({ '@': [2, 5], A: [10, 5], S: [2, 8] });
    const told = (command: string) => room.preview(run.setup, run.state, command).lines[0].text;
    run.play('throw pebble 6 east');
    expect(told('throw pebble 6 east')).toBe('The Ape is going there already.');
    expect(told('throw pebble 4 south')).toBe('The Spider heeds no noise.');
  });

  test('no step is shown into a square that another monster holds', () => {
    const run = hall({ '@': [5, 8], W: [4, 5], A: [5, 5] });
    expect(marks(run, 'step')).toEqual([]);
    run.play('.');
    expect(run.where('W')).toEqual([4, 5]);
  });

  test('a tracker is roused in the log only once', () => {
    const run = hall({ '@': [5, 5], U: [7, 5] });
    const findTrail = () => {
      Object.assign(run.monster('U'), { at: run.find('U'), goal: null });
      perceive(sceneOf(run.setup, run.state), run.state, []);
      return run.play(run.state.player.at === run.find('@') ? 'n' : 's').includes('roused');
    };
    expect([findTrail(), findTrail(), run.monster('U').goal !== null]).toEqual([true, false, true]);
  });
});

test('a patrol does not turn for grit', () => {
  const run = hall({ '@': [5, 8], W: [4, 4] }, { twist: 'grit' });
  run.play('en');
  expect(run.monster('W').heading).toBe('east');
});

test('a keeper that crashed by itself is not called a trick', () => {
  const run = hall({ '@': [3, 5], k: [2, 5], '>': [0, 5], M: [9, 9] });
  run.monster('M').skill = 1;
  Object.assign(run.monster('M'), { ailment: 'dazed', recovery: 5 });
  run.play('ww');
  expect(room.narrate(run.setup, run.send('step west').at(-1)).text).toContain('Out past a helpless keeper');
});
