import { describe, expect, test } from 'vitest';
import { holds } from '../../src/engine/area';
import { squareAt } from '../../src/engine/grid';
import { markAt } from '../../src/engine/view';
import { room } from '../../src/games/room/game';
import { hall } from './support';

const names = (run) => run.view().figures.map(({ name }) => name);

describe('tools', () => {
  test('a clap shows all within 5 paces, and no further', () => {
    const run = hall({ '@': [5, 5], S: [10, 5], $: [5, 11], '|': [2, 3] });
    expect(names(run)).toEqual([]);
    run.play('clap');
    expect([names(run), markAt(run.view(), run.find('|'))]).toEqual([['Spider'], '|']);
  });

  test('a pebble is spent, shows where it lands, and drops short of a wall', () => {
    const run = hall({ '@': [5, 5], '|': [11, 5], H: [13, 5] });
    run.play('throw pebble 6 east');
    expect(markAt(run.view(), run.find('|'))).toBe('|');
    expect(run.monster('H').goal).toBe(squareAt(10, 5));
    expect(run.view().pack.entries[0].name).toBe('Pebble x2');
  });

  test('a snare holds the next monster for good, which is an edge', () => {
    const run = hall({ '@': [5, 5], W: [2, 5] }, { tools: ['snare'] });
    expect(run.play('use snare', 'n.')).toContain('snared');
    run.play('..........');
    expect(run.where('W')).toEqual([5, 5]);
    expect(run.view().odds.edges.map(({ name }) => name)).toEqual(['ambush', 'snared']);
  });

  test('stepping back on a snare takes it up', () => {
    const run = hall({ '@': [5, 5] }, { tools: ['snare'] });
    run.play('use snare', 'ns');
    expect([run.state.props, run.state.player.tools.at(-1)]).toEqual([[], 'snare']);
  });

  test('a hunting keeper passes over a snare', () => {
    const run = hall({ '@': [9, 5], k: [8, 5], O: [12, 5] }, { tools: ['snare'], strength: 1 });
    expect(run.play('use snare', 'wwwww')).not.toContain('snared');
    expect(run.where('O')[0]).toBeLessThan(9);
  });

  test('meat draws even a sleeper, which feeds too busily to hear the key', () => {
    const run = hall({ '@': [4, 5], k: [5, 5], O: [9, 5] }, { tools: ['meat'] });
    expect(run.play('throw meat 3 east 1 north', '..')).toContain('feeding');
    expect(run.play('e')).not.toContain('robbed');
    expect(run.state.way).toBe('trap');
  });

  test('a flare dazes those within 2 paces for 5 moves, and is a light', () => {
    const run = hall({ '@': [3, 5], W: [10, 5], B: [8, 8] }, { tools: ['flare'] });
    run.play('throw flare 5 east', '....');
    expect([run.where('W'), run.monster('B').ailment]).toEqual([[10, 5], null]);
    expect(holds(run.view().sight, squareAt(12, 5))).toBe(true);
    run.play('.');
    expect(run.where('W')).toEqual([11, 5]);
  });

  test('a squib bangs 5 moves later, dazing the near and calling the far', () => {
    const run = hall({ '@': [2, 5], S: [9, 5], A: [16, 5] }, { tools: ['squib'] });
    expect(run.play('throw squib 6 east', '....')).not.toContain('bang');
    expect(run.play('.')).toContain('bang');
    expect([run.monster('S').ailment, run.monster('A').goal]).toEqual(['dazed', squareAt(8, 5)]);
  });

  test('felt silences steps and the key, and takes no time', () => {
    const run = hall({ '@': [2, 5], k: [5, 5], O: [6, 5] }, { tools: ['felt'] });
    run.play('use felt', 'eee');
    expect([run.state.moves, run.monster('O').hunt, run.monster('O').timer, run.state.way]).toEqual([
      3,
      0,
      0,
      'unseen',
    ]);
  });

  test('the glass changes places with a placed monster only', () => {
    const run = hall({ '@': [2, 5], O: [8, 5], S: [2, 10] }, { tools: ['glass'] });
    expect(run.send('use glass 5 south')).toHaveProperty('refused');
    run.play('use glass 6 east');
    expect([run.state.player.at, run.where('O'), run.state.moves]).toEqual([run.find('O'), [2, 5], 0]);
  });

  test('the whetstone helps in one fight', () => {
    const run = hall({ '@': [2, 5], A: [3, 5] }, { tools: ['whetstone'], strength: 2 });
    run.play('use whetstone');
    expect(run.send('step east')[0].edges).toEqual(['ambush', 'whetted']);
    expect(run.state.player.isWhetted).toBe(false);
  });

  test.each([
    ['throw pebble', 'Say where'],
    ['throw pebble 7 east', 'Too far: 6 paces'],
    ['throw flare 1 east', 'no such thing'],
    ['use pebble', 'Say "throw pebble"'],
    ['use', 'nothing to use'],
    ['clap loudly', 'Just say'],
    ['descend', 'beyond the exit'],
  ])('"%s" is refused, and changes nothing', (command, why) => {
    const run = hall({ '@': [2, 5] });
    const before = structuredClone(run.state);
    expect(run.send(command).refused).toContain(why);
    expect(run.state).toEqual(before);
  });

  test('a preview names the placed monsters that would heed a throw, and no other', () => {
    const run = hall({ '@': [2, 5], A: [9, 5], T: [8, 8] });
    const { lines, hearers, earshot } = room.preview(run.setup, run.state, 'throw pebble 6 east');
    expect([lines.map(({ text }) => text), hearers]).toEqual([['The Ape goes to look.'], [run.find('A')]]);
    expect([holds(earshot, squareAt(12, 5)), holds(earshot, squareAt(13, 5))]).toEqual([true, false]);
    run.play('throw pebble 6 east');
    expect(run.monster('T').goal).not.toBeNull();
  });
});

describe('twists', () => {
  const plainThenTwisted = (twist, things, result) =>
    [undefined, twist].map((it) => result(hall(things, { twist: it, strength: 1 })));
  const hum = (run) => run.notices().match(/Hum: (\d+)/)?.[1];

  test('echoes carry a step twice as far', () => {
    expect(plainThenTwisted('echoes', { '@': [4, 5], A: [9, 5] }, (run) => run.play('e').includes('roused'))).toEqual([
      false,
      true,
    ]);
  });

  test('the wind and the chorus each change the hum', () => {
    const things = { '@': [4, 5], k: [7, 7], $: [4, 9] };
    expect([undefined, 'wind', 'chorus'].map((twist) => hum(hall(things, { twist })))).toEqual(['5', '8', '4']);
  });

  test('in a chorus, chests have no smell', () => {
    const smells = (run) => run.notices().includes('Chest 4');
    expect(plainThenTwisted('chorus', { '@': [4, 5], $: [4, 9] }, smells)).toEqual([true, false]);
  });

  test('a shy key hums only for a clap, each time, and the square keeps the reading', () => {
    const run = hall({ '@': [4, 5], k: [9, 8] }, { twist: 'mute' });
    expect(run.play('ew')).not.toContain('hum');
    expect(run.play('clap', 'e', 'clap', 'n').filter((type) => type === 'hum')).toHaveLength(2);
    expect(names(run)).toEqual(['Hum 8', 'Hum 7']);
  });

  test('under the hush vow a shy key hums for a wait instead, and the hints know it', () => {
    const run = hall({ '@': [4, 5], k: [9, 8] }, { twist: 'mute', vows: ['hush', 'stoneless'] });
    expect(run.notices()).toContain('hums only when you wait');
    expect(run.play('ee')).not.toContain('hum');
    expect(room.bot('careful').advise(room.known(run.setup, run.state)).command).toBe('wait');
    expect(run.play('.')).toContain('hum');
    expect(names(run)).toContain('Hum 6');
    expect(hall({ '@': [4, 5], k: [9, 8] }, { twist: 'mute' }).play('e.')).not.toContain('hum');
  });

  test('with an alarm the key rings again', () => {
    const heard = (run) => run.play('eeeee').includes('robbed');
    expect(plainThenTwisted('alarm', { '@': [2, 5], k: [3, 5], O: [8, 8] }, heard)).toEqual([false, true]);
  });

  test('in a feud, neighbours brawl', () => {
    const things = { '@': [1, 12], W: [8, 2], A: [9, 3] };
    expect(plainThenTwisted('feud', things, (run) => run.play('.').includes('brawl'))).toEqual([false, true]);
  });

  test('in a feud, two that are wounded leave each other be', () => {
    const run = hall({ '@': [1, 12], S: [8, 2], A: [9, 2] }, { twist: 'feud' });
    expect(run.play('.'.repeat(20)).filter((type) => type === 'brawl')).toHaveLength(1);
  });

  test('on grit, only a turn is loud', () => {
    const run = hall({ '@': [3, 5], A: [9, 6] }, { twist: 'grit' });
    expect(run.play('ee')).not.toContain('roused');
    expect(run.view().portents).toContainEqual({ at: squareAt(5, 6), kind: 'noise', by: 'Ape' });
  });

  test('thunder drowns the key on every eighth move, and lightning places every monster', () => {
    const things = { '@': [2, 5], k: [3, 5], O: [6, 5], S: [17, 11] };
    const result = (run) => {
      const waited = hall(things, { twist: run.state.room.twist });
      waited.play('........');
      return [run.play('.......e').includes('robbed'), names(waited).includes('Spider')];
    };
    expect(plainThenTwisted('storm', things, result)).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test('a belled chest is loud', () => {
    const things = { '@': [2, 5], $: [3, 5], A: [10, 5] };
    expect(plainThenTwisted('bells', things, (run) => run.play('e').includes('roused'))).toEqual([false, true]);
  });
});
